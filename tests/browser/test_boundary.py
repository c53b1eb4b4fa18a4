"""The threshold, the star, the new students and the surface."""

import re

import numpy as np
import pytest

import logreg_core as core
from logreg_ui.work.examples import EXAMPLES
from tests.browser.visitor import centre, to_number
from tests.works import rows_of

VERDICT = re.compile(r"At x₁ = (.+), x₂ = (.+), p = ([\d.]+), so it predicts Passed = (\d)")


def matrix(me):
    return [[int(cell) for cell in row[1:]] for row in me.cells()[1:]]


def test_the_threshold_and_the_star_answer_during_the_drag(visit):
    work = EXAMPLES["nine_two_fail"]
    table = np.array(rows_of(work.table), float)
    X, y = table[:, :2], table[:, 2]
    best = core.fit(X, y)

    def true_matrix(threshold):
        said = core.predict(X, best.weights, best.bias, threshold)
        return [[int(np.sum((y == i) & (said == j))) for j in (1, 0)] for i in (1, 0)]

    me = visit("boundary", work)
    assert matrix(me) == true_matrix(0.5)
    before = me.pixels()
    with me.sliding("Threshold", 0.1):
        me.until(lambda: me.moved(before))
        threshold = float(me.role("slider", "Threshold").get_attribute("aria-valuetext"))
        me.until(lambda: matrix(me), true_matrix(threshold))
        assert matrix(me) != true_matrix(0.5)
        assert np.mean((me.pixels() == before).all(axis=-1)) > 0.9, "the shading stays"
        assert me.view().threshold == 0.5
    me.until(lambda: me.view().threshold, threshold)

    star = centre(me.role("button", "Drag the star, or use the arrow keys"))
    with me.dragging(star, me.points(0)[0]):
        me.next_frame()
        *place, p, label = map(to_number, VERDICT.search(me.text()).groups())
        assert place == pytest.approx([2, 4], abs=0.3)
        assert p == pytest.approx(core.probability([place], best.weights, best.bias)[0], abs=1e-3)
        assert label == 0
    me.until(lambda: me.view().probe, tuple(place))


def test_the_new_students_and_the_surface(visit):
    me = visit("boundary")
    results = me.cells(".lx-table tbody")
    assert [row[2][-1:] for row in results] == list("0011")
    assert [bool(row[3]) for row in results] == [True, False, True, True]

    me.page.get_by_text("3-D").click()
    plot = me.page.locator(".js-plotly-plot")
    plot.locator(".gl-container canvas").first.wait_for()
    me.role("slider", "Threshold").press("End")
    me.until(lambda: plot.evaluate("(plot) => plot._fullData?.[1].z[0][0]"), 0.99)
