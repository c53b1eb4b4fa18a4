"""The table of a statistics course: how sure the data is of each weight, and of each prediction."""

from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike
from scipy.special import chdtrc, expit, ndtr, xlogy

from logreg_core.errors import InputError
from logreg_core.exact import fit
from logreg_core.firth import NORMAL_95, firth_fit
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
        self.firth, self.separation, self.redundant = firth, best.separation, best.redundant
        self._X, self._y = X, y
        self._used = np.delete(np.arange(X.shape[1] + 1), best.redundant)

        # All sums are done in centred units, where a timestamp's variance doesn't cancel away.
        if firth:
            self._scaling = centred(X)
            self._profile = found = firth_fit(self._scaled(X), y)
            self._parameters, self._covariance, loss = (
                found.parameters,
                found.covariance,
                found.loss,
            )
        elif best.loss is None or best.parameters is None:
            raise InputError("separated")
        else:
            self._scaling, loss = centred(X), best.loss
            self._parameters = self._scaling.from_data(best.parameters)[self._used]
            objective = Objective(self._scaled(X), y)
            self._covariance = invert(objective.hessian(objective.at(self._parameters)) * len(y))[0]
        self._to_data = finite(self._scaling.to_data(np.eye(X.shape[1] + 1)).T)[:, self._used]

        self.estimates = finite(self._to_data @ self._parameters)
        self.errors = self._errors(self._to_data)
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
        return self.intervals_of(range(len(self.estimates)))

    def intervals_of(self, columns: Iterable[int], *, wald: bool = False) -> Array:
        """Some rows of `intervals`. `wald` is quick for any table, but rough if it is separated."""
        return self._ends(self._to_data[self._indices(columns, with_bias=True)], wald)

    @quietly
    def probabilities(self, X: ArrayLike, *, wald: bool = False) -> Array:
        """For each new row: p, and the two ends of its 95% interval."""
        X = as_inputs(X)
        if X.shape[1] != self._X.shape[1]:
            raise InputError("wrong_shape", name="X", shape=X.shape)
        rows = with_ones(finite(self._scaled(X)))
        return expit(np.column_stack([finite(rows @ self._parameters), self._ends(rows, wald)]))

    @quietly
    def likelihood_ratios(self, groups: Sequence[Iterable[int]]) -> list[LikelihoodRatio] | None:
        """A test for each group of columns: does the fit get worse without it? None for Firth."""
        if self.firth:
            return None
        dropped = np.array([np.isin(self._used, self._indices(group)) for group in groups])
        dropped = dropped.reshape(len(groups), len(self._used))
        losses = least_losses_without(self._scaled(self._X), self._y, self._parameters, dropped)
        degrees = dropped.sum(axis=1)
        rises = np.maximum(2 * len(self._y) * losses - self.deviance, 0) * (degrees > 0)
        p_values = chdtrc(np.maximum(degrees, 1), rises)
        return list(map(LikelihoodRatio, rises.tolist(), degrees.tolist(), p_values.tolist()))

    def _scaled(self, X: Array) -> Array:
        scaled = self._scaling.inputs(X)
        return scaled[:, self._used[:-1]] if self.redundant else scaled

    def _indices(self, columns: Iterable[int], with_bias: bool = False) -> list[int]:
        last = self._X.shape[1] - 1 + with_bias
        return [as_count("column", column, high=last) for column in columns]

    def _errors(self, rows: Array) -> Array:
        """The standard error of row·parameters, without squaring a huge or tiny unit."""
        units = np.abs(rows).max(axis=1)
        rows = finite(rows / units[:, None])
        return finite(units * np.sqrt((rows @ self._covariance * rows).sum(axis=1)))

    @quietly
    def _ends(self, rows: Array, wald: bool) -> Array:
        if wald or not self.firth:
            reach = np.outer(self._errors(rows), [-NORMAL_95, NORMAL_95])
            return finite((rows @ self._parameters)[:, None] + reach)
        units = np.abs(rows).max(axis=1, keepdims=True)
        ends, varies = np.zeros((len(rows), 2)), units[:, 0] > 0
        ends[varies] = self._profile.intervals(rows[varies] / units[varies])
        return finite(ends * units)


def summarize(X: ArrayLike, y: ArrayLike, firth: bool = False) -> Summary:
    """The exact fit with its tests and intervals. Separated data needs `firth=True`.

    >>> table = summarize([2, 4, 6, 8, 10, 12, 14], [0, 0, 1, 0, 1, 1, 1])
    >>> table.p_values.round(3), round(table.aic, 2)
    (array([0.157, 0.19 ]), 8.98)
    """
    return Summary(*as_training_rows(X, y), firth)
