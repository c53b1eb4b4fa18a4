"""Every way of changing the table: the editor, the picture, and bringing one."""

import io

import openpyxl
import pytest

from logreg_core import read_dataset
from logreg_ui.work.examples import EXAMPLES
from tests.browser.visitor import centre, rows_of
from tests.driver import ROOT

NINE = rows_of(EXAMPLES["nine"].table)
FILES = ROOT / "tests/cases/files"


def numbers(row):
    return [float(cell) for cell in row]


def test_typed_numbers_mean_what_they_say_and_fast_edits_all_count(visit):
    me = visit("data")
    for row, (column, text) in enumerate([(0, ".5"), (1, "1,5"), (0, "1e-3")]):
        me.type_in_cell(row, column, text)
    me.until(me.rows, [[".5", "4", "0"], ["4", "1,5", "0"], ["1e-3", "6", "0"], *NINE[3:]])
    me.settle()
    data = read_dataset(me.download("Download CSV"))
    assert data.X[:4].tolist() == [[0.5, 4], [4, 1.5], [0.001, 6], [8, 5]]
    assert "left out" not in me.text()

    # The editor's own download would hand formulas to a spreadsheet.
    tools = me.page.locator(".stDataFrame button").evaluate_all("(b) => b.map((n) => n.ariaLabel)")
    assert tools
    assert not [tool for tool in tools if "download" in tool.lower()]


def test_enter_counts_when_it_reaches_a_busy_browser_with_the_last_digit(visit):
    me = visit("data")
    me.type_in_cell(0, 0, "35", finish=False)
    # A busy browser handles waiting keys back to back, before any timer.
    me.page.locator(".gdg-input").evaluate(
        """(box) => ["5", "Enter"].forEach((key) =>
            box.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true })))"""
    )
    me.until(lambda: me.rows()[0], ["35", "4", "0"])


def test_paste_add_and_delete_rows(visit):
    me = visit("data", permissions=["clipboard-read", "clipboard-write"])
    me.page.evaluate("navigator.clipboard.writeText('1,5\\t3\\n2,5\\tlots')")
    me.select_cell(0, 0)
    me.page.locator(".stDataFrame canvas:focus-within").wait_for()
    me.keyboard.press("ControlOrMeta+V")
    pasted = [["1,5", "3", "0"], ["2,5", "lots", "0"], *NINE[2:]]
    me.until(me.rows, pasted)
    me.sees("Row 2 is left out: Review hours holds lots, which is not a number.")

    me.select_cell(1, -1)
    me.role("button", "Delete row(s): The table that every page draws from.").wait_for()
    me.keyboard.press("Delete")
    del pasted[1]
    me.until(me.rows, pasted)

    me.select_cell(8, 0)
    me.until(me.rows, [*pasted, ["", "", ""]])
    me.type_in_cell(8, 2, "1")
    me.sees("Row 9 is left out: Study hours has no value.")
    me.type_in_cell(8, 1, "9")
    me.type_in_cell(8, 0, "20")
    me.until(me.rows, [*pasted, ["20", "9", "1"]])
    me.until(lambda: "left out" not in me.text())


@pytest.mark.parametrize("finish", [True, False], ids=["after Enter", "cell still open"])
def test_an_edit_survives_a_page_switch_at_once_and_back(visit, finish):
    me = visit("data")
    boundary = centre(me.link("boundary"))
    me.type_in_cell(0, 0, "3.25", finish=finish)
    me.mouse.click(*boundary)
    me.arrive("boundary")
    edited = [["3.25", "4", "0"], *NINE[1:]]
    me.until(me.rows, edited)
    me.sees("Nine students (edited)")

    me.page.go_back()
    me.arrive("data")
    me.until(lambda: me.cells(".stDataFrame tbody")[:9], edited)
    me.type_in_cell(1, 1, "12")
    me.until(me.rows, [edited[0], ["4", "12", "0"], *NINE[2:]])


def test_rename_and_undo(visit):
    me = visit("data")
    me.type_in_cell(0, 0, "3")
    me.until(lambda: me.rows()[0], ["3", "4", "0"])
    me.click("Columns")
    me.enter("Input 1: name", "Sleep")
    me.until(me.headings, ["Sleep", "Review hours", "Passed"])
    assert "Sleep" in me.canvas().get_attribute("aria-label")
    me.keyboard.press("Escape")

    me.click("Undo")
    me.until(lambda: me.work().table.names[0], "study")
    assert me.rows()[0] == ["3", "4", "0"]
    me.click("Undo")
    me.until(me.rows, NINE)
    me.until(lambda: me.cells(".stDataFrame tbody")[:9], NINE)


def test_the_mouse_moves_flips_removes_and_adds_points(visit):
    me = visit("data")
    at_10_7, at_12_16, at_14_8, _, at_18_7 = me.points(1)
    before = me.pixels()
    with me.dragging(at_10_7, (at_12_16[0], at_10_7[1])):
        assert me.rows() == NINE
    me.until(lambda: numbers(me.rows()[4]), pytest.approx([12, 7, 1], abs=0.15))
    me.until(lambda: me.moved(before))

    me.click("Remove")
    me.mouse.click(*me.points(0)[2])
    me.click("Flip")
    me.mouse.click(*at_14_8)
    me.until(lambda: me.rows()[5:], [["14", "8", "0"], *NINE[7:]])
    assert NINE[2] not in me.rows()

    me.click("● Add 1")
    for step in range(5):
        me.mouse.click(at_18_7[0], at_18_7[1] - 30 * (step + 1))
    me.until(lambda: len(me.rows()), 13)
    me.settle()
    added = [numbers(row) for row in me.rows()[8:]]
    assert [(round(x), label) for x, _, label in added] == [(18, 1)] * 5
    assert [y for _, y, _ in added] == sorted({y for _, y, _ in added})
    me.until(lambda: len(me.points(1)), 9)


def test_a_finger_adds_and_moves_points(visit):
    me = visit("data", has_touch=True)
    at_10_7, at_12_16, *_, at_18_7 = me.points(1)
    me.role("button", "▲ Add 0").tap()
    me.page.touchscreen.tap(at_18_7[0], at_12_16[1])
    me.until(lambda: numbers(me.rows()[-1]), pytest.approx([18, 16, 0], abs=0.15))

    screen = me.context.new_cdp_session(me.page)
    x, low, high = at_10_7[0], at_10_7[1], at_12_16[1]
    for kind, heights in [("Start", [low]), ("Move", [low - 40]), ("Move", [high]), ("End", [])]:
        fingers = [{"x": x, "y": y} for y in heights]
        screen.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": fingers})
    me.until(lambda: numbers(me.rows()[4]), pytest.approx([10, 16, 1], abs=0.15))


def test_upload_korean_excel_then_a_workbook_then_undo(visit):
    me = visit("data")
    me.start_import("grades.csv", (FILES / "korean_excel.csv").read_bytes())
    me.finish_import(9)
    me.sees("Class 1 is 합격 여부 = 합격.")
    korean = me.work()
    assert korean.table.names == ("공부한 시간", "복습 시간", "합격 여부")
    assert me.rows()[0] == ["2.5", "4", "불합격"]

    book, file = openpyxl.Workbook(), io.BytesIO()
    book.remove(book.active)
    for title, count in (("Spring", 4), ("Autumn", 6)):
        sheet = book.create_sheet(title)
        sheet.append(["hours", "passed"])
        for i in range(count):
            sheet.append([1.5 * i, "yes" if i % 2 else "no"])
    book.save(file)
    me.start_import("terms.xlsx", file.getvalue())
    me.sees("Use this table (rows: 4)")
    me.role("combobox", "Sheet").click()
    me.role("option", "Autumn").click()
    me.finish_import(6)
    me.until(lambda: me.rows()[-1], ["7.5", "yes"])

    me.click("Undo")
    me.until(me.work, korean)


def test_a_failed_import_leaves_the_work_and_a_pasted_table_replaces_it(visit):
    me = visit("data")
    me.type_in_cell(0, 0, "3")
    me.until(lambda: me.rows()[0], ["3", "4", "0"])
    mine = me.work()
    dialog = me.start_import("broken.xlsx", b"PK\x03\x04" + bytes(range(256)))
    me.sees("This file cannot be read as a table.")
    dialog.get_by_role("button", name="Close").click()
    me.settle()
    assert me.work() == mine

    me.start_import(data="dose\tcured\n1\tno\n2\tyes\n3\tno\n4\tyes")
    me.finish_import(4)
    me.until(me.rows, [["1", "no"], ["2", "yes"], ["3", "no"], ["4", "yes"]])
    me.click("Undo")
    me.until(me.work, mine)
