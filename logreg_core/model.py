"""The model, as it is written on the board. Start reading here.

    z = X·w + b        p = σ(z)        loss = mean cross-entropy + (l2/2)·|w|²

X is (rows, inputs) and y holds 0 and 1. A parameter vector is [weights..., bias].
"""

from collections.abc import Callable

import numpy as np
from numpy.typing import ArrayLike, NDArray
from scipy.special import expit

from logreg_core.errors import InputError
from logreg_core.numerics.arrays import Array, finite, quietly
from logreg_core.numerics.checks import (
    as_inputs,
    as_number,
    as_numbers,
    as_outcomes,
    as_positive,
    as_rows,
    as_vector,
)

DIFFERENCE_STEP = 1e-4


def sigmoid(z: ArrayLike) -> Array:
    """σ(z) = 1 / (1 + e⁻ᶻ), which turns any score into a probability.

    >>> sigmoid([-1e9, 0, 1e9])
    array([0. , 0.5, 1. ])
    """
    return expit(as_numbers("z", z, allow_infinite=True))


@quietly
def score(X: ArrayLike, weights: ArrayLike, bias: float) -> Array:
    """z = X·w + b for each row: the log-odds of class 1."""
    X = as_inputs(X)
    return finite(X @ as_vector("weights", weights, X.shape[1]) + as_number("bias", bias))


def probability(X: ArrayLike, weights: ArrayLike, bias: float) -> Array:
    """Each row's probability of class 1."""
    return sigmoid(score(X, weights, bias))


def predict(
    X: ArrayLike, weights: ArrayLike, bias: float, threshold: float = 0.5
) -> NDArray[np.int64]:
    """Each row's class: 1 where its probability reaches the threshold.

    >>> predict([6, 7, 8], [1], -7)
    array([0, 1, 1])
    """
    threshold = as_number("threshold", threshold, low=0, high=1)
    return (probability(X, weights, bias) >= threshold).astype(np.int64)


@quietly
def cross_entropy(z: ArrayLike, y: ArrayLike) -> Array:
    """Each row's loss: −ln p where y is 1, and −ln(1 − p) where y is 0.

    Those equal ln(1 + e⁻ᶻ) and ln(1 + eᶻ). Going through p would round it to 0 or 1 first.

    >>> cross_entropy([-1e9, 1e9], [1, 1]).tolist()
    [1000000000.0, 0.0]
    """
    z, y = as_numbers("z", z), as_outcomes(y)
    if z.ndim and y.ndim and z.shape != y.shape:
        raise InputError("wrong_shape", name="y", shape=y.shape)
    return np.logaddexp(0.0, np.where(y == 1, -z, z))


@quietly
def loss(X: ArrayLike, y: ArrayLike, weights: ArrayLike, bias: float, l2: float = 0.0) -> float:
    """The mean cross-entropy, plus (l2/2)·|w|²."""
    X, y = as_rows(X, y)
    weights, l2 = as_vector("weights", weights, X.shape[1]), as_number("l2", l2, low=0)
    mean = cross_entropy(score(X, weights, bias), y).mean()
    return float(finite(mean + (l2 / 2 * weights) @ weights))


@quietly
def gradient(X: ArrayLike, y: ArrayLike, weights: ArrayLike, bias: float, l2: float = 0.0) -> Array:
    """The loss's slope along each parameter: −mean(x·(y − p)) + l2·w, then −mean(y − p).

    >>> gradient([2, 4, 6, 8, 10, 12, 14], [0, 0, 0, 1, 1, 1, 1], [0], 0).round(3)
    array([-2.286, -0.071])
    """
    X, y = as_rows(X, y)
    weights, l2 = as_vector("weights", weights, X.shape[1]), as_number("l2", l2, low=0)
    error = y - probability(X, weights, bias)
    return finite(np.append(-(error / len(y)) @ X + l2 * weights, -error.mean()))


@quietly
def numerical_gradient(
    X: ArrayLike,
    y: ArrayLike,
    weights: ArrayLike,
    bias: float,
    l2: float = 0.0,
    step: float = DIFFERENCE_STEP,
) -> Array:
    """The same slopes without calculus: nudge each parameter both ways and watch the loss."""
    X, y = as_rows(X, y)
    parameters = np.append(as_vector("weights", weights, X.shape[1]), as_number("bias", bias))

    def losses(nudged: Array) -> Array:
        return np.array([loss(X, y, vector[:-1], vector[-1], l2) for vector in nudged])

    slope = central_differences(losses, len(parameters), as_positive("step", step))
    return finite(slope(parameters))


def central_differences(
    losses: Callable[[Array], Array], size: int, step: float = DIFFERENCE_STEP
) -> Callable[[Array], Array]:
    """The function θ → (L(θ + step) − L(θ − step)) / (2·step), one parameter at a time.

    `losses` gets all the nudged vectors as one batch.
    """
    nudges = step * np.vstack([np.eye(size), -np.eye(size)])

    def slope(parameters: Array) -> Array:
        heights = losses(parameters + nudges)
        rises: Array = heights[:size] - heights[size:]
        return rises / (2 * step)

    return slope
