"""Bending the curve, and the one piece of mathematics that the browser does itself."""

from itertools import product

import numpy as np
import pytest

import logreg_core as core
from logreg_ui.figures.wire import web_file
from logreg_ui.work.examples import EXAMPLES
from logreg_ui.work.schema import View
from tests.browser.visitor import centre, to_number

HOURS, PASSED = np.arange(2.0, 15, 2), [0, 0, 0, 1, 1, 1, 1]


def shown_curve(me):
    return [to_number(me.role("textbox", f"Exact {name}").input_value()) for name in "ab"]


def shown_loss(me):
    return to_number(me.readouts()["Loss"])


def true_loss(a, b):
    return pytest.approx(core.loss(HOURS, PASSED, [a], b), rel=1e-3)


def test_the_curve_and_the_loss_follow_a_drag_before_release(visit):
    me = visit("sigmoid", EXAMPLES["seven"], View(curve=(1, -7)))
    for name, share in (("b", 0.45), ("a", 0.35)):
        pixels, loss, curve = me.pixels(), shown_loss(me), me.view().curve
        with me.sliding(name, share):
            me.until(lambda pixels=pixels: me.moved(pixels))
            me.next_frame()
            assert shown_loss(me) != loss
            assert shown_loss(me) == true_loss(*shown_curve(me))
            assert me.view().curve == curve
        me.until(lambda: list(me.view().curve), pytest.approx(shown_curve(me)))


def test_typed_values_and_the_bracket(visit):
    me = visit("sigmoid", EXAMPLES["seven"], View(curve=(1, -7), bracket=4))
    me.enter("Exact a", "0")
    me.until(lambda: shown_loss(me), true_loss(0, -7))
    assert me.readouts()["Midpoint −b/a"] == "–"

    me.enter("Exact a", "-.5")
    me.enter("Exact b", "3,5")
    me.until(lambda: shown_loss(me), true_loss(-0.5, 3.5))
    assert to_number(me.readouts()["Midpoint −b/a"]) == 7
    assert to_number(me.readouts()["Slope"]) == -0.125

    me.enter("Exact a", "steep")
    me.sees("steep is not a number.")
    me.until(lambda: shown_curve(me), [-0.5, 3.5])

    me.role("checkbox", "+1 bracket").check()
    me.until(lambda: me.cells()[0][1:3], ["x = 4", "x = 5"])
    me.settle()
    start = centre(me.role("button", "Move the +1 bracket"))
    with me.dragging(start, start + np.array([250, 0])):
        me.until(lambda: me.cells()[0][1] != "x = 4")
        heads, *rows = me.cells()
    z = -0.5 * (to_number(heads[1].removeprefix("x = ")) + np.arange(2)) + 3.5
    p = core.sigmoid(z)
    expected = [[*p, p[1] - p[0]], [*np.exp(z), np.exp(-0.5)], [*z, -0.5]]
    shown = [[to_number(cell.lstrip("×")) for cell in row[1:]] for row in rows]
    np.testing.assert_allclose(shown, expected, rtol=6e-3, atol=6e-4)


def test_the_browsers_model_is_the_cores(visit, tmp_path):
    blank = tmp_path / "blank.html"
    blank.write_text("<!doctype html>")
    page = visit(blank.as_uri()).page

    def run(body, values):
        return page.evaluate(
            f"""async ([source, values]) => {{
                const model = await import(`data:text/javascript,${{encodeURIComponent(source)}}`);
                return values.map({body});
            }}""",
            [web_file("model.js"), values],
        )

    sizes = [0, 1e-300, 1e-17, 1e-9, 0.1, 1, 5, 20, 36, 37, 100, 700, 710, 746, 1e9, 1e300]
    z = [sign * float(size) for size in sizes for sign in (1, -1)]
    close = {"rtol": 1e-12, "atol": 1e-300}
    np.testing.assert_allclose(run("(z) => model.sigmoid(z)", z), core.sigmoid(z), **close)
    for y in (0, 1):
        losses = run(f"(z) => model.crossEntropy(z, {y})", z)
        np.testing.assert_allclose(losses, core.cross_entropy(z, [y] * len(z)), **close)
    for threshold in (0.01, 0.5, 0.99):
        classes = run(f"(z) => model.predict(z, {threshold})", z)
        assert classes == core.predict(z, [1], 0, threshold).tolist()
    p = [0.01, 0.3, 0.5, 0.99]
    np.testing.assert_allclose(core.sigmoid(run("(p) => model.logit(p)", p)), p, **close)

    X = np.column_stack([HOURS, [4, 11, 6, 5, 7, 16, 8]])
    points = {"x": X[:, 0].tolist(), "y": X[:, 1].tolist(), "classes": PASSED}
    for inputs in (1, 2):
        grid = [list(each) for each in product([-1e6, -7, 0, 0.25, 1, 300], repeat=inputs + 1)]
        results = run("([w, points]) => model.evaluate(w, points)", [[w, points] for w in grid])
        for (*w, b), result in zip(grid, results, strict=True):
            assert result["loss"] == pytest.approx(core.loss(X[:, :inputs], PASSED, w, b), 1e-12)
            assert result["right"] == (core.predict(X[:, :inputs], w, b) == PASSED).sum()
