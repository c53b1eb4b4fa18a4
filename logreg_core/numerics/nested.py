"""Refit a model many times, each time without some of its inputs.

Every smaller model starts from the parabola of the full one, and they all take their quasi-Newton
(BFGS) steps together, so that a round reads the table once and needs no new Hessian.
"""

import numpy as np
from numpy.typing import NDArray

from logreg_core.numerics.arrays import Array, blocks
from logreg_core.numerics.newton import invert, mended
from logreg_core.numerics.objective import Batch, Objective
from logreg_core.numerics.optimum import minimise

MOST_ROUNDS = 20
CLOSE_ENOUGH = 1e-9  # in deviance


def least_losses_without(objective: Objective, best: Array, dropped: NDArray[np.bool_]) -> Array:
    """For each row of `dropped`, the least loss with those parameters held at 0."""
    hessian = objective.hessian(objective.at(best))
    inverses = np.zeros((*dropped.shape, objective.size))
    for inverse, kept in zip(inverses, ~dropped, strict=True):
        inverse[np.ix_(kept, kept)] = invert(hessian[np.ix_(kept, kept)])[0]
    here = inverses @ (hessian @ best)
    losses, slopes = _losses_and_slopes(objective, here)

    for _ in range(MOST_ROUNDS):
        steps = -np.matvec(inverses, slopes)
        going = np.flatnonzero(~(-np.vecdot(steps, slopes) * objective.rows < CLOSE_ENOUGH))
        if not len(going):
            return losses
        there = here[going] + steps[going]
        new_losses, new_slopes = _losses_and_slopes(objective, there)
        # A step that overshoots is not taken, but it still shows the curvature on its way.
        for model, slope in zip(going, new_slopes, strict=True):
            inverses[model] = mended(inverses[model], steps[model], slope - slopes[model])
        better = new_losses <= losses[going] + 1e-15
        moved = going[better]
        here[moved], losses[moved], slopes[moved] = (
            there[better],
            new_losses[better],
            new_slopes[better],
        )

    for model in going:  # the few that are far from any parabola
        losses[model] = minimise(objective.only(inputs=~dropped[model, :-1])).point.loss
    return losses


def _losses_and_slopes(objective: Objective, vectors: Array) -> tuple[Array, Array]:
    """A few rows at a time, which stay in the processor's cache for every vector."""
    losses, slopes = np.zeros(len(vectors)), np.zeros_like(vectors)
    for part in blocks(objective.rows, len(vectors) + 1):
        some = Batch(objective.against[:, part], objective.penalty, False, numerical=False)
        losses += some.rows * some.losses(vectors)
        slopes += some.rows * some.gradient(vectors)
    return losses / objective.rows, slopes / objective.rows
