"""The loss of `model.py` on one table, arranged to be evaluated many thousands of times.

Flip the sign of every class-0 row and y drops out of the formulas. A row's *margin* m is then z
for class 1 and −z for class 0, so it is positive where the row is classed right. Its *miss*
σ(−m) = |y − p| is the probability given to the wrong class, and its loss is ln(1 + e⁻ᵐ).
"""

from collections.abc import Callable
from typing import NamedTuple, TypeAlias

import numpy as np
from scipy.special import expit

from logreg_core.model import central_differences
from logreg_core.numerics.arrays import BLOCK, Array, blocks, with_ones

Slope: TypeAlias = Callable[[Array], Array]

# From this many rows, one pass for both loss and gradient is quickest. With fewer, the time goes
# on calling NumPy, and it pays to take the losses of many epochs in one call.
MANY_ROWS = 2_000


class Point(NamedTuple):
    """Everything that one pass over the rows tells about one parameter vector."""

    parameters: Array
    margins: Array
    misses: Array
    loss: float
    gradient: Array


class Objective:
    """`penalty` is the l2 of each weight. `numerical` takes slopes by central differences."""

    def __init__(
        self, X: Array, y: Array, penalty: Array | float = 0.0, numerical: bool = False
    ) -> None:
        self.rows, self.size = len(y), X.shape[1] + 1
        self.signed = with_ones(X).T  # (parameters, rows)
        self.signed *= 2 * y - 1
        self.penalty = np.zeros(self.size)
        self.penalty[:-1] = penalty
        self.is_penalised = bool(self.penalty.any())
        self.numerical = numerical
        self._latest: Point | None = None

    def at(self, parameters: Array) -> Point:
        """The loss and its gradient share their exponentials, so the latest pair is kept."""
        if self._latest is None or self._latest.parameters is not parameters:
            margins = parameters.dot(self.signed)
            odds = _lesser_odds(margins)
            loss = _mean_loss(margins, odds)
            # σ(−m) is odds / (1 + odds) for a row classed right, and 1 / (1 + odds) otherwise.
            misses = np.maximum(odds, margins < 0)
            misses /= np.add(odds, 1, out=odds)
            gradient = self.signed.dot(misses) / -self.rows
            if self.is_penalised:
                loss += self._penalties(parameters)
                gradient += self.penalty * parameters
            self._latest = Point(parameters, margins, misses, float(loss), gradient)
        return self._latest

    def losses(self, vectors: Array) -> Array:
        """The loss of each parameter vector in (vectors, parameters)."""
        if len(vectors) > 1 and len(vectors) * self.rows > BLOCK:
            parts = blocks(len(vectors), self.rows)
            return np.concatenate([self.losses(vectors[part]) for part in parts])
        margins = vectors.dot(self.signed)
        if margins.size < 500:  # the formula as it stands, which takes the fewest calls
            means: Array = np.add.reduce(np.logaddexp(0.0, -margins), axis=-1) / self.rows
        else:
            means = _mean_loss(margins, _lesser_odds(margins))
        return means + self._penalties(vectors) if self.is_penalised else means

    def slope(self, times: float = 1.0) -> Slope:
        """The function θ → times · gradient(θ). A long run spends its time in here."""
        if self.numerical:
            differences = central_differences(self.losses, self.size)
            return lambda parameters: times * differences(parameters)
        if self.rows >= MANY_ROWS:
            return lambda parameters: times * self.at(parameters).gradient

        # Every constant is multiplied in beforehand, which leaves three calls to NumPy.
        against = np.ascontiguousarray(-self.signed.T)
        negated_margins, weighted_sum = against.dot, (against * (times / self.rows)).T.dot
        decay = times * self.penalty
        if self.is_penalised:
            return lambda vector: weighted_sum(expit(negated_margins(vector))) + decay * vector
        return lambda vector: weighted_sum(expit(negated_margins(vector)))

    def hessian(self, point: Point) -> Array:
        """The second derivatives: mean(p·(1 − p)·x·xᵀ), plus the penalty."""
        total = np.diag(self.penalty)
        for part in blocks(self.rows, min(self.size, 8)):
            rows, misses = self.signed[:, part], point.misses[part]
            weighted = rows * (misses * (1 - misses))
            # The same product either way; the first is twice as quick on very thin matrices.
            total += (
                np.matvec(rows, weighted) if self.size <= 4 else weighted @ rows.T
            ) / self.rows
        return total

    def _penalties(self, vectors: Array) -> Array:
        return np.asarray((self.penalty / 2 * vectors * vectors).sum(axis=-1))


def _lesser_odds(margins: Array) -> Array:
    """e^−|m|, the odds of each row's less likely class. It cannot overflow."""
    odds = np.abs(margins)
    return np.exp(np.negative(odds, out=odds), out=odds)


def _mean_loss(margins: Array, odds: Array) -> Array:
    """The mean along the last axis of ln(1 + e⁻ᵐ), which is ln(1 + odds) − min(m, 0)."""
    rows = margins.shape[-1]
    # Logarithms are slow, so take one for each product of 1,000 terms: 2¹⁰⁰⁰ still fits a float.
    products = np.multiply.reduceat(1 + odds, np.arange(0, rows, 1_000), axis=-1)
    total: Array = np.log(products).sum(axis=-1)
    if np.minimum.reduce(total, axis=None) < 1e-4:  # adding 1 rounded away a tiny loss's digits
        total = np.log1p(odds).sum(axis=-1)
    return np.asarray((total - np.minimum(margins, 0).sum(axis=-1)) / rows)
