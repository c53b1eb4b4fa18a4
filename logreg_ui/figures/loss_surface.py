"""The map of the loss as a surface in three dimensions, with the runs' paths on it."""

from collections.abc import Sequence

import numpy as np

from logreg_core import Run
from logreg_ui.analysis import timeline
from logreg_ui.analysis.analysis import Analysis
from logreg_ui.analysis.loss_map import LEAST_LOSS, as_trained, evenly, loss_grid
from logreg_ui.analysis.race import Runner, share_a_loss
from logreg_ui.analysis.traces import TRACE_EPOCHS, trace_of
from logreg_ui.figures.arrays import narrow
from logreg_ui.figures.contours import map_axes, units_note
from logreg_ui.figures.palette import PALETTE, SERIES_COLORS
from logreg_ui.figures.template import COLORS, PlotlyFigure, inert
from logreg_ui.language.texts import plain

VIEWPOINT = {
    "aspectratio": {"x": 1.4, "y": 1.4, "z": 0.7},
    "camera": {"eye": {"x": 1.1, "y": -1.5, "z": 1.2}, "center": {"x": 0, "y": 0, "z": -0.25}},
}
HOVER = "(%{x:.4g}, %{y:.4g})<br>L = %{z:.4g}<extra></extra>"


def loss_surface(analysis: Analysis, runners: Sequence[Runner], epoch: int) -> PlotlyFigure:
    first = runners[0].run
    across, up = map_axes(analysis, first, [trace_of(each.run) for each in runners], None)
    grid = evenly(loss_grid(analysis, first, across.range, up.range), up.range)
    surface = {
        "type": "surface",
        "x": grid.across[0],
        "y": grid.up[:, 0],
        "z": narrow(np.exp(grid.log_loss)),
        "surfacecolor": narrow(grid.log_loss),
        "colorscale": [[0, PALETTE["class1"][0]], [1, "#dfe9f2"]],
        "showscale": False,
        "opacity": 0.7,
        "hovertemplate": HOVER,
    }
    # A run with another penalty walks on another surface.
    paths = [
        _path(first, each.run, timeline.spread_out(each.run.epochs, TRACE_EPOCHS))
        | {"mode": "lines", "name": each.label, "line": {"color": COLORS[color], "width": 5}}
        for each, color in zip(runners, SERIES_COLORS, strict=False)
        if share_a_loss([first, each.run])
    ]
    ball = _path(first, first, np.array([epoch])) | {
        "mode": "markers",
        "name": f"{plain('player.epoch')} {epoch:,}",
        "marker": {"color": COLORS["ink"], "size": 6},
    }
    scene = {
        "xaxis": {"title": {"text": inert(across.label)}, "range": across.range},
        "yaxis": {"title": {"text": inert(up.label)}, "range": up.range},
        "zaxis": {"title": {"text": plain("descent.loss_log")}, "type": "log", "dtick": "D2"},
    }
    notes = [units_note(first), plain("descent.surface_two") * (len(analysis.symbols) > 2)]
    layout = {
        "scene": scene | VIEWPOINT,
        "height": 480,
        "uirevision": "camera",
        "legend": {"title": {"text": " · ".join(filter(None, notes))}},
    }
    return {"data": [surface, *paths, ball], "layout": layout}


def _path(first: Run, run: Run, epochs: timeline.Epochs) -> dict[str, object]:
    x, y = as_trained(first, run.parameters[epochs]).T[:2]
    z = np.maximum(run.loss[epochs], LEAST_LOSS)
    return {"type": "scatter3d", "x": x, "y": y, "z": z, "hovertemplate": HOVER}
