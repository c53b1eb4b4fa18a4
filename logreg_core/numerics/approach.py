"""Get near the best fit cheaply, so that Newton's method needs only a step or two."""

from contextlib import suppress
from math import inf, log

import numpy as np

from logreg_core.numerics.arrays import Array, Mask
from logreg_core.numerics.newton import invert, mended
from logreg_core.numerics.objective import Objective

# An input repeats the earlier ones if they explain all but this share of its variance.
UNEXPLAINED = 1e-13
# A rough answer needs only a tenth of the rows, but this many for each parameter, and in all.
ROWS_EACH, SAMPLE = 30, 1_000
MOST_STEPS = 25


def prepare(objective: Objective, close_enough: float) -> tuple[Mask, Objective, Array]:
    """Which inputs are not redundant, the loss over those, and where to start."""
    # An odd stride, because rows often alternate between the classes.
    stride = min(objective.rows // max(ROWS_EACH * objective.size, SAMPLE), 10) | 1
    sample = objective.only(rows=slice(None, None, stride)) if stride > 1 else objective
    mean, covariance, used = _moments(sample)
    if stride > 1 and not (used.all() and np.ptp(sample.against[-1]) > 0):
        sample = objective
        mean, covariance, used = _moments(sample)
    if not used.all():
        sample = objective = objective.only(inputs=used)
        mean, covariance = mean[used], covariance[used][:, used]

    guess = _unless_worse_than_a_coin(sample, _first_guess(sample, mean, covariance))
    near = _quasi_newton(objective, sample, guess, (close_enough / 12) ** 2)
    return used, objective, _unless_worse_than_a_coin(objective, near)


def _unless_worse_than_a_coin(objective: Objective, parameters: Array) -> Array:
    return parameters if objective.at(parameters).loss < log(2) else np.zeros_like(parameters)


def _moments(table: Objective) -> tuple[Array, Array, Mask]:
    """The means, the covariances, and which inputs are not constant or a mix of earlier ones."""
    products = table.against @ table.against.T / table.rows  # in which the rows' signs cancel
    mean, least = products[-1, :-1], UNEXPLAINED * products.diagonal()[:-1]
    covariance = unexplained = products[:-1, :-1] - mean * mean[:, None]
    with suppress(np.linalg.LinAlgError):
        independent = np.square(np.linalg.cholesky(covariance).diagonal()) > least
        if independent.all():
            return mean, covariance, independent
    # The same elimination by hand, stepping over whatever is redundant.
    independent = np.zeros(len(mean), dtype=bool)
    for index in range(len(mean)):
        shared = unexplained[index]
        if shared[index] > least[index]:
            independent[index] = True
            unexplained = unexplained - shared / shared[index] * shared[:, None]
    return mean, covariance, independent


def _first_guess(table: Objective, mean: Array, covariance: Array) -> Array:
    """The best fit if each class were a bell curve. It saves about half of the steps."""
    # Of the rows of class 1: each input's sum, then their number.
    sums = -table.against.dot(table.against[-1] < 0) / table.rows
    share = sums[-1]
    apart = (sums[:-1] - share * mean) / (share * (1 - share))  # the classes' two means
    midway = mean + (0.5 - share) * apart
    within_classes = covariance - share * (1 - share) * apart * apart[:, None]
    weights = invert(within_classes)[0].dot(apart)
    return np.append(weights, log(share / (1 - share)) - weights.dot(midway))


def _quasi_newton(objective: Objective, sample: Objective, here: Array, enough: float) -> Array:
    """Newton's steps with the sample's inverse Hessian, mended after each, while they go well."""
    inverse, _ = invert(sample.hessian(sample.at(here)))
    gradient = sample.at(here).gradient if sample is objective else objective.gradient(here)
    before, last = inf, here
    for _ in range(MOST_STEPS):
        step = -inverse.dot(gradient)
        promise = -step.dot(gradient)  # about the mean of p·(1 − p)·move²
        if not 0 <= promise < before:
            return last
        if promise < enough:
            break
        last, here, before = here, here + step, promise
        # Newton will want the whole point at which this ends, so near the end take that.
        new = objective.at(here).gradient if promise < 1e3 * enough else objective.gradient(here)
        inverse, gradient = mended(inverse, step, new - gradient), new
    return here
