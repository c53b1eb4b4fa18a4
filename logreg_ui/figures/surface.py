"""The probability as a surface in three dimensions, cut by the threshold's plane."""

import html
from typing import Any

import numpy as np

from logreg_core import probability
from logreg_core.numerics.arrays import Array
from logreg_ui.analysis.analysis import Analysis
from logreg_ui.figures.chart import PALETTE, axis
from logreg_ui.language.texts import plain

SIDE = 45
VIEWPOINT = {
    "aspectratio": {"x": 1.3, "y": 1.3, "z": 0.7},
    "camera": {"eye": {"x": -1.0, "y": -2.1, "z": 0.8}, "center": {"x": 0, "y": 0, "z": -0.2}},
}


def inert(text: str) -> str:
    """Plotly reads tags in titles, and `%{…}` in hover text."""
    return html.escape(text, quote=False).replace("%{", "&#37;{")


def surface_figure(analysis: Analysis, parameters: Array, threshold: float) -> dict[str, Any]:
    """A Plotly figure, for two inputs."""
    low, high = np.transpose([axis("", ends)["range"] for ends in analysis.extent])
    first, second = np.linspace(low, high, SIDE).T
    places = np.stack(np.meshgrid(first, second), axis=-1).reshape(-1, 2)
    height = probability(places, parameters[:-1], parameters[-1]).reshape(SIDE, SIDE)
    colors = [PALETTE[f"class{label}"][0] for label in (0, 1)]
    sheet = {"type": "surface", "showscale": False, "cmin": 0, "cmax": 1}
    surface = sheet | {
        "x": first,
        "y": second,
        "z": height,
        "colorscale": [[0, colors[0]], [0.5, "#e8e8ee"], [1, colors[1]]],
        "opacity": 0.75,
        "hovertemplate": "(%{x:.4g}, %{y:.4g})<br>p = %{z:.3f}<extra></extra>",
    }
    plane = sheet | {
        "x": first[[0, -1]],
        "y": second[[0, -1]],
        "z": np.full((2, 2), threshold),
        "colorscale": [[0, "#8f6ae0"], [1, "#8f6ae0"]],
        "opacity": 0.4,
        "hoverinfo": "skip",
        "showlegend": True,
        "name": f"{plain('cut.threshold')} {threshold:.2f}",
    }
    X, y = analysis.drawn
    look = {"size": 6 if len(y) < 60 else 3, "line": {"color": "white", "width": 2}}
    classes = [
        {
            "type": "scatter3d",
            "mode": "markers",
            "x": X[y == label, 0],
            "y": X[y == label, 1],
            "z": y[y == label],
            "name": inert(analysis.class_name(label)),
            "marker": {"color": colors[label], "symbol": symbol, **look},
        }
        for label, symbol in ((1, "circle"), (0, "square"))
    ]
    titles = zip("xyz", (*analysis.names[:2], "p"), strict=True)
    scene = {f"{name}axis": {"title": {"text": inert(title)}} for name, title in titles}
    layout = {
        "scene": scene | VIEWPOINT,
        "margin": {"l": 0, "r": 0, "t": 0, "b": 0},
        "legend": {"orientation": "h"},
        "height": 480,
        "uirevision": "camera",
    }
    return {"data": [surface, plane, *classes], "layout": layout}
