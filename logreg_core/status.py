"""How a run ended, in one word."""

from math import log
from typing import Literal, TypeAlias

import numpy as np
from numpy.typing import NDArray

from logreg_core.numerics.arrays import Array

Status: TypeAlias = Literal["diverged", "bouncing", "no_best_fit", "settled", "noisy", "improving"]

SETTLED_WITHIN = 1e-6
ROUNDING = 1e-12
VISIBLE_RIPPLE = 1e-3
# "Lately" is the last tenth of a run, but at least this many epochs.
LATELY = 10
# It takes this many epochs to see whether a method's overshooting dies down.
RIPPLE_EPOCHS = 300
WORSE_THAN_A_COIN = 1.1 * log(2)


def rising_epochs(loss: Array) -> NDArray[np.intp]:
    """The epochs whose loss is above the one before by more than rounding."""
    return np.flatnonzero(np.diff(loss) > ROUNDING * np.maximum(loss[:-1], 1)) + 1


def judge(loss: Array, least: float | None, watched: Array | None = None) -> Status:
    """For steps on all the rows. `least` is the best fit's loss, if there is one.

    For a rippling method, `watched` is the same loss, followed for at least RIPPLE_EPOCHS.
    """
    at_rest, late_rises = _at_rest(loss[-1], least), _late_rises(loss)
    if len(late_rises) == 0 and loss[-1] <= loss.min() + VISIBLE_RIPPLE:
        return at_rest
    if watched is None or loss[late_rises].max(initial=loss[-1]) > loss[0] + VISIBLE_RIPPLE:
        return "bouncing"
    # Ripples that are dying are far smaller at the end than in every stretch before it.
    *earlier, last = map(_greatest_climb, np.array_split(watched, 6)[1:])
    # Adam never quite stops trembling. That counts only if it shows, or keeps it from settling.
    harmless = SETTLED_WITHIN if at_rest == "improving" else VISIBLE_RIPPLE
    return "bouncing" if last > max(min(earlier) / 2, harmless) else at_rest


def judge_batches(loss: Array, least: float | None, *, shuffled: bool, unstable: bool) -> Status:
    """Each batch pulls its own way, so a rising loss proves nothing.

    `unstable` says that the rate would be too large even for steps on all the rows.
    """
    at_rest = _at_rest(loss[-LATELY:].max(), least)  # one epoch can end on the best fit by luck
    if len(loss) == 1 or at_rest == "settled":
        return at_rest
    quarter = max(len(loss) // 4, 1)
    earlier, late = loss[-2 * quarter : -quarter], loss[-quarter:]
    # The noise drifts slowly, so a longer run's mean is hardly surer than one epoch's loss.
    is_falling = earlier.mean() - late.mean() > max(2 * late.std(), SETTLED_WITHIN * np.ptp(loss))
    is_poor = late.mean() > WORSE_THAN_A_COIN
    if (is_poor and late.mean() > loss[0]) or (not is_falling and (is_poor or unstable)):
        return "bouncing"
    if least is None or is_falling:
        return at_rest
    # A slow crawl can hide in the noise, but the noise does not explain a gap this wide.
    is_far = shuffled and late.min() - least > 10 * np.ptp(loss[-2 * quarter :])
    return "improving" if is_far and quarter > 2 else "noisy"


def _at_rest(loss: float, least: float | None) -> Status:
    if least is None:
        return "no_best_fit"
    return "settled" if loss - least <= SETTLED_WITHIN else "improving"


def _late_rises(loss: Array) -> NDArray[np.intp]:
    rises, last = rising_epochs(loss), len(loss) - 1
    return rises[rises > last - max(last / 10, LATELY)]


def _greatest_climb(loss: Array) -> float:
    return float((loss - np.minimum.accumulate(loss)).max(initial=0.0))
