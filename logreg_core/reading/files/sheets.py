"""What the three kinds of workbook have in common."""

import io
import re
import zipfile
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from datetime import timedelta
from typing import NamedTuple, Protocol

from logreg_core.errors import InputError
from logreg_core.limits import LIMITS, check_limit
from logreg_core.reading.files.grid import Grid, Line, Row, gather

MOST_CELLS = LIMITS["bytes"] // 8  # any written cell takes more, so only sparse sheets have more


class Merge(NamedTuple):
    """Merged cells, from the first row and column up to but not including the last."""

    top: int
    bottom: int
    left: int
    right: int


class Workbook(Protocol):
    names: list[str]
    visible: list[str]

    def read(self, name: str) -> Grid: ...


def sheet_grid(name: str, rows: list[Row], merges: Sequence[Merge], hidden: Iterable[int]) -> Grid:
    """A sheet's cells, with each merged cell's text all over its range."""
    filled = 0
    for top, bottom, left, right in merges:
        if top < len(rows) and left < len(rows[top]) and rows[top][left]:
            width = min(right - left, LIMITS["columns"])
            filled += width * (min(bottom, len(rows)) - top)
            check_area(name, filled, bottom, right)
            for row in rows[top:bottom]:
                row += [""] * (left + width - len(row))
                row[left : left + width] = [rows[top][left]] * width
    return replace(gather(_measured(rows)), sheet=name, hidden=frozenset(hidden))


def check_area(sheet: str, cells: int, row: int, column: int) -> None:
    """A stray cell far from the others would have a sheet filled with blanks all the way to it."""
    if cells > MOST_CELLS:
        raise InputError("far_cell", sheet=sheet, row=row, column=column)


def cell_text(value: object) -> str:
    """A stored value as text. 3.125 gets a 0, so that it can never be taken for 3,125."""
    if isinstance(value, float):
        text = repr(value).removesuffix(".0")
        return f"{text}0" if re.fullmatch(r"-?[1-9]\d?\d?\.\d\d\d", text) else text
    if isinstance(value, timedelta):
        minutes, seconds = divmod(round(value.total_seconds()), 60)
        return f"{minutes // 60}:{minutes % 60:02}:{seconds:02}"
    return str(value).upper() if isinstance(value, bool) else str(value)


def unpack(data: bytes) -> dict[str, bytes]:
    """The XML parts of a zipped workbook."""
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        parts = [p for p in archive.infolist() if p.filename.lower().endswith((".xml", ".rels"))]
        check_limit("bytes", sum(part.file_size for part in parts))
        contents = {part.filename: archive.open(part).read(part.file_size) for part in parts}
    # No spreadsheet declares entities, which could make a small part expand hugely.
    if any(b"<!ENTITY" in xml.replace(b"\0", b"") for xml in contents.values()):
        raise InputError("unreadable_file")
    return contents


def _measured(rows: list[Row]) -> Iterator[Line]:
    """One stored text can fill any number of cells, so their size is checked as they come."""
    size = 0
    for number, row in enumerate(rows, start=1):
        size += sum(map(len, row))
        check_limit("bytes", size)
        yield number, row
