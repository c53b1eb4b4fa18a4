"""A live figure as data: its panels and their axes. `web/chart/` draws it."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import ClassVar, Literal

import numpy as np
from numpy.typing import ArrayLike

from logreg_core.rounding import round_above
from logreg_ui.analysis.slices import Basis
from logreg_ui.figures.marks import Mark, Shape
from logreg_ui.figures.palette import Color

# Sums and differences of positions must stay finite.
FARTHEST = 1e307


@dataclass(frozen=True, kw_only=True)
class Axis:
    label: str
    range: tuple[float, float]
    scale: Literal["linear", "log", "log1p"] = "linear"
    # What a dragged value is rounded to.
    grain: float = 1.0
    # The browser chooses ticks for the room and the zoom, unless each is given with its text.
    ticks: Sequence[tuple[float, str]] | None = None
    # Ticks and dragged values are whole numbers: rows, epochs, or a category's labels.
    whole: bool | None = None


@dataclass(frozen=True, kw_only=True)
class KeyItem:
    """A point of some `shape`, the shading's `ramp`, or else a line."""

    label: str
    color: Color | None = None
    shape: Shape | None = None
    hollow: bool | None = None
    dash: Sequence[float] | None = None
    ramp: bool | None = None


@dataclass(frozen=True, kw_only=True)
class Geometry:
    """What the browser needs of a `Slice`, to paint a model from its coefficients."""

    kind: Literal["plane", "curves"]
    basis: Basis
    # Each curve's name and colour, if there are several.
    groups: Sequence[tuple[str, Color]] = ()
    # No input is held, so that a row's own z can be read off the picture.
    complete: bool = True


@dataclass(frozen=True, kw_only=True)
class Panel:
    """One chart. `alt` is its text equivalent, and `name` is how a lesson asks for it."""

    name: str
    x: Axis
    y: Axis
    alt: str
    marks: Sequence[Mark] = ()
    title: str | None = None
    # Its name on a phone, where panels show one at a time, if not the title.
    tab: str | None = None
    key: Sequence[KeyItem] = ()
    # A quiet line under the key, such as where the other inputs are held.
    note: str | None = None
    # The more rows, the smaller the points.
    crowd: int = 0
    slice: Geometry | None = None


@dataclass(frozen=True, kw_only=True)
class Figure:
    """A scene subclasses this with what its module, `web/scenes/<scene>.js`, needs."""

    scene: ClassVar[str] = "still"
    # Of the PNG file.
    name: str
    panels: Sequence[Panel]
    size: Literal["small", "medium", "large"] = "large"
    # The controls are built again when either of these changes, and only then.
    words: Mapping[str, str] = field(default_factory=dict)
    lists: Mapping[str, Sequence[str]] = field(default_factory=dict)


def round_step(least: float) -> float:
    """`round_above`, for a length that may have shrunk to nothing or overflowed."""
    return round_above(min(max(least * (1 - 1e-9), 1 / FARTHEST), FARTHEST))


def axis(label: str, values: ArrayLike, margin: float = 0.08) -> Axis:
    """A linear axis with room around the values."""
    within = np.clip(np.asarray(values, dtype=float), -FARTHEST, FARTHEST)
    low, high = float(within.min()), float(within.max())
    size = max(abs(low), abs(high))
    room = (high - low) * margin if high - low > max(size * 1e-13, 1e-300) else size / 2 or 1.0
    # Snapping the ends keeps the axis still through small edits.
    snap = round_step((high - low + 2 * room) / 7) / 4
    low, high = math.floor((low - room) / snap) * snap, math.ceil((high + room) / snap) * snap
    return Axis(label=label, range=(low, high), grain=round_step((high - low) / 400))


def category_axis(label: str, labels: Sequence[str]) -> Axis:
    """The labels stand at 0, 1, 2…"""
    ticks = list(enumerate(labels))
    return Axis(label=label, range=(-0.5, len(labels) - 0.5), ticks=ticks, whole=True)


def probability_axis(label: str) -> Axis:
    return Axis(label=label, range=(-0.08, 1.08), grain=0.01)


def log_axis(label: str, low: float, high: float) -> Axis:
    return Axis(label=label, scale="log", range=(low / 1.15, min(high, FARTHEST) * 1.15))


def epoch_axis(label: str, last: int) -> Axis:
    """Logarithmic, so that the first epochs get as much room as the many later ones."""
    end = math.expm1(math.log1p(max(last, 1)) * 1.03)
    return Axis(label=label, scale="log1p", range=(-0.15, end), whole=True)
