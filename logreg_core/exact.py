"""The best fit: the parameters with the least loss, and how sure the data is of them."""

from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import ArrayLike

from logreg_core.board import Indices
from logreg_core.errors import InputError
from logreg_core.firth import NORMAL_95, firth_fit
from logreg_core.numerics.arrays import Array, Mask, finite, quietly, read_only
from logreg_core.numerics.checks import as_number, as_training_rows
from logreg_core.numerics.objective import Objective
from logreg_core.numerics.optimum import CLEAR, Finding, explore, minimise
from logreg_core.numerics.scaling import Scaling, training_units
from logreg_core.numerics.separation import Separation

# A separating line is no steeper than gives the middle row this margin, or it draws as a cliff.
STEEPEST = 20.0
# Newton's method has arrived if its next step promises to save less loss than this.
STILL_TO_GAIN = 1e-10


@dataclass(frozen=True, eq=False)
class Fit:
    """The optimum in the data's units. Whatever does not exist is None."""

    separation: Separation
    redundant: tuple[int, ...]  # constant or repeated inputs, whose weight and error are 0
    tied: Indices  # under quasi separation, the rows that must lie on the line
    separator: Array | None  # for separated data, parameters that class every other row right
    parameters: Array | None = None
    errors: Array | None = None  # standard errors; a penalised fit has none
    loss: float | None = None
    converged: bool = True  # if not, these are the best parameters found, and have no errors

    @property
    def usable(self) -> Array:
        """Parameters to predict with: the optimum, or if there is none, the separator."""
        chosen = self.separator if self.parameters is None else self.parameters
        assert chosen is not None, "only separated data has no optimum"
        return chosen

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
def fit(
    X: ArrayLike, y: ArrayLike, *, l2: float = 0.0, standardize: bool = False, firth: bool = False
) -> Fit:
    """Find the least loss exactly. `standardize` only says which weights `l2` penalises.

    `firth` gives Firth's estimate instead, which separated data has too.

    >>> best = fit([2, 4, 6, 8, 10, 12, 14], [0, 0, 1, 0, 1, 1, 1])
    >>> best.parameters.round(4), best.separation
    (array([ 0.6253, -4.3614]), 'none')
    """
    X, y = as_training_rows(X, y, order="K")
    l2 = as_number("l2", l2, low=0)
    if firth and l2 > 0:
        raise InputError("bad_setting", name="l2", value=l2)
    objective, scaling = Objective.centred(X, y)
    found = explore(objective)
    verdict = _verdict(found, objective, y, scaling)
    del objective  # it is as large as the table

    if firth:
        peak = firth_fit(scaling.inputs(X)[:, found.used], y)
        return _at(verdict, scaling, found.used, peak.parameters, peak.covariance, peak.loss)
    used, last = found.used, found.last
    if l2 > 0:
        # A penalty gives any data one optimum, in which repeated inputs share their weight.
        X = np.asfortranarray(X)
        used = X.min(axis=0) < X.max(axis=0)
        penalty = scaling.penalty(l2, training_units(X, standardize))
        last = minimise(Objective(X, y, penalty, units=scaling).only(inputs=used))
    if last is None:
        return verdict
    point, step, inverse, _ = last
    if not abs(step.dot(point.gradient)) < STILL_TO_GAIN:
        return replace(
            _at(verdict, scaling, used, point.parameters, None, point.loss), converged=False
        )
    covariance = None if l2 > 0 else inverse / len(y)
    return _at(verdict, scaling, used, point.parameters + step, covariance, point.loss)


@quietly
def log_odds_intervals(best: Fit) -> Array | None:
    """Each input's ln(odds ratio) and its 95% interval, as rows of (estimate, low, high).

    They are logarithms because the ratios themselves can be too large for a float.
    """
    if best.weights is None or best.weight_errors is None:
        return None
    return finite(best.weights[:, None] + np.outer(best.weight_errors, [0, -NORMAL_95, NORMAL_95]))


def _verdict(found: Finding, objective: Objective, y: Array, scaling: Scaling) -> Fit:
    redundant = _redundant(found.used)
    if found.last:
        return Fit("none", redundant, np.empty(0, dtype=np.intp), None)
    tied = np.flatnonzero(found.tied)
    line = found.parameters if len(tied) else _midway(found.parameters, objective, y)
    separator = read_only(finite(scaling.to_data(line)))
    return Fit("quasi" if len(tied) else "complete", redundant, tied, separator)


def _midway(line: Array, objective: Objective, y: Array) -> Array:
    """A line that splits the classes, moved to the middle of the gap and made moderately steep."""
    z = objective.margins(line) * (2 * y - 1)
    low, high = z[y == 0].max(), z[y == 1].min()
    middle, gap = (low + high) / 2, (high - low) / 2
    if not gap > 0:  # the linear programme's line was lost in rounding
        raise InputError("separation_undecided")
    steepness = min(CLEAR / gap, STEEPEST / np.median(np.abs(z - middle)))
    return np.asarray(steepness * np.append(line[:-1], line[-1] - middle))


def _at(
    verdict: Fit,
    scaling: Scaling,
    used: Mask,
    optimum: Array,
    covariance: Array | None,
    loss: float,
) -> Fit:
    """The verdict with an optimum, which comes in scaled units and only for the inputs used."""
    to_data = finite(scaling.to_data(np.eye(len(used) + 1)).T)[:, np.append(used, True)]
    errors = None if covariance is None else standard_errors(covariance, to_data)
    parameters = read_only(finite(to_data @ optimum))
    return replace(
        verdict, redundant=_redundant(used), parameters=parameters, errors=errors, loss=loss
    )


def _redundant(used: Mask) -> tuple[int, ...]:
    return tuple(np.flatnonzero(~used).tolist())


def standard_errors(covariance: Array, to_data: Array) -> Array:
    """The roots of the diagonal of T·covariance·Tᵀ, without squaring a huge or tiny unit."""
    units = np.abs(to_data).max(axis=1)
    rows = finite(to_data / units[:, None])
    return read_only(finite(units * np.sqrt((rows @ covariance * rows).sum(axis=1))))
