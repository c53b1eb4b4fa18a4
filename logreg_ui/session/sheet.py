"""The Python side of one grid: its window on the table, and the operations that it sends."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from logreg_core import InputError
from logreg_core.reading.table import Table
from logreg_ui.analysis import cell_edits
from logreg_ui.analysis.cell_edits import Shift
from logreg_ui.session.workspace import Workspace

MARGIN_ROWS = 60
MOST_CELLS_SENT = 100_000
MOST_SHIFTS = 20


def table_id(me: Workspace) -> str:
    """Tells the visitor's tables apart, however each has been edited."""
    return f"{me.origin.table.digest[:16]} {me.origin.example}"


@dataclass
class Sheet:
    """An operation names the edition of the table that the browser had. Rows that come or go by
    other means start a new edition, and an operation on an older one follows its rows."""

    table: Table
    source: str  # its `table_id`
    edition: int = 0
    shifts: list[Shift] = field(default_factory=list)  # into each of the latest editions
    window: range = range(2 * MARGIN_ROWS)

    def catch_up(self, table: Table, source: str) -> None:
        if source != self.source:
            self.edition, self.shifts, self.window = self.edition + 1, [], Sheet.window
        elif table.n_rows != self.table.n_rows:
            self.edition += 1
            self.shifts = [*self.shifts, Shift.between(self.table, table)][-MOST_SHIFTS:]
        self.table, self.source = table, source

    def show(self, top: int, bottom: int, columns: int) -> None:
        bottom = min(bottom, top + MOST_CELLS_SENT // columns)
        self.window = range(max(top - MARGIN_ROWS, 0), bottom + MARGIN_ROWS)

    def rows_now(self, edition: int, top: int, bottom: int, *, typed: bool) -> tuple[int, int]:
        missed = self.edition - edition
        if not 0 <= missed <= len(self.shifts):
            raise InputError("table_was_replaced")
        for shift in self.shifts[len(self.shifts) - missed :]:
            top, bottom = shift.follow(top, bottom, typed=typed)
        return top, bottom


@dataclass(frozen=True)
class Operations:
    """Each gives the table that results. `stored` turns a cell as shown into its stored form."""

    sheet: Sheet
    headings: dict[int, str]
    stored: Callable[[int, str], str]

    def fill(self, edition: int, top: int, bottom: int, columns: Sequence[int], text: str) -> Table:
        top, bottom = self.sheet.rows_now(edition, top, bottom, typed=bool(text))
        texts = {column: self.stored(column, text) for column in columns}
        return cell_edits.filled(self.sheet.table, top, bottom, texts)

    def remove(self, edition: int, top: int, bottom: int) -> Table:
        rows = self.sheet.rows_now(edition, top, bottom, typed=False)
        return cell_edits.without_rows(self.sheet.table, *rows)

    def paste(
        self, edition: int, top: int, bottom: int, columns: Sequence[int], text: str
    ) -> Table:
        """`columns` are the selected ones. One cell fills them; a block starts at the first."""
        shown = list(self.headings)
        block = cell_edits.pasted_columns(text, len(shown))
        if len(block) == 1 and len(block[0]) == 1:
            return self.fill(edition, top, bottom, columns, block[0][0])
        # Whole rows can only mean one thing, wherever in the row they are pasted.
        if len(block) < len(shown) and columns[0] in shown:
            shown = shown[shown.index(columns[0]) :]
        if len(block) > len(shown):
            raise InputError("paste_too_wide", room=len(shown))
        cells = dict(zip(shown, block, strict=False))
        headed = all(cells[column][0] == self.headings[column] for column in cells)
        top, _ = self.sheet.rows_now(edition, top, bottom, typed=True)
        stored = {c: [self.stored(c, cell) for cell in cells[c][headed:]] for c in cells}
        return cell_edits.written(self.sheet.table, top, stored)
