"""Guess how a table's columns are read. It is done once, and later only for what was left open."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from logreg_core.reading.cells import (
    CLOCK_PATTERN,
    WITH_UNIT,
    has_percent_sign,
    is_blank,
    numerals_of,
)
from logreg_core.reading.decisions import CLOCK, Classes, Decimal, Reading
from logreg_core.reading.labels import LEANING, in_order, keys_of, present, tally
from logreg_core.reading.memo import by_column
from logreg_core.reading.numerals import Numerals
from logreg_core.reading.roles import guess_columns, guess_count_column, two_labels
from logreg_core.reading.table import Cells, Table, as_cells, sample

__all__ = ["guess_classes", "guess_columns", "guess_readings", "settle"]

_MOST_LABELS_IN_ORDER = 1_000


def guess_readings(table: Table) -> tuple[Reading, ...]:
    """A reading for each column. One that shows no decimal mark takes that of the others."""
    top = pa.concat_arrays([as_cells([]), *(column[:1_000] for column in table.columns)])
    marked = Numerals.read(top.filter(pc.match_substring_regex(top, r"\d[.,]\d")))
    style = _habit(marked, least=min(2, table.n_rows))
    return tuple(_guess_reading(cells, style) for cells in table.columns)


def guess_classes(table: Table, outcome: int, readings: Sequence[Reading]) -> Classes:
    """The outcome's two labels. With more than two there are none: the user has to say."""
    classes = _guess_labels(table.columns[outcome], readings[outcome].missing)
    count = guess_count_column(table, outcome, readings)
    return classes if count is None else replace(classes, counts="cases", count_column=count)


def settle(
    table: Table, outcome: int, readings: Sequence[Reading], classes: Classes
) -> tuple[tuple[Reading, ...], Classes]:
    """Decide what an edit has made decidable. No cell that had a value gets another."""
    padded = [*readings, *[Reading()] * (len(table.columns) - len(readings))]
    settled = tuple(map(_settled_reading, table.columns, padded))
    if classes.of_labels:
        classes = _settled_classes(table.columns[outcome], settled[outcome].missing, classes)
    return settled, classes


def _guess_reading(cells: Cells, table_style: Decimal | None) -> Reading:
    some = sample(cells.filter(~is_blank(cells)))
    unit = _shared_unit(some)
    is_number = numerals_of(some, unit).is_number
    words = present(tally(some.filter(~is_number)).counts)
    # A lone word, or 1o and 2o, is likelier a slip than a label.
    slips = sum(words.values()) <= (2 if any(word[0].isdigit() for word in words) else 1)
    if not slips and sum(words.values()) > 2 * is_number.sum():
        return _category(cells, some)
    numerals = numerals_of(cells, unit)
    decimal = _decimal(numerals, table_style)
    fractions = has_percent_sign(some).any() and _mixes_fractions(cells, numerals.values(decimal))
    return Reading(decimal=decimal, unit=unit, fractions=bool(fractions))


def _category(cells: Cells, some: Cells) -> Reading:
    many = len(some.unique()) > _MOST_LABELS_IN_ORDER // 2  # names, which no model will use
    labels = tally(some if many else cells)
    keys = in_order(list(present(labels.counts)))
    return Reading(
        "category",
        missing=(labels.text("none"),) if "none" in labels.keys and "none" not in keys else (),
        # A name would go wherever the decisions go, even without its column.
        reference=None if many or not keys else labels.text(keys[0]),
        labels=("-", "+") if keys == ["-", "+"] else (),
    )


def _shared_unit(cells: Cells) -> str:
    """What most cells have after their number, if none has anything else."""
    if 2 * pc.match_substring_regex(cells, CLOCK_PATTERN).true_count > len(cells):
        return CLOCK
    units = pc.extract_regex(cells, WITH_UNIT).drop_null().flatten()[0].to_pylist()
    kinds = {"".join(unit.split()) for unit in units}
    shared = len(kinds) == 1 and kinds.isdisjoint("oO")  # 1o is a mistyped 10
    return units[0] if shared and len(units) > max(1, len(cells) / 2) else ""


def _decimal(numerals: Numerals, table_style: Decimal | None) -> Decimal | None:
    """The column's style, unless stray cells would make the others a thousand times as large."""
    style = numerals.style if numerals.proofs("point") + numerals.proofs("comma") else table_style
    if style is None or numerals.proofs(style) >= numerals.two_ways.sum():
        return style
    sizes = np.abs(numerals.values(style))
    grown = sizes[sizes > np.fmin(np.abs(numerals.point), np.abs(numerals.comma))]
    certain = sizes[~numerals.two_ways & (sizes > 0)]
    # Counts of 3, 40 and 900 may well stand beside 1,200; 3,5 beside 3.125 is another matter.
    proven = sizes[np.isnan(numerals.point) != np.isnan(numerals.comma)]
    stray = len(grown) and len(proven) and certain.max(initial=0) < grown.min() / 30
    return None if stray else style


def _habit(numerals: Numerals, least: int = 2) -> Decimal | None:
    """The style of some numbers, if more than a stray cell shows it."""
    style = numerals.style
    return style if style and numerals.proofs(style) >= least else None


def _mixes_fractions(cells: Cells, values: np.ndarray) -> bool:
    """Whether the numbers without a percent sign are all fractions, among larger percentages."""
    signed, known = has_percent_sign(cells), ~np.isnan(values)
    bare, percents = np.abs(values[known & ~signed]), np.abs(values[known & signed])
    return bool(len(percents) and 0 < bare.max(initial=0) <= 1 and np.median(percents) > 10)


def _guess_labels(cells: Cells, missing: tuple[str, ...]) -> Classes:
    if len(sample(cells).unique()) > _MOST_LABELS_IN_ORDER // 2:
        return Classes()
    labels = tally(cells)
    counts = _countable(cells, missing)
    if pair := two_labels(counts):
        return Classes(negative=(labels.text(pair[0]),), positive=(labels.text(pair[1]),))
    if len(counts) != 1:
        return Classes()
    (only,) = counts
    text = (labels.text(only),)
    return Classes(positive=text) if LEANING.get(only) == 1 else Classes(negative=text)


def _countable(cells: Cells, missing: tuple[str, ...]) -> dict[str, int]:
    declared = keys_of(missing)
    return present({key: n for key, n in tally(cells).counts.items() if key not in declared})


@by_column
def _settled_reading(cells: Cells, reading: Reading) -> Reading:
    if reading.kind == "category":
        return Reading() if is_blank(cells).all() else reading
    if reading.decimal and numerals_of(cells[:20], reading.unit).is_number.any():
        return reading
    if not reading.decimal and pc.utf8_is_decimal(cells).true_count == len(cells) > 0:
        return reading
    numerals = numerals_of(cells, reading.unit)
    if not numerals.is_number.any():
        return replace(_guess_reading(cells, reading.decimal), missing=reading.missing)
    if reading.decimal or not (style := _habit(numerals)):
        return reading
    changes = np.abs(numerals.values(style) - numerals.values(None)) > 0
    return reading if changes.any() else replace(reading, decimal=_decimal(numerals, None))


@by_column
def _settled_classes(cells: Cells, missing: tuple[str, ...], classes: Classes) -> Classes:
    known = keys_of(classes.negative + classes.positive)
    if not known or set(known).isdisjoint(tally(cells).keys):
        guessed = _guess_labels(cells, missing)
        if not (guessed.negative or guessed.positive):
            return classes
        return replace(classes, negative=guessed.negative, positive=guessed.positive)
    if classes.negative and classes.positive:
        return classes
    taken = 1 if classes.positive else -1
    counts = _countable(cells, missing)
    # "yes" beside 1 is another spelling of it, and no label for class 0.
    new = [key for key in counts if key not in known and LEANING.get(key) != taken]
    if not new:
        return classes
    label = (tally(cells).text(max(new, key=counts.__getitem__)),)
    return replace(classes, negative=label) if taken == 1 else replace(classes, positive=label)
