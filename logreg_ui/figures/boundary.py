"""The model over the data, with everything that a moving threshold needs."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from logreg_core.numerics.arrays import Array, quietly
from logreg_ui.analysis.analysis import Analysis
from logreg_ui.analysis.predictions import Prediction, predict_new_rows
from logreg_ui.analysis.scores import scores_of
from logreg_ui.figures.arrays import Matrix, Numbers
from logreg_ui.figures.chart import Axis, KeyItem, Panel
from logreg_ui.figures.marks import Line, Mark, Model, Points, Shade
from logreg_ui.figures.scatter import Scatter
from logreg_ui.figures.threshold import Cut, ThresholdFigure, cut_words
from logreg_ui.language.numbers import fixed
from logreg_ui.language.texts import plain, words
from logreg_ui.work.view import View

# A new row further away than this many widths of the data would squash the picture.
FARTHEST_NEW_ROW = 3
MOST_TERMS_WRITTEN = 5


@dataclass(frozen=True)
class NewRow:
    mark: Points
    p: float
    # One for each class, since the threshold decides in the browser which applies.
    labels: Sequence[str]


@dataclass(frozen=True, kw_only=True)
class BoundaryFigure(ThresholdFigure):
    scene = "boundary"
    coefficients: Matrix
    parameters: Numbers
    digits: int
    best: Model | None
    new_rows: Sequence[NewRow]
    # The star's x, then its y on a plane, or else the curve that it rides.
    probe: Sequence[float]
    # Of the inputs along the axes.
    extent: Matrix
    is_held_outside: bool


def boundary_figure(analysis: Analysis, view: View) -> BoundaryFigure:
    scatter = Scatter.of(analysis, view)
    if not _terms(scatter):
        scatter = replace(scatter, symbols=())
    shown, model = scatter.slice, analysis.model
    along_axes = [position for position in (shown.across, shown.up) if position is not None]
    extent = analysis.extent[along_axes]
    coefficients = shown.coefficients(model.parameters)
    predictions, _ = predict_new_rows(analysis, model.parameters)
    new = [
        _new_row(scatter, row) for row in predictions if _is_near(row.values[along_axes], extent)
    ]
    panel = _panel(scatter, model.parameters, new)
    best = model.best.parameters if model.kind == "descent" else None
    low, high = analysis.training_extent.T
    return BoundaryFigure(
        name="boundary",
        panels=[panel],
        cut=Cut.of(scores_of(analysis, model.parameters, view.scored), view.threshold),
        coefficients=coefficients,
        parameters=model.parameters,
        digits=analysis.digits,
        best=None if best is None else scatter.best(best),
        new_rows=new,
        probe=_probe(view, panel, extent, len(coefficients)),
        extent=analysis.training_extent[along_axes],
        is_held_outside=any(not low[i] <= value <= high[i] for i, value in shown.held.items()),
        words=cut_words(analysis)
        | words("line")
        | {name: plain(f"chart.{name}") for name in ("no_boundary", "off_chart")}
        | {"boundary_is": plain("glossary.decision_boundary")},
        lists={
            "terms": _terms(scatter),
            "inputs": [(scatter.symbols or analysis.names)[position] for position in along_axes],
            "classes": [analysis.class_name(0), analysis.class_name(1)],
        },
    )


def _panel(scatter: Scatter, parameters: Array, new: Sequence[NewRow]) -> Panel:
    shown = scatter.slice
    coefficients = shown.coefficients(parameters)
    marks: list[Mark] = [] if shown.basis.levels else [_outline(scatter)]
    key = [KeyItem(label=plain("line.mistake"), shape="circle", color="mistake", hollow=True)]
    if len(coefficients) == 1 and not shown.basis.levels:
        marks.append(Shade(coefficients=coefficients[0]))
        key.append(KeyItem(label="p: 0 → 1", ramp=True))
    if shown.kind == "curves":
        marks.append(Model(coefficients=coefficients, width=2.5))
    if any(row.mark.hollow for row in new):
        key.append(KeyItem(label=plain("new.outside"), shape="diamond", color="ink", hollow=True))
    also = np.array([(row.mark.x[0], row.mark.y[0]) for row in new]).reshape(-1, 2)
    panel = scatter.panel([*marks, scatter.points(parameters)], also)
    return replace(panel, key=[*panel.key, *key])


def _outline(scatter: Scatter) -> Line:
    """The range of the training rows. Beyond it the model is guessing."""
    extent, shown = scatter.analysis.training_extent, scatter.slice
    left, right = extent[shown.across]
    bottom, top = (-1.0, 2.0) if shown.up is None else extent[shown.up]
    x, y = [left, right, right, left, left], [bottom, bottom, top, top, bottom]
    return Line(x=x, y=y, color="muted", width=1, dash=[2, 4])


@quietly
def _is_near(values: Array, extent: Array) -> bool:
    low, high = extent.T
    room = FARTHEST_NEW_ROW * (high - low)
    return bool(np.all((values >= low - room) & (values <= high + room)))


def _new_row(scatter: Scatter, new: Prediction) -> NewRow:
    shown = scatter.slice
    mark = Points(
        x=[new.values[shown.across]],
        y=[new.probability if shown.up is None else new.values[shown.up]],
        shape="diamond",
        color="ink",
        size=6.5,
        hollow=new.outside,
        dy=-19,
        tips=[f"#{new.row}\np = {fixed(new.probability)}"],
    )
    labels = [f"#{new.row} → {scatter.analysis.label_text(label)}" for label in (0, 1)]
    return NewRow(mark, new.probability, labels)


def _terms(scatter: Scatter) -> Sequence[str]:
    """The symbols of an equation, if a short one can be written in the axes' own x₁ and x₂."""
    analysis = scatter.analysis
    is_numeric = scatter.symbols and len(analysis.numeric) == analysis.inputs
    is_short = len(analysis.features.terms) <= MOST_TERMS_WRITTEN and not scatter.slice.held
    is_plain = is_numeric and is_short and not analysis.features.standardized
    return analysis.term_symbols if is_plain else ()


def _probe(view: View, panel: Panel, extent: Array, curves: int) -> list[float]:
    """Where the star stands: where it was left, or amid the data."""
    shares = zip(extent, (0.6, 0.65), strict=False)
    amid = [low * (1 - share) + high * share for (low, high), share in shares]
    x, y = (*(view.probe or amid), 0.0)[:2]
    second = np.clip(round(y), 0, curves - 1) if len(extent) == 1 else _on_axis(panel.y, y, view)
    return [_on_axis(panel.x, x, view), float(second)]


@quietly
def _on_axis(axis: Axis, value: float, view: View) -> float:
    if axis.whole:
        return float(np.clip(round(value), 0, axis.range[1] - 0.5))
    # A dragged place is as fine as the zoom made it.
    rounded = value if view.probe else np.round(value / axis.grain) * axis.grain
    return float(np.clip(rounded, *axis.range))
