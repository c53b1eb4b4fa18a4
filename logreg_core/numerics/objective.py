"""The loss of `board.py` on one table, arranged to be evaluated many thousands of times.

Flip the sign of every class-0 row and y drops out of the formulas. A row's *margin* m is then z
for class 1 and −z for class 0, so it is positive where the row is classed right. Its *miss*
σ(−m) = |y − p| is the probability given to the wrong class, and its loss is ln(1 + e⁻ᵐ).

`parameters` may also be many vectors, one on each row, except in `at`.
"""

from functools import cached_property, lru_cache
from math import sqrt
from typing import NamedTuple

import numpy as np
from scipy.special import expit

from logreg_core.board import DIFFERENCE_STEP, Indices
from logreg_core.numerics.arrays import BLOCK, Array, Mask, blocks, quietly, with_ones
from logreg_core.numerics.scaling import Scaling, centred

# Below this many numbers, the time goes on calling NumPy rather than on the arithmetic.
FEW = 600
ALL = slice(None)


class Point(NamedTuple):
    """Everything that one pass over the rows tells about one parameter vector."""

    parameters: Array
    margins: Array
    misses: Array
    loss: float
    gradient: Array


class Batch:
    """Some rows. `against` is (parameters, rows), signed so that θ·against is −m."""

    def __init__(self, against: Array, penalty: Array, is_penalised: bool, numerical: bool) -> None:
        self.against, self.penalty, self.is_penalised = against, penalty, is_penalised
        self.numerical = numerical
        self.size, self.rows = against.shape
        # A small table is divided beforehand, to save a call. A large one is not worth copying.
        self._is_small = against.size < FEW
        self._pull = against.T / self.rows if self._is_small else against.T

    def margins(self, parameters: Array) -> Array:
        margins: Array = (-parameters).dot(self.against)
        return margins

    def gradient(self, parameters: Array, misses: Array | None = None) -> Array:
        """−mean(x·(y − p)) + l2·w. A long run spends its time in here."""
        if misses is None:
            if self.numerical:
                return self._differences(parameters)
            scores = parameters.dot(self.against)
            misses = expit(scores) if scores.size < FEW else _to_sigmoid(scores)
        mean: Array = misses.dot(self._pull)
        if not self._is_small:
            mean /= self.rows
        return mean + self.penalty * parameters if self.is_penalised else mean

    def losses(self, vectors: Array) -> Array:
        """The loss of each parameter vector in (vectors, parameters)."""
        if len(vectors) > 1 and len(vectors) * self.rows > BLOCK:
            parts = blocks(len(vectors), self.rows)
            return np.concatenate([self.losses(vectors[part]) for part in parts])
        margins = self.margins(vectors)
        return self._loss(vectors, margins, _lesser_odds(margins))

    def _differences(self, parameters: Array) -> Array:
        """Central differences, with every nudged loss taken in one call."""
        nudged = parameters[..., None, None, :] + _nudges(self.size)
        heights = self.losses(nudged.reshape(-1, self.size)).reshape(nudged.shape[:-1])
        return (heights[..., 0] - heights[..., 1]) / (2 * DIFFERENCE_STEP)

    def _loss(self, parameters: Array, margins: Array, odds: Array) -> Array:
        """ln(1 + e⁻ᵐ) is ln(1 + odds) − min(m, 0). It writes over `odds`, to save time."""
        total = np.log1p(odds, out=odds).sum(axis=-1)
        mean: Array = (total - np.minimum(margins, 0, out=odds).sum(axis=-1)) / self.rows
        if self.is_penalised:
            mean += (self.penalty / 2 * parameters * parameters).sum(axis=-1)
        return mean


class Objective(Batch):
    """`penalty` is the l2 of each weight. `numerical` takes gradients by central differences.

    With `units`, the inputs are `units.inputs(X)`, made without another copy of the table.
    """

    _latest: Point | None = None

    def __init__(
        self,
        X: Array,
        y: Array,
        penalty: Array | float = 0.0,
        numerical: bool = False,
        units: Scaling | None = None,
    ) -> None:
        against = np.empty((X.shape[1] + 1, len(y)))
        against[-1] = 1 - 2 * y  # the bias is the weight of one more input, which is always 1
        inputs = X if units is None else units.inputs(X, out=against[:-1].T)
        np.multiply(inputs.T, against[-1], out=against[:-1])
        penalties = np.zeros(len(against))
        penalties[:-1] = penalty
        super().__init__(against, penalties, bool(penalties.any()), numerical)

    @classmethod
    def centred(cls, X: Array, y: Array) -> tuple["Objective", Scaling]:
        """In the units that suit Newton's method. The table is copied only once."""
        design = with_ones(X)
        inputs = design[:, :-1]
        units = centred(inputs)
        units.inputs(inputs, out=inputs)
        design *= (1 - 2 * y)[:, None]
        return cls._of(design.T, np.zeros(design.shape[1])), units

    @classmethod
    def _of(cls, against: Array, penalty: Array) -> "Objective":
        made = cls.__new__(cls)
        Batch.__init__(made, against, penalty, bool(penalty.any()), numerical=False)
        return made

    def at(self, parameters: Array) -> Point:
        """The loss and its gradient share their exponentials, so the latest pair is kept."""
        if self._latest is None or self._latest.parameters is not parameters:
            margins = self.margins(parameters)
            odds = _lesser_odds(margins)
            # σ(−m) is odds / (1 + odds) for a row classed right, and 1 / (1 + odds) otherwise.
            misses = np.maximum(odds, margins < 0)
            misses /= odds + 1
            loss = self._loss(parameters, margins, odds)
            gradient = self.gradient(parameters, misses)
            self._latest = Point(parameters, margins, misses, float(loss), gradient)
        return self._latest

    @quietly
    def hessian(self, point: Point) -> Array:
        """The second derivatives: mean(p·(1 − p)·x·xᵀ), plus the penalty."""
        # The root of p·(1 − p), which keeps its digits this way where p is nearly 0 or 1.
        roots = 0.5 / sqrt(self.rows) / np.cosh(point.margins / 2)
        total = np.diag(self.penalty)
        for part in blocks(self.rows, min(self.size, 32)):
            weighted = self.against[:, part] * roots[part]
            total += weighted @ weighted.T
        return total

    def only(self, rows: Mask | slice = ALL, inputs: Mask | None = None) -> "Objective":
        """A part of the table, copied once."""
        kept = np.arange(self.size) if inputs is None else np.flatnonzero(np.append(inputs, True))
        against = (
            self.against[kept, rows]
            if isinstance(rows, slice)
            else self.against[np.ix_(kept, rows)]
        )
        return self._of(np.ascontiguousarray(against), self.penalty[kept])

    def take(self, chosen: Indices) -> Batch:
        against = self._row_by_row.take(chosen, axis=0).T
        return Batch(against, self.penalty, self.is_penalised, self.numerical)

    @cached_property
    def _row_by_row(self) -> Array:
        return np.ascontiguousarray(self.against.T)


@lru_cache(maxsize=8)
def _nudges(size: int) -> Array:
    """Up and down along each parameter, as (parameters, 2, parameters)."""
    return DIFFERENCE_STEP * np.stack([np.eye(size), -np.eye(size)], axis=1)


def _to_sigmoid(z: Array) -> Array:
    """1 / (1 + e⁻ᶻ) in place. On many numbers, it is several times as quick as `expit`."""
    np.exp(np.negative(z, out=z), out=z)
    z += 1
    return np.reciprocal(z, out=z)


def _lesser_odds(margins: Array) -> Array:
    """e^−|m|, the odds of each row's less likely class. It cannot overflow."""
    odds = np.abs(margins)
    return np.exp(np.negative(odds, out=odds), out=odds)
