"""Edits made on the picture, written into the table the way its columns are already written."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, TypedDict

import numpy as np

from logreg_core import InputError, descend, fit
from logreg_core.cost import fit_seconds, run_seconds
from logreg_core.numerics.arrays import Array
from logreg_core.reading.dataset import written
from logreg_core.reading.outcome import class_cell
from logreg_ui.analysis import cell_edits
from logreg_ui.analysis.analysis import Analysis
from logreg_ui.analysis.slices import Slice
from logreg_ui.work.schema import Settings, Work

Tool = Literal["move", "add", "flip", "remove", "undo", "lock"]

# A model that takes longer than this answers when the point is let go.
FOLLOWING_SECONDS = 0.05
LONG_DESCENT = 5_000


class Point(TypedDict):
    """A point as the picture had it. Its row may have moved since; its values find it again."""

    row: int
    values: list[float]
    label: int


def axes_of(shown: Slice) -> tuple[int, ...]:
    """The inputs that a place on the picture gives a value to."""
    return (shown.across,) if shown.up is None else (shown.across, shown.up)


def tools(analysis: Analysis, shown: Slice) -> list[Tool]:
    """The edits that would write nothing but what the user chose."""
    classes = analysis.work.classes
    # There a mark stands for many cases, or most cases have no mark.
    if classes.counts != "none" or analysis.is_grouping(shown.across) or analysis.is_sampled:
        return []
    two_labels = classes.of_labels and max(len(classes.positive), len(classes.negative)) < 2
    offered: dict[Tool, bool] = {
        "move": True,
        "add": two_labels and len(axes_of(shown)) == analysis.inputs,
        "flip": two_labels,
        "remove": True,
    }
    return [tool for tool, is_sound in offered.items() if is_sound]


def can_follow(analysis: Analysis) -> bool:
    """Whether the model is quick enough to answer during a drag."""
    rows, inputs = analysis.training.X.shape
    seconds, settings = fit_seconds(rows, inputs), _hastened(analysis.work.settings)
    if analysis.work.result == "descent":
        how = settings.model_dump(include={"method", "gradient", "batch"})
        seconds += run_seconds(rows, inputs, settings.epochs, **how)
    return seconds < FOLLOWING_SECONDS


def _hastened(settings: Settings) -> Settings:
    """Momentum covers the ground of a long plain descent in a tenth of the epochs."""
    if settings.method != "plain" or settings.batch or settings.epochs < LONG_DESCENT:
        return settings
    return settings.but(method="momentum", epochs=settings.epochs // 10, gradient="analytic")


@dataclass(frozen=True)
class PointEdits:
    """Each edit gives the work that results. `values` are along the picture's `axes`."""

    analysis: Analysis
    axes: tuple[int, ...]

    def add(self, values: Sequence[float], label: int) -> Work:
        row = self.analysis.work.table.n_rows
        return self._written(row, self._input_cells(values) | self._outcome_cell(label))

    def move(self, point: Point, values: Sequence[float]) -> Work:
        return self._written(self._row(point), self._input_cells(values))

    def flip(self, point: Point) -> Work:
        return self._written(self._row(point), self._outcome_cell(1 - point["label"]))

    def remove(self, point: Point) -> Work:
        work = self.analysis.work
        return work.but(table=work.table.without_rows([self._row(point)]))

    def model_if_moved(self, point: Point, values: Sequence[float]) -> Array | None:
        """Very nearly the parameters that `move` would lead to. Asked for once, so not kept."""
        analysis, settings = self.analysis, self.analysis.work.settings
        analysis.check_trainable()
        X = analysis.data.X.copy()
        X[self._case(point), [analysis.data.inputs[i].span.start for i in self.axes]] = values
        _, y, cases = analysis.training
        X = analysis.features(X[cases])
        if analysis.work.result == "descent":
            last: Array = descend(X, y, **dict(_hastened(settings))).parameters[-1].copy()
            return last
        return fit(X, y, l2=settings.l2, standardize=settings.standardize).usable

    def _case(self, point: Point) -> int:
        data = self.analysis.data
        alike = data.y == point["label"]
        for position, value in zip(self.axes, point["values"], strict=True):
            alike &= self.analysis.values(position) == value
        if not len(cases := np.flatnonzero(alike)):
            raise InputError("point_is_gone")
        return int(cases[np.abs(data.rows[cases] - point["row"]).argmin()])

    def _row(self, point: Point) -> int:
        return int(self.analysis.data.rows[self._case(point)])

    def _input_cells(self, values: Sequence[float]) -> dict[int, str]:
        work = self.analysis.work
        columns = [work.inputs[position] for position in self.axes]
        return {c: written(x, work.readings[c]) for c, x in zip(columns, values, strict=True)}

    def _outcome_cell(self, label: int) -> dict[int, str]:
        work = self.analysis.work
        return {work.outcome: class_cell(label, work.classes) or ""}

    def _written(self, row: int, cells: dict[int, str]) -> Work:
        work = self.analysis.work
        return work.but(table=cell_edits.filled(work.table, row, row + 1, cells))
