"""The table as a picture of one or two inputs, which most other pictures are drawn over."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Self

import numpy as np
from numpy.typing import NDArray

from logreg_core.numerics.arrays import Array, finite, quietly
from logreg_ui.analysis import observed
from logreg_ui.analysis.analysis import Analysis
from logreg_ui.analysis.slices import Basis, Slice, slice_of
from logreg_ui.figures.arrays import narrow
from logreg_ui.figures.cells import row_cells
from logreg_ui.figures.chart import (
    Axis,
    Figure,
    Geometry,
    KeyItem,
    Panel,
    axis,
    category_axis,
    probability_axis,
)
from logreg_ui.figures.marks import Mark, Model, Points, Shade
from logreg_ui.figures.palette import SERIES_COLORS, Color
from logreg_ui.language.numbers import number
from logreg_ui.language.texts import plain
from logreg_ui.work.view import View

# Above this many rows, observed shares say more than each row's miss.
MANY_ROWS = 50
MOST_HELD_NAMED = 4


@dataclass(frozen=True)
class Scatter:
    analysis: Analysis
    slice: Slice
    # Whether the axes are named x₁ and x₂ as well, for a page that shows an equation.
    symbols: Sequence[str] = ()

    @classmethod
    def of(cls, analysis: Analysis, view: View) -> Self:
        """The inputs that the view shows, with the others held."""
        is_plain = analysis.data.X.shape[1] == analysis.inputs <= 2
        return cls(analysis, slice_of(analysis, view), analysis.dataset_symbols * is_plain)

    @classmethod
    def along(cls, analysis: Analysis, position: int) -> Self:
        """One input, as if there were no others. A model's parameters are then (a, b)."""
        alone = Slice(position, None, None, {}, Basis(), np.eye(2)[None])
        return cls(analysis, alone, ("x",) * analysis.inputs)

    @property
    def cases(self) -> NDArray[np.intp]:
        """The dataset's cases that are drawn, in the order of `points`."""
        return observed.drawn(self.analysis, self.slice).cases

    @quietly
    def scores(self, parameters: Array) -> Array:
        """Each drawn row's own z, from all of its inputs."""
        return finite(self.analysis.rows_at(self.cases).X @ parameters[:-1] + parameters[-1])

    def points(self, parameters: Array | None = None) -> Points:
        """The rows. With a model that stands still, each can tell its p though inputs are held."""
        analysis, shown = self.analysis, self.slice
        cases, counts = observed.drawn(analysis, shown)
        classes, held_out = analysis.data.y[cases], analysis.split.held[cases]
        rows = analysis.data.rows[cases]
        return Points(
            x=narrow(analysis.values(shown.across)[cases]),
            y=classes if shown.up is None else narrow(analysis.values(shown.up)[cases]),
            classes=classes,
            held_out=held_out if held_out.any() else None,
            counts=counts if len(cases) > observed.FEW_PLACES and counts.max() > 1 else None,
            groups=None if shown.group is None else analysis.values(shown.group)[cases],
            rows=rows,
            cells=row_cells(analysis.work, rows, shown.shown),
            z=None if parameters is None else self.scores(parameters),
        )

    def model(self, parameters: Array | None) -> list[Mark]:
        """A boundary over its shading, or the curves."""
        if parameters is None:
            return []
        coefficients = self.slice.coefficients(parameters)
        shade = [Shade(coefficients=coefficients[0])] if self.slice.kind == "plane" else []
        return [*shade, Model(coefficients=coefficients)]

    def best(self, parameters: Array) -> Model:
        """The best fit, to compare another model with."""
        coefficients, label = self.slice.coefficients(parameters), plain("chart.best_fit")
        return Model(
            coefficients=coefficients, label=label, color="best", dash=[7, 5], width=2.5, along=0.08
        )

    @property
    def has_shares(self) -> bool:
        return self.slice.kind == "curves" and self.analysis.rows > MANY_ROWS

    def shares(self) -> list[Points]:
        """The observed share of class 1 in bins along each curve. `panel` adds them itself."""
        if not self.has_shares:
            return []
        curves = observed.shares(self.analysis, self.slice)
        groups = self._groups() or [("", "ink")]
        label = self.analysis.class_name(1)
        # On a label, the groups' shares stand side by side.
        step = 0.5 / len(curves) if self.slice.basis.levels else 0
        return [
            Points(
                x=x + step * (i - (len(curves) - 1) / 2),
                y=positives / rows,
                shape="square",
                color=color,
                size=5,
                tips=[
                    f"{name}\n".lstrip()
                    + plain(
                        "chart.share_tip", part=int(k), rows=n, share=f"{k / n:.0%}", label=label
                    )
                    for k, n in zip(positives, rows.tolist(), strict=True)
                ],
            )
            for i, ((x, positives, rows), (name, color)) in enumerate(
                zip(curves, groups, strict=True)
            )
        ]

    def axis(self, position: int, also: Sequence[float] = ()) -> Axis:
        analysis = self.analysis
        name = analysis.names[position]
        symbol = self.symbols[position] if self.symbols else name
        label = name if symbol == name else f"{symbol}: {name}"
        if labels := analysis.level_names(position):
            return category_axis(label, labels)
        return axis(label, [*analysis.extent[position], *also])

    def panel(self, marks: Sequence[Mark], also: Array | None = None) -> Panel:
        """The panel "data", wide enough for the places in `also`, which is (places, 2)."""
        analysis, shown = self.analysis, self.slice
        across, up = ([], []) if also is None else also.T.tolist()
        names = [analysis.names[position] for position in shown.shown]
        heights = probability_axis(plain("chart.probability_of", label=analysis.class_name(1)))
        return Panel(
            name="data",
            x=self.axis(shown.across, across),
            y=heights if shown.up is None else self.axis(shown.up, up),
            marks=[*marks, *self.shares()],
            alt=plain(
                "chart.data_alt", rows=analysis.rows, names=names, outcome=analysis.names[-1]
            ),
            key=self._key(),
            note=self.held_note(),
            crowd=analysis.rows,
            slice=Geometry(
                kind=shown.kind, basis=shown.basis, groups=self._groups(), complete=not shown.held
            ),
        )

    def _groups(self) -> list[tuple[str, Color]]:
        group = self.slice.group
        labels = () if group is None else self.analysis.level_names(group)
        # A bare 0 or 1 would be taken for a class.
        names = [f"{self.analysis.names[group or 0]} = {x}" if x.isdigit() else x for x in labels]
        return [(name, SERIES_COLORS[i % len(SERIES_COLORS)]) for i, name in enumerate(names)]

    def _key(self) -> list[KeyItem]:
        key = class_key(self.analysis)
        if self.analysis.split.held.any():
            label = plain("chart.held_out")
            key.append(KeyItem(label=label, shape="circle", color="muted", hollow=True))
        if self.has_shares:
            label = plain("chart.share_of_all" if self.slice.held else "chart.share")
            key.append(KeyItem(label=label, shape="square", color="ink"))
        return key

    def held_note(self) -> str | None:
        places = [
            f"{self.analysis.names[position]} = {value_text(self.analysis, position, value)}"
            for position, value in self.slice.held.items()
        ]
        named = ", ".join(places[:MOST_HELD_NAMED])
        if len(places) > MOST_HELD_NAMED:
            named = plain("chart.held_more", places=named, more=len(places) - MOST_HELD_NAMED)
        return plain("chart.held", places=named) if places else None


def value_text(analysis: Analysis, position: int, value: float) -> str:
    """An input's value as a reader knows it: a label as a label."""
    labels = analysis.level_names(position)
    return labels[int(value)] if labels else number(value, analysis.digits + 1)


def class_key(analysis: Analysis) -> list[KeyItem]:
    return [
        KeyItem(label=analysis.class_name(1), shape="circle", color="class1"),
        KeyItem(label=analysis.class_name(0), shape="triangle", color="class0"),
    ]


def data_figure(analysis: Analysis, view: View, parameters: Array | None = None) -> Figure:
    """A still picture of the rows, alone or under a model."""
    scatter = Scatter.of(analysis, view)
    panel = scatter.panel([*scatter.model(parameters), scatter.points(parameters)])
    if parameters is None:
        panel = without_model(panel)
    return Figure(name="data", panels=[panel], size="medium")


def without_model(panel: Panel) -> Panel:
    """With no curves to carry the groups' names, the key has them. Nothing is held either."""
    groups = panel.slice.groups if panel.slice else ()
    has_shares = any(isinstance(mark, Points) and mark.tips for mark in panel.marks)
    named = [KeyItem(label=name, shape="square", color=color) for name, color in groups]
    return replace(panel, key=[*panel.key, *named * has_shares], note=None)
