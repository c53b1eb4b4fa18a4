"""The probability as a surface in three dimensions, cut by the threshold's plane."""

import numpy as np

from logreg_core import probability
from logreg_core.numerics.arrays import Array
from logreg_ui.analysis.slices import dataset_row
from logreg_ui.figures.arrays import narrow
from logreg_ui.figures.palette import CLASS_COLORS
from logreg_ui.figures.scatter import Scatter
from logreg_ui.figures.template import COLORS, PlotlyFigure, inert
from logreg_ui.language.texts import plain

SIDE = 45
VIEWPOINT = {
    "aspectratio": {"x": 1.3, "y": 1.3, "z": 0.7},
    "camera": {"eye": {"x": -0.85, "y": -1.8, "z": 0.7}, "center": {"x": 0, "y": 0, "z": -0.2}},
}


def surface_figure(scatter: Scatter, parameters: Array, threshold: float) -> PlotlyFigure:
    """For a slice that is a plane."""
    analysis, shown = scatter.analysis, scatter.slice
    first, second = (np.linspace(*scatter.axis(each).range, SIDE) for each in shown.shown)
    places = np.tile(dataset_row(analysis, shown.held), (SIDE * SIDE, 1))
    for position, values in zip(shown.shown, np.meshgrid(first, second), strict=True):
        places[:, analysis.data.inputs[position].span.start] = values.ravel()
    height = probability(analysis.features(places), parameters[:-1], parameters[-1])

    colors = [COLORS[name] for name in CLASS_COLORS]
    sheet = {"type": "surface", "showscale": False, "cmin": 0, "cmax": 1}
    surface = sheet | {
        "x": first,
        "y": second,
        "z": narrow(height.reshape(SIDE, SIDE)),
        "colorscale": [[0, colors[0]], [0.5, "#e8e8ee"], [1, colors[1]]],
        "opacity": 0.75,
        "hovertemplate": "(%{x:.4g}, %{y:.4g})<br>p = %{z:.3f}<extra></extra>",
    }
    plane = sheet | {
        "x": first[[0, -1]],
        "y": second[[0, -1]],
        "z": np.full((2, 2), threshold),
        "colorscale": [[0, COLORS["model"]], [1, COLORS["model"]]],
        "opacity": 0.35,
        "hoverinfo": "skip",
        "showlegend": True,
        "name": f"{plain('cut.threshold')} {threshold:.2f}",
    }
    titles = zip("xyz", (*(analysis.names[each] for each in shown.shown), "p"), strict=True)
    scene = {f"{name}axis": {"title": {"text": inert(title)}} for name, title in titles}
    layout = {"scene": scene | VIEWPOINT, "margin": {"l": 0, "r": 0, "b": 0}, "height": 420}
    return {"data": [surface, plane, *_rows(scatter)], "layout": layout}


def _rows(scatter: Scatter) -> list[dict[str, object]]:
    """Each class at its own height, and held-out rows hollow."""
    analysis, cases = scatter.analysis, scatter.cases
    x, y = (narrow(analysis.values(position)[cases]) for position in scatter.slice.shown)
    classes, held_out = analysis.data.y[cases], analysis.split.held[cases]
    return [
        {
            "type": "scatter3d",
            "mode": "markers",
            "x": x[mine],
            "y": y[mine],
            "z": classes[mine],
            "name": inert(analysis.class_name(label)),
            "legendgroup": str(label),
            "showlegend": not hollow,
            "marker": {
                "color": COLORS[CLASS_COLORS[label]],
                "symbol": symbol + "-open" * hollow,
                "size": 6 if len(cases) < 60 else 3,
            },
        }
        for label, symbol in ((1, "circle"), (0, "diamond"))
        for hollow in (False, True)
        if (mine := (classes == label) & (held_out == hollow)).any()
    ]
