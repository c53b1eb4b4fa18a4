"""From a table of text, through stored decisions, to the numbers that a model is trained on."""

from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np
from numpy.typing import NDArray

from logreg_core.errors import InputError
from logreg_core.limits import LIMITS
from logreg_core.reading.cells import Faults, is_blank, label_faults, numbers, written
from logreg_core.reading.decisions import Classes, Reading
from logreg_core.reading.labels import in_order, keys_of, tally
from logreg_core.reading.outcome import class_names, read_outcome
from logreg_core.reading.skipped import LeftOut, Skipped, SkippedRows
from logreg_core.reading.table import Cells, Table

__all__ = ["Dataset", "Input", "Skipped", "make_dataset", "read_inputs", "written"]

MOST_MODEL_COLUMNS = 100

Rows = NDArray[np.int64]


@dataclass(frozen=True)
class Input:
    """A column of the table, and the columns of X that it became."""

    name: str
    column: int
    reading: Reading
    labels: tuple[str, ...]  # of a category, the reference first; each other has a 0/1 column
    counts: tuple[int, ...]  # of the cases with each label
    span: slice = field(hash=False)

    @property
    def column_names(self) -> tuple[str, ...]:
        if self.reading.kind == "number" or len(self.labels) == 2:
            return (self.name,)
        return tuple(f"{self.name} = {label}" for label in self.labels[1:])


@dataclass(frozen=True, eq=False)
class Dataset:
    """The usable rows of a table."""

    X: NDArray[np.float64]  # (cases, model columns)
    y: NDArray[np.int64]  # 0 or 1
    inputs: tuple[Input, ...] = field(repr=False)
    outcome_name: str
    labels: tuple[str, str]  # the text for 0 and for 1
    rows: Rows  # where each row of X is in the table, counted from 0
    skipped: SkippedRows = field(repr=False)
    left_out: tuple[LeftOut, ...] = field(default=(), repr=False)  # of the file, by `read_dataset`

    def __post_init__(self) -> None:
        for array in (self.X, self.y, self.rows):
            array.flags.writeable = False

    @property
    def input_names(self) -> tuple[str, ...]:
        """One name for each column of X."""
        return tuple(name for x in self.inputs for name in x.column_names)

    @property
    def nbytes(self) -> int:
        return self.X.nbytes + self.y.nbytes + self.rows.nbytes + self.skipped.nbytes


def make_dataset(
    table: Table,
    inputs: Sequence[int],
    outcome: int,
    readings: Sequence[Reading],
    classes: Classes,
    limit: int = MOST_MODEL_COLUMNS,
) -> Dataset:
    """Use the rows that can be read and list the others, whatever state the table is in.

    More than `limit` model columns, or too many counted cases, is an `InputError`.
    """
    cases, outcome_faults = read_outcome(table, outcome, readings, classes)
    faults = [(column, _faults(table.columns[column], readings[column])) for column in inputs]
    usable, skipped = _sift(table, [*faults, *outcome_faults], table.columns)
    cases = cases[usable]
    if classes.count_column is not None and cases.sum() > LIMITS["rows"]:
        raise InputError(
            "too_many_cases", column=table.names[classes.count_column], limit=LIMITS["rows"]
        )
    repeats = cases.astype(np.int64)
    rows = np.repeat(usable, repeats.sum(axis=1))
    xs = _inputs(table, inputs, readings, rows, limit)
    return Dataset(
        X=_matrix(table, xs, rows),
        y=np.repeat(np.tile([0, 1], len(usable)), repeats.ravel()),
        inputs=xs,
        outcome_name=table.names[outcome],
        labels=class_names(table, outcome, readings[outcome], classes),
        rows=rows,
        skipped=skipped,
    )


def read_inputs(
    table: Table, inputs: Sequence[Input]
) -> tuple[NDArray[np.float64], Rows, SkippedRows]:
    """X for new rows, where its rows are in their table, and the rows that cannot be read."""
    columns = [table.columns[x.column] for x in inputs]
    faults = [
        (x.column, label_faults(cells, x.reading, x.labels, "unknown_label"))
        if x.reading.kind == "category"
        else (x.column, numbers(cells, x.reading).faults)
        for x, cells in zip(inputs, columns, strict=True)
    ]
    rows, skipped = _sift(table, faults, columns)
    return _matrix(table, inputs, rows), rows, skipped


def _faults(cells: Cells, reading: Reading) -> Faults:
    if reading.kind == "number":
        return numbers(cells, reading).faults
    return label_faults(cells, reading, reading.labels or None, "third_label")


def _sift(
    table: Table, faults: list[tuple[int, Faults]], shown: Sequence[Cells]
) -> tuple[Rows, SkippedRows]:
    """The rows without a fault, and the others. A blank row is only room to type in."""
    faulty = np.zeros(table.n_rows, dtype=bool)
    for _, codes in faults:
        faulty |= codes != 0
    blank = np.flatnonzero(faulty)
    for cells in shown:
        if len(blank):
            blank = blank[is_blank(cells.take(blank))]
    listed = faulty.copy()
    listed[blank] = False
    return np.flatnonzero(~faulty), SkippedRows(table, faults, listed)


def _inputs(
    table: Table, columns: Sequence[int], readings: Sequence[Reading], rows: Rows, limit: int
) -> tuple[Input, ...]:
    inputs, start = [], 0
    for column in columns:
        name, reading = table.names[column], readings[column]
        counts = {}
        if reading.kind == "category":
            counts = _label_counts(table.columns[column], reading, rows)
        width = 1 if reading.kind == "number" else max(len(counts) - 1, 0)
        span, start = slice(start, start + width), start + width
        inputs.append(Input(name, column, reading, tuple(counts), tuple(counts.values()), span))
    if start > limit:
        widest = max(reversed(inputs), key=lambda x: len(x.labels))
        if len(widest.labels) > 2:
            raise InputError(
                "too_many_labels", column=widest.name, count=len(widest.labels), limit=limit
            )
        raise InputError("too_many_inputs", column=inputs[-1].name, limit=limit)
    return tuple(inputs)


def _label_counts(cells: Cells, reading: Reading, rows: Rows) -> dict[str, int]:
    """How many of these rows have each label, the reference first."""
    labels = tally(cells)
    counts = np.bincount(labels.codes[rows], minlength=len(labels.keys)).tolist()
    seen = {key: count for key, count in zip(labels.keys, counts, strict=True) if count}
    if reading.labels:
        texts = dict(zip(keys_of(reading.labels), reading.labels, strict=True))
        order = list(texts)
    else:
        texts = dict(zip(labels.keys, labels.texts, strict=True))
        order = in_order(list(seen))
    reference = keys_of((reading.reference or "",))[0]
    return {texts[key]: seen.get(key, 0) for key in sorted(order, key=lambda k: k != reference)}


def _matrix(table: Table, inputs: Sequence[Input], rows: Rows) -> NDArray[np.float64]:
    X = np.zeros((len(rows), inputs[-1].span.stop if inputs else 0), order="F")
    for x in inputs:
        cells = table.columns[x.column]
        if x.reading.kind == "number":
            X[:, x.span.start] = numbers(cells, x.reading).values[rows]
        else:
            labels = tally(cells)
            place = {key: i for i, key in enumerate(keys_of(x.labels))}
            places = np.array([place.get(key, 0) for key in labels.keys], dtype=np.int64)
            X[:, x.span] = places[labels.codes[rows], None] == np.arange(1, len(x.labels))
    return X
