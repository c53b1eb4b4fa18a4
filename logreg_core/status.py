"""How a run ended, in one word."""

from typing import Literal, TypeAlias

import numpy as np
from numpy.typing import NDArray

from logreg_core.exact import Fit
from logreg_core.numerics.arrays import Array

Status: TypeAlias = Literal["diverged", "bouncing", "no_best_fit", "settled", "improving"]

SETTLED_WITHIN = 1e-6
ROUNDING = 1e-12
VISIBLE_RIPPLE = 1e-3
# Momentum and Adam overshoot by design. It takes this many epochs to see whether that dies down.
RIPPLING_METHODS = ("momentum", "adam")
RIPPLE_EPOCHS = 300


def rising_epochs(loss: Array) -> NDArray[np.intp]:
    """The epochs whose loss is above the one before by more than rounding."""
    return np.flatnonzero(np.diff(loss) > ROUNDING * np.maximum(loss[:-1], 1)) + 1


def judge(loss: Array, best: Fit, *, diverged: bool, watched: Array | None = None) -> Status:
    """The first status that holds.

    For a rippling method, `watched` is the same loss, followed for at least RIPPLE_EPOCHS.
    """
    if diverged:
        return "diverged"
    at_rest: Status = "no_best_fit"
    if best.loss is not None:
        at_rest = "settled" if loss[-1] - best.loss <= SETTLED_WITHIN else "improving"

    rises = rising_epochs(loss)
    late_rises = rises[rises > 0.9 * (len(loss) - 1)]
    if len(late_rises) == 0:
        return at_rest
    if watched is None or loss[late_rises].max() > loss[0] + VISIBLE_RIPPLE:
        return "bouncing"
    # Ripples that are dying are far smaller at the end than in every stretch before it.
    *earlier, last = map(_greatest_climb, np.array_split(watched, 6)[1:])
    # Adam never quite stops trembling. That counts only if it shows, or keeps it from settling.
    harmless = SETTLED_WITHIN if at_rest == "improving" else VISIBLE_RIPPLE
    return "bouncing" if last > max(min(earlier) / 2, harmless) else at_rest


def _greatest_climb(loss: Array) -> float:
    return float((loss - np.minimum.accumulate(loss)).max(initial=0.0))
