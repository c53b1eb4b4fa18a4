"""From a table of text to the numbers that a model is trained on."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Literal, NamedTuple

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray

from logreg_core.errors import InputError
from logreg_core.reading.columns import guess_columns, guess_inputs, guess_outcome, text_labels
from logreg_core.reading.labels import MISSING, Labels, fold, is_missing, same_label
from logreg_core.reading.numerals import Decimal, Numerals
from logreg_core.reading.reader import read_table
from logreg_core.reading.table import Cells, Table

__all__ = ["Dataset", "Skipped", "guess_columns", "make_dataset", "read_dataset"]

Cause = Literal["missing", "not_a_number", "ambiguous_number", "third_label"]


class Skipped(NamedTuple):
    """A row that the model leaves out, and the first cell at fault."""

    row: int  # counted from 1
    cause: Cause
    column: int
    cell: str


@dataclass(frozen=True, eq=False)
class Dataset:
    """The usable rows of a table."""

    X: NDArray[np.float64]  # (rows, inputs)
    y: NDArray[np.int64]  # 0 or 1
    input_names: tuple[str, ...]
    outcome_name: str
    labels: tuple[str, str]  # the text for 0 and for 1
    rows: NDArray[np.int64]  # where each row of X is in the table, counted from 0
    skipped: tuple[Skipped, ...] = field(repr=False)
    input_labels: tuple[tuple[str, str] | None, ...]  # None for an input of numbers
    decimals: tuple[Decimal, ...]  # how each input is written

    def __post_init__(self) -> None:
        for array in (self.X, self.y, self.rows):
            array.flags.writeable = False

    @property
    def nbytes(self) -> int:
        """The memory it takes, roughly."""
        skipped = sum(160 + len(row.cell) for row in self.skipped)
        return self.X.nbytes + self.y.nbytes + self.rows.nbytes + skipped


class _Reading(NamedTuple):
    """One column as numbers."""

    values: NDArray[np.float64]  # NaN where the cell cannot be used
    understood: NDArray[np.bool_]  # a number or a label, even if not a usable one
    labels: tuple[str, str] | None
    decimal: Decimal = "point"

    def cause(self, row: int, cell: str) -> Cause:
        if self.understood[row]:
            return "third_label" if self.labels else "ambiguous_number"
        return "missing" if is_missing(cell) else "not_a_number"


def make_dataset(
    table: Table,
    inputs: Sequence[int],
    outcome: int,
    *,
    positive: str | None = None,
    decimal: Decimal | None = None,
) -> Dataset:
    """Use the rows that can be read and list the others, whatever state the table is in."""

    @cache
    def table_styles() -> frozenset[Decimal]:
        cells = pa.concat_arrays([column[:1_000] for column in table.columns])
        return Numerals.read(cells.filter(pc.match_substring_regex(cells, r"\d[.,]\d"))).styles

    def read_input(cells: Cells) -> _Reading:
        numerals = Numerals.read(cells)
        if labels := text_labels(cells, numerals):
            return _read_labels(labels)
        styles = {decimal} if decimal else numerals.styles or table_styles()
        style = next(iter(styles)) if len(styles) == 1 else None
        return _Reading(numerals.values(style), numerals.is_number, None, style or "point")

    classes = Labels.read(table.columns[outcome], positive)
    xs = [read_input(table.columns[column]) for column in inputs]
    readings = [*xs, _read_labels(classes)]
    values = np.column_stack([reading.values for reading in readings])
    rows = np.flatnonzero(~np.isnan(values).any(axis=1))
    return Dataset(
        X=values[rows, :-1],
        y=values[rows, -1].astype(np.int64),
        input_names=tuple(table.names[column] for column in inputs),
        outcome_name=table.names[outcome],
        labels=classes.texts,
        rows=rows,
        skipped=_skipped(table, [*inputs, outcome], readings),
        input_labels=tuple(x.labels for x in xs),
        decimals=tuple(x.decimal for x in xs),
    )


def read_dataset(
    path_or_bytes: bytes | str | Path,
    inputs: Sequence[str] | str | None = None,
    outcome: str | None = None,
    *,
    sheet: str | None = None,
    encoding: str | None = None,
    positive: str | None = None,
    decimal: Decimal | None = None,
) -> Dataset:
    r"""Read a CSV, text or xlsx file. Columns that are not named are guessed.

    Incomplete rows are listed in `skipped`. What needs a decision, such as 1,234 or a third
    label, raises `InputError`.

    >>> data = read_dataset(b"hours;result\n2,5;fail\n8;Pass\n;fail")
    >>> data.X.tolist(), data.y.tolist(), data.labels
    ([[2.5], [8.0]], [0, 1], ('fail', 'Pass'))
    >>> data.skipped
    (Skipped(row=3, cause='missing', column=0, cell=''),)
    """
    if decimal not in (None, "point", "comma"):
        raise InputError("unknown_name", name=decimal, choices="point, comma")
    table = read_table(path_or_bytes, sheet=sheet, encoding=encoding)
    names = [inputs] if isinstance(inputs, str) else [] if inputs is None else inputs
    xs = tuple(_column_named(table, name) for name in names)
    y = guess_outcome(table, xs) if outcome is None else _column_named(table, outcome)
    if y in xs:
        raise InputError("outcome_is_input", name=table.names[y])
    data = make_dataset(table, xs or guess_inputs(table, y), y, positive=positive, decimal=decimal)
    for row, cause, column, cell in data.skipped:
        if cause in ("ambiguous_number", "third_label"):
            raise InputError(cause, row=row, column=table.names[column], cell=cell)
    if not len(data.y):
        raise InputError("no_usable_rows")
    if positive is not None and not same_label(positive, data.labels[1]):
        raise InputError("unknown_name", name=positive, choices=", ".join(data.labels))
    return data


def _read_labels(labels: Labels) -> _Reading:
    values = np.where(labels.codes >= 0, labels.codes, np.nan)
    return _Reading(values, labels.codes != MISSING, labels.texts)


def _skipped(table: Table, columns: list[int], readings: list[_Reading]) -> tuple[Skipped, ...]:
    # A blank row is only room to type in. It has no value in any column.
    blank = np.logical_and.reduce([np.isnan(reading.values) for reading in readings])
    for cells in table.columns:
        if blank.any():
            blank &= np.asarray(pc.binary_length(pc.utf8_trim_whitespace(cells))) == 0
    unreported = ~blank
    skipped = []
    for column, reading in zip(columns, readings, strict=True):
        rows = np.flatnonzero(unreported & np.isnan(reading.values))
        unreported[rows] = False
        texts = table.columns[column].take(rows).to_pylist()
        for row, cell in zip(rows.tolist(), texts, strict=True):
            skipped.append(Skipped(row + 1, reading.cause(row, cell), column, cell))
    return tuple(sorted(skipped))


def _column_named(table: Table, name: str) -> int:
    """The column with exactly this name, or else with it in another case or spacing."""
    if name in table.names:
        return table.names.index(name)
    alike = [i for i, other in enumerate(table.names) if fold(other) == fold(str(name))]
    if len(alike) != 1:
        raise InputError("unknown_name", name=name, choices=", ".join(table.names))
    return alike[0]
