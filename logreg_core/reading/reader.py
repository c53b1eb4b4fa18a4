"""From a file's bytes to a table of text."""

import codecs
import csv
import io
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import islice
from pathlib import Path
from statistics import multimode

import chardet

from logreg_core.errors import InputError
from logreg_core.limits import LIMITS, check_limit
from logreg_core.reading.layout import Row, are_numbers, as_columns, find_table
from logreg_core.reading.table import Table, as_cells, unguarded
from logreg_core.reading.workbook import is_workbook, read_workbook, sheet_names

__all__ = ["ENCODINGS", "read_table", "sheet_names"]

# The encodings to offer when the detected one is wrong.
ENCODINGS = (
    *("utf-8", "cp949", "cp1252", "utf-16", "cp932", "gb18030", "big5"),
    *("cp1250", "cp1251", "cp1253", "cp1254", "cp850", "mac-roman"),
)
# A table is mostly digits, which leaves too little text to tell more encodings apart.
_DETECTED = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp949", "cp1252")

_ALIGNED = "  "  # columns lined up with spaces, whose names may hold single ones
_SEPARATORS = (",", "\t", ";", "|", " ", _ALIGNED)


def read_table(
    source: bytes | str | Path, *, sheet: str | None = None, encoding: str | None = None
) -> Table:
    """Read a CSV, TSV, text or xlsx file, given as bytes or as a path."""
    data = _file_bytes(source) if isinstance(source, str | Path) else bytes(source)
    check_limit("bytes", len(data))
    if is_workbook(data):
        return read_workbook(data, sheet)
    text = _decode(data, encoding).removeprefix("\ufeff")
    if (own := _own_download(data, text)) is not None:
        return own
    if stated := re.match(r'"?sep=([^\r\n"])"?[,;\t]*[\r\n]', text, re.IGNORECASE):
        return find_table(_rows(text[stated.end() :], stated[1]))
    sample = text.lstrip("\r\n")[:50_000]
    return find_table(_rows(text, max(_SEPARATORS, key=lambda mark: _merit(sample, mark))))


def _file_bytes(path: str | Path) -> bytes:
    try:
        with Path(path).open("rb") as file:
            return file.read(LIMITS["bytes"] + 1)
    except (OSError, ValueError) as error:
        raise InputError("cannot_open_file", path=str(path)) from error


def _decode(data: bytes, encoding: str | None) -> str:
    if encoding is None:
        encoding = chardet.detect(
            _without_repeats(data),
            include_encodings=_DETECTED,
            max_bytes=LIMITS["bytes"],
            compat_names=False,
        )["encoding"]
    if encoding is None:
        raise InputError("unreadable_file")
    try:
        return data.decode(encoding)
    except (LookupError, ValueError) as error:
        raise InputError("wrong_encoding", encoding=encoding) from error


def _without_repeats(data: bytes) -> bytes:
    """The start of a file, with each non-ASCII word only once.

    chardet rules out Korean if a few syllables keep repeating, as in a column of 합격 and 불합격.
    """
    kept, seen = [], set()
    for part in islice(re.finditer(rb"([\x80-\xff]*)([\x00-\x7f]*)", data), 20_000):
        word, plain = part.groups()
        # Pairs of bytes go, so that UTF-16 stays in step.
        kept += [b"" if word in seen and len(word) % 2 == 0 else word, plain]
        seen.add(word)
    return b"".join(kept)


def _own_download(data: bytes, text: str) -> Table | None:
    """The table that `Table.to_csv` wrote as exactly these bytes. It needs no tidying."""
    if data.startswith(codecs.BOM_UTF8 + b'"'):
        with suppress(InputError, csv.Error):
            rows = csv.reader(_lines(text))
            names = next(rows)
            check_limit("columns", len(names))
            columns = map(unguarded, as_columns(rows, len(names)))
            table = Table(tuple(unguarded(as_cells(names)).to_pylist()), tuple(columns))
            if table.to_csv() == data:
                return table
    return None


def _lines(text: str) -> Iterable[str]:
    # StringIO would take four bytes for each character.
    return io.TextIOWrapper(io.BytesIO(text.encode(errors="replace")), "utf-8", newline="")


def _rows(text: str, separator: str, *, strict: bool = True) -> Iterator[Row]:
    lines = _lines(text)
    if separator == " ":
        lines = (line.replace("\t", " ").strip() + "\n" for line in lines)
    elif separator == _ALIGNED:
        lines = (re.sub(r"\s\s+", "\t", line.strip()) + "\n" for line in lines)
        separator = "\t"
    # Unless strict, a quote that never closes silently swallows the rest of the file.
    rows = csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=strict)
    finished = 0
    try:
        for row in rows:
            finished = rows.line_num
            yield row
    except csv.Error as error:
        raise InputError("broken_quotes", line=finished + 1) from error


def _merit(sample: str, separator: str) -> tuple[int, int]:
    """The right separator leaves the most numbers whole, and then the most rows equally wide."""
    rows = list(islice(filter(any, _rows(sample, separator, strict=False)), 200))
    width = max(multimode(len(row) for row in rows if len(row) > 1), default=0)
    rows = [row for row in rows if len(row) == width]
    digits = sum(
        sum(map(str.isdigit, cell))
        for row, flags in zip(rows, are_numbers(rows), strict=True)
        for cell, is_number in zip(row, flags, strict=True)
        if is_number
    )
    return digits, len(rows)
