"""Least squares beside logistic regression: a far-away row, and a bad start."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from logreg_core import sigmoid
from logreg_core.numerics.arrays import Array, finite, quietly
from logreg_ui.analysis.analysis import Analysis
from logreg_ui.analysis.squares import (
    OUTLIER_PLACES,
    Hours,
    as_hours,
    cut_offs,
)
from logreg_ui.figures.chart import Figure, Panel, axis, probability_axis
from logreg_ui.figures.marks import Curve, Line, Mark, Points
from logreg_ui.figures.palette import CLASS_COLORS, DASHES, Color
from logreg_ui.figures.scatter import class_key
from logreg_ui.figures.template import COLORS, PlotlyFigure, inert
from logreg_ui.language.numbers import number
from logreg_ui.language.texts import plain

LINE_ENDS = np.array([-200.0, 200.0])


@dataclass(frozen=True, kw_only=True)
class FlipPage:
    marks: Sequence[Mark]
    caption: str


@dataclass(frozen=True, kw_only=True)
class FlipbookFigure(Figure):
    scene = "flipbook"
    pages: Sequence[FlipPage]
    page: int


def outlier_figure(
    analysis: Analysis, fits: list[tuple[Array, Array]], page: int
) -> FlipbookFigure:
    hours = as_hours(analysis)
    x, places = hours.in_data(hours.x), hours.in_data(OUTLIER_PLACES).tolist()
    models = zip([None, *places], fits, strict=True)
    panel = Panel(
        name="data",
        x=axis(hours.name, [*x, places[-1]]),
        y=probability_axis(plain("chart.probability_of", label=analysis.class_name(1))),
        alt=plain("squares.outlier_alt"),
        marks=[Points(x=x, y=hours.y, classes=hours.y)],
        key=class_key(analysis),
        crowd=len(x),
    )
    return FlipbookFigure(
        name="far-away-row",
        size="medium",
        panels=[panel],
        pages=[_page(hours, analysis.digits - 1, place, *pair) for place, pair in models],
        page=page,
        words={"slider": plain("squares.slider")},
    )


@quietly
def _page(hours: Hours, digits: int, place: float | None, line: Array, curve: Array) -> FlipPage:
    a, b = finite(hours.units.to_data(curve)).tolist()
    heights = line[0] * LINE_ENDS + line[1]
    marks: list[Mark] = [
        Line(x=hours.in_data(LINE_ENDS), y=heights, color="pin0", dash=DASHES[0]),
        Curve(a=a, b=b),
    ]
    cuts = cut_offs(hours, line, curve)
    looks: tuple[tuple[str, Color, int, int], ...] = (
        ("line", "pin0", 1, 16),
        ("sigmoid", "model", -1, -16),
    )
    marks += [
        Points(x=[cut], y=[0.5], color=color, label=plain(f"squares.{name}"), side=side, dy=dy)
        for cut, (name, color, side, dy) in zip(cuts, looks, strict=True)
        if np.isfinite(cut)
    ]
    if place is not None:
        marks.append(Points(x=[place], y=[1], color="class1", size=10))
    by_line, by_curve = (
        number(cut, digits) if np.isfinite(cut) else plain("squares.nowhere") for cut in cuts
    )
    return FlipPage(marks=marks, caption=plain("squares.cut_offs", line=by_line, sigmoid=by_curve))


def stall_figure(analysis: Analysis, ends: tuple[Array, Array]) -> PlotlyFigure:
    hours = as_hours(analysis)
    rows = [
        {
            "x": hours.in_data(hours.x[hours.y == label]).tolist(),
            "y": hours.y[hours.y == label].tolist(),
            "name": inert(analysis.class_name(label)),
            "mode": "markers",
            "marker": {"color": COLORS[CLASS_COLORS[label]], "symbol": symbol, "size": 11},
            "showlegend": False,
        }
        for label, symbol in enumerate(("triangle-up", "circle"))
    ]
    along = np.linspace(hours.x.min() - 1, hours.x.max() + 1, 200)
    looks: tuple[tuple[str, Color, str], ...] = (
        ("cross_entropy", "model", "solid"),
        ("squared_error", "pin0", "dash"),
    )
    curves = [
        {
            "x": hours.in_data(along).tolist(),
            "y": sigmoid(end[0] * along + end[1]).tolist(),
            "name": plain(f"squares.{name}", right=hours.right(end), rows=len(hours.y)),
            "mode": "lines",
            "line": {"color": COLORS[color], "dash": dash, "width": 3},
        }
        for end, (name, color, dash) in zip(ends, looks, strict=True)
    ]
    heights = inert(plain("chart.probability_of", label=analysis.class_name(1)))
    axes = {
        "xaxis": {"title": {"text": inert(hours.name)}},
        "yaxis": {"title": {"text": heights}, "range": [-0.08, 1.08]},
    }
    return {"data": [*curves, *rows], "layout": axes}
