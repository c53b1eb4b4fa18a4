"""One step, row by row, as it reads on the screen."""

import re

import numpy as np
import pytest

from logreg_ui.analysis.analysis import Analysis
from tests.pages.visitor import Visitor, example


def step_of(work):
    return Visitor(work, "gradient").choose("gradient.topic", "step")


def results(visitor):
    """The numbers in bold: the gradient, then the new parameters."""
    found = re.findall(r"= \*\*(.+?)\*\*", visitor.screen)
    return np.reshape([float(each.replace("−", "-")) for each in found], (2, -1))


def test_seven_students():
    visitor = step_of(example("seven"))
    assert results(visitor).tolist() == [[-2.286, -0.071], [0.228571, 0.00714286]]
    assert "0.693 → 0.594" in visitor.screen
    [table] = visitor.tables
    assert table["p"][1:] == ["0.500"] * 7
    assert table["x(y − p)"] == ["2.286", *(f"{n}.000" for n in ("−1", "−2", "−3", 4, 5, 6, 7))]


@pytest.mark.parametrize(
    "settings",
    [
        {},
        {"standardize": True},
        {"l2": 0.3},
        {"standardize": True, "l2": 0.3, "start": "random"},
        {"gradient": "numerical"},
        {"method": "momentum"},
        {"method": "adam", "standardize": True},
        {"method": "newton", "l2": 0.1},
    ],
    ids=str,
)
def test_it_matches_the_run(settings):
    analysis = Analysis(example("nine_two_fail", epochs=50, **settings))
    X, y, states = analysis.data.X, analysis.data.y, analysis.run().parameters[2:4]
    if settings.get("standardize"):
        weights, bias = states[:, :-1], states[:, -1]
        states = np.column_stack([weights * X.std(axis=0), bias + weights @ X.mean(axis=0)])
        X = (X - X.mean(axis=0)) / X.std(axis=0)
    old, new = states
    design = np.column_stack([X, np.ones(len(X))])
    slope = design.T @ (1 / (1 + np.exp(-design @ old)) - y) / len(y)
    slope[:-1] += settings.get("l2", 0) * old[:-1]

    shown_slope, shown_new = results(step_of(analysis.work).type("player.epoch", "2"))
    assert shown_slope == pytest.approx(slope, abs=5.1e-4)
    assert shown_new == pytest.approx(new, rel=1e-5)
    if "method" not in settings:
        assert shown_new == pytest.approx(old - 0.05 * slope, rel=1e-5)


def test_the_last_epoch_has_no_step():
    visitor = step_of(example("seven")).type("player.epoch", "2000")
    assert visitor.says("step.ended") in visitor.markdown
    assert visitor.type("player.epoch", "2001").workspace.problem.cause == "past_the_end"


def test_both_ways_to_the_slope_agree():
    visitor = Visitor(example("seven"), "gradient").choose("gradient.topic", "check")
    [table] = visitor.type("player.epoch", "1").tables
    x = np.arange(2, 16, 2)
    error = (x > 7) - 1 / (1 + np.exp(-(1.6 / 7 * x + 0.05 / 7)))
    slope = [-np.mean(x * error), -np.mean(error)]
    _, formula, differences, _ = table.values()
    assert [*map(float, formula)] == pytest.approx(slope, abs=1e-9)
    assert [*map(float, differences)] == pytest.approx(slope, abs=1e-6) and formula != differences
