"""A table of text, exactly as it was written. Its meaning is worked out in `dataset`."""

import codecs
import csv
import hashlib
import io
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Literal, Self, TypeAlias

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from logreg_core.errors import InputError
from logreg_core.limits import check_limit

# An Arrow array of strings without nulls. It takes a tenth of the memory of a list.
Cells: TypeAlias = pa.StringArray

# A spreadsheet runs text that starts like this. Text that already has apostrophes in front
# gets one more, so that taking one off always restores it.
_FORMULA_START = "'* *[-=+@\t\r\n－＝＋＠]"
RUNS_AS_FORMULA = re.compile(rf"(?! *[-+][.,]?\d[\d.,]*([eE][-+]?\d+)?%? *\Z){_FORMULA_START}")


def spreadsheet_text(text: str) -> str:
    """Put an apostrophe before text that a spreadsheet would take for a formula.

    >>> spreadsheet_text("=1+1"), spreadsheet_text("-1")
    ("'=1+1", '-1')
    """
    return f"'{text}" if RUNS_AS_FORMULA.match(text) else text


def unguarded(cells: Cells) -> Cells:
    """Undo `spreadsheet_text`."""
    if not pc.starts_with(cells, "'").true_count:
        return cells
    return pc.replace_substring_regex(cells, f"^'({_FORMULA_START})", r"\1")


def as_cells(texts: Sequence[str]) -> Cells:
    try:
        return pa.array(texts, pa.string())
    except UnicodeEncodeError:  # half of an emoji, which a browser can send
        return as_cells([text.encode(errors="replace").decode() for text in texts])


def sample(cells: Cells, size: int = 1_000) -> Cells:
    """Cells from all over a column, since tables are often sorted by their outcome."""
    if len(cells) <= size:
        return cells
    # Not every nth cell, which would meet only one of two alternating labels.
    return cells.take(np.random.default_rng(0).choice(len(cells), size, replace=False))


@dataclass(frozen=True, eq=False)
class Table:
    """Named columns of text. Every edit gives a new table that shares the untouched columns."""

    names: tuple[str, ...]
    columns: tuple[Cells, ...]

    def __post_init__(self) -> None:
        if len(self.names) != len(self.columns) or len(set(map(len, self.columns))) > 1:
            raise InputError("ragged_table")
        check_limit("columns", len(self.names))
        check_limit("rows", self.n_rows)
        # The size as a file: the text, and a separator after each cell.
        size = sum(int(_lengths(column).sum()) + len(column) for column in self.columns)
        check_limit("bytes", size + sum(map(len, self.names)))

    @classmethod
    def from_columns(cls, names: Sequence[str], columns: Iterable[Sequence[str]]) -> Self:
        return cls(tuple(names), tuple(map(as_cells, columns)))

    @classmethod
    def from_rows(cls, names: Sequence[str], rows: Sequence[Sequence[str]]) -> Self:
        if any(len(row) != len(names) for row in rows):
            raise InputError("ragged_table")
        return cls.from_columns(names, ([row[i] for row in rows] for i in range(len(names))))

    @cached_property
    def digest(self) -> str:
        """A hash of the names and cells."""
        digest = hashlib.sha256(ascii((self.names, self.n_rows)).encode())
        for column in self.columns:
            whole = pa.ListArray.from_arrays([0, len(column)], column)
            digest.update(_lengths(column).tobytes())
            digest.update(pc.binary_join(whole, "")[0].as_buffer())
        return digest.hexdigest()

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Table) and self.digest == other.digest

    def __hash__(self) -> int:
        return hash(self.digest)

    @property
    def n_rows(self) -> int:
        return len(self.columns[0]) if self.columns else 0

    @property
    def nbytes(self) -> int:
        return sum(column.nbytes for column in self.columns)

    def column(self, index: int) -> list[str]:
        cells: list[str] = self.columns[index].to_pylist()
        return cells

    def row(self, index: int) -> list[str]:
        return [column[index].as_py() for column in self.columns]

    def with_cells(self, changes: Mapping[tuple[int, int], str]) -> "Table":
        """Replace the text at each (row, column)."""
        edited = {column: self.column(column) for column in {column for _, column in changes}}
        for (row, column), text in changes.items():
            edited[column][row] = text
        columns = list(self.columns)
        for column, cells in edited.items():
            columns[column] = as_cells(cells)
        return Table(self.names, tuple(columns))

    def with_rows(self, rows: Sequence[Sequence[str]]) -> "Table":
        """Add rows at the end."""
        pairs = zip(self.columns, Table.from_rows(self.names, rows).columns, strict=True)
        return Table(self.names, tuple(map(pa.concat_arrays, pairs)))

    def without_rows(self, indices: Iterable[int]) -> "Table":
        keep = np.ones(self.n_rows, dtype=bool)
        keep[list(indices)] = False
        return Table(self.names, tuple(column.filter(keep) for column in self.columns))

    def with_column(self, name: str) -> "Table":
        """Add an empty column at the end."""
        return Table((*self.names, name), (*self.columns, as_cells([""] * self.n_rows)))

    def renamed(self, names: Sequence[str]) -> "Table":
        return Table(tuple(names), self.columns)

    def select(self, columns: Sequence[int]) -> "Table":
        return Table(tuple(self.names[i] for i in columns), tuple(self.columns[i] for i in columns))

    def to_csv(self) -> bytes:
        """A CSV that reads back the same. Without its byte-order mark, Excel garbles Korean."""
        return b"".join(csv_parts(self.names, self.columns))


def csv_parts(names: Sequence[str], columns: Sequence[Cells]) -> Iterator[bytes]:
    """A CSV file a few rows at a time, to spare memory."""
    # Quoted names over unquoted cells are how the reader knows this file as the app's own.
    yield codecs.BOM_UTF8 + _csv([map(spreadsheet_text, names)], csv.QUOTE_ALL)
    for start in range(0, len(columns[0]) if columns else 0, 2_000):
        batch = (column.slice(start, 2_000).to_pylist() for column in columns)
        guarded = (map(spreadsheet_text, cells) for cells in batch)
        yield _csv(zip(*guarded, strict=True), csv.QUOTE_MINIMAL)


def _csv(rows: Iterable[Iterable[str]], quoting: Literal[0, 1]) -> bytes:
    text = io.StringIO()
    csv.writer(text, quoting=quoting).writerows(rows)
    return text.getvalue().encode(errors="replace")


def _lengths(cells: Cells) -> np.ndarray:
    return np.asarray(pc.binary_length(cells))
