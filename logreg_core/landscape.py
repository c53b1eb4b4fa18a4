"""The loss over many parameter vectors at once, for drawing its contours."""

import numpy as np
from numpy.typing import ArrayLike

from logreg_core.errors import InputError
from logreg_core.numerics.arrays import Array, blocks, finite, quietly
from logreg_core.numerics.checks import as_numbers, as_rows, as_training_rows
from logreg_core.numerics.objective import Objective

MOST_STEPS = 30


@quietly
def losses(X: ArrayLike, y: ArrayLike, parameters: ArrayLike, penalty: ArrayLike = 0.0) -> Array:
    """The loss of each row of `parameters`. `penalty` is the l2 of each weight, or of all."""
    X, y = as_rows(X, y)
    vectors = _as_vectors("parameters", parameters, X.shape[1] + 1)
    heights = Objective(X, y, as_numbers("penalty", penalty)).losses(vectors)
    return np.fmin(heights, np.finfo(float).max)  # NaN too comes only from overflow


@quietly
def best_bias(X: ArrayLike, y: ArrayLike, weights: ArrayLike) -> Array:
    """For each row of `weights`, the bias with the least loss."""
    X, y = as_training_rows(X, y)
    vectors = _as_vectors("weights", weights, X.shape[1])
    bias = np.empty(len(vectors))
    for part in blocks(len(vectors), len(y)):
        bias[part] = _balance(finite(vectors[part].dot(X.T)), int(y.sum()))
    return finite(bias)


def _balance(scores: Array, positives: int) -> Array:
    """The bias at which the probabilities sum to the number of positives: there ∂L/∂b = 0."""
    # Begin with the right number of rows on each side. The answer is within ln(rows) of that.
    rows = scores.shape[1]
    scores.sort(axis=1)
    cut: Array = scores[:, -positives - 1] / 2 + scores[:, -positives] / 2
    # A shift of the bias multiplies all the odds alike, so the exponentials are taken only once.
    odds_against = np.exp(cut[:, None] - scores)
    shift, ones = np.zeros(len(scores)), np.ones(rows)
    for _ in range(MOST_STEPS):
        scale = np.exp(shift)[:, None]
        p = odds_against + scale
        np.divide(scale, p, out=p)
        total = p.dot(ones)
        curvature = np.maximum(total - np.square(p, out=p).dot(ones), 1e-9)
        # Newton's step. Held to 1, it cannot overshoot by more than it gains.
        step = np.clip((positives - total) / curvature, -1, 1)
        shift += step
        if np.abs(step).max() < 1e-3:  # what is left is about its square
            break
    return shift - cut


def _as_vectors(name: str, values: ArrayLike, length: int) -> Array:
    vectors = as_numbers(name, values)
    if vectors.ndim != 2 or vectors.shape[1] != length:
        raise InputError("wrong_shape", name=name, shape=vectors.shape)
    return vectors
