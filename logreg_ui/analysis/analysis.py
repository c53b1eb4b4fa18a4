"""From the work to the mathematics: its rows as numbers, and the runs made on them."""

from collections.abc import Hashable
from dataclasses import dataclass
from functools import cached_property
from math import log10

import numpy as np
from numpy.typing import NDArray

from logreg_core import Dataset, Fit, InputError, Run, descend, fit
from logreg_core.numerics.arrays import Array
from logreg_core.reading.dataset import make_dataset
from logreg_ui.analysis.cache import remember
from logreg_ui.analysis.turns import Progress, taking_turns
from logreg_ui.work.examples import column_names
from logreg_ui.work.schema import Settings, Work

MOST_DRAWN = 1_000


@dataclass(frozen=True)
class Analysis:
    """The work, read. Cheap to make: whatever takes time is remembered under `key`."""

    work: Work

    @cached_property
    def key(self) -> Hashable:
        work = self.work
        return (work.table.digest, work.columns, work.positive, work.decimal)

    @cached_property
    def data(self) -> Dataset:
        work = self.work
        return remember(
            ("data", self.key),
            lambda: make_dataset(
                work.table, work.inputs, work.outcome, positive=work.positive, decimal=work.decimal
            ),
        )

    @property
    def rows(self) -> int:
        return len(self.data.y)

    @property
    def inputs(self) -> int:
        return len(self.work.inputs)

    @cached_property
    def names(self) -> tuple[str, ...]:
        """The inputs' names, then the outcome's."""
        names = column_names(self.work)
        return tuple(names[column] for column in self.work.columns)

    @property
    def input_symbols(self) -> tuple[str, ...]:
        return ("x",) if self.inputs == 1 else ("x₁", "x₂")

    @property
    def symbols(self) -> tuple[str, ...]:
        return ("a", "b") if self.inputs == 1 else ("w₁", "w₂", "b")

    def label_text(self, label: int) -> str:
        """How a class is written, even if the table has no row of it yet."""
        return self.data.labels[label] or str(label)

    def class_name(self, label: int) -> str:
        return f"{self.names[-1]} = {self.label_text(label)}"

    @cached_property
    def extent(self) -> Array:
        """Each input's least and greatest value, as (inputs, 2)."""
        if not self.rows:
            return np.tile([0.0, 10.0], (self.inputs, 1))
        return np.array([(column.min(), column.max()) for column in self.data.X.T])

    @cached_property
    def digits(self) -> int:
        """Significant digits for parameters. Inputs far from zero, such as years, need more."""
        low, high = self.extent.T / 2
        offsets = np.abs(low)[high > low] / (high - low)[high > low]
        return min(4 + int(log10(offsets.max(initial=1.0))), 15)

    def sample(self, most: int = MOST_DRAWN) -> NDArray[np.intp]:
        """The rows to draw: all of them, or the same seeded sample every time."""
        if self.rows <= most:
            return np.arange(self.rows)
        rows = np.sort(np.random.default_rng(0).choice(self.rows, most, replace=False))
        # A rare class must not vanish from the picture.
        if np.ptp(self.data.y[rows]) == 0:
            rows[0] = np.argmax(self.data.y != self.data.y[rows[0]])
        return rows

    @cached_property
    def drawn(self) -> tuple[Array, Array]:
        rows = self.sample()
        return self.data.X[rows], self.data.y[rows].astype(float)

    @property
    def is_sampled(self) -> bool:
        return self.rows > MOST_DRAWN

    def check_trainable(self) -> None:
        if self.rows == 0:
            raise InputError("table_empty")
        if self.rows == 1:
            raise InputError("table_one_row")
        if np.ptp(self.data.y) == 0:
            raise InputError("table_one_class", label=self.class_name(int(self.data.y[0])))

    def run(self, settings: Settings | None = None, report: Progress | None = None) -> Run:
        chosen = settings or self.work.settings
        key, X, y = ("run", self.key, chosen), self.data.X, self.data.y

        def train() -> Run:
            with taking_turns(report) as progress:
                # A classmate with the same link may have run it during the wait.
                return remember(key, lambda: descend(X, y, **dict(chosen), progress=progress))

        return remember(key, train)

    def best_on(self, column: int) -> Fit:
        """The best fit that uses one input alone."""
        return remember(("fit", self.key, column), lambda: fit(self.data.X[:, column], self.data.y))

    def race(self) -> tuple[Settings, ...]:
        """The current settings, then the pinned ones that differ from them."""
        return tuple(dict.fromkeys((self.work.settings, *self.work.pins)))


def paused_epoch(epoch: int | None, last: int) -> int:
    return last if epoch is None else min(epoch, last)
