"""The whole method, as it is written on the board. Start reading here.

    z = X·w + b      p = σ(z)      L = mean cross-entropy + (l2/2)·|w|²      θ ← θ − rate·∂L/∂θ

X is (rows, inputs) and y holds 0 and 1. The parameters θ are one vector, [weights..., bias].
`descend` runs `train`, below, on a table from `numerics/` that gives the same numbers sooner.
"""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from typing import Any, Protocol, TypeAlias, TypeVar

import numpy as np
from numpy.typing import NDArray

Array: TypeAlias = NDArray[np.float64]
Indices: TypeAlias = NDArray[np.intp]
# What a method carries from one step to the next, such as a velocity.
Memory: TypeAlias = dict[str, Any]

DIFFERENCE_STEP = 1e-4


def score(X: Array, parameters: Array) -> Array:
    """z = X·w + b for each row: the log-odds of class 1."""
    weights, bias = parameters[:-1], parameters[-1]
    z: Array = X @ weights + bias
    return z


def sigmoid(z: Array) -> Array:
    """σ(z), which turns any score into a probability."""
    p: Array = 1 / (1 + np.exp(-z))
    return p


def cross_entropy(z: Array, y: Array) -> Array:
    """Each row's loss: −ln p where y is 1, and −ln(1 − p) where y is 0.

    Those equal ln(1 + e⁻ᶻ) and ln(1 + eᶻ). Going through p would round it to 0 or 1 first.
    """
    return np.logaddexp(0.0, np.where(y == 1, -z, z))


@dataclass(frozen=True, eq=False)
class Rows:
    """Rows to learn from. Their loss is a hill, and the parameters are a place on it."""

    X: Array
    y: Array
    l2: float = 0.0

    def loss(self, parameters: Array) -> float:
        weights = parameters[:-1]
        z = score(self.X, parameters)
        return float(cross_entropy(z, self.y).mean() + self.l2 / 2 * weights @ weights)

    def gradient(self, parameters: Array) -> Array:
        """The loss's slope along each parameter. It points uphill."""
        weights = parameters[:-1]
        error = self.y - sigmoid(score(self.X, parameters))
        along_weights = -(error / len(error)) @ self.X + self.l2 * weights
        along_bias = -error.mean()
        return np.append(along_weights, along_bias)

    def take(self, chosen: Indices) -> "Rows":
        return Rows(self.X[chosen], self.y[chosen], self.l2)


def central_differences(
    loss: Callable[[Array], float], parameters: Array, step: float = DIFFERENCE_STEP
) -> Array:
    """The same slopes without calculus: nudge each parameter both ways and watch the loss."""
    nudges = step * np.eye(len(parameters))
    return np.array([(loss(parameters + h) - loss(parameters - h)) / (2 * step) for h in nudges])


class Hill(Protocol):
    """All that a step downhill needs to know of the rows."""

    def gradient(self, parameters: Array) -> Array: ...


SomeHill = TypeVar("SomeHill", bound=Hill)
Step: TypeAlias = Callable[[SomeHill, Array, Array, Memory], tuple[Array, Memory]]


def plain_step(rows: Hill, parameters: Array, rate: Array, memory: Memory) -> tuple[Array, Memory]:
    """One step against the gradient. `methods.py` has three cleverer ones."""
    return parameters - rate * rows.gradient(parameters), memory


def batches(rows: int, size: int, random: np.random.Generator | None = None) -> Iterator[Indices]:
    """One epoch's rows, so many at a time: in order, or shuffled by `random`.

    >>> [batch.tolist() for batch in batches(7, 3)]
    [[0, 1, 2], [3, 4, 5], [6]]
    """
    order = np.arange(rows) if random is None else random.permutation(rows)
    return (order[first : first + size] for first in range(0, rows, size))


def train(
    epochs: Iterable[Iterable[SomeHill]],
    step: Step[SomeHill],
    parameters: Array,
    rate: Array,
    memory: Memory,
) -> Iterator[tuple[Array, Memory]]:
    """Take a step for each batch of rows, and tell where each epoch ends.

    Seven students, all in one batch, for 2,001 epochs:

    >>> hours, passed = np.arange(2.0, 16, 2)[:, None], np.array([0, 0, 0, 1, 1, 1, 1])
    >>> students = Rows(hours, passed)
    >>> *_, (parameters, _) = train([[students]] * 2001, plain_step, np.zeros(2), 0.5, {})
    >>> parameters.round(3), round(students.loss(parameters), 3)
    (array([  2.039, -14.105]), 0.036)
    """
    for epoch in epochs:
        for rows in epoch:
            parameters, memory = step(rows, parameters, rate, memory)
        yield parameters, memory
