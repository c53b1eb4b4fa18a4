"""Find the table among a file's rows: below its titles, above its totals, without its blanks."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, compress, islice, zip_longest
from statistics import multimode

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from logreg_core.errors import InputError
from logreg_core.limits import LIMITS, check_limit
from logreg_core.reading.roles import guess_outcome
from logreg_core.reading.labels import is_missing
from logreg_core.reading.numerals import Numerals
from logreg_core.reading.table import Cells, Table, as_cells, unguarded

Row = list[str]

_MARGIN = 100  # rows of titles, rows of notes or blank columns that may surround a full table
_MOST_LINES = 2**21  # spreadsheets can write a million blank rows
_RULE = re.compile(r"[-=:+| ]{6,}|```\w*")  # the lines that Markdown draws round a table
_SUMMARY = re.compile(
    r"((grand|sub|class) ?)?(totals?|sum|average|avg|mean|median|count|summe|gesamt|mittelwert"
    r"|durchschnitt|moyenne|합 ?계|총 ?계|총합|소계|계|평 ?균) ?(:|\(.*\))?",
    re.IGNORECASE,
)
_NOTE = re.compile(r"[#*※]|(notes?|source|출처|비고|주)\b.*:", re.IGNORECASE)


def find_table(rows: Iterable[Row]) -> Table:
    """The table in these rows, with a distinct name for every column."""
    filled = _filled_rows(rows)
    head = [[cell.strip() for cell in row] for row in islice(filled, _MARGIN)]
    if not head:
        raise InputError("no_table")
    header, body = _split_header(head)
    columns = as_columns(_unshifted(chain(body, filled), header, body), len(header))
    columns = _without_footer([unguarded(pc.utf8_trim_whitespace(cells)) for cells in columns])
    names = unguarded(as_cells(header)).to_pylist()
    kept = [
        (" ".join(name.split()), cells)
        for name, cells in zip_longest(names, columns, fillvalue="")
        if name or pc.max(pc.binary_length(cells)).as_py()
    ]
    if not kept:
        raise InputError("no_table")
    return _with_distinct_names(Table(*zip(*kept, strict=True)))


def as_columns(rows: Iterator[Row], width: int) -> list[Cells]:
    """Turn rows into at least `width` columns, a batch at a time to spare memory."""
    chunks = [[as_cells([])] for _ in range(width)]
    height = 0
    while batch := list(islice(rows, 500)):
        width = max(width, *map(len, batch))
        check_limit("rows", height - _MARGIN)
        check_limit("columns", width - _MARGIN)
        chunks += [[pa.repeat("", height)] for _ in range(width - len(chunks))]
        for chunk, cells in zip_longest(chunks, zip_longest(*batch, fillvalue="")):
            chunk.append(as_cells(cells or [""] * len(batch)))
        height += len(batch)
    return [pa.concat_arrays(chunks.pop(0)) for _ in range(width)]


def are_numbers(rows: Sequence[Row]) -> list[list[bool]]:
    """Which cells of some rows are numbers."""
    flags = iter(Numerals.read(as_cells(list(chain(*rows)))).is_number.tolist())
    return [list(islice(flags, len(row))) for row in rows]


def _filled_rows(rows: Iterable[Row]) -> Iterator[Row]:
    widest = LIMITS["columns"] + _MARGIN
    for line, row in enumerate(rows):
        if line > _MOST_LINES:
            check_limit("rows", line)
        if len(row) > widest:
            if any(islice(row, widest, None)):
                check_limit("columns", len(row))
            del row[widest:]
        if (text := "".join(row).strip()) and not _RULE.fullmatch(text):
            yield row


def _split_header(head: list[Row]) -> tuple[Row, list[Row]]:
    """The column names, if any, and the rows of data. Names are words over columns of numbers."""
    width = max(map(len, head))
    cells = [row + [""] * (width - len(row)) for row in head]
    number = np.array(are_numbers(cells))
    word = np.array([[not is_missing(cell) for cell in row] for row in cells]) & ~number
    numeric = number.any(axis=0) & (2 * number.sum(axis=0) >= word.sum(axis=0))
    filled = np.array([sum(map(bool, row)) for row in cells])
    usual = max(multimode(filled[number.any(axis=1)].tolist() or filled.tolist()))
    if not numeric.any():
        first = int(np.argmax(filled >= usual))
        return head[first], head[first + 1 :]

    has_names = word[:, numeric].any(axis=1)
    is_data = number[:, numeric].sum(axis=1) > word[:, numeric].sum(axis=1)
    first = int(np.argmax(is_data))
    if _numbered_names(list(compress(cells[first], number[first])), has_names[first]):
        has_names[first], is_data[first] = True, False
    # A title fills few cells. A header may leave the first one, over an index, empty.
    wide = (2 * filled > usual) | np.array([not row[0] and all(row[1:]) for row in cells])
    full_rows = np.flatnonzero(is_data & (filled >= usual))
    end = full_rows[0] if len(full_rows) else len(head) - 1
    candidates = np.flatnonzero((has_names & ~is_data & wide)[:end]).tolist()
    if not candidates:
        return [], head[int(np.argmax(is_data)) :]
    # A row of groups or of units has fewer different words. Of equals, titles come first.
    best = max(candidates, key=lambda i: (len(set(head[i]) - {""}), word[i].sum(), i))
    header, body = head[best], head[best + 1 :]
    # R and pandas can print row names with no cell above them.
    if _has_row_names(body, len(header)):
        header = ["", *header]
    return header, body


def _numbered_names(numbers: list[str], beside_a_name: bool) -> bool:
    """Whether a row's numbers are names: weeks 1, 2, 3 beside "passed", or years."""
    if len(numbers) < 2 or not all(text.isdecimal() and len(text) < 5 for text in numbers):
        return False
    steps = np.diff([int(text) for text in numbers])
    return bool((steps == 1).all()) and (beside_a_name or 1900 < int(numbers[0]) < 2100)


def _has_row_names(body: list[Row], named_columns: int) -> bool:
    one_more = sum(len(row) == named_columns + 1 and row[-1] != "" for row in body)
    return one_more > 0.8 * len(body) and len({row[0] for row in body}) == len(body)


def _unshifted(rows: Iterable[Row], header: Row, sample: list[Row]) -> Iterator[Row]:
    """Refuse a row that a stray separator, as in an unquoted 2,5, has pushed to the right."""
    width = len(header) or max(multimode(map(len, sample)))
    last_values = {row[-1] for row in sample if len(row) == width} - {""}
    for number, row in enumerate(rows, start=1):
        if len(row) > width and row[-1].strip() in last_values:
            raise InputError("row_too_long", row=number, cell=row[-1].strip())
        yield row


def _without_footer(columns: list[Cells]) -> list[Cells]:
    """Drop the totals and notes at the end."""
    tails = [cells[-_MARGIN:].to_pylist() for cells in columns]
    rows = [list(row) for row in zip(*tails, strict=True)]
    number = are_numbers(rows)
    numeric = [any(flags) for flags in zip(*number, strict=True)]
    footer = 0
    for row, flags in zip(rows[:0:-1], number[:0:-1], strict=True):
        first, *others = [i for i, cell in enumerate(row) if cell] or [0]
        # A lone name is a student without marks; a lone word under numbers is a remark.
        remark = numeric[first] and not flags[first] and not is_missing(row[first])
        is_note = not others and len(row) > 1 and (remark or _NOTE.match(row[first]))
        if not (is_note or _SUMMARY.fullmatch(row[first])):
            break
        footer += 1
    return [cells[: len(cells) - footer] for cells in columns]


def _with_distinct_names(table: Table) -> Table:
    names = list(table.names)
    if not any(names):
        outcome = guess_outcome(table) if len(names) > 1 else 1
        inputs = iter(range(1, len(names) + 1))
        return table.renamed(
            ["y" if i == outcome else f"x{next(inputs)}" for i in range(len(names))]
        )
    if not names[0] and len(table.columns[0].unique()) == table.n_rows:
        names[0] = "index"
    for i, written in enumerate(names):
        name = base = written or f"x{i + 1}"
        copy = 1
        while name in names[:i] or (name != written and name in names):
            copy += 1
            name = f"{base} {copy}"
        names[i] = name
    return table.renamed(names)
