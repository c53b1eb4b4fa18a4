"""Two things to hold logistic regression against: a straight line, and squared error."""

import numpy as np
from numpy.typing import ArrayLike
from scipy.special import expit

from logreg_core.limits import check_limit
from logreg_core.numerics.arrays import Array, finite, quietly, with_ones
from logreg_core.numerics.checks import as_count, as_positive, as_rows, as_vector
from logreg_core.numerics.scaling import standardized


@quietly
def straight_line(X: ArrayLike, y: ArrayLike) -> Array:
    """Linear regression: the [weights..., bias] with the least squared error, and no sigmoid."""
    X, y = as_rows(X, y)
    scaling = standardized(X)
    solution = np.linalg.lstsq(with_ones(scaling.inputs(X)), y)[0]
    return finite(scaling.to_data(np.asarray(solution, dtype=np.float64)))


@quietly
def squared_error_descent(
    X: ArrayLike, y: ArrayLike, rate: float, epochs: int, start: ArrayLike
) -> Array:
    """The history of plain descent on ½·mean((y − p)²), one parameter vector on each row."""
    X, y = as_rows(X, y)
    rate, epochs = as_positive("rate", rate), as_count("epochs", epochs)
    check_limit("epochs", epochs)
    design = with_ones(X)
    history = np.empty((epochs + 1, design.shape[1]))
    history[0] = as_vector("start", start, design.shape[1])
    for epoch in range(epochs):
        p = expit(design.dot(history[epoch]))
        # Cross-entropy cancels this p·(1 − p). Here it stays, so a confident mistake hardly pulls.
        gradient = ((p - y) * p * (1 - p)).dot(design) / len(y)
        history[epoch + 1] = history[epoch] - rate * gradient
    return finite(history)
