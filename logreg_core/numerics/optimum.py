"""Follow Newton's method to the least loss, or to the proof that there is none."""

from collections import deque
from collections.abc import Iterator
from itertools import islice
from math import inf
from typing import NamedTuple

import numpy as np

from logreg_core.numerics.approach import prepare
from logreg_core.numerics.arrays import Array, Mask
from logreg_core.numerics.newton import NewtonStep, newton_steps
from logreg_core.numerics.objective import Objective
from logreg_core.numerics.separation import (
    Split,
    proves_overlap,
    split_by_programme,
    split_through,
    splits_completely,
)

# Newton's allowance, counted in arithmetic so that a table gets the same answer on any machine.
FEWEST_STEPS, MOST_STEPS, WORK = 45, 500, 4e10
# If Newton's method has proved nothing by this step, the linear programme is asked.
PATIENCE = 60
# Moves of a row's margin: so small that it has found its place, and too small to harm it.
STILL, HARMLESS = 1e-3, 0.05
# A separating line gives its nearest row this margin, which is a probability of 95%.
CLEAR = 3.0


class Finding(NamedTuple):
    used: Mask  # the inputs that are not redundant
    tied: Mask  # the rows that no line can put strictly on their own side: all, if they overlap
    parameters: Array  # the best fit of the tied rows, with every other row on its own side
    last: NewtonStep | None = None  # if the classes overlap


def explore(whole: Objective) -> Finding:
    """For inputs of at most 1 in size, and no penalty."""
    used, objective, guess = prepare(whole, _close_enough(whole.rows))
    overlaps, split, tried = False, None, 0
    for count, (newton, moves, move) in enumerate(_until_still(objective, guess)):
        if splits_completely(objective, newton.point):
            *_, wider = islice(newton_steps(objective, newton.point.parameters), 3)
            best = wider if splits_completely(objective, wider.point) else newton
            line = _with_zeros(best.point.parameters, used)
            return Finding(used, np.zeros(whole.rows, dtype=bool), line)
        if overlaps := overlaps or proves_overlap(newton, move):
            continue
        # Where the step harms no row and fails to help some, those may be tied.
        still = moves < STILL
        if moves.min() > -HARMLESS and still.sum() not in (0, whole.rows, tried):
            split, tried = split_through(objective, still, newton.step), still.sum()
        if split is None and count == PATIENCE:
            overlaps = (split := split_by_programme(objective)) is None
        if split:
            break
    if not overlaps and (split := split or split_by_programme(objective)):
        return _beyond(whole, used, split)
    line = _with_zeros(newton.point.parameters + newton.step, used)
    return Finding(used, np.ones(whole.rows, dtype=bool), line, newton)


def minimise(objective: Objective) -> NewtonStep:
    """The last of Newton's steps, for a loss that is sure to have an optimum."""
    return deque(_until_still(objective, np.zeros(objective.size)), maxlen=1)[0][0]


def most_steps(objective: Objective) -> int:
    steps = WORK / objective.rows / (objective.size + 25) ** 2
    return int(min(max(steps, FEWEST_STEPS), MOST_STEPS))


def _until_still(objective: Objective, guess: Array) -> Iterator[tuple[NewtonStep, Array, float]]:
    """Each step, how far it would move each margin, and the furthest that matters."""
    previous = inf
    for newton in islice(newton_steps(objective, guess), most_steps(objective)):
        moves = objective.margins(newton.step)
        # A row this far on its own side has no say any more.
        move = float(np.abs(moves).max(where=newton.point.misses > 0, initial=0))
        yield newton, moves, move
        only_rounding_is_left = previous <= move < 1e-4
        if move < _close_enough(objective.rows) or only_rounding_is_left:
            return
        previous = move


def _close_enough(rows: int) -> float:
    # The last step is still added to the answer, which leaves an error of about its square.
    # A small table can afford one more, for the last digits of the standard errors.
    return min(1e-9 * rows, 1e-6)


def _beyond(whole: Objective, used: Mask, split: Split) -> Finding:
    """Fit the rows on the line by themselves, then add enough of the line to clear the rest."""
    on_it, tied = split.on_it, np.zeros(whole.rows, dtype=bool)
    parameters, signs = np.zeros(whole.size), np.unique(-whole.against[-1, on_it])
    if len(signs) == 2:
        free = used.copy()
        free[np.flatnonzero(used)[split.follower]] = False
        inner = explore(whole.only(on_it, free))
        tied[on_it], parameters = inner.tied, _with_zeros(inner.parameters, free)
    else:
        parameters[-1] = CLEAR * signs.sum()
    line = _with_zeros(split.line, used)
    short = (CLEAR - whole.margins(parameters)[~on_it]) / whole.margins(line)[~on_it]
    return Finding(used, tied, parameters + short.max(initial=0) * line)


def _with_zeros(parameters: Array, used: Mask) -> Array:
    full = np.zeros(len(used) + 1)
    full[np.append(used, True)] = parameters
    return full
