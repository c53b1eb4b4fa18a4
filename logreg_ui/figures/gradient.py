"""Pictures of the loss itself, and of how well differences stand in for its slope."""

from typing import Any

import numpy as np

from logreg_core import Run, cross_entropy, sigmoid
from logreg_core.model import DIFFERENCE_STEP
from logreg_core.numerics.arrays import Array
from logreg_ui.analysis import timeline
from logreg_ui.analysis.analysis import Analysis, paused_epoch
from logreg_ui.figures.chart import Figure, axis, log_axis, mark, panel, probability_axis, still
from logreg_ui.figures.scatter import class_key, points
from logreg_ui.language.texts import plain, words

TALLEST_LOSS = 4.0
DIFFERENCE_STEPS = np.logspace(-14, 0, 15)
USUAL = int(np.argmin(np.abs(DIFFERENCE_STEPS - DIFFERENCE_STEP)))


def losses_figure(analysis: Analysis, run: Run, epoch: int | None) -> Figure:
    paused = paused_epoch(epoch, run.epochs)
    epochs, seconds = timeline.schedule(run.epochs, analysis.rows)
    heights = axis(plain("losses.row_loss"), [0, TALLEST_LOSS], 0.03)
    z = np.linspace(-7, 7, 141)
    p = sigmoid(z)
    curves = [
        mark("line", x=p, y=cross_entropy(z, np.full_like(z, label)), color=f"class{label}")
        | {"label": name, "along": along, "dy": 0, "side": 2 * label - 1}
        for label, name, along in ((1, "−ln p", 0.36), (0, "−ln(1 − p)", 0.64))
    ]
    drawn = len(analysis.drawn[1])
    places = axis(plain("losses.rows"), [0.5, drawn + 0.5], 0.01)
    places["ticks"] = [(at, label) for at, label in places["ticks"] if at % 1 == 0 and at >= 1]
    shared: dict[str, Any] = {"alt": plain("losses.alt"), "crowd": analysis.rows}
    return {
        "scene": "losses",
        "panels": [
            panel(
                probability_axis("p"),
                heights,
                curves,
                key=class_key(analysis),
                tab="−ln p",
                **shared,
            ),
            panel(places, heights, [], title=plain("losses.each_row"), **shared),
        ],
        "points": points(analysis),
        "rows": analysis.rows,
        "timeline": _states(run, epochs) | {"seconds": seconds},
        "near": _states(run, timeline.neighbourhood(paused, run.epochs)),
        "epoch": paused,
        "words": words("player") | words("losses"),
    }


def _states(run: Run, epochs: timeline.Epochs) -> dict[str, Any]:
    penalty = np.square(run.weights[epochs] * np.sqrt(run.penalty / 2)).sum(axis=1)
    return {
        "epochs": epochs,
        "runs": [timeline.states_of(run, epochs)],
        "cross_entropy": np.maximum(run.loss[epochs] - penalty, 0),
    }


def disagreement_figure(gaps: Array) -> Figure:
    """`gaps` has one value for each of `DIFFERENCE_STEPS`."""
    steps, gaps = DIFFERENCE_STEPS, np.maximum(gaps, 1e-18)
    marks = [
        mark("line", x=steps, y=gaps),
        mark(
            "points",
            x=steps[[USUAL]],
            y=gaps[[USUAL]],
            color="model",
            size=7,
            label="h = 1e−4",
            dy=-24,
        ),
        mark("note", label=plain("check.rounding"), across=0),
        mark("note", label=plain("check.curvature"), across=1),
    ]
    picture = panel(
        log_axis(plain("check.step"), steps.min(), steps.max()),
        log_axis(plain("check.gap"), gaps.min() / 3, gaps.max() * 100),
        marks,
        plain("check.why"),
    )
    return still(picture, name="slope-check", size="medium")
