"""Changing the table on its picture, on the Data page and on Home."""

import pytest

from logreg_ui.work.examples import EXAMPLES
from tests.browser.grid import Grid
from tests.browser.visitor import PHONE, centre
from tests.works import rows_of

NINE = rows_of(EXAMPLES["nine"].table)
NOTE_STEPS = """() => {
    window.steps = new Set();
    new MutationObserver(() => {
        const caption = document.querySelector(".lx-caption")?.textContent;
        if (!caption?.startsWith("Learning")) return;
        // The first frame outlasts the whole opening, as it can on a busy computer.
        for (const end = performance.now() + 2700; !steps.size && performance.now() < end; );
        steps.add(caption);
    }).observe(document, { childList: true, characterData: true, subtree: true });
}"""


def numbers(row):
    return [float(cell) for cell in row]


def touch(me, *places):
    screen = me.context.new_cdp_session(me.page)
    for i, (x, y) in enumerate(places):
        event = {"type": "touchMove" if i else "touchStart", "touchPoints": [{"x": x, "y": y}]}
        screen.send("Input.dispatchTouchEvent", event)
    screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


def test_the_mouse_moves_flips_removes_and_adds_points(visit):
    me = visit("data")
    at_10_7, _, at_14_8, _, at_18_7 = me.points(1)
    before = me.pixels()
    with me.dragging(at_10_7, (at_14_8[0], at_10_7[1])):
        me.until(lambda: me.moved(before))
        assert me.rows() == NINE
    me.until(lambda: numbers(me.rows()[4]), pytest.approx([14, 7, 1], abs=0.15))
    me.click("Undo")
    me.until(me.rows, NINE)
    me.settle()

    me.click("Remove")
    me.mouse.click(*me.points(0)[2])
    me.click("Flip")
    me.mouse.click(*at_14_8)
    me.click("● Add 1")
    for step in range(1, 4):
        me.mouse.click(at_18_7[0], at_18_7[1] - 30 * step)
    me.until(lambda: len(me.rows()), 11)
    assert me.rows()[:8] == [*NINE[:2], *NINE[3:6], ["14", "8", "0"], *NINE[7:]]
    assert [(round(x), label) for x, _, label in map(numbers, me.rows()[8:])] == [(18, 1)] * 3

    me.click("Examples")
    me.page.locator(".st-key-card-challenger button").click()
    me.role("button", "✎ Edit points").wait_for()
    me.mouse.click(*centre(me.canvas()))
    me.click("✎ Edit points")
    me.mouse.click(*centre(me.canvas()) + 40)
    Grid(me.page).type(0, 0, "67\n")
    me.until(lambda: me.rows()[0][0], "67")
    assert len(me.rows()) == EXAMPLES["challenger"].table.n_rows + 1


def test_a_finger_that_slips_still_removes_and_undo_is_beside_the_picture(visit):
    me = visit("data", viewport=PHONE, has_touch=True, is_mobile=True)
    me.role("button", "Remove").tap()
    at_10_7, at_12_16, *_ = me.points(1)
    touch(me, at_10_7, at_10_7 + 3, at_10_7 + 6)
    me.until(me.rows, [*NINE[:4], *NINE[5:]])
    me.role("button", "↶ Undo").tap()
    me.until(me.rows, NINE)
    me.settle()
    touch(me, at_10_7, at_10_7 - (0, 40), (at_10_7[0], at_12_16[1]))
    me.until(lambda: numbers(me.rows()[4]), pytest.approx([10, 16, 1], abs=0.2))


def test_home_learns_unless_motion_is_reduced_and_follows_a_drag(visit):
    me = visit("data", reduced_motion="reduce")
    me.page.evaluate(NOTE_STEPS)
    student = me.page.locator(".lx-handle")
    me.go("")
    student.wait_for()
    assert me.page.evaluate("steps.size") == 0

    learnt = me.pixels()
    me.page.emulate_media(reduced_motion="no-preference")
    me.go("data")
    me.go("")
    student.wait_for()
    assert me.page.evaluate("steps.size") > 1
    me.until(lambda: me.moved(learnt), False)

    with me.dragging(centre(student), me.points(0)[0] + (30, 0)):
        me.until(lambda: me.moved(learnt))
    me.settle()
    assert me.rows() == NINE
