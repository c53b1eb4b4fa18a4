"""The trained model over the data, with everything that a moving threshold needs."""

import numpy as np

from logreg_core import Run, probability
from logreg_core.arrays import Array
from logreg_core.inspection import confusion_counts
from logreg_ui.cache import remember
from logreg_ui.figures.chart import Figure, Mark, mark
from logreg_ui.figures.scatter import best_mark, class_key, data_panel, describe, points
from logreg_ui.predictions import Prediction
from logreg_ui.study import Study
from logreg_ui.texts import plain, words
from logreg_ui.work import View

THRESHOLDS = np.arange(1, 100) / 100
# A new row further away than this many widths of the data would squash the picture.
FARTHEST_NEW_ROW = 3


def boundary_figure(study: Study, run: Run, view: View, new: list[Prediction]) -> Figure:
    X, y = study.data.X, study.data.y
    parameters = run.parameters[-1]
    low, high = study.extent.T
    with np.errstate(over="ignore"):
        room = FARTHEST_NEW_ROW * (high - low)
        near = [p for p in new if np.all((p.values >= low - room) & (p.values <= high + room))]
    also = np.array([p.values for p in near]).reshape(-1, study.inputs)

    marks = [mark("shade", parameters=list(parameters)), _outline(study)]
    if study.inputs == 1:
        marks.append(mark("curve", parameters=list(parameters), width=2))
    marks.append(points(study))
    key = [
        *class_key(study),
        {"shape": "circle", "color": "mistake", "hollow": True, "label": plain("cut.mistake")},
        {"ramp": True, "label": "p: 0 → 1"},
    ]
    if any(row.outside for row in near):
        key.append(
            {"shape": "diamond", "color": "ink", "hollow": True, "label": plain("new.outside")}
        )
    picture = data_panel(study, marks, describe(study), also=also, key=key)
    counts = remember(
        ("counts", study.key, study.work.settings),
        lambda: confusion_counts(probability(X, parameters[:-1], parameters[-1]), y, THRESHOLDS),
    )
    labels = [study.data.labels[1], study.data.labels[0]]
    best = run.best.parameters
    return {
        "scene": "boundary",
        "panels": [picture],
        "points": points(study),
        "new_rows": [_new_mark(study, row) for row in near],
        "parameters": list(parameters),
        "best": None if best is None else best_mark(best, "boundary"),
        "counts": list(counts.T),
        "threshold": round(view.threshold, 2),
        "probe": _probe(study, view, [picture["x"], picture["y"]][: study.inputs]),
        "extent": study.extent.tolist(),
        "digits": study.digits,
        "words": words("cut")
        | words("chart")
        | {
            "symbols": study.input_symbols,
            "classes": [study.class_name(0), study.class_name(1)],
            "predicted": [plain("cut.predicted_as", label=label) for label in labels],
            "actual": [plain("cut.really", label=label) for label in labels],
        },
    }


def _outline(study: Study) -> Mark:
    """The range of the data. Beyond it the model is guessing."""
    left, right = study.extent[0]
    bottom, top = study.extent[1] if study.inputs == 2 else (-1.0, 2.0)
    x, y = [left, right, right, left, left], [bottom, bottom, top, top, bottom]
    return mark("line", x=x, y=y, color="muted", width=1, dash=[2, 4])


def _new_mark(study: Study, new: Prediction) -> Mark:
    height = new.values[1] if len(new.values) == 2 else new.probability
    # One label for each class, since the threshold decides in the browser which applies.
    labels = [f"#{new.row} → {label}" for label in study.data.labels]
    style = {"shape": "diamond", "color": "ink", "size": 6.5, "hollow": new.outside}
    return mark(
        "points", x=[new.values[0]], y=[height], labels=labels, p=new.probability, dy=-19, **style
    )


def _probe(study: Study, view: View, axes: list[dict[str, Array]]) -> list[float]:
    """Where the draggable student stands: where it was left, or amid the data."""
    shares = zip(study.extent, (0.6, 0.65), strict=False)
    amid = [low * (1 - share) + high * share for (low, high), share in shares]
    wanted = view.probe if view.probe and len(view.probe) == study.inputs else amid
    return [
        float(np.clip(np.round(value / axis["grain"]) * axis["grain"], *axis["range"]))
        for value, axis in zip(wanted, axes, strict=True)
    ]
