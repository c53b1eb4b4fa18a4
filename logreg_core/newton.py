"""Newton's method: jump to the bottom of the parabola that matches the loss here."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from logreg_core.arrays import Array
from logreg_core.objective import Objective, Point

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
    slope = objective.slope() if objective.numerical else None
    here = objective.at(parameters)
    while True:
        inverse, is_curved = _invert(objective.hessian(here))
        step = -inverse.dot(slope(here.parameters) if slope else here.gradient)
        yield NewtonStep(here, step, inverse, is_curved)

        there = _halve_until_no_worse(objective, here, step)
        if there is here or not is_curved:
            # Far from the data every p is 0 or 1 and there is no curvature to steer by.
            # There is nearer to zero.
            nearer = objective.at(here.parameters / 2)
            there = nearer if nearer.loss < there.loss * (1 - 1e-6) else there
        if there is here:
            return
        here = there


def _halve_until_no_worse(objective: Objective, here: Point, step: Array) -> Point:
    """The parabola is only right nearby, so a full step can overshoot."""
    for halvings in range(MOST_HALVINGS):
        there = objective.at(here.parameters + step / 2**halvings)
        if there.loss <= here.loss + LOSS_ROUNDING:
            return there
    return here


def _invert(hessian: Array) -> tuple[Array, bool]:
    """The inverse, leaving out flat directions, and whether there were none."""
    if not np.isfinite(hessian).all():
        return np.zeros_like(hessian), False
    # With ones on the diagonal, "flat" does not depend on the inputs' units.
    diagonal = hessian.diagonal()
    scale = np.where(diagonal > 1e-300, diagonal, np.inf)[:, None] ** -0.5
    curvatures, directions = np.linalg.eigh(hessian * scale * scale.T)
    directions *= scale
    kept = np.where(curvatures > FLAT, curvatures, np.inf)
    return (directions / kept).dot(directions.T), bool(curvatures[0] > 10 * FLAT)
