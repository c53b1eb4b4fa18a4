"""How long things take, estimated from their size alone so that every machine agrees."""

from bisect import bisect_right
from collections.abc import Callable

from logreg_core.limits import BUDGET_SECONDS, LIMITS
from logreg_core.methods import METHODS
from logreg_core.status import RIPPLE_EPOCHS

# What these cost however few the rows: the calls to NumPy.
DIFFERENCES_SECONDS = 14e-6
BATCH_SECONDS = 3e-6
# Newton stops by itself, nearly always sooner than this.
NEWTON_STEPS = 50


def run_seconds(
    rows: int,
    inputs: int,
    epochs: int,
    *,
    method: str = "plain",
    gradient: str = "analytic",
    batch: int | None = None,
    rates: int = 1,
) -> float:
    """The time `descend` takes, or `sweep_rates` with so many rates, apart from the best fit."""
    way, one_pass = METHODS[method], rates * _pass_seconds(rows, inputs)
    step, passes = way.seconds, 1.0
    if gradient == "numerical":
        step, passes = step + DIFFERENCES_SECONDS, passes + 1.5 * (inputs + 1)
    if not way.has_rate:
        each = step + (passes + 2) * one_pass + _hessian_seconds(rows, inputs)
        return min(epochs, NEWTON_STEPS) * each
    step *= 1 + rates * (inputs + 1) / 400  # the update's own arithmetic
    if batch is not None and batch < rows:
        steps = -(-rows // batch)
        return epochs * ((steps + 1) * (step + BATCH_SECONDS) + (passes + 2) * one_pass)
    return max(epochs, RIPPLE_EPOCHS * way.ripples) * (step + passes * one_pass)


def measure_seconds(rows: int, inputs: int, states: int) -> float:
    """The time `measure` takes for this many epochs."""
    return states * _pass_seconds(rows, inputs)


def fit_seconds(rows: int, inputs: int) -> float:
    return 15 * (
        METHODS["newton"].seconds + _pass_seconds(rows, inputs) + _hessian_seconds(rows, inputs)
    )


def largest_epochs(cost: Callable[[int], float], seconds: float = BUDGET_SECONDS) -> int:
    """The most epochs whose cost is within `seconds`, or 0. The cost must never fall."""
    return bisect_right(range(1, LIMITS["epochs"] + 1), seconds, key=cost)


def _pass_seconds(rows: int, inputs: int) -> float:
    """One look at every row: an exponential each, and some arithmetic for each input."""
    return rows * (18e-9 + 0.8e-9 * inputs)


def _hessian_seconds(rows: int, inputs: int) -> float:
    return rows * (inputs + 1) * (2e-9 + 0.06e-9 * inputs)
