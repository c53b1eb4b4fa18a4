"""Every cell of a file, with the line that it came from, before anything is left out."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, islice, zip_longest

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray

from logreg_core.limits import LIMITS, check_limit
from logreg_core.reading.cells import CLOCK_PATTERN, WITH_UNIT
from logreg_core.reading.numerals import Numerals
from logreg_core.reading.table import Cells, as_cells, unguarded

Row = list[str]
Line = tuple[int, Row]  # its number in the file, from 1, and its cells

MARGIN = 100  # rows of titles, rows of notes or blank columns that may surround a full table
WIDEST = LIMITS["columns"] + MARGIN
_MOST_LINES = 2**21  # spreadsheets can write a million blank rows
_RULE = re.compile(r"[-=:+| ]{6,}|```\w*")  # the lines that Markdown draws round a table


@dataclass(frozen=True, eq=False)
class Grid:
    """The rows of a file or a sheet, filled up to one width, and how they were read."""

    columns: tuple[Cells, ...]
    lines: NDArray[np.int64]
    widths: NDArray[np.int64]  # how many cells each row had
    encoding: str | None = None
    separator: str | None = None
    sheet: str | None = None
    hidden: frozenset[int] = frozenset()  # columns that the sheet does not show
    exact: bool = False  # the app's own download, which needs no tidying

    def __len__(self) -> int:
        return len(self.lines)

    @property
    def nbytes(self) -> int:
        return sum(column.nbytes for column in self.columns) + 16 * len(self)

    def rows(self, places: Iterable[int]) -> list[Row]:
        wanted = np.fromiter(places, dtype=np.int64)
        columns = (cells.take(wanted).to_pylist() for cells in self.columns)
        return [list(row) for row in zip(*columns, strict=True)]


def gather(lines: Iterable[Line], *, exact: bool = False) -> Grid:
    """Turn rows into columns, a batch at a time to spare memory. Blank rows go, unless `exact`."""
    remaining = iter(lines) if exact else _filled(lines)
    chunks: list[list[Cells]] = []
    numbers: list[int] = []
    widths: list[int] = []
    size = 0
    while batch := list(islice(remaining, 500)):
        rows = [row for _, row in batch]
        width = max(map(len, rows))
        check_limit("rows", len(numbers) - MARGIN)
        check_limit("columns", width - MARGIN)
        # Short rows are filled up, so a small file could otherwise become a huge grid.
        check_limit("bytes", size + len(numbers) * max(width, len(chunks)) // 2)
        chunks += [[pa.repeat("", len(numbers))] for _ in range(width - len(chunks))]
        for chunk, cells in zip_longest(chunks, zip_longest(*rows, fillvalue="")):
            chunk.append(as_cells(cells or [""] * len(rows)))
            size += chunk[-1].nbytes - 4 * len(rows)
            if len(chunk) > 10:  # or the pieces would leave the heap full of small holes
                chunk[:] = [pa.concat_arrays(chunk)]
        numbers += [number for number, _ in batch]
        widths += map(len, rows)
    columns = (pa.concat_arrays(chunks.pop(0)) for _ in range(len(chunks)))
    tidy = columns if exact else map(pc.utf8_trim_whitespace, columns)
    return Grid(
        tuple(map(unguarded, tidy)), np.array(numbers, int), np.array(widths, int), exact=exact
    )


def are_numbers(rows: Sequence[Row], *, units: bool = True) -> list[list[bool]]:
    """Which cells of some rows are numbers, perhaps with a unit."""
    cells = as_cells(list(chain(*rows)))
    numbers = Numerals.read(cells).is_number
    if units:
        measures = pc.match_substring_regex(cells, f"{WITH_UNIT}|{CLOCK_PATTERN}")
        codings = pc.is_in(cells, as_cells(["0/1", "1/0"]))  # these describe a column
        numbers = numbers | np.asarray(pc.and_not(measures, codings))
    flags = iter(numbers.tolist())
    return [list(islice(flags, len(row))) for row in rows]


def _filled(lines: Iterable[Line]) -> Iterator[Line]:
    for number, row in lines:
        if number > _MOST_LINES:
            check_limit("rows", number)
        if len(row) > WIDEST:
            if any(islice(row, WIDEST, None)):
                check_limit("columns", len(row))
            del row[WIDEST:]
        if (text := "".join(row).strip()) and not _RULE.fullmatch(text):
            yield number, row
