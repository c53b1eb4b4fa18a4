"""From the work's cases to its models: their rows and columns, runs and fits.

Three things are kept apart. An *input* is a column of the table. The *dataset* has a column for
each numeric input, and one of 0 and 1 for each further label of a category. The *model's columns*
are those, with their powers and products; each has a weight.
"""

from collections.abc import Hashable
from dataclasses import dataclass
from functools import cached_property
from typing import Literal, NamedTuple

import numpy as np
from numpy.typing import NDArray

from logreg_core import Fit, InputError, Run, descend, fit, probability
from logreg_core.numerics.arrays import Array
from logreg_ui.analysis.cache import remember
from logreg_ui.analysis.cases import Cases
from logreg_ui.analysis.features import Features
from logreg_ui.analysis.holdout import Split, split
from logreg_ui.analysis.turns import Progress, taking_turns
from logreg_ui.language.numbers import subscript
from logreg_ui.work.schema import Settings
from logreg_ui.work.view import Scored


class Rows(NamedTuple):
    """Some of the cases, as the model sees them."""

    X: Array  # the model's columns
    y: NDArray[np.int64]
    cases: NDArray[np.intp]  # their places in the dataset

    def probabilities(self, parameters: Array) -> Array:
        return probability(self.X, parameters[:-1], parameters[-1])


class Model(NamedTuple):
    """What the result pages show."""

    parameters: Array
    kind: Literal["descent", "best", "separator"]
    best: Fit
    run: Run | None  # only for the end of a descent


@dataclass(frozen=True)
class Analysis(Cases):
    """The work, read. Cheap to make: whatever takes time is remembered under `key`."""

    # The model's rows and columns

    @cached_property
    def key(self) -> Hashable:
        """Everything that decides the model's rows and columns."""
        work = self.work
        terms = (work.degree, work.dropped, work.degree > 1 and work.settings.standardize)
        return self._data_key, work.holdout, terms

    @cached_property
    def split(self) -> Split:
        holdout = self.work.holdout
        return remember(("split", self._data_key, holdout), lambda: split(self.data, holdout))

    @cached_property
    def numeric(self) -> list[int]:
        """The dataset's columns that can be raised to powers."""
        return [x.span.start for i, x in enumerate(self.data.inputs) if not self.is_grouping(i)]

    def features_for(self, X: Array) -> Features:
        work = self.work
        return Features.fitted(
            X, self.numeric, work.degree, work.dropped, work.settings.standardize
        )

    @cached_property
    def features(self) -> Features:
        X = self.data.X
        # Without powers nothing is learnt from the rows, so they need not be copied.
        rows = ~self.split.held if self.work.degree > 1 else slice(0)
        return remember(("features", self.key), lambda: self.features_for(X[rows]))

    @cached_property
    def training_extent(self) -> Array:
        """As `extent`, of the rows that the model has seen. Beyond it, the model extrapolates."""
        if not self.split.held.any():
            return self.extent
        seen = (self.values(i)[~self.split.held] for i in range(self.inputs))
        return remember(("seen", self.key), lambda: np.array([(x.min(), x.max()) for x in seen]))

    def rows_at(self, cases: NDArray[np.intp]) -> Rows:
        return Rows(self.features(self.data.X[cases]), self.data.y[cases], cases)

    @cached_property
    def training(self) -> Rows:
        if self.features.are_the_inputs and not self.split.held.any():
            return Rows(self.data.X, self.data.y, np.arange(self.rows))
        cases = np.flatnonzero(~self.split.held)
        return remember(("training", self.key), lambda: self.rows_at(cases))

    @cached_property
    def held_out(self) -> Rows | None:
        cases = np.flatnonzero(self.split.held)
        return remember(("held", self.key), lambda: self.rows_at(cases)) if len(cases) else None

    def scored(self, wanted: Scored) -> tuple[Scored, Rows]:
        """The rows that a score is from: those wanted, if there are any."""
        if wanted == "held_out" and self.held_out:
            return "held_out", self.held_out
        return "training", self.training

    def check_trainable(self) -> None:
        classes = self.work.classes
        if self.data.skipped and classes.of_labels and not (classes.positive or classes.negative):
            raise InputError("table_no_classes", name=self.names[-1])
        if self.rows == 0:
            raise InputError("table_empty")
        if self.rows == 1:
            raise InputError("table_one_row")
        if np.ptp(self.data.y) == 0:
            raise InputError("table_one_class", label=self.class_name(int(self.data.y[0])))
        if not self.features.terms:
            raise InputError("table_one_label", name=self.names[0])
        if self.features.degree > 1 and np.abs(self.training.X).max() == np.finfo(float).max:
            raise InputError("powers_too_large")

    # Names

    @property
    def term_names(self) -> tuple[str, ...]:
        return self.features.written(self.dataset_names, " × ")

    @property
    def term_symbols(self) -> tuple[str, ...]:
        return self.features.written(self.dataset_symbols, "")

    @property
    def symbols(self) -> tuple[str, ...]:
        """Of the parameters: the weights, then the bias."""
        count = len(self.features.terms)
        return ("a", "b") if count == 1 else (*(f"w{subscript(i + 1)}" for i in range(count)), "b")

    # Models

    def run(self, settings: Settings | None = None, report: Progress | None = None) -> Run:
        chosen = settings or self.work.settings
        key = ("run", self.key, chosen)

        def train() -> Run:
            X, y, _ = self.training
            with taking_turns(report) as progress:
                # A classmate with the same link may have run it during the wait.
                return remember(key, lambda: descend(X, y, **dict(chosen), progress=progress))

        return remember(key, train)

    def race(self) -> tuple[Settings, ...]:
        """The current settings, then the pinned ones that differ from them."""
        return tuple(dict.fromkeys((self.work.settings, *self.work.pins)))

    @cached_property
    def best(self) -> Fit:
        """The exact fit to the training rows, under the work's penalty."""
        l2, standardize = self.work.settings.l2, self.work.settings.standardize
        return remember(
            ("best", self.key, l2, standardize),
            lambda: fit(self.training.X, self.training.y, l2=l2, standardize=standardize),
        )

    @cached_property
    def model(self) -> Model:
        if self.work.result == "descent":
            run = self.run()
            return Model(run.parameters[-1], "descent", run.best, run)
        best = self.best
        return Model(best.usable, "separator" if best.parameters is None else "best", best, None)


def paused_epoch(epoch: int | None, last: int) -> int:
    return last if epoch is None else min(epoch, last)
