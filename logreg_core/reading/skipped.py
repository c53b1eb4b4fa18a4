"""The rows of a file that are not in its table, and those of a table that are not in its model."""

from collections.abc import Sequence
from typing import Literal, NamedTuple, overload

import numpy as np
import pyarrow as pa
from numpy.typing import NDArray

from logreg_core.reading.cells import CAUSES, FAULT, Cause, Faults
from logreg_core.reading.table import Table, as_cells

Reason = Literal["title", "heading", "summary", "note", "chosen"]


class LeftOut(NamedTuple):
    """A row of the file that is not in the table."""

    line: int
    reason: Reason
    cells: tuple[str, ...]


class Skipped(NamedTuple):
    """A row that the model leaves out, and the first cell at fault."""

    row: int  # counted from 1
    cause: Cause
    column: int
    cell: str


class SkippedRows(Sequence[Skipped]):
    """A sequence in the order of the rows. It is kept as arrays, since there can be 100,000."""

    def __init__(
        self, table: Table, faults: Sequence[tuple[int, Faults]], listed: NDArray[np.bool_]
    ) -> None:
        """`faults` are those of each column in use, and `listed` the rows that may be reported."""
        first = np.zeros(table.n_rows, dtype=np.int8)
        columns = np.zeros(table.n_rows, dtype=np.int16)
        places = np.zeros(table.n_rows, dtype=np.int32)
        texts, count = [as_cells([])], 0
        for column, codes in faults:
            if len(rows := np.flatnonzero(listed & (first == 0) & (codes != 0))):
                first[rows], columns[rows] = codes[rows], column
                places[rows] = count + np.arange(len(rows))
                texts.append(table.columns[column].take(rows))
                count += len(rows)
        self.rows = np.flatnonzero(first)  # counted from 0
        self._faults, self._columns = first[self.rows], columns[self.rows]
        self._cells = pa.concat_arrays(texts).take(places[self.rows])

    def __len__(self) -> int:
        return len(self.rows)

    @overload
    def __getitem__(self, index: int) -> Skipped: ...
    @overload
    def __getitem__(self, index: slice) -> tuple[Skipped, ...]: ...
    def __getitem__(self, index: int | slice) -> Skipped | tuple[Skipped, ...]:
        if isinstance(index, slice):
            return tuple(self[i] for i in range(len(self))[index])
        row, cause = int(self.rows[index]) + 1, CAUSES[self._faults[index] - 1]
        return Skipped(row, cause, int(self._columns[index]), self._cells[index].as_py())

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Sequence) and self[:] == tuple(other)

    def __repr__(self) -> str:
        return repr(self[:])

    def first(self, *causes: Cause) -> Skipped | None:
        """The first row that has one of these causes."""
        found = np.flatnonzero(np.isin(self._faults, [FAULT[cause] for cause in causes]))
        return self[int(found[0])] if len(found) else None

    def commonest(self) -> Skipped:
        """The first row of those with the commonest column and cause."""
        kinds = self._columns * (len(CAUSES) + 1) + self._faults
        return self[int(np.argmax(kinds == np.bincount(kinds).argmax()))]

    @property
    def nbytes(self) -> int:
        return 11 * len(self) + int(self._cells.nbytes)
