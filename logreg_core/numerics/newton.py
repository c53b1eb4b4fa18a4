"""Newton's method: jump to the bottom of the parabola that matches the loss here."""

from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

import numpy as np

from logreg_core.numerics.arrays import Array
from logreg_core.numerics.objective import Objective, Point

MOST_HALVINGS = 30
# A direction with less than this share of the greatest curvature is lost in rounding.
FLAT = 1e-14
LOSS_ROUNDING = 1e-14


class NewtonStep(NamedTuple):
    point: Point
    step: Array  # the full step from the point, before any halving
    inverse_hessian: Array
    is_curved: bool  # in every direction, so that the step can be trusted


def newton_steps(objective: Objective, parameters: Array) -> Iterator[NewtonStep]:
    """Every point on the way, the start first. Ends only if no step helps."""
    here = objective.at(parameters)
    while True:
        inverse, is_curved = invert(objective.hessian(here))
        step = -inverse.dot(here.gradient)
        yield NewtonStep(here, step, inverse, is_curved)

        there, _ = halve_until_no_worse(objective, here, step)
        if there is here or not is_curved:
            # With huge parameters every p is 0 or 1, and there is no curvature to steer by.
            # Shrinking them brings it back.
            nearer = objective.at(here.parameters / 2)
            there = nearer if nearer.loss < there.loss * (1 - 1e-6) else there
        if there is here:
            return
        here = there


def halve_until_no_worse(objective: Objective, here: Point, step: Array) -> tuple[Point, float]:
    """Where the step ends, and the share of it taken. The parabola is only right nearby."""
    for halvings in range(MOST_HALVINGS):
        there = objective.at(here.parameters + step / 2**halvings)
        if there.loss <= here.loss + LOSS_ROUNDING:
            return there, 0.5**halvings
    return here, 0.0


def invert(matrix: Array) -> tuple[Array, bool]:
    """A symmetric matrix's inverse, leaving out flat directions, and whether there were none."""
    with suppress(np.linalg.LinAlgError):
        inverse = np.asarray(np.linalg.inv(matrix), dtype=np.float64)
        # These products are 1 for unrelated directions, and grow as the matrix nears singular.
        if all(0 < product < 1e10 for product in (inverse * matrix).diagonal().tolist()):
            return inverse, True
    if not np.isfinite(matrix).all():
        return np.zeros_like(matrix), False
    # With ones on the diagonal, "flat" does not depend on the inputs' units.
    scale = np.maximum(matrix.diagonal(), 1e-300)[:, None] ** -0.5
    curvatures, directions = np.linalg.eigh(matrix * scale * scale.T)
    flat = curvatures.searchsorted(FLAT)  # they come least first
    curved = directions[:, flat:] * scale
    return (curved / curvatures[flat:]).dot(curved.T), bool(curvatures.min(initial=1) > 10 * FLAT)


def mended(inverse: Array, step: Array, change: Array) -> Array:
    """The BFGS update: the nearest inverse Hessian that turns the gradient's change into `step`."""
    curvature, expected = step.dot(change), inverse.dot(change)
    correction = (step * (1 + change.dot(expected) / curvature) / 2 - expected) / curvature
    half = step[:, None] * correction
    return np.asarray(inverse + half + half.T)
