"""The work's run at every stop of the learning rate's slider, whatever its own rate is."""

from collections.abc import Callable, Hashable
from math import floor, log10

import numpy as np

from logreg_core import Run
from logreg_core.methods import METHODS
from logreg_core.numerics.arrays import Array, finite, quietly, with_ones
from logreg_core.rounding import round_above
from logreg_core.sweep import Sweep, sweep_rates
from logreg_ui.analysis import timeline
from logreg_ui.analysis.analysis import Analysis
from logreg_ui.analysis.budget import training_seconds
from logreg_ui.analysis.cache import remember
from logreg_ui.analysis.spare_time import in_spare_time

STOPS = 41
DECADE = (1, 1.2, 1.5, 2, 2.5, 3, 4, 5, 6, 8)
# The slider ends this far past the rate at which the first steps begin to overshoot.
PAST_THE_EDGE = 20
MOST_SECONDS = 2.0
MOST_EPOCHS_KEPT = 100
# Of parameters, over all the stops. It bounds what is sent.
MOST_NUMBERS = 30_000


def rate_stops(analysis: Analysis, run: Run) -> Array:
    """Four decades of round rates, from crawling to bouncing on this table."""
    method = METHODS[run.method]
    if not method.has_rate:
        return np.empty(0)
    # Adam's steps are about one rate long, however steep the loss is.
    top = 10.0
    if np.isfinite(method.stable_below):
        key = ("curvature", analysis.key, analysis.work.settings.standardize)
        curvature = remember(key, lambda: _greatest_curvature(analysis, run)) + run.l2
        top = round_above(max(PAST_THE_EDGE * 2 / curvature, 1e-290))
    last = floor(log10(top))
    rates = [float(f"{each}e{power}") for power in range(last - 5, last + 2) for each in DECADE]
    return np.array([rate for rate in rates if rate <= top][-STOPS:])


def can_sweep(analysis: Analysis) -> bool:
    settings = analysis.work.settings
    seconds = training_seconds(analysis, settings, settings.epochs, STOPS)
    return METHODS[settings.method].has_rate and seconds <= MOST_SECONDS


def sweep_key(analysis: Analysis) -> Hashable:
    return analysis.key, analysis.work.settings.but(rate=1.0)


def whole_sweep(analysis: Analysis, run: Run, check_wanted: Callable[[], object]) -> Sweep:
    kept = np.clip(MOST_NUMBERS // (STOPS * run.parameters.shape[1]), 8, MOST_EPOCHS_KEPT)
    at = timeline.spread_out(analysis.work.settings.epochs, int(kept))
    return _sweep(analysis, run, at, check_wanted)


def sweep_at(
    analysis: Analysis, run: Run, epoch: int, check_wanted: Callable[[], object]
) -> tuple[Array, Array]:
    """Each stop's parameters and loss at one epoch."""
    epoch = min(epoch, analysis.work.settings.epochs)
    sweep = whole_sweep(analysis, run, check_wanted)
    if epoch not in sweep.at:
        sweep = _sweep(analysis, run, np.array([epoch]), check_wanted)
    place = sweep.at.searchsorted(epoch)
    return sweep.parameters[:, place], sweep.loss[:, place]


def _sweep(
    analysis: Analysis, run: Run, at: timeline.Epochs, check_wanted: Callable[[], object]
) -> Sweep:
    key = ("rate sweep", sweep_key(analysis), at.tobytes())

    def compute() -> Sweep:
        X, y, _ = analysis.training
        rates, epochs = rate_stops(analysis, run), int(at[-1])
        with in_spare_time(check_wanted) as progress:
            # A classmate with the same link may have had it done during the wait.
            return remember(
                key, lambda: sweep_rates(X, y, rates, epochs, at, progress=progress, **run.keywords)
            )

    return remember(key, compute)


@quietly
def _greatest_curvature(analysis: Analysis, run: Run) -> float:
    """At zero, where the loss curves most."""
    X = analysis.training.X
    design = with_ones(run.scaling.inputs(X[:: len(X) // 2_000 + 1]))
    hessian = finite(design.T @ design / (4 * len(design))).clip(-1e300, 1e300)
    return float(np.linalg.eigvalsh(hessian)[-1])
