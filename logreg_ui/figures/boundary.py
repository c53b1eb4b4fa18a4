"""The trained model over the data, with everything that a moving threshold needs."""

import numpy as np

from logreg_core import Run, probability
from logreg_core.inspection import confusion_counts
from logreg_core.numerics.arrays import Array
from logreg_ui.analysis.analysis import Analysis
from logreg_ui.analysis.cache import remember
from logreg_ui.analysis.predictions import Prediction
from logreg_ui.figures.chart import Figure, Mark, mark
from logreg_ui.figures.scatter import best_mark, class_key, data_panel, describe, points
from logreg_ui.language.texts import plain, words
from logreg_ui.work.schema import View

THRESHOLDS = np.arange(1, 100) / 100
# A new row further away than this many widths of the data would squash the picture.
FARTHEST_NEW_ROW = 3


def boundary_figure(analysis: Analysis, run: Run, view: View, new: list[Prediction]) -> Figure:
    X, y = analysis.data.X, analysis.data.y
    parameters = run.parameters[-1]
    low, high = analysis.extent.T
    with np.errstate(over="ignore"):
        room = FARTHEST_NEW_ROW * (high - low)
        near = [p for p in new if np.all((p.values >= low - room) & (p.values <= high + room))]
    also = np.array([p.values for p in near]).reshape(-1, analysis.inputs)

    marks = [mark("shade", parameters=list(parameters)), _outline(analysis)]
    if analysis.inputs == 1:
        marks.append(mark("curve", parameters=list(parameters), width=2))
    marks.append(points(analysis))
    key = [
        *class_key(analysis),
        {"shape": "circle", "color": "mistake", "hollow": True, "label": plain("cut.mistake")},
        {"ramp": True, "label": "p: 0 → 1"},
    ]
    if any(row.outside for row in near):
        key.append(
            {"shape": "diamond", "color": "ink", "hollow": True, "label": plain("new.outside")}
        )
    picture = data_panel(analysis, marks, describe(analysis), also=also, key=key)
    counts = remember(
        ("counts", analysis.key, analysis.work.settings),
        lambda: confusion_counts(probability(X, parameters[:-1], parameters[-1]), y, THRESHOLDS),
    )
    labels = [analysis.data.labels[1], analysis.data.labels[0]]
    best = run.best.parameters
    return {
        "scene": "boundary",
        "panels": [picture],
        "points": points(analysis),
        "new_rows": [_new_mark(analysis, row) for row in near],
        "parameters": list(parameters),
        "best": None if best is None else best_mark(best, "boundary"),
        "counts": list(counts.T),
        "threshold": round(view.threshold, 2),
        "probe": _probe(analysis, view, [picture["x"], picture["y"]][: analysis.inputs]),
        "extent": analysis.extent.tolist(),
        "digits": analysis.digits,
        "words": words("cut")
        | words("chart")
        | {
            "symbols": analysis.input_symbols,
            "classes": [analysis.class_name(0), analysis.class_name(1)],
            "predicted": [plain("cut.predicted_as", label=label) for label in labels],
            "actual": [plain("cut.really", label=label) for label in labels],
        },
    }


def _outline(analysis: Analysis) -> Mark:
    """The range of the data. Beyond it the model is guessing."""
    left, right = analysis.extent[0]
    bottom, top = analysis.extent[1] if analysis.inputs == 2 else (-1.0, 2.0)
    x, y = [left, right, right, left, left], [bottom, bottom, top, top, bottom]
    return mark("line", x=x, y=y, color="muted", width=1, dash=[2, 4])


def _new_mark(analysis: Analysis, new: Prediction) -> Mark:
    height = new.values[1] if len(new.values) == 2 else new.probability
    # One label for each class, since the threshold decides in the browser which applies.
    labels = [f"#{new.row} → {label}" for label in analysis.data.labels]
    style = {"shape": "diamond", "color": "ink", "size": 6.5, "hollow": new.outside}
    return mark(
        "points", x=[new.values[0]], y=[height], labels=labels, p=new.probability, dy=-19, **style
    )


def _probe(analysis: Analysis, view: View, axes: list[dict[str, Array]]) -> list[float]:
    """Where the draggable student stands: where it was left, or amid the data."""
    shares = zip(analysis.extent, (0.6, 0.65), strict=False)
    amid = [low * (1 - share) + high * share for (low, high), share in shares]
    wanted = view.probe if view.probe and len(view.probe) == analysis.inputs else amid
    return [
        float(np.clip(np.round(value / axis["grain"]) * axis["grain"], *axis["range"]))
        for value, axis in zip(wanted, axes, strict=True)
    ]
