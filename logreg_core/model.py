"""The formulas of `board.py` for any caller: lists or data frames in, checked, and finite out."""

import numpy as np
from numpy.typing import ArrayLike, NDArray

from logreg_core import board
from logreg_core.board import DIFFERENCE_STEP, Rows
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


@quietly
def sigmoid(z: ArrayLike) -> Array:
    """σ(z) = 1 / (1 + e⁻ᶻ).

    >>> sigmoid([-1e9, 0, 1e9])
    array([0. , 0.5, 1. ])
    """
    return board.sigmoid(as_numbers("z", z, allow_infinite=True))


@quietly
def score(X: ArrayLike, weights: ArrayLike, bias: float) -> Array:
    """z = X·w + b for each row."""
    X = as_inputs(X)
    return finite(board.score(X, _as_parameters(X, weights, bias)))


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
    """Each row's loss.

    >>> cross_entropy([-1e9, 1e9], [1, 1]).tolist()
    [1000000000.0, 0.0]
    """
    z, y = as_numbers("z", z), as_outcomes(y)
    if z.ndim and y.ndim and z.shape != y.shape:
        raise InputError("wrong_shape", name="y", shape=y.shape)
    return board.cross_entropy(z, y)


@quietly
def loss(X: ArrayLike, y: ArrayLike, weights: ArrayLike, bias: float, l2: float = 0.0) -> float:
    """The mean cross-entropy, plus (l2/2)·|w|²."""
    rows = _as_rows(X, y, l2)
    # A NaN comes only from overflow.
    return float(np.fmin(rows.loss(_as_parameters(rows.X, weights, bias)), np.finfo(float).max))


@quietly
def gradient(X: ArrayLike, y: ArrayLike, weights: ArrayLike, bias: float, l2: float = 0.0) -> Array:
    """The loss's slope along each weight, then along the bias.

    >>> gradient([2, 4, 6, 8, 10, 12, 14], [0, 0, 0, 1, 1, 1, 1], [0], 0).round(3)
    array([-2.286, -0.071])
    """
    rows = _as_rows(X, y, l2)
    return finite(rows.gradient(_as_parameters(rows.X, weights, bias)))


@quietly
def numerical_gradient(
    X: ArrayLike,
    y: ArrayLike,
    weights: ArrayLike,
    bias: float,
    l2: float = 0.0,
    step: float = DIFFERENCE_STEP,
) -> Array:
    """The gradient by central differences."""
    rows = _as_rows(X, y, l2)
    parameters = _as_parameters(rows.X, weights, bias)
    return finite(board.central_differences(rows.loss, parameters, as_positive("step", step)))


def _as_rows(X: ArrayLike, y: ArrayLike, l2: float) -> Rows:
    return Rows(*as_rows(X, y), as_number("l2", l2, low=0))


def _as_parameters(X: Array, weights: ArrayLike, bias: float) -> Array:
    return np.append(as_vector("weights", weights, X.shape[1]), as_number("bias", bias))
