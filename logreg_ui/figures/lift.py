"""The ring in three dimensions, cut by a flat plane, as a Plotly figure."""

import numpy as np

from logreg_core.numerics.arrays import finite, quietly
from logreg_ui.analysis.analysis import Analysis
from logreg_ui.analysis.lift import Lift
from logreg_ui.figures.palette import CLASS_COLORS
from logreg_ui.figures.template import COLORS, PlotlyFigure, inert

VIEWPOINT = {
    "aspectratio": {"x": 1.2, "y": 1.2, "z": 1.0},
    "camera": {"eye": {"x": 1.2, "y": -1.7, "z": 0.15}, "center": {"x": 0, "y": 0, "z": -0.1}},
}


@quietly
def lift_figure(analysis: Analysis, lift: Lift) -> PlotlyFigure:
    X, y, (w1, w2, w3, b), _ = lift
    across, deep, up = np.array([X.min(axis=0), X.max(axis=0)]).T
    plane = {
        "type": "surface",
        "x": across,
        "y": deep,
        "z": finite(-(w1 * across + w2 * deep[:, None] + b) / w3),
        "colorscale": [[0, COLORS["model"]], [1, COLORS["model"]]],
        "opacity": 0.45,
        "showscale": False,
        "hoverinfo": "skip",
    }
    classes = [
        {
            "type": "scatter3d",
            "mode": "markers",
            **dict(zip("xyz", X[y == label].T, strict=True)),
            "name": inert(analysis.class_name(label)),
            "marker": {"color": COLORS[CLASS_COLORS[label]], "symbol": symbol, "size": 3.5},
        }
        for label, symbol in ((1, "circle"), (0, "diamond"))
    ]
    scene = {
        "xaxis": {"title": {"text": "x₁"}},
        "yaxis": {"title": {"text": "x₂"}},
        "zaxis": {"title": {"text": "x₁² + x₂²"}, "range": [0, up[1]]},
    }
    layout = {"scene": scene | VIEWPOINT, "height": 330, "legend": {"itemsizing": "constant"}}
    return {"data": [plane, *classes], "layout": layout}
