"""Can a line split the classes? If so, scaling it up always lowers the loss: no fit is best.

*Complete*: some line has every row strictly on its own side. *Quasi*: the best a line can do
leaves some rows exactly on it, and none on the wrong side. *None*: the classes overlap.

Newton's method usually proves the answer on its way. A linear programme settles the rest.
"""

from typing import Literal, NamedTuple, TypeAlias

import numpy as np

from logreg_core.errors import InputError
from logreg_core.numerics.arrays import Array, Mask, blocks
from logreg_core.numerics.newton import NewtonStep
from logreg_core.numerics.objective import Objective, Point

Separation: TypeAlias = Literal["none", "quasi", "complete"]

# To the programme, a row this close to a line, relative to the inputs' typical spread, is on it.
ON_THE_LINE = 1e-9
ROWS_PER_ROUND = 100
# The programme's allowance, as the sum over its rounds of rows given × parameters².
PROGRAMME_WORK = 1.5e8
ROUNDING = 1e-13


class Split(NamedTuple):
    """A line with no row on the wrong side, and some strictly on their own."""

    line: Array
    on_it: Mask
    follower: int  # an input whose value, for a row on the line, follows from the others


def proves_overlap(newton: NewtonStep, move: float) -> bool:
    """`move` is the most that the step would move any margin."""
    # If no margin would move by 1, the weights miss·(1 − (1 − miss)·move) are all positive, and by
    # the equation of the step they make the signed rows sum to zero. So no line can help one row
    # without harming another. Asking for a half leaves room for rounding.
    return newton.is_curved and move < 0.5


def splits_completely(objective: Objective, point: Point) -> bool:
    """Whether every row is classed right, by more than rounding could explain."""
    if not point.margins.min() > 0:
        return False
    # Inputs are scaled to at most 1, so only rows this near can be in doubt.
    sizes = 10 * ROUNDING * np.abs(point.parameters)
    near = point.margins <= sizes.sum()
    return bool((point.margins[near] > sizes @ np.abs(objective.against[:, near])).all())


def split_through(objective: Objective, rows: Mask, near: Array) -> Split | None:
    """The line that passes through these rows and is nearest to `near`, if it is a Split."""
    for _ in range(2):  # it may meet more rows, which are then checked in their own units
        directions, scale = unseen_directions(objective.against, rows)
        scaled = directions @ (directions.T @ (near * scale))
        margins, rounding = objective.margins(scaled / scale), ROUNDING / 10 * np.abs(scaled).sum()
        on_it = np.abs(margins) <= rounding
        if on_it.all() or not on_it[rows].all() or margins[~on_it].min() < 1e4 * rounding:
            break
        if (on_it == rows).all():
            return Split(scaled / scale, on_it, int(np.abs(scaled[:-1]).argmax()))
        rows = on_it
    return None


def unseen_directions(columns: Array, rows: Mask) -> tuple[Array, Array]:
    """The changes of parameters that leave these rows' scores alone, and the units they are in.

    `columns` is (parameters, rows). Each is scaled by its size among the chosen rows, so that a
    far-away row elsewhere cannot make it look like zero.
    """
    chosen = np.flatnonzero(rows)
    parts = [chosen[part] for part in blocks(len(chosen), 8)]
    scale = np.max([np.abs(columns[:, part]).max(axis=1) for part in parts], axis=0)
    scale[scale == 0] = 1
    products = np.zeros((len(columns), len(columns)))
    for part in parts:
        block = columns[:, part] / scale[:, None]
        products += block @ block.T
    spreads, directions = np.linalg.eigh(products)
    is_unseen = spreads < ROUNDING * spreads[-1]
    unseen, seen = directions[:, is_unseen], directions[:, ~is_unseen]
    # The products lost half the digits. Taking away what the rows still see wins them back.
    left = np.zeros_like(unseen)
    for part in parts:
        block = columns[:, part] / scale[:, None]
        left += block @ (block.T @ unseen)
    return unseen - seen @ (seen.T @ left / spreads[~is_unseen, None]), scale


def split_by_programme(objective: Objective) -> Split | None:
    """None if the classes overlap. No input may be redundant."""
    typical = np.array([np.median(np.abs(column[column != 0])) for column in objective.against])
    typical = np.maximum(typical, 1e-150)
    rows = objective.against.T / -typical
    rows /= np.maximum(rows.max(axis=1), -rows.min(axis=1))[:, None]
    # With no row on the wrong side, how large can the sum of the margins be?
    line = _maximise(rows.sum(axis=0), rows)
    on_it = rows @ line < 100 * ON_THE_LINE
    return None if on_it.all() else Split(line / typical, on_it, int(np.abs(line[:-1]).argmax()))


def _maximise(gain: Array, rows: Array) -> Array:
    """The v in [−1, 1] with the largest gain·v for which no rows·v is negative.

    Only a few rows decide it, so the solver is given just those that an answer has broken.
    """
    from scipy.optimize import linprog  # slow to import, and seldom needed

    given, work = np.zeros(len(rows), dtype=bool), 0
    answer: Array = np.sign(gain)
    while True:
        slack = np.where(given, 0.0, rows @ answer)
        worst = np.argsort(slack)[:ROWS_PER_ROUND]
        if slack[worst[0]] >= -ON_THE_LINE:
            return answer
        given[worst] = True
        work += given.sum() * len(gain) ** 2
        if work > PROGRAMME_WORK:
            raise InputError("separation_undecided")
        # The solver forgives errors of 1e-7; larger rows make that stricter than ON_THE_LINE.
        solved = linprog(-gain, -1e3 * rows[given], np.zeros(given.sum()), bounds=(-1, 1))
        if not solved.success:
            raise InputError("separation_undecided")
        answer = np.asarray(solved.x)
