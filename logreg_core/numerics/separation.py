"""Can a line split the classes? If so, scaling it up always lowers the loss: no fit is best.

*Complete*: some line has every row strictly on its own side. *Quasi*: the best a line can do
leaves some rows exactly on it, and none on the wrong side. *None*: the classes overlap.

Newton's method usually proves the answer on its way. A linear programme settles the rest.
"""

from typing import Literal, TypeAlias

import numpy as np

from logreg_core.numerics.arrays import Array
from logreg_core.numerics.newton import NewtonStep
from logreg_core.numerics.objective import Objective

Separation: TypeAlias = Literal["none", "quasi", "complete"]

# A row this close to a line, relative to the inputs' typical spread, counts as on it.
ON_THE_LINE = 1e-9
ROWS_PER_ROUND = 100


def proven_by_step(objective: Objective, newton: NewtonStep, move: float) -> Separation | None:
    """What one of Newton's steps proves, given the most that it would move any margin."""
    # If no margin would move by 1, the weights miss·(1 − (1 − miss)·move) are all positive, and by
    # the equation of the step they make the signed rows sum to zero. So no line can help one row
    # without harming another. Asking for a half leaves room for rounding.
    if newton.is_curved and move < 0.5:
        return "none"
    # If every row is classed right, by more than rounding could explain, this is the line.
    point = newton.point
    if point.margins.min() > 0:
        rounding = 1e-12 * np.abs(point.parameters) @ np.abs(objective.signed)
        return "complete" if (point.margins > rounding).all() else None
    return None


def separation_by_programme(signed: Array) -> Separation:
    """The verdict for the signed rows of an Objective, with no redundant input among them."""
    typical = [np.median(np.abs(column[column != 0])) for column in signed]
    rows = signed.T / np.maximum(typical, 1e-150)
    rows /= np.abs(rows).max(axis=1, keepdims=True)

    # With no row on the wrong side, how large can the sum of the margins be?
    if (rows @ _maximise(rows.sum(axis=0), rows)).max() < 100 * ON_THE_LINE:
        return "none"
    # And how large can the least margin be? It is one more unknown, which no margin is below.
    with_least = np.column_stack([rows, -np.ones(len(rows))])
    least = _maximise(np.eye(len(signed) + 1)[-1], with_least)[-1]
    return "complete" if least > 2 * ON_THE_LINE else "quasi"


def _maximise(gain: Array, rows: Array) -> Array:
    """The v in [−1, 1] with the largest gain·v for which no rows·v is negative.

    Only a few rows decide it, so the solver is given just those that an answer has broken.
    """
    from scipy.optimize import linprog  # slow to import, and seldom needed

    given = np.zeros(len(rows), dtype=bool)
    answer: Array = np.sign(gain)
    while True:
        slack = np.where(given, 0.0, rows @ answer)
        worst = np.argsort(slack)[:ROWS_PER_ROUND]
        if slack[worst[0]] >= -ON_THE_LINE:
            return answer
        given[worst] = True
        # The solver forgives errors of 1e-7; larger rows make that stricter than ON_THE_LINE.
        solved = linprog(-gain, -1e3 * rows[given], np.zeros(given.sum()), bounds=(-1, 1))
        answer = np.zeros_like(gain) if solved.x is None else np.asarray(solved.x)
