"""Edits to which columns a work uses, and to the decisions on how they are read."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from itertools import count
from typing import Any

from logreg_core import InputError
from logreg_core.reading.cells import numbers
from logreg_core.reading.decisions import Counts, Decimal
from logreg_core.reading.labels import in_order, keys_of, present, tally
from logreg_core.reading.overview import label_counts, spread
from logreg_core.reading.roles import guess_inputs, is_failures_name
from logreg_ui.work.names import column_names
from logreg_ui.work.schema import Work

NEW_COLUMN = -1
MOST_LABELS = 100


def with_inputs(work: Work, inputs: Sequence[int]) -> Work:
    """`NEW_COLUMN` among them adds an empty one."""
    if not inputs:
        raise InputError("no_inputs")
    if NEW_COLUMN in inputs:
        name = next(f"x{i}" for i in count(len(inputs)) if f"x{i}" not in work.table.names)
        inputs = [len(work.table.names) if c == NEW_COLUMN else c for c in inputs]
        work = work.with_new_column(name)
    return work.with_columns(inputs, work.outcome)


def with_outcome(work: Work, outcome: int) -> Work:
    """An input that becomes the outcome trades places with it."""
    inputs = [work.outcome if column == outcome else column for column in work.inputs]
    return work.with_columns(inputs, outcome)


def with_name(work: Work, column: int, typed: str) -> Work:
    name = " ".join(typed.split())
    if not name:
        raise InputError("name_empty")
    taken = zip(column_names(work), work.table.names, strict=True)
    if any(name in names for other, names in enumerate(taken) if other != column):
        raise InputError("name_taken", name=name)
    return work.renamed(column, name)


def with_reading(work: Work, column: int, **changes: Any) -> Work:
    readings = list(work.readings)
    readings[column] = replace(readings[column], **changes)
    return work.but(readings=readings)


def with_kind(work: Work, column: int, kind: str) -> Work:
    cells, reading = work.table.columns[column], work.readings[column]
    if kind == "number" and not spread(cells, reading).distinct:
        raise InputError("no_numbers", column=column_names(work)[column])
    first = next(iter(label_counts(cells, reading)), None) if kind == "category" else None
    changed = with_reading(work, column, kind=kind, reference=first, labels=())
    return changed.with_columns(work.inputs, work.outcome)


def with_decimal(work: Work, decimal: Decimal) -> Work:
    """Answer for every column that has no decimal mark, except where that would change a value."""
    for column, (cells, reading) in enumerate(zip(work.table.columns, work.readings, strict=True)):
        if reading.kind == "number" and reading.decimal is None:
            before, after = (
                numbers(cells, reading),
                numbers(cells, replace(reading, decimal=decimal)),
            )
            if (before.faults != after.faults).any() or not (before.values < after.values).any():
                work = with_reading(work, column, decimal=decimal)
    return work


def with_classes(work: Work, **changes: Any) -> Work:
    return work.but(classes=replace(work.classes, **changes))


def outcome_labels(work: Work) -> dict[str, int] | None:
    """The outcome's labels with their counts, or None if there are too many to list."""
    cells, classes = work.table.columns[work.outcome], work.classes
    if len(cells.unique()) > 3 * MOST_LABELS:
        return None
    labels, decided = tally(cells), classes.negative + classes.positive
    texts = dict(zip(keys_of(decided), decided, strict=True))
    counts = labels.counts
    keys = (present(counts).keys() | texts.keys()) - {*keys_of(work.readings[work.outcome].missing)}
    found = {texts.get(key, labels.text(key)): counts.get(key, 0) for key in in_order(list(keys))}
    return found if len(found) <= MOST_LABELS else None


def with_positive(work: Work, positive: Collection[str]) -> Work:
    """These labels against all the others."""
    labels = outcome_labels(work) or {}
    return with_classes(
        work,
        positive=tuple(label for label in labels if label in positive),
        negative=tuple(label for label in labels if label not in positive),
    )


def with_blank_as_class_zero(work: Work) -> Work:
    """For an outcome that is one mark, or nothing."""
    return with_classes(work, positive=tuple(outcome_labels(work) or ()), negative=("",))


def swapped(work: Work) -> Work:
    return with_classes(work, positive=work.classes.negative, negative=work.classes.positive)


def middle_score(work: Work) -> float | None:
    """A cut-off that leaves cases on both sides, if the outcome's cells are scores."""
    scores = spread(work.table.columns[work.outcome], work.readings[work.outcome])
    if scores.distinct < 2 or scores.median is None:
        return None
    return max(scores.median, scores.ends[1][0])


def may_count_successes(work: Work) -> bool:
    """Whether an outcome that has no classes yet holds only whole numbers."""
    classes, reading = work.classes, work.readings[work.outcome]
    undecided = classes.of_labels and not classes.positive and reading.kind == "number"
    scores = spread(work.table.columns[work.outcome], reading)
    return undecided and scores.whole and scores.distinct > 2


def with_count_column(work: Work, column: int | None) -> Work:
    """What the column counts is guessed from the outcome's cells, and can then be changed."""
    inputs = [other for other in work.inputs if other != column]
    if not inputs:
        inputs = [*guess_inputs(work.table, work.outcome, work.readings, avoided=work.inputs)]
    if column in inputs:
        raise InputError("no_inputs")
    counts: Counts = "none" if column is None else work.classes.counts
    if column is not None and counts == "none":
        outcome = work.table.columns[work.outcome], work.readings[work.outcome]
        totals = numbers(work.table.columns[column], work.readings[column]).values
        if spread(*outcome).distinct <= 2 or work.classes.cutoff is not None:
            counts = "cases"
        elif is_failures_name(work.table.names[column]):
            counts = "failures"
        else:
            counts = "failures" if (totals < numbers(*outcome).values).any() else "trials"
    classes = replace(work.classes, counts=counts, count_column=column)
    return work.with_columns(inputs, work.outcome, classes)
