"""Which row of a file names the columns, and whether the names run down the side instead."""

from collections import Counter
from itertools import compress
from statistics import multimode
from typing import NamedTuple

import numpy as np

from logreg_core.reading.files.grid import MARGIN, Grid, Row, are_numbers
from logreg_core.reading.labels import is_missing
from logreg_core.reading.roles import is_outcome_name


class Top(NamedTuple):
    """Places among a grid's rows."""

    header: int | None
    data: int  # the first case; rows between the two hold units or longer names


def find_top(grid: Grid) -> Top:
    """Names are words over columns of numbers, which do not come again further down."""
    rows = grid.rows(range(min(len(grid), MARGIN)))
    bare, measured = np.array(are_numbers(rows, units=False)), np.array(are_numbers(rows))
    number = np.where((measured & ~bare).sum(axis=0) > 1, measured, bare)  # a lone 24h is a name
    word = np.array([[not is_missing(cell) for cell in row] for row in rows]) & ~number
    numeric = number.any(axis=0) & (2 * number.sum(axis=0) >= word.sum(axis=0))
    # A merged title has the same text in every cell.
    filled = np.array([sum(map(bool, row)) for row in rows])
    filled[np.array([len({*row} - {""}) == 1 for row in rows]) & ~number.any(axis=1)] = 1
    usual = max(multimode(filled[number.any(axis=1)].tolist() or filled.tolist()))
    if not numeric.any():
        first = int(np.argmax(filled >= usual))
        below = {pair for row in rows[first + 1 :] for pair in enumerate(row)}
        is_case = 2 * len(below.intersection(enumerate(rows[first]))) > len(rows[first])
        return Top(None, first) if is_case else Top(first, first + 1)

    has_names = word[:, numeric].any(axis=1)
    is_data = number[:, numeric].sum(axis=1) > word[:, numeric].sum(axis=1)
    first = int(np.argmax(is_data))
    if _numbered_names(list(compress(rows[first], number[first])), has_names[first]):
        has_names[first], is_data[first] = True, False
    full = np.flatnonzero(is_data & (filled >= usual))
    end = int(full[0]) if len(full) else len(rows) - 1
    # A title fills few cells. A header may leave the first one, over an index, empty.
    wide = (2 * filled > usual) | np.array([not row[0] and all(row[1:]) for row in rows])
    candidates = np.flatnonzero((has_names & ~is_data & wide)[:end]).tolist()
    # Under a header, a student who was absent has words for marks, but a label that others have.
    labels = {pair for row in compress(rows, is_data) for pair in enumerate(row)}
    for i in candidates[1:]:
        is_data[i] = not labels.isdisjoint(compress(enumerate(rows[i]), word[i] & ~numeric))
    candidates = [i for i in candidates if not is_data[i]]
    if not candidates:
        return Top(None, int(np.argmax(is_data)))

    def merit(i: int) -> tuple[int, ...]:
        # A row of groups has fewer different words. Titles stand before a blank line and units
        # come second, but over two columns "Teacher, Kim" is as wide as the names.
        names = {*rows[i]} - {""}
        blank_lines = int(grid.lines[i]) - i
        worded = sum(any(map(str.isalpha, name)) for name in compress(rows[i], word[i]))
        return (
            len(names),
            any(map(is_outcome_name, names)),
            worded,
            blank_lines,
            -i if usual > 2 else i,
        )

    header = max(candidates, key=merit)
    data = header + 1
    while data < end and not is_data[data] and not number[data].any() and filled[data] > 1:
        data += 1
    return Top(header, data)


def runs_sideways(grid: Grid) -> bool:
    """Whether each row is a name and then one variable, and a row rather than a column is 0/1."""
    if not 2 <= len(grid) <= len(grid.columns) - 3:
        return False
    rows = grid.rows(range(len(grid)))
    number = np.array(are_numbers(rows))
    alike = number[:, 1:].all(axis=1) | ~number[:, 1:].any(axis=1)
    outcomes = sum(_two_labels(row[1:]) for row in rows[1:])
    upright = len(rows) > 3 and any(_two_labels(list(c)) for c in zip(*rows[1:], strict=True))
    named = all(row[0] for row in rows[1:]) and not number[:, 0].any()
    return bool(named and alike.all() and 0 < outcomes <= len(rows) / 2 and not upright)


def _two_labels(cells: Row) -> bool:
    counts = Counter(cells)
    return len(counts) == 2 and all(counts) and len(cells) > 3


def _numbered_names(numbers: list[str], beside_a_name: bool) -> bool:
    """Whether a row's numbers are names: weeks 1, 2, 3 beside "passed", or years."""
    if len(numbers) < 2 or not all(text.isdecimal() and len(text) < 5 for text in numbers):
        return False
    steps = np.diff([int(text) for text in numbers])
    return bool((steps == 1).all()) and (beside_a_name or 1900 < int(numbers[0]) < 2100)
