"""What the grid does to a table. Rows run from `top` up to, but not including, `bottom`."""

import csv
import io
from collections.abc import Iterable, Mapping, Sequence
from itertools import islice, zip_longest
from typing import NamedTuple, Self

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray

from logreg_core import InputError
from logreg_core.limits import LIMITS, check_limit
from logreg_core.reading.table import Cells, Table, as_cells, unguarded


def written(table: Table, top: int, block: Mapping[int, Sequence[str]]) -> Table:
    """Write equally long runs of cells down some columns. The table grows to hold them."""
    top = min(top, table.n_rows)
    bottom = top + max(map(len, block.values()), default=0)
    check_limit("rows", bottom)
    blanks = as_cells([""] * (bottom - table.n_rows))

    def spliced(column: int, cells: Cells) -> Cells:
        if column in block:
            return pa.concat_arrays([cells[:top], as_cells(block[column]), cells[bottom:]])
        return pa.concat_arrays([cells, blanks]) if len(blanks) else cells

    return Table(table.names, tuple(spliced(*each) for each in enumerate(table.columns)))


def filled(table: Table, top: int, bottom: int, texts: Mapping[int, str]) -> Table:
    """Give every cell of a range its column's text. Emptying the blank row adds no row."""
    if not any(texts.values()):
        bottom = min(bottom, table.n_rows)
    check_limit("bytes", (bottom - top) * sum(map(len, texts.values())))
    return written(table, top, {column: [text] * (bottom - top) for column, text in texts.items()})


def without_rows(table: Table, top: int, bottom: int) -> Table:
    return table.without_rows(range(top, min(bottom, table.n_rows)))


def pasted_columns(text: str, room: int) -> list[list[str]]:
    """The cells on a spreadsheet's clipboard, column by column, if they fit in `room` columns."""
    check_limit("bytes", len(text))
    lines = list(islice(io.StringIO(text.rstrip("\r\n"), newline=""), LIMITS["rows"] + 1))
    check_limit("rows", len(lines))
    try:
        rows = _fitting(csv.reader(lines, delimiter="\t", strict=True), room)
    except csv.Error:  # the quotation marks are part of the text, as in "a" or b
        rows = _fitting((line.rstrip("\r\n").split("\t", room) for line in lines), room)
    return [unguarded(as_cells(cells)).to_pylist() for cells in zip_longest(*rows, fillvalue="")]


def _fitting(rows: Iterable[list[str]], room: int) -> list[list[str]]:
    kept = []
    for row in rows:
        if len(row) > room:
            raise InputError("paste_too_wide", room=room)
        kept.append(row)
    return kept


class Shift(NamedTuple):
    """How a change made elsewhere, such as Undo, moved a table's rows. `web/grid` has its twin."""

    start: int  # the first row that came or went
    by: int
    rows: int  # afterwards

    @classmethod
    def between(cls, old: Table, new: Table) -> Self:
        short, long = sorted((old, new), key=lambda table: table.n_rows)
        start = int(np.append(_alike(short, long, 0), False).argmin())
        # Unless one run of rows explains it all, cells changed too and rows keep their numbers.
        is_one_run = _alike(short, long, long.n_rows - short.n_rows)[start:].all()
        return cls(start if is_one_run else short.n_rows, new.n_rows - old.n_rows, new.n_rows)

    def follow(self, top: int, bottom: int, *, typed: bool) -> tuple[int, int]:
        """Where some rows are now. What was `typed` into a row that has gone goes in a new one."""

        def moved(line: int) -> int:
            return max(line + self.by, self.start)

        first = top if top < self.start else moved(top)
        if not typed:
            return first, bottom if bottom <= self.start else moved(bottom)
        if self.start <= top < self.start - self.by:
            first = self.rows
        return first, first + bottom - top


def _alike(short: Table, long: Table, offset: int) -> NDArray[np.bool_]:
    """Whether each row of the shorter table equals the longer's, `offset` rows further down."""
    alike = np.ones(short.n_rows, dtype=bool)
    for few, many in zip(short.columns, long.columns, strict=False):
        alike &= pc.equal(few, many.slice(offset, len(few))).to_numpy(zero_copy_only=False)
    return alike
