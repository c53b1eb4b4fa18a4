"""Runs side by side: when each arrived, and which won."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from logreg_core import Run
from logreg_core.numerics.arrays import blocks, quietly
from logreg_ui.analysis.analysis import Analysis
from logreg_ui.analysis.cache import remember
from logreg_ui.analysis.descriptions import race_labels
from logreg_ui.work.schema import Settings

ARRIVED_WITHIN = 0.001


class Runner(NamedTuple):
    settings: Settings
    run: Run
    label: str
    arrival: int | None  # only in a race
    wins: bool


def runners_of(analysis: Analysis, runs: Sequence[Run]) -> list[Runner]:
    """`runs` are those of `analysis.race()`."""
    race = analysis.race()

    def arrived(settings: Settings, run: Run) -> int | None:
        key = ("arrival", analysis.key, settings)
        return remember(key, lambda: arrival(analysis, run)) if len(race) > 1 else None

    arrivals = list(map(arrived, race, runs))
    wins = _winners(runs, arrivals)
    return list(map(Runner, race, runs, race_labels(race), arrivals, wins))


@quietly
def arrival(analysis: Analysis, run: Run) -> int | None:
    """The epoch from which it stays near its best fit or, with none, keeps the classes apart."""
    if run.status in ("bouncing", "diverged"):
        return None
    if run.best.loss is not None:
        away = np.flatnonzero(run.loss > run.best.loss + ARRIVED_WITHIN)
        first = int(away.max(initial=-1)) + 1
        return first if first <= run.epochs else None
    if not run.separates:
        return None
    X, y = (np.delete(each, run.best.tied, axis=0) for each in analysis.training[:2])
    for part in reversed(list(blocks(run.epochs, len(y)))):
        scores = run.weights[part] @ X.T + run.bias[part, None]
        if len(wrong := np.flatnonzero(((scores >= 0) != y).any(axis=1))):
            return int(part.start + wrong[-1]) + 1
    return 0


def share_a_loss(runs: Sequence[Run]) -> bool:
    """Whether all have the same penalty, so that their losses can be compared."""
    return all(np.array_equal(run.penalty, runs[0].penalty) for run in runs)


def _winners(runs: Sequence[Run], arrivals: Sequence[int | None]) -> list[bool]:
    """The first to arrive or, if none does, the one that ends lowest on the same loss."""
    if arrived := [epoch for epoch in arrivals if epoch is not None]:
        return [epoch == min(arrived) for epoch in arrivals]
    lowest = min(run.loss[-1] for run in runs)
    is_a_contest = len(runs) > 1 and share_a_loss(runs)
    return [is_a_contest and bool(run.loss[0] > run.loss[-1] == lowest) for run in runs]
