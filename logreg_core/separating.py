"""Which inputs are the reason that a table has no best fit."""

import numpy as np
from numpy.typing import ArrayLike

from logreg_core.cost import fit_seconds
from logreg_core.exact import Fit, fit
from logreg_core.numerics.arrays import Array, quietly, with_ones
from logreg_core.numerics.checks import as_training_rows
from logreg_core.numerics.scaling import centred
from logreg_core.numerics.separation import unseen_directions

SEARCH_SECONDS = 0.3


@quietly
def separating_inputs(X: ArrayLike, y: ArrayLike, best: Fit) -> tuple[int, ...]:
    """Inputs that are enough to separate the data as `best` found it separated.

    Quasi separation: those whose weights the tied rows leave free to grow. Complete: those that
    split the classes alone, or else a set that does, with any needless ones left out if that is
    quick to try.

    >>> X, y = [[2, 4], [4, 11], [6, 6], [8, 5], [10, 7]], [0, 0, 0, 1, 1]
    >>> separating_inputs(X, y, fit(X, y))
    (0,)
    """
    X, y = as_training_rows(X, y)
    if best.separator is None:
        return ()
    used = np.delete(np.arange(X.shape[1]), best.redundant)
    if best.separation == "quasi":
        columns = with_ones(centred(X).inputs(X)[:, used]).T
        directions, _ = unseen_directions(columns, np.isin(np.arange(len(y)), best.tied))
        grows = np.linalg.norm(directions[:-1], axis=1) > 1e-6
        return tuple((used[grows] if grows.any() else used).tolist())

    zeros, ones = X[y == 0], X[y == 1]
    alone = (zeros.max(axis=0) < ones.min(axis=0)) | (ones.max(axis=0) < zeros.min(axis=0))
    if alone.any():
        return tuple(np.flatnonzero(alone).tolist())
    return _without_needless(X, y, used.tolist(), np.abs(best.separator[:-1]) * X.std(axis=0))


def _without_needless(X: Array, y: Array, inputs: list[int], pull: Array) -> tuple[int, ...]:
    tries = int(SEARCH_SECONDS / fit_seconds(len(y), len(inputs)))
    for weakest in sorted(inputs, key=lambda column: pull[column])[:tries]:
        rest = [column for column in inputs if column != weakest]
        if len(rest) > 1 and fit(X[:, rest], y).separation == "complete":
            inputs = rest
    return tuple(inputs)
