"""How long things take, estimated from their size alone so that every machine agrees."""

from bisect import bisect_right
from collections.abc import Callable

from logreg_core.limits import BUDGET_SECONDS, LIMITS
from logreg_core.status import RIPPLE_EPOCHS, RIPPLING_METHODS

# What an epoch costs however few the rows: the calls to NumPy.
EPOCH_SECONDS = {"plain": 2.5e-6, "momentum": 4e-6, "adam": 10e-6}
DIFFERENCES_SECONDS = 12e-6
NEWTON_STEP_SECONDS = 150e-6
# Newton stops by itself, nearly always sooner than this.
NEWTON_STEPS = 50


def run_seconds(
    rows: int, inputs: int, epochs: int, *, method: str = "plain", gradient: str = "analytic"
) -> float:
    """The time `descend` takes, apart from its best fit."""
    differences = 0.0
    if gradient == "numerical":
        differences = DIFFERENCES_SECONDS + 1.5 * (inputs + 1) * _pass_seconds(rows, inputs)
    if method == "newton":
        return min(epochs, NEWTON_STEPS) * (_newton_step_seconds(rows, inputs) + differences)
    if method in RIPPLING_METHODS:
        epochs = max(epochs, RIPPLE_EPOCHS)
    return epochs * (EPOCH_SECONDS[method] + _pass_seconds(rows, inputs) + differences)


def measure_seconds(rows: int, inputs: int, states: int) -> float:
    """The time `measure` takes for this many epochs."""
    return states * _pass_seconds(rows, inputs)


def fit_seconds(rows: int, inputs: int) -> float:
    return 15 * _newton_step_seconds(rows, inputs)


def largest_epochs(cost: Callable[[int], float], seconds: float = BUDGET_SECONDS) -> int:
    """The most epochs whose cost is within `seconds`, or 0. The cost must never fall."""
    return bisect_right(range(1, LIMITS["epochs"] + 1), seconds, key=cost)


def _pass_seconds(rows: int, inputs: int) -> float:
    """One look at every row: an exponential each, and some arithmetic for each input."""
    return rows * (18e-9 + 0.8e-9 * inputs)


def _newton_step_seconds(rows: int, inputs: int) -> float:
    hessian = rows * (inputs + 1) * (2e-9 + 0.06e-9 * inputs)
    return NEWTON_STEP_SECONDS + _pass_seconds(rows, inputs) + hessian
