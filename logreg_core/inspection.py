"""Look inside a finished run: its gradients, one update row by row, and its mistakes."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike, NDArray

from logreg_core.descent import Run
from logreg_core.errors import InputError
from logreg_core.model import score, sigmoid
from logreg_core.numerics.arrays import Array, blocks, finite, quietly, with_ones
from logreg_core.numerics.checks import as_count, as_numbers, as_rows
from logreg_core.numerics.objective import Objective


@dataclass(frozen=True, eq=False)
class Measurements:
    """One row for each epoch asked about, in the data's units."""

    gradient: Array  # of the run's own loss, penalty included
    downhill: Array  # the way a plain step goes; not −gradient if the run was standardised
    right: NDArray[np.int64]  # how many rows are classed right at a threshold of 0.5


@dataclass(frozen=True, eq=False)
class WorkedStep:
    """One update as it would be done on paper, in the units being trained."""

    x: Array
    z: Array
    p: Array
    error: Array  # y − p
    terms: Array  # x·(y − p)
    means: Array  # of each input's terms, then of the error
    penalty: Array  # l2·w, then 0 for the bias
    gradient: Array  # penalty − means, or the central differences if the run used those
    old: Array
    new: Array | None  # None at the last epoch
    loss_before: float
    loss_after: float | None


@quietly
def measure(run: Run, X: ArrayLike, y: ArrayLike, epochs: ArrayLike) -> Measurements:
    x, y = _trained_rows(run, X, y)
    chosen = np.atleast_1d(as_numbers("epochs", epochs))
    if chosen.ndim != 1 or ((chosen < 0) | (chosen > run.epochs) | (chosen % 1 != 0)).any():
        raise InputError("bad_setting", name="epochs", value=epochs)
    states = finite(run.scaling.from_data(run.parameters[chosen.astype(np.intp)]))

    design, is_class_1 = with_ones(x), y == 1
    gradient, right = _penalty_slope(run, states), np.empty(len(states), dtype=np.int64)
    for part in blocks(len(states), len(y)):
        p = sigmoid(finite(states[part].dot(design.T)))
        gradient[part] -= (y - p).dot(design) / len(y)
        right[part] = ((p >= 0.5) == is_class_1).sum(axis=1)
    gradient = finite(gradient)
    return Measurements(
        gradient=finite(run.scaling.gradient_to_data(gradient)),
        downhill=finite(run.scaling.to_data(-gradient)),
        right=right,
    )


@quietly
def worked_step(run: Run, X: ArrayLike, y: ArrayLike, epoch: int) -> WorkedStep:
    """The update that leads from `epoch` to the next."""
    x, y = _trained_rows(run, X, y)
    epoch = as_count("epoch", epoch, high=run.epochs)
    is_last = epoch == run.epochs
    states = finite(run.scaling.from_data(run.parameters[epoch : epoch + 2]))
    old = states[0]

    z = score(x, old[:-1], old[-1])
    p = sigmoid(z)
    error = y - p
    terms = x * error[:, None]
    means = finite(np.append(terms.mean(axis=0), error.mean()))
    penalty = _penalty_slope(run, old)
    gradient = penalty - means
    if run.numerical:
        gradient = Objective(x, y, run.l2, numerical=True).slope()(old)
    return WorkedStep(
        x=x,
        z=z,
        p=p,
        error=error,
        terms=terms,
        means=means,
        penalty=penalty,
        gradient=finite(gradient),
        old=old,
        new=None if is_last else states[1],
        loss_before=float(run.loss[epoch]),
        loss_after=None if is_last else float(run.loss[epoch + 1]),
    )


def confusion_counts(p: ArrayLike, y: ArrayLike, thresholds: ArrayLike) -> NDArray[np.int64]:
    """For each threshold: true positives, false positives, false negatives, true negatives.

    >>> confusion_counts([0.2, 0.5, 0.9], [0, 0, 1], [0.5, 0.6]).tolist()
    [[1, 1, 0, 1], [1, 0, 0, 2]]
    """
    column, y = as_rows(p, y)
    thresholds = as_numbers("thresholds", thresholds).ravel()
    ones, zeros = np.sort(column[y == 1, 0]), np.sort(column[y == 0, 0])
    ones_below, zeros_below = ones.searchsorted(thresholds), zeros.searchsorted(thresholds)
    return np.column_stack(
        [len(ones) - ones_below, len(zeros) - zeros_below, ones_below, zeros_below]
    )


def _trained_rows(run: Run, X: ArrayLike, y: ArrayLike) -> tuple[Array, Array]:
    X, y = as_rows(X, y)
    if X.shape[1] != run.weights.shape[1]:
        raise InputError("wrong_shape", name="X", shape=X.shape)
    return run.scaling.inputs(X), y


def _penalty_slope(run: Run, states: Array) -> Array:
    slope = finite(run.l2 * states)
    slope[..., -1] = 0
    return slope
