"""How well differences stand in for the slope, at each size of step."""

import numpy as np

from logreg_core.board import DIFFERENCE_STEP
from logreg_core.numerics.arrays import quietly
from logreg_ui.analysis.slopes import DIFFERENCE_STEPS, Check
from logreg_ui.figures.template import COLORS, PlotlyFigure
from logreg_ui.language.texts import plain

USUAL = int(np.argmin(np.abs(DIFFERENCE_STEPS - DIFFERENCE_STEP)))


@quietly
def disagreement_figure(check: Check) -> PlotlyFigure:
    steps = DIFFERENCE_STEPS.tolist()
    gaps = np.abs(check.estimates - check.exact).max(axis=1).clip(1e-18, 1e300).tolist()
    look = {"hovertemplate": "h = %{x:.0e}<br>%{y:.2~e}<extra></extra>", "showlegend": False}
    line = {"x": steps, "y": gaps, "mode": "lines+markers", "line": {"color": COLORS["model"]}}
    usual = {
        "x": [steps[USUAL]],
        "y": [gaps[USUAL]],
        "mode": "markers+text",
        "text": ["h = 1e−4"],
        "textposition": "top left",
        "textfont": {"color": COLORS["ink"], "size": 14},
        "marker": {"color": COLORS["ink"], "size": 12},
    }
    notes = [
        {
            "text": plain(f"check.{name}"),
            "x": x,
            "y": 1.07,
            "xref": "paper",
            "yref": "paper",
            "showarrow": False,
        }
        for x, name in enumerate(("rounding", "curvature"))
    ]
    axes = {
        axis: {"type": "log", "exponentformat": "power", "title": {"text": plain(f"check.{name}")}}
        for axis, name in (("xaxis", "step"), ("yaxis", "gap"))
    }
    return {
        "data": [line | look, usual | look],
        "layout": axes | {"annotations": notes, "height": 400},
    }
