"""What `descend` and `sweep_rates` share: their settings checked, and their runs judged."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import ArrayLike

from logreg_core.cost import fit_seconds, largest_epochs, run_seconds
from logreg_core.errors import InputError
from logreg_core.exact import Fit, fit
from logreg_core.limits import BUDGET_SECONDS, check_limit
from logreg_core.methods import METHODS
from logreg_core.numerics.arrays import Array, finite
from logreg_core.numerics.checks import as_count, as_number, as_vector, check_choice
from logreg_core.numerics.history import Checkpoint, Course
from logreg_core.numerics.objective import Objective
from logreg_core.numerics.optimum import most_steps
from logreg_core.numerics.scaling import Scaling, centred, training_units
from logreg_core.status import RIPPLE_EPOCHS, Status, judge, judge_batches


@dataclass(eq=False)
class Plan:
    """The arguments of `descend`, but for the rate. X and y have been checked already."""

    X: Array
    y: Array
    epochs: int
    start: ArrayLike | None = None
    standardize: bool = False
    gradient: str = "analytic"
    method: str = "plain"
    l2: float = 0.0
    batch: int | None = None
    shuffle: bool = True
    seed: int = 0

    def __post_init__(self) -> None:
        self.l2 = as_number("l2", self.l2, low=0)
        self.epochs, self.seed = as_count("epochs", self.epochs), as_count("seed", self.seed)
        check_limit("epochs", self.epochs)
        check_choice("method", self.method, METHODS)
        check_choice("gradient", self.gradient, ("analytic", "numerical"))
        if self.batch is not None:
            size = as_count("batch", self.batch, low=1)
            self.batch = size if size < len(self.y) and METHODS[self.method].has_rate else None
        self.first = starting_point(self.start, self.X.shape[1], self.seed)

    def seconds(self, epochs: int | None = None, rates: int = 1) -> float:
        rows, inputs = self.X.shape
        epochs = self.epochs if epochs is None else epochs
        return fit_seconds(rows, inputs) + run_seconds(
            rows,
            inputs,
            epochs,
            method=self.method,
            gradient=self.gradient,
            batch=self.batch,
            rates=rates,
        )

    def check_budget(self, rates: int = 1) -> None:
        if self.seconds(rates=rates) > BUDGET_SECONDS:
            most = largest_epochs(lambda epochs: self.seconds(epochs, rates))
            raise InputError("over_budget", epochs=most)

    @cached_property
    def scaling(self) -> Scaling:
        return training_units(self.X, self.standardize)

    @cached_property
    def course(self) -> Course:
        numerical = self.gradient == "numerical"
        units = working_units(self.X, self.method, numerical, self.scaling)
        penalty = units.penalty(self.l2, self.scaling)
        objective = Objective(self.X, self.y, penalty, numerical, units)
        return Course(objective, units, METHODS[self.method], self.batch)

    @cached_property
    def best(self) -> Fit:
        return fit(self.X, self.y, l2=self.l2, standardize=self.standardize)

    @property
    def watches(self) -> bool:
        """Whether a short run must be followed further to be judged."""
        return METHODS[self.method].ripples and self.batch is None

    @property
    def watched_epochs(self) -> int:
        if not self.course.method.has_rate:
            return min(self.epochs, most_steps(self.course.objective))
        return max(self.epochs, RIPPLE_EPOCHS) if self.watches else self.epochs

    def beginning(self, rates: int | None = None) -> Checkpoint:
        parameters = self.course.units.from_data(self.first)
        if not np.isfinite(self.course.objective.losses(parameters[None])).all():
            raise InputError("start_too_large")
        shuffler = np.random.PCG64(self.seed) if self.batch and self.shuffle else None
        if rates is not None:
            parameters = np.tile(parameters, (rates, 1))
        return Checkpoint(0, parameters, self.course.method.memory, shuffler)

    def status(self, watched: Array, rate: float) -> Status:
        """`watched` is the loss at each epoch, with NaN from wherever it overflowed."""
        loss = watched[: self.epochs + 1]
        if np.isnan(loss).any():
            return "diverged"
        # A fit that was cut short is no mark to settle at.
        least = self.best.loss if self.best.converged else 0.0
        if self.batch is None:
            watched = watched[~np.isnan(watched)]
            return judge(loss, least, watched if self.watches else None)
        unstable = rate * self._greatest_curvature > self.course.method.stable_below
        return judge_batches(loss, least, shuffled=self.shuffle, unstable=unstable)

    @cached_property
    def _greatest_curvature(self) -> float:
        """At the best fit. Without one, the loss flattens out as the run goes on."""
        if self.best.parameters is None:
            return 0.0
        objective, units = self.course.objective, self.course.units
        hessian = objective.hessian(objective.at(units.from_data(self.best.parameters)))
        return float(np.linalg.eigvalsh(finite(hessian))[-1])


def starting_point(start: ArrayLike | None, inputs: int, seed: int) -> Array:
    if start is not None and not isinstance(start, str):
        return as_vector("start", start, inputs + 1)
    if start == "random":
        return np.random.default_rng(as_count("seed", seed)).random(inputs + 1)
    check_choice("start", "zero" if start is None else start, ("zero",))
    return np.zeros(inputs + 1)


def working_units(X: Array, method: str, numerical: bool, trained: Scaling) -> Scaling:
    """Newton takes the same steps in any units, so it works in those that round best."""
    return trained if METHODS[method].has_rate or numerical else centred(X)
