"""The table behaves as a spreadsheet does, on a slow connection too."""

from types import SimpleNamespace

import pytest

from logreg_ui.work.examples import EXAMPLES
from tests.browser.grid import Grid, delayed
from tests.browser.visitor import PHONE, centre
from tests.works import rows_of

NINE = rows_of(EXAMPLES["nine"].table)


@pytest.fixture(scope="module")
def far_away(server):
    """The server at the end of a 200 ms round trip."""
    with delayed(server.url) as url:
        yield SimpleNamespace(url=url)


def test_keys_and_the_clipboard(visit):
    me = visit("data")
    grid = Grid(me.page)
    grid.type(0, 0, ".5\t=1+1\n7")
    grid.keys("Escape", "F2", "0", "ArrowLeft", "5", "Enter", "Shift+ArrowRight", "Delete")
    edited = [[".5", "=1+1", "0"], ["450", "11", "0"], ["", "", "0"], *NINE[3:]]
    me.until(me.rows, edited)
    me.until(lambda: grid.cell(0, 1).get_attribute("aria-invalid"), "true")
    assert grid.cell(0, 0).get_attribute("aria-invalid") is None

    with me.dragging(grid.centre(0, 1), grid.centre(1, 2)):
        pass
    grid.keys("ControlOrMeta+X")
    grid.click(9, 0)
    grid.keys("ControlOrMeta+V")
    cut = [[".5", "", ""], ["450", "", ""], *edited[2:]]
    me.until(me.rows, [*cut, ["=1+1", "0", ""], ["11", "0", ""]])
    grid.keys("ControlOrMeta+Z", "ControlOrMeta+Z")
    me.until(me.rows, edited)

    me.page.evaluate("document.body.prepend(document.createElement('textarea'))")
    elsewhere = me.page.locator("body > textarea")
    elsewhere.press("ControlOrMeta+V")
    assert elsewhere.input_value() == "'=1+1\t0\n11\t0"

    grid.click(3, 1)
    grid.keys("Escape", "Tab")
    assert me.page.evaluate("document.activeElement.textContent") == "Delete row 4"
    grid.keys("Enter")
    me.until(me.rows, [*edited[:3], *edited[4:]])
    grid.click(0, -1)
    grid.keys("Shift+ArrowDown", "Delete")
    me.until(me.rows, [edited[2], *edited[4:]])
    grid.keys("ControlOrMeta+A", "Delete", "3", "Tab", "4", "Enter")
    me.until(me.rows, [["3", "4", ""]])
    me.click("Clear table")
    me.until(me.rows, [])


def test_no_key_is_dropped_on_a_slow_connection(visit, far_away):
    me = visit("data", server=far_away)
    grid = Grid(me.page)
    grid.type(9, 0, "1.5\t20\t0\n2.5\t21\t1\n")
    grid.paste("3\t1\t0\n4\t2\t1\n")
    rows = [*NINE, ["1.5", "20", "0"], ["2.5", "21", "1"], ["3", "1", "0"], ["4", "2", "1"]]
    assert grid.rows()[-4:] == rows[-4:]
    me.until(me.rows, rows)

    # Undo brings a row back above the one that is being typed in.
    grid.keys("ControlOrMeta+Home", "Shift+Space", "Delete")
    me.until(me.rows, rows[1:])
    me.click("Undo")
    grid.type(1, 0, "77\t8")
    me.until(grid.active, "Review hours, row 3")
    grid.keys("8", "Enter")
    rows[2] = ["77", "88", "0"]
    me.until(me.rows, rows)

    # A point is added to the table while its blank row is being typed in.
    grid.keys("ControlOrMeta+End", "ArrowDown")
    blank = grid.centre(len(rows), 0)
    me.mouse.click(*centre(me.canvas()) - 100)
    me.mouse.click(*blank)
    grid.keys("6", "Tab", "7", "Tab", "0", "Enter")
    me.until(lambda: sorted(row[2] for row in me.rows()[len(rows) :]), ["0", "1"])
    assert ["6", "7", "0"] in me.rows()[len(rows) :]

    grid.keys("ControlOrMeta+Home")
    grid.type(0, 0, "3.25")
    assert b"3.25,4,0" in me.download("Download CSV")
    link = centre(me.link("boundary"))
    grid.type(1, 0, "4.75")
    me.mouse.click(*link)
    me.arrive("boundary")
    assert me.rows()[:2] == [["3.25", "4", "0"], ["4.75", "11", "0"]]


def test_korean_composes_from_the_first_key_and_a_finger_edits(visit):
    me = visit("data", viewport=PHONE, has_touch=True, is_mobile=True)
    grid, keyboard = Grid(me.page), me.context.new_cdp_session(me.page)

    def compose(*stages):
        for text in stages:
            keyboard.send(
                "Input.imeSetComposition", {"text": text, "selectionStart": 1, "selectionEnd": 1}
            )

    me.page.touchscreen.tap(*grid.centre(0, 2))
    compose("ㅎ", "하", "합")
    keyboard.send("Input.insertText", {"text": "합"})
    compose("ㄱ", "겨", "격")
    me.page.touchscreen.tap(*grid.centre(1, 0))
    me.until(lambda: me.rows()[:2], [["2", "4", "합격"], NINE[1]])

    me.page.touchscreen.tap(*grid.centre(1, 0))
    grid.keys("2", "Enter")
    me.until(lambda: me.rows()[1][0], "42")
    me.page.touchscreen.tap(*grid.centre(0, -1))
    me.role("button", "Delete row 1").tap()
    me.until(lambda: me.rows()[0][0], "42")


def test_a_long_table_is_sent_a_window_at_a_time(visit):
    me = visit("data")
    grid = Grid(me.page)
    rows = [[str(i), str(i % 7), str(i % 2)] for i in range(900)]
    grid.click(0, -1)
    grid.paste("\n".join(map("\t".join, rows)))
    me.until(me.rows, rows)
    grid.keys("ControlOrMeta+End")
    me.until(lambda: grid.rows()[-1], rows[-1])
    assert len(grid.rows()) < 30
    scrolled = grid.scroller.evaluate("(node) => node.scrollTop")
    grid.type(895, 1, "99\n")
    rows[895][1] = "99"
    me.until(me.rows, rows)
    assert grid.scroller.evaluate("(node) => node.scrollTop") == scrolled
    assert grid.active() == "Review hours, row 897"

    # Most of these rows are not in the browser when the key is pressed.
    grid.keys("ControlOrMeta+A", "ControlOrMeta+C")
    grid.saved()
    grid.keys("ControlOrMeta+End", "ArrowDown", "ControlOrMeta+V")
    me.until(me.rows, rows * 2)
