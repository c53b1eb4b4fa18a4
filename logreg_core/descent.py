"""Gradient descent, with its whole history."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from logreg_core.cost import fit_seconds, largest_epochs, run_seconds
from logreg_core.errors import InputError
from logreg_core.exact import Fit, fit
from logreg_core.limits import BUDGET_SECONDS, check_limit
from logreg_core.methods import METHODS
from logreg_core.numerics.arrays import Array, quietly, read_only
from logreg_core.numerics.checks import (
    as_count,
    as_number,
    as_positive,
    as_training_rows,
    as_vector,
    check_choice,
)
from logreg_core.numerics.history import record
from logreg_core.numerics.objective import Objective
from logreg_core.numerics.scaling import Scaling, centred, training_units, unscaled
from logreg_core.status import RIPPLE_EPOCHS, RIPPLING_METHODS, Status, judge, rising_epochs


@dataclass(frozen=True, eq=False)
class Run:
    """Row k of each history is the state after k updates, in the data's own units."""

    parameters: Array
    loss: Array
    status: Status
    rises: int  # how many times the loss went up
    last_rise: int | None  # and the last epoch at which it did
    best: Fit  # the optimum of the same loss
    scaling: Scaling  # from the data's units to those it was trained in
    l2: float
    penalty: Array  # the same l2, as it falls on each weight in the data's units
    numerical: bool  # the gradients came from central differences

    @property
    def weights(self) -> Array:
        return self.parameters[:, :-1]

    @property
    def bias(self) -> Array:
        return self.parameters[:, -1]

    @property
    def epochs(self) -> int:
        """The updates completed."""
        return len(self.loss) - 1

    @property
    def nbytes(self) -> int:
        return self.parameters.nbytes + self.loss.nbytes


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
    seed: int = 0,
    progress: Callable[[float], None] | None = None,
) -> Run:
    """Walk downhill on the loss, all rows at each step, and keep every step.

    `start` is "zero", "random" (from `seed`) or [weights..., bias] in the data's units.
    `progress` is told the fraction done now and then, and may raise to stop the run.

    >>> run = descend([2, 4, 6, 8, 10, 12, 14], [0, 0, 0, 1, 1, 1, 1], rate=0.1, epochs=1)
    >>> run.loss.round(3), run.status
    (array([0.693, 0.594]), 'no_best_fit')
    """
    X, y = as_training_rows(X, y)
    rate, l2 = as_positive("rate", rate), as_number("l2", l2, low=0)
    epochs = as_count("epochs", epochs)
    check_choice("method", method, METHODS)
    check_choice("gradient", gradient, ("analytic", "numerical"))
    _check_budget(X, epochs, method, gradient)
    first = starting_point(start, X.shape[1], seed)

    trained, numerical = training_units(X, standardize), gradient == "numerical"
    # Newton takes the same steps in any units, so it works in those that round best.
    units = centred(X) if method == "newton" and not numerical else trained
    objective = Objective(units.inputs(X), y, units.penalty(l2, trained), numerical)
    states = METHODS[method](objective, units.from_data(first), rate)

    ripples = method in RIPPLING_METHODS
    watched = max(epochs, RIPPLE_EPOCHS) if ripples else epochs
    history = record(states, watched + 1, objective, units, progress)
    if len(history.loss) == 0:
        raise InputError("start_too_large")

    best = fit(X, y, l2=l2, standardize=standardize)
    diverged = history.overflowed and len(history.loss) <= epochs
    # A method that has arrived stays there. With nowhere to arrive, its history ends early.
    stays = best.loss is not None and not diverged
    kept = np.arange(epochs + 1 if stays else min(epochs + 1, len(history.loss)))
    parameters = history.parameters.take(kept, axis=0, mode="clip")
    loss = history.loss.take(kept, mode="clip")
    parameters[0] = first  # as given, not as rounded on its way through other units

    rises = rising_epochs(loss)
    return Run(
        parameters=read_only(parameters),
        loss=read_only(loss),
        status=judge(loss, best, diverged=diverged, watched=history.loss if ripples else None),
        rises=len(rises),
        last_rise=int(rises[-1]) if len(rises) else None,
        best=best,
        scaling=trained,
        l2=l2,
        penalty=read_only(unscaled(X).penalty(l2, trained)),
        numerical=numerical,
    )


def starting_point(start: ArrayLike | None, inputs: int, seed: int) -> Array:
    seed = as_count("seed", seed)
    if start is not None and not isinstance(start, str):
        return as_vector("start", start, inputs + 1)
    if start == "random":
        return np.random.default_rng(seed).random(inputs + 1)
    check_choice("start", "zero" if start is None else start, ("zero",))
    return np.zeros(inputs + 1)


def _check_budget(X: Array, epochs: int, method: str, gradient: str) -> None:
    rows, inputs = X.shape

    def seconds(length: int) -> float:
        training = run_seconds(rows, inputs, length, method=method, gradient=gradient)
        return training + fit_seconds(rows, inputs)

    check_limit("epochs", epochs)
    if seconds(epochs) > BUDGET_SECONDS:
        raise InputError("over_budget", epochs=largest_epochs(seconds))
