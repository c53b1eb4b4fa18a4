"""Which cases train the model, and which are kept back to test it."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from logreg_core import Dataset, InputError
from logreg_core.numerics.arrays import Array
from logreg_ui.work.schema import Holdout

Mask = NDArray[np.bool_]

LEAST_TO_TRAIN = 2  # of each class


class Split(NamedTuple):
    held: Mask  # for each case of the dataset
    problem: InputError | None = None  # why nothing is held out, though the work asks for it


def split(data: Dataset, holdout: Holdout) -> Split:
    cases = len(data.y)
    nothing = np.zeros(cases, dtype=bool)
    if holdout.kind == "none" or not cases:
        return Split(nothing)
    if holdout.kind == "last":
        held = np.arange(cases) >= cases - round(holdout.share * cases)
    else:
        held = _stratified(data, holdout)
    if not held.any() or np.bincount(data.y[~held], minlength=2).min() < LEAST_TO_TRAIN:
        return Split(nothing, InputError("too_small_to_split", least=LEAST_TO_TRAIN))
    for each in data.inputs:
        if each.labels:
            trained = np.bincount(
                label_indices(data.X, each.span)[~held], minlength=len(each.labels)
            )
            if not trained.all():
                label = each.labels[int(trained.argmin())]
                return Split(nothing, InputError("unseen_in_training", name=each.name, label=label))
    return Split(held)


def label_indices(X: Array, span: slice) -> NDArray[np.intp]:
    """Each case's place among a category's labels, from its 0/1 columns."""
    columns = X[:, span]
    return (columns @ np.arange(1.0, columns.shape[1] + 1)).astype(np.intp)


def _stratified(data: Dataset, holdout: Holdout) -> Mask:
    """Each case draws a lot, and the same share of each class, lowest lots first, is held out."""
    cases = len(data.y)
    # Drawn by table row, so that editing or adding one row leaves the others where they were.
    places = data.rows if (np.diff(data.rows) > 0).all() else np.arange(cases)
    # Links store only the seed, and NumPy promises never to change this generator's stream.
    lots = np.random.RandomState(holdout.seed).random_sample(places[-1] + 1)[places]
    order = np.argsort(lots)
    needed = np.zeros(cases, dtype=bool)
    for each in data.inputs:
        if each.labels:  # a label's weight can be learnt only if one of its cases trains
            _, firsts = np.unique(label_indices(data.X, each.span)[order[::-1]], return_index=True)
            needed[order[::-1][firsts]] = True
    held = np.zeros(cases, dtype=bool)
    for label in (0, 1):
        members = order[data.y[order] == label]
        wanted = max(round(holdout.share * len(members)), 1)
        held[members[~needed[members]][:wanted]] = True
    return held
