"""Gradient descent, with its whole history."""

from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from logreg_core.board import score
from logreg_core.exact import Fit
from logreg_core.numerics.arrays import Array, quietly, read_only
from logreg_core.numerics.checks import as_positive, as_training_rows
from logreg_core.numerics.history import Checkpoint, Progress
from logreg_core.numerics.plan import Plan
from logreg_core.numerics.plan import starting_point as starting_point
from logreg_core.numerics.plan import working_units as working_units
from logreg_core.numerics.scaling import Scaling, unscaled
from logreg_core.status import Status, rising_epochs


@dataclass(frozen=True, eq=False)
class Run:
    """Row k of each history is the state after k epochs, in the data's own units."""

    parameters: Array
    loss: Array
    status: Status
    rises: int  # how many times the loss went up
    last_rise: int | None  # and the last epoch at which it did
    best: Fit  # the optimum of the same loss
    separates: bool  # the data is separated, and the run ends on a line that shows it
    scaling: Scaling  # from the data's units to those it was trained in
    l2: float
    penalty: Array  # the same l2, as it falls on each weight in the data's units
    numerical: bool  # the gradients came from central differences
    method: str
    rate: float
    batch: int | None  # rows a step, if fewer than all
    shuffle: bool
    seed: int
    checkpoints: tuple[Checkpoint, ...]  # from which any epoch can soon be worked again

    @property
    def weights(self) -> Array:
        return self.parameters[:, :-1]

    @property
    def bias(self) -> Array:
        return self.parameters[:, -1]

    @property
    def epochs(self) -> int:
        """The epochs completed."""
        return len(self.loss) - 1

    @property
    def nbytes(self) -> int:
        each_checkpoint = 1_000 + 24 * int(self.parameters.shape[1])
        return self.parameters.nbytes + self.loss.nbytes + len(self.checkpoints) * each_checkpoint

    @property
    def keywords(self) -> dict[str, Any]:
        """What `descend` takes, after X, y, the rate and the epochs, to make this run again."""
        return {
            "start": self.parameters[0],
            "standardize": not self.scaling.is_identity,
            "gradient": "numerical" if self.numerical else "analytic",
        } | {name: getattr(self, name) for name in ("method", "l2", "batch", "shuffle", "seed")}


@quietly
def descend(
    X: ArrayLike,
    y: ArrayLike,
    rate: float = 0.5,
    epochs: int = 2001,
    *,
    start: ArrayLike | None = None,
    standardize: bool = False,
    gradient: str = "analytic",
    method: str = "plain",
    l2: float = 0.0,
    batch: int | None = None,
    shuffle: bool = True,
    seed: int = 0,
    progress: Progress | None = None,
) -> Run:
    """Walk downhill on the loss with `board.train`, and keep the end of every epoch.

    `start` is "zero", "random" (from `seed`) or [weights..., bias] in the data's units.
    Each step uses `batch` rows, or all; `seed` also shuffles them anew for each epoch.
    `progress` is told the fraction done now and then, and may raise to stop the run.

    >>> run = descend([2, 4, 6, 8, 10, 12, 14], [0, 0, 0, 1, 1, 1, 1], rate=0.1, epochs=1)
    >>> run.loss.round(3), run.status
    (array([0.693, 0.594]), 'no_best_fit')
    """
    X, y = as_training_rows(X, y)
    rate = as_positive("rate", rate)
    plan = Plan(X, y, epochs, start, standardize, gradient, method, l2, batch, shuffle, seed)
    plan.check_budget()
    parameters, watched, checkpoints = _record(plan, rate, progress)

    best, status = plan.best, plan.status(watched, rate)
    reached = min(plan.epochs + 1, int(np.count_nonzero(~np.isnan(watched))))
    parameters, loss = parameters[:reached], watched[:reached]
    # A method that has arrived stays there. Otherwise its history ends early.
    if status == "settled" and reached <= plan.epochs:
        kept = np.arange(plan.epochs + 1).clip(max=reached - 1)
        parameters, loss = parameters[kept], loss[kept]
    parameters[0] = plan.first  # as given, not as rounded on its way through other units

    rises = rising_epochs(loss)
    return Run(
        parameters=read_only(parameters),
        loss=read_only(loss),
        status=status,
        rises=len(rises),
        last_rise=int(rises[-1]) if len(rises) else None,
        best=best,
        separates=best.separation != "none" and _separates(X, y, parameters[-1], best),
        scaling=plan.scaling,
        l2=plan.l2,
        penalty=read_only(unscaled(X).penalty(plan.l2, plan.scaling)),
        numerical=gradient == "numerical",
        method=method,
        rate=rate,
        batch=plan.batch,
        shuffle=bool(shuffle),
        seed=plan.seed,
        checkpoints=checkpoints,
    )


def _record(
    plan: Plan, rate: float, progress: Progress | None
) -> tuple[Array, Array, tuple[Checkpoint, ...]]:
    """Every epoch's parameters and loss, up to and including the first that overflows."""
    epochs, start, checkpoints = plan.watched_epochs, plan.beginning(), []
    parameters, losses = np.empty((epochs + 1, len(plan.first))), np.empty(epochs + 1)
    for states, loss, end in plan.course.stretches(start, np.array(rate), epochs, progress):
        first, done = end.epoch + 1 - len(loss), end.epoch + 1
        parameters[first:done], losses[first:done] = states, loss
        checkpoints.append(end)
        if np.isnan(loss).any():
            done = first + int(np.isnan(loss).argmax()) + 1
            break
    if done <= epochs:  # a slice would keep the unused rows in memory
        parameters, losses = parameters[:done].copy(), losses[:done].copy()
    return parameters, losses, tuple(checkpoints)


def _separates(X: Array, y: Array, parameters: Array, best: Fit) -> bool:
    is_right = (score(X, parameters) >= 0) == (y == 1)
    is_right[best.tied] = True
    return bool(is_right.all())
