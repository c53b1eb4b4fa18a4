"""The table of a statistics course: how sure the data is of each weight, and of each prediction."""

from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike
from scipy.special import chdtrc, expit, ndtr, xlogy

from logreg_core.errors import InputError
from logreg_core.exact import fit, standard_errors
from logreg_core.firth import NORMAL_95, FirthFit, firth_peak
from logreg_core.numerics.arrays import Array, finite, quietly, with_ones
from logreg_core.numerics.checks import as_count, as_inputs, as_training_rows
from logreg_core.numerics.nested import least_losses_without
from logreg_core.numerics.newton import invert
from logreg_core.numerics.objective import Objective
from logreg_core.numerics.scaling import centred


class LikelihoodRatio(NamedTuple):
    statistic: float  # χ²: how much the deviance rises without the columns
    degrees_of_freedom: int
    p_value: float


class Summary:
    """Arrays have an entry for each input, and then the bias. A redundant input's are 0."""

    @quietly
    def __init__(self, X: Array, y: Array, firth: bool) -> None:
        best = fit(X, y)
        self.redundant = best.redundant
        self._used = np.delete(np.arange(X.shape[1] + 1), best.redundant)
        # All sums are done in centred units, where a timestamp's variance doesn't cancel away.
        self._scaling = centred(X)
        self._to_data = finite(self._scaling.to_data(np.eye(X.shape[1] + 1)).T)[:, self._used]

        self.firth: FirthFit | None = firth_peak(self._objective(X, y)) if firth else None
        if self.firth:
            self._parameters, self._covariance = self.firth.parameters, self.firth.covariance
            loss = self.firth.loss
        elif best.parameters is None:
            raise InputError("separated")
        elif not best.converged:
            raise InputError("fit_not_found")
        else:
            self._parameters = self._scaling.from_data(best.parameters)[self._used]
            objective = self._objective(X, y)
            peak = objective.at(self._parameters)
            self._covariance, loss = invert(objective.hessian(peak) * len(y))[0], peak.loss

        self.estimates = finite(self._to_data @ self._parameters)
        self.errors = standard_errors(self._covariance, self._to_data)
        counts = np.array([y.sum(), len(y) - y.sum()])
        self.deviance = 2 * len(y) * loss
        self.null_deviance = float(-2 * xlogy(counts, counts / len(y)).sum())
        self.aic = self.deviance + 2 * len(self._used)
        self.mcfadden = 1 - self.deviance / self.null_deviance

    @property
    @quietly
    def z(self) -> Array | None:
        """None for Firth's estimate: with separated data, z is far from a bell curve."""
        return None if self.firth else finite(self.estimates / self.errors)

    @property
    def p_values(self) -> Array | None:
        return None if self.z is None else 2 * ndtr(-np.abs(self.z))

    @cached_property
    def intervals(self) -> Array:
        """95% intervals, as (parameters, 2). Wald's, or for Firth's estimate the profile's."""
        return self.combinations(np.eye(len(self.estimates)))[:, 1:]

    @property
    def nbytes(self) -> int:
        return 2 * self._to_data.nbytes + (self.firth.nbytes if self.firth else 0)

    @quietly
    def combinations(self, rows: ArrayLike, *, wald: bool = False) -> Array:
        """For each row: row·parameters, and the two ends of its 95% interval.

        `wald` is quick for Firth's estimate on any table, but rough if it is separated.
        """
        rows = _as_wide_as("rows", rows, len(self.estimates))
        return self._with_intervals(finite(rows @ self._to_data), wald)

    @quietly
    def probabilities(self, X: ArrayLike, *, wald: bool = False) -> Array:
        """For each new row: p, and the two ends of its 95% interval."""
        X = _as_wide_as("X", X, len(self.estimates) - 1)
        return expit(
            self._with_intervals(with_ones(finite(self._scaling.inputs(X)))[:, self._used], wald)
        )

    def _objective(self, X: Array, y: Array) -> Objective:
        whole = Objective(X, y, units=self._scaling)
        return (
            whole.only(inputs=np.isin(range(X.shape[1]), self._used)) if self.redundant else whole
        )

    def _with_intervals(self, rows: Array, wald: bool) -> Array:
        errors = standard_errors(self._covariance, rows)
        table = (rows @ self._parameters)[:, None] + np.outer(errors, [0, -NORMAL_95, NORMAL_95])
        if self.firth and not wald:
            varies = errors > 0
            units = errors[varies, None]
            table[varies, 1:] = self.firth.intervals(rows[varies] / units) * units
        return finite(table)


def summarize(X: ArrayLike, y: ArrayLike, firth: bool = False) -> Summary:
    """The exact fit with its tests and intervals. Separated data needs `firth=True`.

    >>> table = summarize([2, 4, 6, 8, 10, 12, 14], [0, 0, 1, 0, 1, 1, 1])
    >>> table.p_values.round(3), round(table.aic, 2)
    (array([0.157, 0.19 ]), 8.98)
    """
    return Summary(*as_training_rows(X, y), firth)


@quietly
def likelihood_ratios(
    X: ArrayLike, y: ArrayLike, groups: Sequence[Iterable[int]]
) -> list[LikelihoodRatio]:
    """A test for each group of columns: does the fit get worse without it?"""
    X, y = as_training_rows(X, y)
    dropped = np.zeros((len(groups), X.shape[1] + 1), dtype=bool)
    for row, group in zip(dropped, groups, strict=True):
        row[[as_count("column", column, high=X.shape[1] - 1) for column in group]] = True
    full = Summary(X, y, firth=False)
    dropped = dropped[:, full._used]
    losses = least_losses_without(full._objective(X, y), full._parameters, dropped)
    degrees = dropped.sum(axis=1)
    rises = np.maximum(2 * len(y) * losses - full.deviance, 0) * (degrees > 0)
    p_values = chdtrc(np.maximum(degrees, 1), rises)
    return list(map(LikelihoodRatio, rises.tolist(), degrees.tolist(), p_values.tolist()))


def _as_wide_as(name: str, rows: ArrayLike, width: int) -> Array:
    matrix = as_inputs(rows)
    if matrix.shape[1] != width:
        raise InputError("wrong_shape", name=name, shape=matrix.shape)
    return matrix
