"""The work's table as usable cases: each input's values, labels and name."""

from collections.abc import Hashable
from dataclasses import dataclass
from functools import cached_property
from math import log10

import numpy as np
from numpy.typing import NDArray

from logreg_core import Dataset
from logreg_core.numerics.arrays import Array
from logreg_core.reading.dataset import make_dataset
from logreg_ui.analysis.cache import remember
from logreg_ui.analysis.holdout import label_indices
from logreg_ui.language.numbers import subscript
from logreg_ui.work.names import column_names, label_in_words
from logreg_ui.work.schema import Work

MOST_DRAWN = 2_000
# With fewer rows than this, a column of only 0 and 1 may be an accident of typing.
LEAST_ROWS_FOR_GROUPS = 12


@dataclass(frozen=True)
class Cases:
    work: Work

    @cached_property
    def data(self) -> Dataset:
        """Every usable case, held out or not."""
        work = self.work
        return remember(
            ("data", self._data_key),
            lambda: make_dataset(
                work.table,
                work.inputs,
                work.outcome,
                work.readings,
                work.classes,
            ),
        )

    @cached_property
    def _data_key(self) -> Hashable:
        work = self.work
        readings = tuple(work.readings[column] for column in work.columns)
        return work.table.digest, work.columns, readings, work.classes

    @property
    def rows(self) -> int:
        return len(self.data.y)

    @property
    def inputs(self) -> int:
        return len(self.work.inputs)

    def values(self, position: int) -> Array:
        """One input, for each case: its number, or the place of its label in `levels`."""
        each = self.data.inputs[position]
        if self.is_category(position):
            return label_indices(self.data.X, each.span).astype(float)
        return self.data.X[:, each.span.start]

    def is_category(self, position: int) -> bool:
        return self.work.readings[self.work.inputs[position]].kind == "category"

    def is_grouping(self, position: int) -> bool:
        return self.is_category(position) or bool(self.levels(position))

    def levels(self, position: int) -> tuple[str, ...]:
        """The labels of an input that sorts cases into groups, as 0 and 1 do too; else none."""
        if self.is_category(position):
            return self.data.inputs[position].labels
        if self.rows < LEAST_ROWS_FOR_GROUPS or self.extent[position].tolist() != [0, 1]:
            return ()
        key = ("between", self._data_key, position)
        return () if remember(key, lambda: (self.values(position) % 1).any()) else ("0", "1")

    @cached_property
    def extent(self) -> Array:
        """The least and greatest of each input's `values`, as (inputs, 2)."""
        if not self.rows:
            return np.tile([0.0, 10.0], (self.inputs, 1))
        columns = map(self.values, range(self.inputs))
        return remember(
            ("extent", self._data_key), lambda: np.array([(x.min(), x.max()) for x in columns])
        )

    def sample(self, most: int = MOST_DRAWN) -> NDArray[np.intp]:
        """The cases to draw."""
        return sample_of(self.data.y, most)

    @property
    def is_sampled(self) -> bool:
        return self.rows > MOST_DRAWN

    @cached_property
    def names(self) -> tuple[str, ...]:
        """The inputs' names, then the outcome's."""
        names = column_names(self.work)
        return tuple(names[column] for column in (*self.work.inputs, self.work.outcome))

    def level_names(self, position: int) -> tuple[str, ...]:
        column = self.work.inputs[position]
        return tuple(label_in_words(self.work, column, label) for label in self.levels(position))

    def label_text(self, label: int) -> str:
        """How a class is shown, even if the table has no row of it yet."""
        return label_in_words(self.work, self.work.outcome, self.data.labels[label] or str(label))

    def class_name(self, label: int) -> str:
        if self.work.classes.of_successes:  # each class has the name of a column
            return self.label_text(label)
        # With a cut-off, a label is a comparison such as "≥ 10".
        link = "= " if self.work.classes.of_labels else ""
        return f"{self.names[-1]} {link}{self.label_text(label)}"

    @cached_property
    def dataset_names(self) -> tuple[str, ...]:
        names: list[str] = []
        for i, name in enumerate(self.names[:-1]):
            labelled = (f"{name} = {label}" for label in self.level_names(i)[1:])
            names += labelled if self.is_category(i) else [name]
        return tuple(names)

    @cached_property
    def dataset_symbols(self) -> tuple[str, ...]:
        width = self.data.X.shape[1]
        return ("x",) if width == 1 else tuple(f"x{subscript(i + 1)}" for i in range(width))

    @cached_property
    def digits(self) -> int:
        """Significant digits for parameters. Inputs far from zero, such as years, need more."""
        low, high = self.extent.T / 2
        offsets = np.abs(low)[high > low] / (high - low)[high > low]
        return min(4 + int(log10(offsets.max(initial=1.0))), 15)


def sample_of(y: NDArray[np.int64], most: int) -> NDArray[np.intp]:
    """All of the rows, or the same seeded sample every time."""
    if len(y) <= most:
        return np.arange(len(y))
    rows = np.random.default_rng(0).choice(len(y), most, replace=False)
    if np.ptp(y[rows]) == 0:  # a rare class must not vanish
        rows[0] = np.argmax(y != y[rows[0]])
    return np.sort(rows)
