"""Bringing a table, in a real browser."""

from logreg_core.limits import LIMITS
from logreg_ui.analysis.analysis import Analysis

MARKS = """Spring <b>term</b>
name,hours,grade
Ana,2,F
Bo,5,B
Cy,3,C
Di,7,A
Ed,6,C
Max,7,
"""


def test_rows_and_labels_are_settled_in_the_dialog(visit):
    me = visit("data")
    dialog = me.start_import("marks.csv", MARKS.encode())
    dialog.locator(".lx-file").wait_for()
    left_out = [row[:2] for row in me.cells(".lx-file") if "left out" in row[0]]
    assert left_out == [
        ["1 · left out: title", "Spring <b>term</b>"],
        ["8 · left out: summary", "Max"],
    ]
    for name in ("A (1)", "B (1)", "Line 8"):
        dialog.get_by_text(name, exact=True).click()
        me.settle()
    me.sees("The model leaves out line 8")
    me.finish_import(5)
    me.until(lambda: me.work().table.n_rows, 6)
    assert Analysis(me.work()).data.y.tolist() == [0, 1, 0, 1, 0]


def test_a_file_that_is_too_large_gets_a_sentence(visit):
    me = visit("data")
    dialog = me.start_import(data="")
    sentence = dialog.get_by_text("The limit is 20 MB")
    sentence.wait_for(state="hidden")
    dialog.locator("input[type=file]").evaluate(
        """(input, size) => {
            const chosen = new DataTransfer();
            chosen.items.add(new File([new Uint8Array(size)], "large.csv"));
            input.files = chosen.files;
            input.dispatchEvent(new Event("change", { bubbles: true }));
        }""",
        LIMITS["bytes"] + 1,
    )
    sentence.wait_for()
