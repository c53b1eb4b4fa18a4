"""The outcome column through its `Classes`: how many cases of each class a row stands for."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from logreg_core.limits import LIMITS
from logreg_core.reading.cells import FAULT, Faults, Numbers, label_faults, numbers, written
from logreg_core.reading.decisions import Classes, Reading
from logreg_core.reading.labels import keys_of, tally, usual_partner
from logreg_core.reading.table import Cells, Table


def read_outcome(
    table: Table, outcome: int, readings: Sequence[Reading], classes: Classes
) -> tuple[NDArray[np.float64], list[tuple[int, Faults]]]:
    """Each row's cases of class 0 and of class 1, and the faults of each column that was read."""
    cells, reading = table.columns[outcome], readings[outcome]
    if classes.of_successes:
        successes = _counts(cells, reading)
        ones, faults = successes.values, successes.faults
    elif classes.cutoff is not None:
        scores = numbers(cells, reading)
        ones, faults = (scores.values >= classes.cutoff).astype(float), scores.faults
    else:
        ones = tally(cells).among(keys_of(classes.positive)).astype(float)
        faults = label_faults(cells, reading, classes.negative + classes.positive, "third_label")
    if classes.counts == "none" or classes.count_column is None:
        return np.column_stack([1 - ones, ones]), [(outcome, faults)]

    counts = _counts(table.columns[classes.count_column], readings[classes.count_column])
    if classes.counts == "cases":
        zeros, ones = (1 - ones) * counts.values, ones * counts.values
    else:
        zeros = counts.values - ones if classes.counts == "trials" else counts.values
    counts.faults[zeros < 0] = FAULT["not_a_count"]
    cases = np.column_stack([zeros, ones]).clip(max=LIMITS["rows"] + 1)  # so that sums are finite
    return cases, [(outcome, faults), (classes.count_column, counts.faults)]


def class_names(table: Table, outcome: int, reading: Reading, classes: Classes) -> tuple[str, str]:
    """What to call class 0 and class 1; "" where nothing is known."""
    if classes.of_successes and classes.count_column is not None:
        successes, other = table.names[outcome], table.names[classes.count_column]
        return other if classes.counts == "failures" else f"{other} − {successes}", successes
    if classes.cutoff is not None:
        cutoff = written(classes.cutoff, reading)
        return f"< {cutoff}", f"≥ {cutoff}"
    no, yes = _listed(classes.negative), _listed(classes.positive)
    return no if classes.negative else usual_partner(yes), yes or usual_partner(no)


def class_cell(label: int, classes: Classes) -> str | None:
    """What to write in the outcome column for class 0 or 1; None if it holds scores or successes.

    >>> class_cell(0, Classes(positive=("Pass",)))
    'fail'
    """
    if not classes.of_labels:
        return None
    own, other = (classes.negative, classes.positive)[:: -1 if label else 1]
    return own[0] if own else (other and usual_partner(other[0])) or str(label)


def _listed(labels: tuple[str, ...]) -> str:
    return ", ".join(label or "∅" for label in (labels if len(labels) <= 4 else (*labels[:3], "…")))


def _counts(cells: Cells, reading: Reading) -> Numbers:
    read = numbers(cells, reading)
    improper = (read.values < 0) | (read.values % 1 > 0)
    return replace(read, faults=np.where(improper, np.int8(FAULT["not_a_count"]), read.faults))
