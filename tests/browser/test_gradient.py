import numpy as np
import pytest

from logreg_core import gradient, loss
from logreg_ui.work.view import View
from tests.browser.visitor import centre, to_number
from tests.works import example

HOURS, PASSED = range(2, 16, 2), [0, 0, 0, 1, 1, 1, 1]


def test_the_ball_follows_the_hand_and_then_takes_its_steps(visit):
    me = visit("gradient", example("seven"))
    start, before = centre(me.role("button", "The ball")), me.pixels()
    with me.dragging(start, start - np.array([200, 0])):
        assert me.moved(before)
        a, height, slope = map(to_number, me.page.locator(".lx-readouts dd").all_text_contents())
    assert a < -0.05
    expected = loss(HOURS, PASSED, a, 0), gradient(HOURS, PASSED, a, 0)[0]
    assert (height, slope) == pytest.approx(expected, rel=1e-3)

    me.role("button", "Take one step").dblclick()
    for _ in range(2):
        a -= 0.1 * gradient(HOURS, PASSED, a, 0)[0]
    me.until(lambda: to_number(me.readouts()["a"]), pytest.approx(a, rel=1e-3))
    me.settle()
    me.reload()
    assert to_number(me.readouts()["a"]) == pytest.approx(a, rel=1e-3)


def test_the_rows_losses_and_the_penalty_add_up_to_the_loss(visit):
    me = visit("gradient", example("nine", l2=0.1), View(topic="loss", epoch=500))
    _, working, total = me.page.locator(".lx-sum").inner_text().split(" = ")
    assert eval(working.replace("penalty", "")) == pytest.approx(float(total), abs=1e-3)


def test_a_frame_has_a_way_back_to_descent(visit):
    me = visit("descent?embed=true")
    me.page.get_by_role("button", name="Work this epoch by hand").click()
    me.page.get_by_role("link", name="Back to Descent").click()
    me.role("button", "Play").wait_for()
    assert "/descent" in me.page.url
    assert not me.page.locator(".st-key-navigation").count()
