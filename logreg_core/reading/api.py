"""`read_dataset`: a file to a `Dataset` in one call, guessing what the caller does not say."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Literal

from logreg_core.errors import InputError
from logreg_core.limits import LIMITS
from logreg_core.reading.dataset import Dataset, make_dataset
from logreg_core.reading.decisions import Classes, Decimal, Reading
from logreg_core.reading.files.layout import cut_table, make_plan
from logreg_core.reading.guess import guess_classes, guess_readings
from logreg_core.reading.labels import fold, keys_of, present, tally
from logreg_core.reading.questions import refusal
from logreg_core.reading.reader import read_grid
from logreg_core.reading.roles import guess_inputs, guess_outcome
from logreg_core.reading.table import Cells, Table

Names = Sequence[str] | str | None


def read_dataset(
    path_or_bytes: bytes | str | Path,
    inputs: Names = None,
    outcome: str | None = None,
    *,
    categories: Names = None,
    positive: Names = None,
    cutoff: float | None = None,
    count: str | Literal[False] | None = None,
    sheet: str | None = None,
    encoding: str | None = None,
    decimal: Decimal | None = None,
) -> Dataset:
    r"""Read a text file or a workbook. Columns that are not named are guessed.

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
    if cutoff is not None and (positive is not None or cutoff != cutoff):
        raise InputError("invalid_cutoff")
    plan = make_plan(read_grid(path_or_bytes, sheet=sheet, encoding=encoding))
    table, hidden = cut_table(plan)
    xs, counted = _columns_named(table, inputs), _columns_named(table, count or None)
    y = (
        guess_outcome(table, xs + counted, hidden)
        if outcome is None
        else _column_named(table, outcome)
    )
    if y in xs + counted:
        raise InputError("outcome_is_input", name=table.names[y])

    readings = [replace(r, decimal=decimal or r.decimal) for r in guess_readings(table)]
    for column in _columns_named(table, categories):
        if readings[column].kind == "number":
            readings[column] = Reading("category")

    guessed = guess_classes(table, y, readings)
    if count is None and guessed.count_column not in (None, *xs):
        raise InputError("counted_rows", column=table.names[guessed.count_column or 0])
    classes = Classes(guessed.positive, guessed.negative, cutoff)
    if positive is not None:
        classes = _with_positive(table.columns[y], classes, positive)
    if counted:
        classes = replace(classes, counts="cases", count_column=counted[0])

    xs = xs or guess_inputs(table, y, readings, [*counted, *hidden])
    data = make_dataset(table, xs, y, readings, classes, LIMITS["columns"])
    if error := refusal(table, y, classes, data):
        raise error
    if unclear := data.skipped.first("ambiguous_number", "third_label"):
        row, cause, column, cell = unclear
        raise InputError(cause, row=row, column=table.names[column], cell=cell)
    return replace(data, left_out=plan.listed)


def _with_positive(cells: Cells, classes: Classes, positive: Sequence[str] | str) -> Classes:
    """A list is class 1 against all the other labels. One label picks among two."""
    labels = tally(cells)
    several = isinstance(positive, list | tuple | set)
    asked = tuple(map(str, positive)) if several else (str(positive),)
    pair = keys_of(classes.negative + classes.positive)
    choices = list(present(labels.counts))
    keys = keys_of(asked)
    for name, key in zip(asked, keys, strict=True):
        if key not in choices and (several or len(choices) > 1):
            raise InputError(
                "unknown_name", name=name, choices=", ".join(map(labels.text, choices[:20]))
            )
    others = [key for key in (choices if several else pair) if key not in keys]
    if not several and len(choices) > 2 and (len(others) != 1):
        return Classes()
    return Classes(tuple(map(labels.text, keys)), tuple(map(labels.text, others)))


def _columns_named(table: Table, names: Names) -> tuple[int, ...]:
    listed = [names] if isinstance(names, str) else [] if names is None else names
    return tuple(_column_named(table, name) for name in listed)


def _column_named(table: Table, name: str) -> int:
    """The column with exactly this name, or else with it in another case or spacing."""
    if name in table.names:
        return table.names.index(name)
    alike = [i for i, other in enumerate(table.names) if fold(other) == fold(str(name))]
    if len(alike) != 1:
        raise InputError("unknown_name", name=name, choices=", ".join(table.names))
    return alike[0]
