"""What can be drawn on a panel, in the data's units. `web/chart/marks.js` paints each kind.

A mark reaches the browser with its class's name, in lower case, as its `kind`. Scenes make
their moving marks in the same form.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Literal

from logreg_ui.analysis.slices import Basis
from logreg_ui.figures.arrays import Matrix, Numbers, Values
from logreg_ui.figures.palette import Color

Shape = Literal["circle", "triangle", "square", "diamond", "star"]


@dataclass(frozen=True, kw_only=True)
class Style:
    """How a mark looks. What is left out is the painter's choice."""

    color: Color | None = None
    alpha: float | None = None
    width: float | None = None
    dash: Sequence[float] | None = None
    label: str | None = None
    # The label stands this share of the way along, `dy` pixels below, and to one `side` (−1, 1).
    along: float | None = None
    dy: float | None = None
    side: float | None = None
    # A minor label is dropped where it would cover something.
    minor: bool | None = None


@dataclass(frozen=True, kw_only=True)
class Line(Style):
    x: Values
    y: Values


@dataclass(frozen=True, kw_only=True)
class Band(Style):
    x: Values
    low: Values
    high: Values


@dataclass(frozen=True, kw_only=True)
class Points(Style):
    """Points of one `shape` and colour, or with `classes`, rows of the table."""

    x: Values
    y: Values
    shape: Shape | None = None
    size: float | None = None
    hollow: bool | None = None
    # What pointing at each one says, for points that are not rows.
    tips: Sequence[str] | None = None

    classes: Values | None = None
    held_out: Values | None = None
    # How many rows of its class share each place, where that is more than are drawn.
    counts: Values | None = None
    # Which of the model's curves each row belongs to.
    groups: Values | None = None
    # Pointing at a row tells its place in the table (from 0), its cells by heading, and p from z.
    rows: Values | None = None
    cells: Mapping[str, Sequence[str]] | None = None
    z: Values | None = None


@dataclass(frozen=True, kw_only=True)
class Rings(Style):
    """Around some of the panel's rows, given by their places among its points."""

    of: Values


@dataclass(frozen=True, kw_only=True)
class Stems(Style):
    """Upright strokes from `y` to `to`."""

    x: Values
    y: Values
    to: Values
    classes: Values | None = None


@dataclass(frozen=True, kw_only=True)
class Rects(Style):
    left: Values
    right: Values
    bottom: Values
    top: Values


@dataclass(frozen=True, kw_only=True)
class Heat(Style):
    """Opacity from 0 to 255 on an even grid from end to end of `x` and `y`, bottom row first."""

    x: Values
    y: Values
    depth: Matrix


@dataclass(frozen=True, kw_only=True)
class Curve(Style):
    """p = σ(ax + b), on any panel."""

    a: float
    b: float


@dataclass(frozen=True, kw_only=True)
class Model(Style):
    """The model on the panel's slice: a boundary, a curve for each group, or a bar on each label.

    `coefficients` has a row for each curve. `basis` is for a model whose terms are not the slice's.
    """

    coefficients: Matrix
    basis: Basis | None = None
    threshold: float | None = None


@dataclass(frozen=True, kw_only=True)
class Shade(Style):
    """One curve's probability as colour, under everything else."""

    coefficients: Numbers
    basis: Basis | None = None


@dataclass(frozen=True, kw_only=True)
class Arrow(Style):
    """Of fixed length. `angle` is measured as if the whole chart were square."""

    x: float
    y: float
    angle: float


@dataclass(frozen=True, kw_only=True)
class Veil(Style):
    """Fades what lies to the right of `x`."""

    x: float


@dataclass(frozen=True, kw_only=True)
class Label(Style):
    x: float
    y: float


@dataclass(frozen=True, kw_only=True)
class Note(Style):
    """Words with nothing to point at: at the top, or these shares of the way across and down."""

    across: float | None = None
    down: float | None = None


Mark = (
    Line
    | Band
    | Points
    | Rings
    | Stems
    | Rects
    | Heat
    | Curve
    | Model
    | Shade
    | Arrow
    | Veil
    | Label
    | Note
)
