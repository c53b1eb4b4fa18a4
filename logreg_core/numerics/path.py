"""The best fit at each of many penalties. Neighbours are alike, so each one starts the next."""

from collections.abc import Callable
from math import inf, log
from typing import NamedTuple

import numpy as np

from logreg_core.numerics.arrays import Array
from logreg_core.numerics.newton import mended, newton_steps
from logreg_core.numerics.objective import Objective, Point

Progress = Callable[[float], None] | None

MOST_HESSIANS = 500
# Stop when a step promises to save less than this share of the loss. That step is still taken.
NEGLIGIBLE = 1e-13
# A step that promises more than this share of what the last one did calls for a new Hessian.
SLOW = 0.3


class Optimum(NamedTuple):
    place: float  # ln(l2)
    parameters: Array
    tangent: Array  # how the parameters change with the place
    loss: float


def follow(objective: Objective, l2s: Array, progress: Progress) -> Array:
    """The optimum under each multiple of the objective's penalty. `l2s` are positive, and fall."""
    unit = objective.penalty
    path: list[Optimum] = []
    for l2 in l2s.tolist():
        objective.penalty = l2 * unit
        point, step, inverse = _minimise(objective, _start(objective, path, log(l2)))
        parameters = point.parameters + step
        # The gradient is zero all along the path, so its derivative is too: H·tangent + l2·w = 0.
        tangent = -inverse.dot(objective.penalty * parameters)
        path.append(Optimum(log(l2), parameters, tangent, point.loss))
        if progress:
            progress(len(path) / len(l2s))
    return np.array([optimum.parameters for optimum in path]).reshape(-1, objective.size)


def _start(objective: Objective, path: list[Optimum], place: float) -> Array:
    """Carry on the cubic through the last two optima, unless that is worse than staying put."""
    if len(path) >= 2 and (gap := path[-1].place - path[-2].place):
        older, last = path[-2:]
        t = (place - last.place) / gap
        guess = (
            last.parameters
            + t * t * (2 * t + 3) * (older.parameters - last.parameters)
            + gap * t * (t + 1) * (t * older.tangent + (t + 1) * last.tangent)
        )
        if objective.at(guess).loss <= last.loss:
            return guess
    return path[-1].parameters.copy() if path else np.zeros(objective.size)


def _minimise(objective: Objective, start: Array) -> tuple[Point, Array, Array]:
    """A point next to the optimum, the step that is left, and the inverse Hessian there.

    A Hessian costs several gradients, so each is mended and used again while its steps go well.
    """
    for _ in range(MOST_HESSIANS):
        steps = newton_steps(objective, start)
        here, step, inverse, _ = next(steps)
        before = inf
        while NEGLIGIBLE * here.loss < (promise := -step.dot(here.gradient)) < SLOW * before:
            there = objective.at(here.parameters + step)
            if not there.loss < here.loss:
                break
            inverse = mended(inverse, step, there.gradient - here.gradient)
            here, step, before = there, -inverse.dot(there.gradient), promise
        if abs(promise) <= NEGLIGIBLE * here.loss:
            return here, step, inverse
        if before == inf:  # even Newton's own step overshot, so let it be shortened
            shortened = next(steps, None)
            if shortened is None or not shortened.point.loss < here.loss:
                break  # only rounding is left
            here = shortened.point
        start = here.parameters
    return here, np.zeros_like(step), inverse
