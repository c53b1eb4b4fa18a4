"""One descent for each of many learning rates, all taking their steps together."""

from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from logreg_core.board import Indices
from logreg_core.errors import InputError
from logreg_core.exact import Fit
from logreg_core.methods import METHODS
from logreg_core.numerics.arrays import Array, quietly, read_only
from logreg_core.numerics.checks import as_epochs, as_numbers, as_training_rows
from logreg_core.numerics.history import Progress
from logreg_core.numerics.plan import Plan
from logreg_core.status import Status

MOST_RATES = 200


@dataclass(frozen=True, eq=False)
class Sweep:
    """Each array has a row for each rate. After it diverges, a run repeats its last state."""

    rates: Array
    at: Indices  # the epochs that were kept, in order
    parameters: Array  # (rates, at, parameters), in the data's units
    loss: Array  # (rates, at)
    low: Array  # the least loss since the kept epoch before
    high: Array  # and the greatest
    epochs: Indices  # completed
    status: tuple[Status, ...]
    best: Fit

    @property
    def nbytes(self) -> int:
        return self.parameters.nbytes + 3 * self.loss.nbytes


@quietly
def sweep_rates(
    X: ArrayLike,
    y: ArrayLike,
    rates: ArrayLike,
    epochs: int,
    at: ArrayLike,
    *,
    progress: Progress | None = None,
    **settings: Any,
) -> Sweep:
    """What `descend` would give at each rate, with the same keywords, at the epochs `at`.

    >>> hours, passed = [2, 4, 6, 8, 10, 12, 14], [0, 0, 1, 0, 1, 1, 1]
    >>> sweep_rates(hours, passed, [0.01, 0.2, 0.5], 8_000, at=[0, 8_000]).status
    ('improving', 'settled', 'bouncing')
    """
    plan = Plan(*as_training_rows(X, y), epochs, **settings)
    rates, at = as_numbers("rates", rates).flatten(), np.unique(as_epochs(at, plan.epochs))
    if not (0 < len(rates) <= MOST_RATES and rates.min() > 0):
        raise InputError("bad_setting", name="rates", value=rates)
    if len(at) == 0:
        raise InputError("bad_setting", name="at", value=[])
    if not METHODS[plan.method].has_rate:
        raise InputError("bad_setting", name="method", value=plan.method)
    plan.check_budget(len(rates))
    parameters, watched = _record(plan, rates, at, progress)

    status = tuple(plan.status(loss, rate) for loss, rate in zip(watched, rates, strict=True))
    completed = np.minimum(np.count_nonzero(~np.isnan(watched), axis=1) - 1, plan.epochs)
    for loss, last in zip(watched, completed, strict=True):
        loss[last:] = loss[last]
    since, loss = np.append(0, at[:-1] + 1), watched[:, : at[-1] + 1]
    return Sweep(
        rates=read_only(rates),
        at=at,
        parameters=read_only(parameters),
        loss=read_only(loss[:, at]),
        low=read_only(np.minimum.reduceat(loss, since, axis=1)),
        high=read_only(np.maximum.reduceat(loss, since, axis=1)),
        epochs=completed,
        status=status,
        best=plan.best,
    )


def _record(
    plan: Plan, rates: Array, at: Indices, progress: Progress | None
) -> tuple[Array, Array]:
    """The parameters at the chosen epochs, and every loss: NaN once a run has overflowed."""
    runs, size = len(rates), len(plan.first)
    kept, watched = np.empty((runs, len(at), size)), np.empty((runs, plan.watched_epochs + 1))
    is_alive, latest = np.ones(runs, dtype=bool), np.tile(plan.first, (runs, 1))
    each_rate = np.tile(rates[:, None], size)  # in full, because NumPy is slow to broadcast
    for parameters, loss, end in plan.course.stretches(
        plan.beginning(runs), each_rate, plan.watched_epochs, progress
    ):
        first = end.epoch + 1 - len(loss)
        here = slice(*at.searchsorted([first, end.epoch + 1]))
        kept[is_alive, here] = parameters[at[here] - first].swapaxes(0, 1)[is_alive]
        loss[:, ~is_alive] = np.nan
        for run in np.flatnonzero(is_alive & np.isnan(loss).any(axis=0)):
            lost = np.isnan(loss[:, run]).argmax()
            kept[run, at >= first + lost] = parameters[lost - 1, run] if lost else latest[run]
            loss[lost:, run], is_alive[run] = np.nan, False
        watched[:, first : end.epoch + 1], latest = loss.T, parameters[-1]
    kept[:, at == 0] = plan.first
    return kept, watched
