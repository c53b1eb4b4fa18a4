"""Four ways downhill. Each yields the parameters after every update, the start first."""

from collections.abc import Callable, Iterator
from itertools import count
from math import inf, sqrt
from typing import TypeAlias

import numpy as np

from logreg_core.numerics.arrays import Array
from logreg_core.numerics.newton import LOSS_ROUNDING, newton_steps
from logreg_core.numerics.objective import Objective

Method: TypeAlias = Callable[[Objective, Array, float], Iterator[Array]]

MOMENTUM = 0.9
ADAM_MEAN_DECAY, ADAM_SQUARE_DECAY, ADAM_EPSILON = 0.9, 0.999, 1e-8


def plain(objective: Objective, parameters: Array, rate: float) -> Iterator[Array]:
    """new = old − rate × gradient."""
    rate_times_gradient = objective.slope(times=rate)
    while True:
        yield parameters
        parameters = parameters - rate_times_gradient(parameters)


def momentum(objective: Objective, parameters: Array, rate: float) -> Iterator[Array]:
    """Like a ball, keep most of the last step's speed."""
    rate_times_gradient = objective.slope(times=rate)
    velocity = np.zeros_like(parameters)
    while True:
        yield parameters
        velocity = MOMENTUM * velocity - rate_times_gradient(parameters)
        parameters = parameters + velocity


def adam(objective: Objective, parameters: Array, rate: float) -> Iterator[Array]:
    """Divide each parameter's recent mean gradient by its recent size, so all move alike."""
    slope = objective.slope()
    mean = size = np.zeros_like(parameters)
    old_share, new_share = sqrt(ADAM_SQUARE_DECAY), sqrt(1 - ADAM_SQUARE_DECAY)
    for epoch in count(1):
        yield parameters
        gradient = slope(parameters)
        mean = ADAM_MEAN_DECAY * mean + (1 - ADAM_MEAN_DECAY) * gradient
        # The root of the mean square, by hypot because a square could overflow.
        size = np.hypot(old_share * size, new_share * gradient)
        # Both averages began at zero, so early on they fall short by these factors.
        mean_short, size_short = 1 - ADAM_MEAN_DECAY**epoch, sqrt(1 - ADAM_SQUARE_DECAY**epoch)
        parameters = parameters - rate / mean_short * mean / (size / size_short + ADAM_EPSILON)


def newton(objective: Objective, parameters: Array, rate: float) -> Iterator[Array]:
    """The curvature sets the step, so there is no rate. Ends once nothing is left to gain."""
    before = inf
    for point, *_ in newton_steps(objective, parameters):
        yield point.parameters
        if before - point.loss <= LOSS_ROUNDING:
            return
        before = point.loss


METHODS: dict[str, Method] = {"plain": plain, "momentum": momentum, "adam": adam, "newton": newton}
