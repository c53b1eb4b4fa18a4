"""The loss around one epoch of a run, in the units being trained, a parameter at a time."""

from collections.abc import Hashable
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np

from logreg_core.board import Rows, score
from logreg_core.descent import starting_point
from logreg_core.numerics.arrays import Array, blocks, finite, quietly
from logreg_core.numerics.objective import Objective
from logreg_core.numerics.scaling import Scaling, training_units
from logreg_ui.analysis.analysis import Analysis, paused_epoch
from logreg_ui.analysis.cache import remember

DIFFERENCE_STEPS = np.logspace(-14, 0, 15)
MOST_CHECKED = 5


class Section:
    """The loss along one parameter, with the others held."""

    @quietly
    def __init__(self, rows: Rows, parameters: Array, which: int) -> None:
        others = np.where(np.arange(len(parameters)) == which, 0, parameters)
        is_bias = which == len(parameters) - 1
        self.input = np.ones(len(rows.y)) if is_bias else rows.X[:, which]
        # The held parameters' share of z acts as one more input, whose weight is 1.
        X = np.column_stack([self.input, finite(score(rows.X, others))])
        self._objective = Objective(X, rows.y, np.array([0 if is_bias else rows.l2, 0]))
        self._held_penalty = rows.l2 / 2 * others[:-1] @ others[:-1]

    @quietly
    def losses(self, values: Array) -> Array:
        losses = self._objective.losses(self._vectors(values)) + self._held_penalty
        return np.fmin(losses, np.finfo(float).max)

    @quietly
    def slopes(self, values: Array) -> Array:
        vectors, parts = self._vectors(values), blocks(len(values), len(self.input))
        return finite(np.concatenate([self._objective.gradient(vectors[p])[:, 0] for p in parts]))

    @staticmethod
    def _vectors(values: Array) -> Array:
        return np.column_stack([values, np.ones_like(values), np.zeros_like(values)])


class Check(NamedTuple):
    """The slopes of the first few weights and the bias, found both ways."""

    parameters: list[int]
    exact: Array
    estimates: Array  # a row for each of DIFFERENCE_STEPS


@dataclass(frozen=True)
class Place:
    """Where the run stands at an epoch, with the training rows as it sees them."""

    analysis: Analysis
    epoch: int
    in_data: Array  # the parameters in the data's units

    @classmethod
    def at(cls, analysis: Analysis, epoch: int | None) -> "Place":
        if epoch == 0:  # the start is known without training
            settings, inputs = analysis.work.settings, len(analysis.features.terms)
            return cls(analysis, 0, starting_point(settings.start, inputs, settings.seed))
        run = analysis.run()
        epoch = paused_epoch(epoch, run.epochs)
        return cls(analysis, epoch, run.parameters[epoch])

    @property
    def key(self) -> Hashable:
        settings = self.analysis.work.settings
        return self.analysis.key, settings.standardize, settings.l2, self.in_data.tobytes()

    @cached_property
    def _units(self) -> Scaling:
        analysis, standardize = self.analysis, self.analysis.work.settings.standardize
        key = ("training units", analysis.key, standardize)
        return remember(key, lambda: training_units(analysis.training.X, standardize))

    @cached_property
    @quietly
    def parameters(self) -> Array:
        return finite(self._units.from_data(self.in_data))

    @cached_property
    def rows(self) -> Rows:
        X, y, _ = self.analysis.training
        return Rows(self._units.inputs(X), y.astype(float), self.analysis.work.settings.l2)

    def section(self, which: int) -> Section:
        return Section(self.rows, self.parameters, which)

    def check(self) -> Check:
        return remember(("slopes", self.key), self._check)

    @quietly
    def _check(self) -> Check:
        weights = len(self.parameters) - 1
        chosen, estimates = [*range(min(weights, MOST_CHECKED)), weights], []
        for which in chosen:
            losses, value = self.section(which).losses, self.parameters[which]
            rises = losses(value + DIFFERENCE_STEPS) - losses(value - DIFFERENCE_STEPS)
            estimates.append(rises / (2 * DIFFERENCE_STEPS))
        exact = finite(self.rows.gradient(self.parameters))[chosen]
        return Check(chosen, exact, finite(np.transpose(estimates)))
