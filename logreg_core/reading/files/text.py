"""The rows of a text file, split at the separator that makes them agree."""

import codecs
import csv
import io
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import islice

from logreg_core.errors import InputError
from logreg_core.limits import LIMITS, check_limit
from logreg_core.reading.files.encoding import detect_encoding
from logreg_core.reading.files.grid import Grid, Line, are_numbers, gather
from logreg_core.reading.table import csv_parts

ALIGNED = "  "  # columns lined up with spaces, whose names may hold single ones
SEPARATORS = (",", "\t", ";", "|", " ", ALIGNED)

_LONGEST_ROW = 1_000_000  # characters; a row is held several times over while it is split
_STATED = re.compile(r'"?sep=([^\r\n"])"?[,;\t]*[\r\n]', re.IGNORECASE)
_ATTRIBUTE = re.compile(r"""@attribute\s+(?:'([^']*)'|"([^"]*)"|(\S+))""", re.IGNORECASE)


def read_text(data: bytes, encoding: str | None, separator: str | None) -> Grid:
    """A text file's cells. An encoding or a separator that is not given is worked out."""
    encoding = encoding or detect_encoding(data)
    if separator is None and (own := _own_download(data, encoding)):
        return replace(own, encoding=encoding, separator=",")
    filled = filter(str.strip, islice(_lines(data, encoding), LIMITS["rows"]))
    start = "".join(line[:5_000] for line in islice(filled, 200))
    lines = _lines(data, encoding)
    if stated := _STATED.match(start):
        lines = ("\n" if line.startswith(stated[0]) else line for line in lines)
    elif re.search(r"^@relation\s", start, re.IGNORECASE | re.MULTILINE):
        lines, separator = _arff_as_csv(lines), separator or ","
    separator = separator or (stated[1] if stated else _guess_separator(start[:50_000]))
    return replace(gather(_rows(lines, separator)), encoding=encoding, separator=separator)


def _lines(data: bytes, encoding: str) -> Iterator[str]:
    """Decoded one at a time: the whole text could take four times the file's memory."""
    try:
        file = io.TextIOWrapper(io.BytesIO(data), encoding, newline="")
        line = file.readline(_LONGEST_ROW + 2).removeprefix("\ufeff")
        while line:
            yield line
            line = file.readline(_LONGEST_ROW + 1)
    except (LookupError, ValueError) as error:
        raise InputError("wrong_encoding", encoding=encoding) from error


def _rows(lines: Iterable[str], separator: str, *, exact: bool = False) -> Iterator[Line]:
    if separator == " ":
        lines = (line.replace("\t", " ").strip() + "\n" for line in lines)
    elif separator == ALIGNED:
        lines = (re.sub(r"\s\s+", "\t", line.strip()) + "\n" for line in lines)
    mark = "\t" if separator == ALIGNED else separator
    first, length = 1, 0  # of the row being read

    def measured() -> Iterator[str]:
        nonlocal length
        for line in lines:
            length += len(line)
            if length >= _LONGEST_ROW:
                check_limit("columns", line.count(mark))
                raise InputError("cell_too_long", line=first, limit=csv.field_size_limit())
            yield line

    # Unless strict, a quote that never closes silently swallows the rest of the file.
    rows = csv.reader(measured(), delimiter=mark, skipinitialspace=not exact, strict=True)
    try:
        for row in rows:
            # A spreadsheet that did not know the separator saves each row as one quoted cell.
            if len(row) == 1 and mark in row[0] and mark != " " and not exact:
                row = next(csv.reader([" ".join(row[0].splitlines())], delimiter=mark))
            yield first, row
            first, length = rows.line_num + 1, 0
    except csv.Error as error:
        if length > csv.field_size_limit() and rows.line_num == first:
            raise InputError("cell_too_long", line=first, limit=csv.field_size_limit()) from error
        raise InputError("broken_quotes", line=first) from error


def _guess_separator(start: str) -> str:
    lines = [line for line in start.splitlines(keepends=True) if not line.startswith("#")]
    return max(SEPARATORS, key=lambda separator: _agreement(lines, separator))


def _agreement(lines: list[str], separator: str) -> tuple[int, bool, float]:
    """How many rows are equally wide, then whether by tabs, then the share of numbers.

    A row counts for more if it has a number, and for less if another separator is left in it.
    """
    rows = []
    # A quote that does not fit this separator only ends the count.
    with suppress(InputError):
        for _, row in _rows(lines, separator):
            rows.append(row[:300])
    rows = [row for row in rows if len(row) > 1]
    numbers = are_numbers(rows)
    votes: Counter[int] = Counter()
    for row, flags in zip(rows, numbers, strict=True):
        words = "".join(cell for cell, is_number in zip(row, flags, strict=True) if not is_number)
        votes[len(row)] += 4 + 8 * any(flags) - 3 * bool(re.search(r"[,;\t|]", words))
    bare = [flag for flags in are_numbers(rows, units=False) for flag in flags]
    by_tabs = separator == "\t" and bool(rows)
    return max(votes.values(), default=0), by_tabs, sum(bare) / max(len(bare), 1)


def _arff_as_csv(lines: Iterable[str]) -> Iterator[str]:
    """Weka's format names one column on each line. They become a header on the line of @data."""
    names = []
    for line in lines:
        if attribute := _ATTRIBUTE.match(line.strip()):
            names.append("".join(attribute.groups("")).replace('"', ""))
        if line.lower().startswith("@data"):
            yield ",".join(f'"{name}"' for name in names) + "\n"
        else:
            yield "\n" if line.lstrip().startswith(("@", "%")) else line.replace("'", '"')


def _own_download(data: bytes, encoding: str) -> Grid | None:
    """The cells that `Table.to_csv` wrote as exactly these bytes."""
    if not data.startswith(codecs.BOM_UTF8 + b'"'):
        return None
    with suppress(InputError):
        grid = gather(_rows(_lines(data, encoding), ",", exact=True), exact=True)
        parts = csv_parts(grid.rows([0])[0], [cells[1:] for cells in grid.columns])
        file = io.BytesIO(data)
        if all(file.read(len(part)) == part for part in parts) and not file.read(1):
            return grid
    return None
