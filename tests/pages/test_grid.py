"""What the grid's operations do to a table, whatever happened while they travelled."""

import csv
import io
import random

import pytest

from logreg_core import InputError
from logreg_core.reading.table import Table, spreadsheet_text
from logreg_ui.session.sheet import Operations, Sheet
from tests.pages.grid import Grid
from tests.pages.visitor import Visitor
from tests.works import example, rows_of, simulated

ROWS = [["Ann", "1", "2", "no"], ["Bo", "3", "4", "yes"]]
SEVEN = example("seven", epochs=50)


def operations(rows=ROWS):
    """On a table whose first column is not shown."""
    sheet = Sheet(Table.from_rows("nxuy", rows), "first")
    return Operations(sheet, {1: "x", 2: "u", 3: "y"}, lambda _, cell: cell)


@pytest.mark.parametrize(
    ("row", "column", "text", "expected"),
    [
        (2, 1, "5\t6\tno\r\n7\t8\r\n", [*ROWS, ["", "5", "6", "no"], ["", "7", "8", ""]]),
        (1, 3, "5\t6\tno\n7\t8\tno", [ROWS[0], ["Bo", "5", "6", "no"], ["", "7", "8", "no"]]),
        (0, 2, "\tyes", [["Ann", "1", "", "yes"], ROWS[1]]),
        (2, 1, "x\tu\ty\n5\t6\tno", [*ROWS, ["", "5", "6", "no"]]),
        (0, 2, '"a" b\t5"', [["Ann", "1", '"a" b', '5"'], ROWS[1]]),
        (0, 1, "\n", ROWS),
    ],
    ids=["blank row", "whole rows", "empty cell", "headings", "stray quotes", "nothing"],
)
def test_a_pasted_block_lands_cell_by_cell(row, column, text, expected):
    assert rows_of(operations().paste(0, row, row + 1, [column], text)) == expected


def test_whatever_a_spreadsheet_copies_arrives_as_it_was():
    rng, pieces = random.Random(0), ['"', "\t", "\n", "=", "'", "-1", "가", " ", "a,b"]
    for _ in range(200):
        block = [["".join(rng.choices(pieces, k=rng.randrange(4))) for _ in "xuy"] for _ in "abc"]
        copied = io.StringIO()
        csv.writer(copied, delimiter="\t").writerows(map(spreadsheet_text, row) for row in block)
        table = operations().paste(0, 0, 1, [1], copied.getvalue())
        assert [row[1:] for row in rows_of(table)] == block


def test_one_pasted_cell_fills_the_selection():
    table = operations().paste(0, 0, 2, [1, 2], "9\n")
    assert rows_of(table) == [["Ann", "9", "9", "no"], ["Bo", "9", "9", "yes"]]


@pytest.mark.parametrize(
    ("column", "text", "cause"),
    [
        (1, "1\t2\t3\t4", "paste_too_wide"),
        (3, "1\t2", "paste_too_wide"),
        (1, "1\n" * 100_000, "too_many_rows"),
    ],
    ids=["wider than the table", "past its edge", "too long"],
)
def test_a_block_that_does_not_fit_is_refused_whole(column, text, cause):
    with pytest.raises(InputError) as refusal:
        operations().paste(0, 2, 3, [column], text)
    assert refusal.value.cause == cause


@pytest.mark.parametrize("seed", range(60))
def test_an_edit_follows_its_row_through_rows_that_came_and_went(seed):
    rng = random.Random(seed)
    rows = [[f"old{i}", "", "", ""] for i in range(6)]
    edits, aimed = operations(rows), rng.randrange(7)
    for turn in range(rng.randrange(1, 4)):
        at = rng.randrange(len(rows))
        rows[at : at + seed % 2] = [] if seed % 2 else [[f"new{turn}", "", "", ""]]
        edits.sheet.catch_up(Table.from_rows("nxuy", rows), "first")
    names, name = [row[0] for row in rows], f"old{aimed}"

    typed = rows_of(edits.fill(0, aimed, aimed + 1, [1], "typed"))
    assert [row[0] for row in typed if row[1]] == [name if name in names else ""]
    left = edits.remove(0, aimed, aimed + 1).column(0)
    assert left == [other for other in names if other != name]


def test_an_edit_to_a_replaced_table_is_refused():
    visitor = Visitor(SEVEN, "data")
    visitor.workspace.open(other := example("surprise", epochs=50))
    Grid(visitor).type(0, 0, "99")
    assert (visitor.work, visitor.workspace.problem.cause) == (other, "table_was_replaced")
    assert Grid(visitor).type(0, 0, "99").rows[0] == ["99", "0"]


def test_a_resent_edit_counts_once_and_one_that_comes_with_undo_keeps_both():
    visitor = Visitor(SEVEN, "data")
    grid = Grid(visitor)
    grid.remove(0)
    visitor.events -= 1
    assert len(grid.remove(0).rows) == 6
    visitor.find("button", "data.undo").click()
    assert grid.type(0, 0, "4.5").rows[:2] == [["2", "0"], ["4.5", "0"]]


def test_an_example_shows_its_labels_translated_and_stores_them_as_they_were():
    visitor = Visitor(example("penguins"), "data", "ko")
    grid, sex = Grid(visitor), visitor.work.outcome
    male, female = (row[2] for row in grid.shown["cells"][:2])
    assert not male.isascii()
    assert grid.type(0, 2, female).rows[0][sex] == "female"
    assert grid.add(17, 4000, male).rows[-1][sex] == "male"


def test_only_a_window_of_rows_is_sent_with_its_left_out_rows():
    visitor = Visitor(simulated(3_000, epochs=5), "data")
    grid = Grid(visitor)
    grid.type(2_500, 1, "lots")
    assert len(grid.shown["cells"]) < 200 and not grid.shown["left_out"]
    grid.send("show", top=2_490, bottom=2_510)
    shown = grid.shown
    assert shown["cells"][2_500 - shown["first"]] == visitor.rows[2_500]
    assert len(shown["cells"]) < 200
    assert {row: why["column"] for row, why in shown["left_out"].items()} == {"2500": 1}
