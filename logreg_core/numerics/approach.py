"""Get near the best fit cheaply, so that Newton's method needs only a step or two."""

from math import inf, log

import numpy as np

from logreg_core.numerics.arrays import Array
from logreg_core.numerics.newton import LOSS_ROUNDING, invert, mended
from logreg_core.numerics.objective import Objective
from logreg_core.numerics.separation import Mask

# An input repeats the earlier ones if they explain all but this share of its variance.
UNEXPLAINED = 1e-13
# A rough answer needs only so many rows for each parameter, and at least SAMPLE in all.
ROWS_EACH, SAMPLE = 150, 2_000
MOST_STEPS = 25


def prepare(X: Array, y: Array, close_enough: float) -> tuple[Mask, Objective, Array]:
    """Which inputs are not redundant, the loss over those, and where to start."""
    stride = max(len(y) // max(ROWS_EACH * X.shape[1], SAMPLE), 1)
    # An odd stride, because rows often alternate between the classes.
    sample, outcomes = np.asfortranarray(X[:: stride | 1]), y[:: stride | 1]
    mean, covariance, used = _moments(sample)
    if len(outcomes) < len(y) and not (used.all() and 0 < outcomes.sum() < len(outcomes)):
        sample, outcomes = X, y
        mean, covariance, used = _moments(X)
    if not used.all():
        X = sample = X[:, used]
        mean, covariance = mean[used], covariance[used][:, used]

    objective = Objective(X, y)
    guess = _first_guess(sample, outcomes, mean, covariance)
    rough = objective if sample is X or len(outcomes) == len(y) else Objective(sample, outcomes)
    if not objective.at(guess).loss < log(2):  # no better than tossing a coin
        guess = np.zeros_like(guess)
    inverse, _ = invert(rough.hessian(rough.at(guess)))
    return used, objective, _quasi_newton(objective, guess, inverse, close_enough)


def _moments(X: Array) -> tuple[Array, Array, Mask]:
    """The means, the covariances, and which inputs are not constant or a mix of earlier ones."""
    mean, squares = X.sum(axis=0) / len(X), X.T @ X / len(X)
    covariance = unexplained = squares - mean * mean[:, None]
    least = UNEXPLAINED * squares.diagonal()
    try:
        independent = np.square(np.linalg.cholesky(covariance).diagonal()) > least
    except np.linalg.LinAlgError:
        independent = np.zeros(len(mean), dtype=bool)
    if not independent.all():  # the same elimination, stepping over whatever is redundant
        for index in range(len(mean)):
            shared = unexplained[index]
            independent[index] = shared[index] > least[index]
            if independent[index]:
                unexplained = unexplained - shared / shared[index] * shared[:, None]
    return mean, covariance, independent


def _first_guess(X: Array, y: Array, mean: Array, covariance: Array) -> Array:
    """The best fit if each class were a bell curve. It saves about half of the steps."""
    share = y.sum() / len(y)
    apart = (y.dot(X) / len(y) - share * mean) / (share * (1 - share))  # the classes' two means
    midway = mean + (0.5 - share) * apart
    within_classes = covariance - share * (1 - share) * apart * apart[:, None]
    weights = invert(within_classes)[0].dot(apart)
    return np.append(weights, log(share / (1 - share)) - weights.dot(midway))


def _quasi_newton(objective: Objective, guess: Array, inverse: Array, close_enough: float) -> Array:
    """Newton's steps with one rough inverse Hessian, mended after each, while they go well."""
    here, before = objective.at(guess), inf
    for _ in range(MOST_STEPS):
        step = -inverse.dot(here.gradient)
        promise = -step.dot(here.gradient)  # about the mean of p·(1 − p)·move²
        if not (close_enough / 20) ** 2 < promise < before:
            break
        there = objective.at(here.parameters + step)
        if not there.loss <= here.loss + LOSS_ROUNDING:
            break
        inverse = mended(inverse, step, there.gradient - here.gradient)
        here, before = there, promise
    return here.parameters
