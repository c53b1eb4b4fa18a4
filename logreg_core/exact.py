"""The best fit: the parameters with the least loss, and how sure the data is of them."""

from dataclasses import dataclass
from itertools import islice
from math import inf

import numpy as np
from numpy.typing import ArrayLike, NDArray

from logreg_core.arrays import Array, finite, quietly, read_only
from logreg_core.checks import as_number, as_training_rows
from logreg_core.newton import NewtonStep, newton_steps
from logreg_core.objective import Objective
from logreg_core.scaling import Scaling, centred, training_units
from logreg_core.separation import (
    Separation,
    proves_complete,
    proves_overlap,
    separation_by_programme,
)

MOST_STEPS = 100
# An input repeats the earlier ones if they explain all but this share of its variance.
UNEXPLAINED = 1e-13
NORMAL_95 = 1.959963984540054


@dataclass(frozen=True, eq=False)
class Fit:
    """The optimum in the data's units. Whatever does not exist is None."""

    separation: Separation
    redundant: tuple[int, ...]  # constant or repeated inputs, whose weight and error are 0
    parameters: Array | None = None
    errors: Array | None = None  # standard errors; a penalised fit has none
    loss: float | None = None

    @property
    def weights(self) -> Array | None:
        return None if self.parameters is None else self.parameters[:-1]

    @property
    def bias(self) -> float | None:
        return None if self.parameters is None else float(self.parameters[-1])

    @property
    def weight_errors(self) -> Array | None:
        return None if self.errors is None else self.errors[:-1]

    @property
    def bias_error(self) -> float | None:
        return None if self.errors is None else float(self.errors[-1])


@quietly
def fit(X: ArrayLike, y: ArrayLike, *, l2: float = 0.0, standardize: bool = False) -> Fit:
    """Find the least loss exactly. `standardize` only says which weights `l2` penalises.

    >>> best = fit([2, 4, 6, 8, 10, 12, 14], [0, 0, 1, 0, 1, 1, 1])
    >>> best.parameters.round(4), best.separation
    (array([ 0.6253, -4.3614]), 'none')
    """
    X, y = as_training_rows(X, y)
    l2 = as_number("l2", l2, low=0)
    scaling = centred(X)
    scaled = scaling.inputs(X)

    used = _independent_inputs(scaled)
    objective = Objective(scaled if used.all() else scaled[:, used], y)
    last, proven = _minimise(objective)
    separation = proven or separation_by_programme(objective.signed)

    if l2 > 0:
        # A penalty gives any data one optimum, in which repeated inputs share their weight.
        used = np.asarray(scaled.any(axis=0))
        penalty = scaling.penalty(l2, training_units(X, standardize))
        last, _ = _minimise(Objective(scaled[:, used], y, penalty[used]))

    redundant = tuple(np.flatnonzero(~used).tolist())
    if separation != "none" and l2 == 0:
        return Fit(separation, redundant)
    to_data = _to_data_matrix(scaling)[:, np.append(used, True)]
    parameters = read_only(finite(to_data @ last.point.parameters))
    errors = None if l2 > 0 else _standard_errors(last.inverse_hessian / len(y), to_data)
    return Fit(separation, redundant, parameters, errors, last.point.loss)


@quietly
def log_odds_intervals(best: Fit) -> Array | None:
    """Each input's ln(odds ratio) and its 95% interval, as rows of (estimate, low, high).

    They are logarithms because the ratios themselves can be too large for a float.
    """
    if best.weights is None or best.weight_errors is None:
        return None
    return finite(best.weights[:, None] + np.outer(best.weight_errors, [0, -NORMAL_95, NORMAL_95]))


def _minimise(objective: Objective) -> tuple[NewtonStep, Separation | None]:
    """Newton's last point, and what its steps proved if the objective has no penalty."""
    proven: Separation | None = None
    previous_move = inf
    for newton in islice(newton_steps(objective, np.zeros(objective.size)), MOST_STEPS):
        if not objective.is_penalised and proves_complete(objective, newton.point):
            return newton, "complete"
        # A row whose miss has shrunk to nothing has no say any more.
        moves = np.abs(newton.step.dot(objective.signed))
        move = float((moves * (newton.point.misses > 0)).max())
        if proves_overlap(newton, move):
            proven = "none"
        # Near the optimum each move is about the square of the last, until rounding takes over.
        if move < 1e-9 or previous_move <= move < 1e-4:
            break
        previous_move = move
    return newton, proven


def _independent_inputs(scaled: Array) -> NDArray[np.bool_]:
    """Which inputs are neither constant nor a linear mix of earlier ones."""
    deviations = scaled - scaled.mean(axis=0)
    unexplained = deviations.T @ deviations
    variances = unexplained.diagonal().copy()
    independent = np.zeros(len(variances), dtype=bool)
    for index, variance in enumerate(variances):
        shared = unexplained[index]
        if shared[index] > UNEXPLAINED * variance:
            independent[index] = True
            unexplained = unexplained - np.outer(shared, shared / shared[index])
    return independent


def _to_data_matrix(scaling: Scaling) -> Array:
    return finite(scaling.to_data(np.eye(len(scaling.spread) + 1)).T)


def _standard_errors(covariance: Array, to_data: Array) -> Array:
    """The roots of the diagonal of T·covariance·Tᵀ, without squaring a huge or tiny unit."""
    units = np.abs(to_data).max(axis=1)
    rows = finite(to_data / units[:, None])
    return read_only(finite(units * np.sqrt((rows @ covariance * rows).sum(axis=1))))
