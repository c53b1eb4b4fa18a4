"""The best fit: the parameters with the least loss, and how sure the data is of them."""

from dataclasses import dataclass
from itertools import islice
from math import inf, log

import numpy as np
from numpy.typing import ArrayLike, NDArray

from logreg_core.numerics.arrays import Array, finite, quietly, read_only
from logreg_core.numerics.checks import as_number, as_training_rows
from logreg_core.numerics.newton import NewtonStep, invert, newton_steps
from logreg_core.numerics.objective import Objective
from logreg_core.numerics.scaling import Scaling, centred, training_units
from logreg_core.numerics.separation import Separation, proven_by_step, separation_by_programme

MOST_STEPS = 500
# If Newton's method has proved nothing by this step, the linear programme is asked.
PATIENCE = 60
SAMPLE_FROM = 30_000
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
    used, objective, guess = _prepare(scaling.inputs(X), y)
    last, separation = _minimise(objective, guess)

    if l2 > 0:
        # A penalty gives any data one optimum, in which repeated inputs share their weight.
        used = X.min(axis=0) < X.max(axis=0)
        penalty = scaling.penalty(l2, training_units(X, standardize))
        objective = Objective(scaling.inputs(X)[:, used], y, penalty[used])
        last, _ = _minimise(objective, np.zeros(objective.size))

    redundant = tuple(np.flatnonzero(~used).tolist())
    if separation != "none" and l2 == 0:
        return Fit(separation, redundant)
    to_data = _to_data_matrix(scaling)[:, np.append(used, True)]
    parameters = read_only(finite(to_data @ (last.point.parameters + last.step)))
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


def _prepare(X: Array, y: Array) -> tuple[NDArray[np.bool_], Objective, Array]:
    """Which inputs to use, the loss over those, and where to start."""
    mean = X.sum(axis=0) / len(y)
    covariance = X.T @ X / len(y) - mean * mean[:, None]
    used = _independent_inputs(covariance)
    if not used.all():
        X, mean, covariance = X[:, used], mean[used], covariance[used][:, used]
    guess = _first_guess(X, y, mean, covariance)
    if len(y) >= SAMPLE_FROM:
        # The first steps are rough anyway, so a tenth of the rows can take them.
        *_, rough = islice(newton_steps(Objective(X[::10], y[::10]), guess), 3)
        guess = rough.point.parameters + rough.step
    return used, Objective(X, y), guess


def _minimise(objective: Objective, guess: Array) -> tuple[NewtonStep, Separation]:
    """Newton's last step, and what kept it from an optimum, if anything did."""
    if not objective.at(guess).loss < log(2):  # no better than tossing a coin
        guess = np.zeros_like(guess)
    verdict: Separation | None = "none" if objective.is_penalised else None
    # The last step is still added to the answer, which leaves an error of about its square.
    # A small table can afford one more, for the last digits of the standard errors.
    close_enough = min(1e-9 * objective.rows, 1e-6)
    previous_move = inf
    for count, newton in enumerate(islice(newton_steps(objective, guess), MOST_STEPS)):
        move = _largest_move(objective, newton)
        if verdict is None:
            verdict = proven_by_step(objective, newton, move)
        if verdict is None and count == PATIENCE:
            verdict = separation_by_programme(objective.signed)
        only_rounding_is_left = previous_move <= move < 1e-4
        if verdict in ("complete", "quasi") or move < close_enough or only_rounding_is_left:
            break
        previous_move = move
    return newton, verdict or separation_by_programme(objective.signed)


def _largest_move(objective: Objective, newton: NewtonStep) -> float:
    """The most that the full step would change a row's margin."""
    moves = newton.step.dot(objective.signed)
    moves[newton.point.misses == 0] = 0  # a row this far on its own side has no say any more
    return float(np.abs(moves, out=moves).max())


def _first_guess(X: Array, y: Array, mean: Array, covariance: Array) -> Array:
    """The best fit if each class were a bell curve. It saves about half of Newton's steps."""
    share = y.sum() / len(y)
    apart = (y.dot(X) / len(y) - share * mean) / (share * (1 - share))  # the classes' two means
    midway = mean + (0.5 - share) * apart
    within_classes = covariance - share * (1 - share) * apart * apart[:, None]
    weights = invert(within_classes)[0].dot(apart)
    return np.append(weights, log(share / (1 - share)) - weights.dot(midway))


def _independent_inputs(covariance: Array) -> NDArray[np.bool_]:
    """Which inputs are neither constant nor a linear mix of earlier ones."""
    unexplained = covariance
    variances = covariance.diagonal()
    independent = np.zeros(len(variances), dtype=bool)
    for index, variance in enumerate(variances):
        shared = unexplained[index]
        if shared[index] > UNEXPLAINED * variance:
            independent[index] = True
            unexplained = unexplained - shared / shared[index] * shared[:, None]
    return independent


def _to_data_matrix(scaling: Scaling) -> Array:
    return finite(scaling.to_data(np.eye(len(scaling.spread) + 1)).T)


def _standard_errors(covariance: Array, to_data: Array) -> Array:
    """The roots of the diagonal of T·covariance·Tᵀ, without squaring a huge or tiny unit."""
    units = np.abs(to_data).max(axis=1)
    rows = finite(to_data / units[:, None])
    return read_only(finite(units * np.sqrt((rows @ covariance * rows).sum(axis=1))))
