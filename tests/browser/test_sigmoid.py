"""Bending the curve with the sliders and by its handles."""

import numpy as np
import pytest

import logreg_core as core
from logreg_ui.work.examples import EXAMPLES
from logreg_ui.work.view import View
from tests.browser.visitor import centre, to_number

HOURS, PASSED = np.arange(2.0, 15, 2), [0, 0, 0, 1, 1, 1, 1]


def shown_curve(me):
    return [to_number(me.role("textbox", f"Exact {name}").input_value()) for name in "ab"]


def shown_loss(me):
    return to_number(me.readouts()["Loss"])


def described(me, handle):
    return to_number(me.role("button", handle).get_attribute("aria-description").split()[-1])


def true_loss(a, b):
    return pytest.approx(core.loss(HOURS, PASSED, [a], b), rel=1e-3)


def test_the_curve_and_the_loss_follow_a_drag_before_release(visit):
    me = visit("sigmoid", EXAMPLES["seven"], View(curve=(1, -12)))
    for name, share in (("b", 0.49), ("a", 0.35)):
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
    assert not me.role("button", "Slide the curve").is_visible()

    me.enter("Exact a", "-.5")
    me.enter("Exact b", "3,5")
    me.until(lambda: shown_loss(me), true_loss(-0.5, 3.5))
    assert (described(me, "Slide the curve"), described(me, "Tilt the curve")) == (7, -0.125)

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


def test_the_handles_slide_and_tilt_it_and_a_win_starts_the_descent_from_there(visit):
    me = visit("sigmoid", EXAMPLES["seven"], View(curve=(1, -3)))
    onward = me.role("button", "Now let the computer try")
    start, x_of_8 = centre(me.role("button", "Slide the curve")), me.points(1)[0][0]
    assert not onward.is_visible()
    with me.dragging(start, (x_of_8 - 60, start[1] + 30)):
        me.until(lambda: 6 < described(me, "Slide the curve") < 8)
        assert shown_curve(me)[0] == 1 and not onward.is_visible()
    onward.wait_for()
    me.settle()

    middle, start = described(me, "Slide the curve"), centre(me.role("button", "Tilt the curve"))
    with me.dragging(start, start - np.array([50, 0])):
        me.until(lambda: shown_curve(me)[0] > 1.5)
    assert described(me, "Slide the curve") == pytest.approx(middle, abs=0.002)
    curve = shown_curve(me)
    onward.click()
    me.arrive("descent")
    me.until(lambda: me.epoch() > 0)
    assert me.work().settings.start == pytest.approx(curve)
