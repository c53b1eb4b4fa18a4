"""The curve that is bent by hand over one input, and how it compares with the best one."""

from dataclasses import dataclass
from functools import cached_property
from typing import Literal, Self

import numpy as np

from logreg_core import Fit, InputError, fit, loss, predict
from logreg_core.numerics.arrays import Array, finite, quietly
from logreg_core.rounding import round_above
from logreg_ui.analysis.analysis import Analysis
from logreg_ui.analysis.cache import remember
from logreg_ui.work.view import View

# As near to the least loss as a hand can be asked to come.
CLOSE_ENOUGH = 0.005

Goal = Literal["lower", "matched", "separate", "separated", "separate_partly", "partly"]


def bendable(analysis: Analysis) -> list[int]:
    """The inputs that are one number: not a category with three labels or more."""
    spans = (each.span for each in analysis.data.inputs)
    return [position for position, span in enumerate(spans) if span.stop - span.start == 1]


@dataclass(frozen=True)
class Bending:
    analysis: Analysis
    position: int
    typed: tuple[float, float] | None

    @classmethod
    def of(cls, analysis: Analysis, view: View) -> Self:
        analysis.check_trainable()
        if not (positions := bendable(analysis)):
            raise InputError("table_no_number")
        if view.curve_input in positions:
            return cls(analysis, view.curve_input, view.curve)
        return cls(analysis, positions[0], view.curve)

    @cached_property
    def rows(self) -> tuple[Array, Array]:
        """The training rows' x and y."""
        cases, y = self.analysis.training.cases, self.analysis.training.y
        return self.analysis.values(self.position)[cases], y.astype(float)

    @property
    def middle(self) -> float:
        return float((self.analysis.extent[self.position] / 2).sum())

    @property
    def spread(self) -> float:
        low, high = map(float, self.analysis.extent[self.position] / 2)
        return max(2 * min(high - low, 1e306) or abs(low + high) or 1.0, 1e-305)

    @property
    def curve(self) -> tuple[float, float]:
        """The user's a and b, or a gentle curve across the data that leaves room to do better."""
        a = round_above(5 / self.spread)
        return self.typed or (a, round(-a * (self.middle - self.spread / 5), 0))

    @cached_property
    def best(self) -> Fit:
        return remember(("alone", self.analysis.key, self.position), lambda: fit(*self.rows))

    @cached_property
    def loss(self) -> float:
        return loss(*self.rows, [self.curve[0]], self.curve[1])

    @cached_property
    def is_right(self) -> Array:
        x, y = self.rows
        return np.asarray(predict(x, [self.curve[0]], self.curve[1]) == y)

    @property
    def goal(self) -> Goal:
        best = self.best
        if best.loss is not None:
            return "matched" if self.loss - best.loss < CLOSE_ENOUGH else "lower"
        if best.separation == "complete":
            return "separated" if self.is_right.all() else "separate"
        return "partly" if np.delete(self.is_right, best.tied).all() else "separate_partly"

    @property
    def is_won(self) -> bool:
        return self.typed is not None and self.goal in ("matched", "separated", "partly")

    @property
    def weight(self) -> int | None:
        """Which of the model's weights a is, unless that term is switched off."""
        column, terms = self._column, self.analysis.features.terms
        return next((i for i, term in enumerate(terms) if term[column] == sum(term) == 1), None)

    @quietly
    def as_start(self) -> tuple[float, ...]:
        """The same curve as parameters of the whole model, whose other weights are 0."""
        (a, b), units = self.curve, self.analysis.features.units
        start = np.zeros(len(self.analysis.symbols))
        start[self.weight] = a * units.spread[self._column]
        start[-1] = b + a * units.centre[self._column]
        return tuple(finite(start).tolist())

    @property
    def _column(self) -> int:
        return int(self.analysis.data.inputs[self.position].span.start)
