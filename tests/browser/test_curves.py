"""Dragging the Curves page's sliders."""

import numpy as np
import pytest

from logreg_ui.analysis.analysis import Analysis
from logreg_ui.analysis.curve_edits import shape_work
from logreg_ui.analysis.curve_sweep import losses
from tests.browser.visitor import LAPTOP, to_number
from tests.works import work_of


def lead(visitor):
    return visitor.page.locator(".lx-judgement").get_attribute("data-lead")


def drag_and_release(visitor, name, share, verdict):
    picture, work = visitor.pixels(), visitor.kept("work")
    with visitor.sliding(name, share):
        visitor.until(lambda: visitor.moved(picture))
        assert lead(visitor) == verdict and visitor.kept("work") == work
        during = visitor.readouts()
    visitor.until(lambda: visitor.kept("work") != work)
    visitor.settle()
    analysis = Analysis(visitor.work())
    (held_out,) = losses(analysis.held_out, analysis.model.parameters[None])
    assert visitor.readouts() == during
    assert to_number([*during.values()][1]) == pytest.approx(held_out, abs=6e-4)


def test_both_sliders_redraw_during_the_drag_and_write_the_work_on_release(visit):
    visitor = visit("curves", shape_work("ring"))
    shapes = visitor.page.locator(".st-key-small-deck-shapes").bounding_box()
    assert shapes["y"] + shapes["height"] <= LAPTOP["height"]
    assert lead(visitor) == "simple"
    drag_and_release(visitor, "Degree", 1, "memorising")
    drag_and_release(visitor, "Penalty", 0.55, "about_right")


def test_the_slider_comes_back_from_a_degree_with_too_many_terms(visit):
    cells = np.random.default_rng(0).integers(0, 9, (30, 5)).tolist()
    work = work_of([[*row, i % 2] for i, row in enumerate(cells)], list("abcdey"))
    visitor = visit("curves", work)
    with visitor.sliding("Degree", 1):
        visitor.sees("the highest degree allowed is 3")
    visitor.until(visitor.role("slider", "Degree").input_value, "1")
    assert "the highest degree allowed is 3" in visitor.page.locator(".st-key-problem").inner_text()
