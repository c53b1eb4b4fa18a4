"""The calculator's picture: p along one input, with its 95% band."""

from typing import Any

import numpy as np

from logreg_ui.analysis.analysis import Analysis
from logreg_ui.analysis.calculator import Curve
from logreg_ui.analysis.report_words import clipped
from logreg_ui.figures.template import COLORS, PlotlyFigure, inert
from logreg_ui.language.texts import plain


def band_figure(analysis: Analysis, curve: Curve, value: float, p: float) -> PlotlyFigure:
    """The case has this `value` of the curve's input, and this `p`."""
    labels = analysis.level_names(curve.position)
    here = {
        "type": "scatter",
        "mode": "markers",
        "x": [value],
        "y": [p],
        "marker": {"size": 17, "symbol": "circle-open", "color": COLORS["ink"], "line_width": 2},
        "hoverinfo": "skip",
    }
    across: dict[str, Any] = {"title": {"text": inert(clipped(analysis.names[curve.position], 60))}}
    if labels:
        across |= {"tickvals": curve.stops, "ticktext": [inert(clipped(x)) for x in labels]}
        across["range"] = [-0.5, len(labels) - 0.5]
    up = plain("calculator.axis", outcome=clipped(analysis.class_name(1), 26))
    layout = {
        "showlegend": False,
        "xaxis": across,
        "yaxis": {"range": [-0.04, 1.04], "title": {"text": inert(up), "standoff": 16}},
    }
    return {"data": [*(_bars(curve) if labels else _band(curve)), here], "layout": layout}


def _middle(curve: Curve) -> dict[str, Any]:
    ends = "" if curve.p.ends is None else " (%{customdata[0]:.3f} – %{customdata[1]:.3f})"
    return {
        "type": "scatter",
        "x": curve.stops,
        "y": curve.p.values,
        "customdata": curve.p.ends,
        "hovertemplate": "%{x}<br>p = %{y:.3f}" + ends + "<extra></extra>",
    }


def _band(curve: Curve) -> list[dict[str, Any]]:
    line = _middle(curve) | {"mode": "lines", "line": {"color": COLORS["model"], "width": 3}}
    if curve.p.ends is None:
        return [line]
    band = {
        "type": "scatter",
        "mode": "none",
        "x": np.append(curve.stops, curve.stops[::-1]),
        "y": np.append(curve.p.ends[:, 0], curve.p.ends[::-1, 1]),
        "fill": "toself",
        "fillcolor": COLORS["model"],
        "opacity": 0.2,
        "hoverinfo": "skip",
    }
    return [band, line]


def _bars(curve: Curve) -> list[dict[str, Any]]:
    points = _middle(curve) | {"mode": "markers", "marker": {"color": COLORS["model"], "size": 10}}
    if curve.p.ends is not None:
        below, above = np.abs(curve.p.ends.T - curve.p.values)
        points["error_y"] = {"array": above, "arrayminus": below, "color": COLORS["model"]}
    return [points]
