"""The three linked panels of the descent, for one run or a race."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from logreg_core import Run
from logreg_core.inspection import measure
from logreg_core.numerics.arrays import Array
from logreg_core.status import SETTLED_WITHIN
from logreg_ui.analysis import timeline
from logreg_ui.analysis.analysis import Analysis, paused_epoch
from logreg_ui.analysis.cache import remember
from logreg_ui.analysis.descriptions import calmed_down
from logreg_ui.figures.chart import (
    DASHES,
    Axis,
    Figure,
    Mark,
    Panel,
    axis,
    epoch_axis,
    log_axis,
    mark,
    panel,
)
from logreg_ui.figures.contours import contour_marks
from logreg_ui.figures.scatter import best_mark, data_panel, describe, points
from logreg_ui.language.numbers import number
from logreg_ui.language.texts import plain, words
from logreg_ui.work.schema import Settings

# A run that has flown this far above its starting loss no longer sets the map's range.
FLOWN_AWAY = 50
MOST_WIDENING = 16
LEAST_LOSS_SHOWN = 1e-9
RUN_STYLES: list[dict[str, Any]] = [
    {"color": "model", "dash": []},
    *({"color": f"pin{i}", "dash": dash} for i, dash in enumerate(DASHES)),
]


@dataclass(frozen=True)
class Runner:
    settings: Settings
    run: Run
    label: str


@dataclass(frozen=True)
class Trace:
    """The little that is needed to draw a run in grey after it has been replaced."""

    key: Hashable
    envelope: dict[str, Array]
    path: Array


def trace_of(analysis: Analysis, runner: Runner) -> Trace:
    key = (analysis.key, runner.settings)
    run = runner.run
    epochs, _ = timeline.schedule(run.epochs, analysis.rows)
    return Trace(key, timeline.envelope(run), run.parameters[epochs, :2].T)


def descent_figure(
    analysis: Analysis, runners: Sequence[Runner], epoch: int | None, previous: Trace | None = None
) -> Figure:
    runs = [runner.run for runner in runners]
    last = max(run.epochs for run in runs)
    paused = paused_epoch(epoch, last)
    styles = RUN_STYLES[: len(runners)]

    epochs, seconds = timeline.schedule(last, analysis.rows)
    across, up = _map_axes(analysis, runs, epochs, previous)
    size = np.array([np.ptp(across["range"]), np.ptp(up["range"])])
    key = (analysis.key, *(runner.settings for runner in runners), *size)
    frames = remember(("frames", key), lambda: _states(analysis, runs, epochs, size))
    near = remember(
        ("near", key, paused),
        lambda: _states(analysis, runs, timeline.neighbourhood(paused, last), size),
    )
    return {
        "scene": "descent",
        "panels": [
            _model_panel(analysis, runs[0]),
            _loss_panel(runners, styles, previous),
            _path_panel(analysis, runs[0], across, up, previous),
        ],
        "timeline": frames | {"seconds": seconds},
        "near": near,
        "epoch": paused,
        "rows": analysis.rows,
        "digits": analysis.digits,
        "runners": [
            {"label": r.label, "epochs": r.run.epochs, "status": _status(r.run)} | style
            for r, style in zip(runners, styles, strict=True)
        ],
        "words": words("player") | words("chart") | {"symbols": analysis.symbols},
    }


def _status(run: Run) -> str:
    status = plain(f"status.{run.status}")
    return plain("status.after_bouncing", status=status) if calmed_down(run) else status


def _states(
    analysis: Analysis, runs: list[Run], epochs: timeline.Epochs, size: Array
) -> dict[str, Any]:
    run = runs[0]
    within = np.minimum(epochs, run.epochs)
    measured = measure(run, analysis.data.X, analysis.data.y, within)
    bottom = 0 if run.best.loss is None else run.best.loss + SETTLED_WITHIN
    with np.errstate(over="ignore"):
        across, up = (measured.downhill[:, :2] / size).T
    return {
        "epochs": epochs,
        "runs": [timeline.states_of(each, epochs) for each in runs],
        "gradient": list(measured.gradient.T),
        "right": measured.right,
        "downhill": np.arctan2(up, across),
        # At the bottom the slope is next to nothing, and an arrow would only spin.
        "sloped": (np.hypot(across, up) > 0) & (run.loss[within] > bottom),
    }


def _model_panel(analysis: Analysis, run: Run) -> Panel:
    best = [] if run.best.parameters is None else [best_mark(run.best.parameters)]
    marks = [*best, points(analysis)]
    return data_panel(analysis, marks, describe(analysis), tab=plain("chart.model"))


def _loss_panel(
    runners: Sequence[Runner], styles: list[dict[str, Any]], previous: Trace | None
) -> Panel:
    run = runners[0].run
    last = max(runner.run.epochs for runner in runners)
    marks: list[Mark] = []
    if previous:
        label = plain("chart.previous")
        marks.append(
            mark("band", **previous.envelope, color="muted", width=1.5, alpha=0.6, label=label)
        )
    if run.best.loss is not None:
        style = {"color": "best", "dash": [7, 5], "width": 1.5, "along": 0, "dy": -10}
        marks.append(
            mark("line", x=[0, last], y=[run.best.loss] * 2, label=plain("chart.best_fit"), **style)
        )
    bands = [timeline.envelope(runner.run) for runner in runners]
    for runner, band, style in reversed(list(zip(runners, bands, styles, strict=True))):
        label = runner.label if len(runners) > 1 else _bounce_label(runner.run)
        marks.append(mark("band", **band, color=style["color"], width=2, label=label))

    heights = np.concatenate([band[side] for band in bands for side in ("low", "high")])
    if previous:
        heights = _with_room_for(
            heights, np.append(previous.envelope["low"], previous.envelope["high"])
        )
    low, high = min(heights.min(), run.best.loss or np.inf), heights.max()
    # On a linear axis one early spike would flatten every later bounce.
    if high > 1.5 * max(runner.run.loss[0] for runner in runners):
        heights_axis = log_axis(
            plain("chart.loss_log"), max(low, LEAST_LOSS_SHOWN * min(high, 1)), high
        )
    else:
        heights_axis = axis(plain("chart.loss"), [low, high], 0.05)
    alt = plain("chart.loss_alt", first=run.loss[0], last=run.loss[-1], epochs=run.epochs)
    epochs_axis = epoch_axis(plain("chart.epoch_log"), last)
    return panel(epochs_axis, heights_axis, marks, alt, title=plain("chart.loss"))


def _bounce_label(run: Run) -> str:
    if run.status != "bouncing":
        return ""
    end = run.loss[-max(run.epochs // 10, 2) :]
    return f"{number(end.min())} ↕ {number(end.max())}"


def _with_room_for(values: Array, earlier: Array) -> Array:
    """The previous run may widen an axis, but not so far that the current one is squashed."""
    both = np.concatenate([values, earlier])
    return both if np.ptp(both / MOST_WIDENING) <= np.ptp(values) else values


def _map_axes(
    analysis: Analysis, runs: list[Run], epochs: timeline.Epochs, previous: Trace | None
) -> tuple[Axis, Axis]:
    places = [] if runs[0].best.parameters is None else [runs[0].best.parameters[None]]
    for run in runs:
        within = np.minimum(epochs, run.epochs)
        grounded = run.loss[within] / FLOWN_AWAY <= max(run.loss[0], 1)
        places.append(run.parameters[within[grounded]])
    first, second = spans = np.concatenate(places).T[:2]
    if previous:
        first, second = map(_with_room_for, spans, previous.path)
    names = analysis.symbols
    labels = names if analysis.inputs == 1 else [f"{names[i]}: {analysis.names[i]}" for i in (0, 1)]
    return axis(labels[0], first, 0.25), axis(labels[1], second, 0.25)


def _path_panel(
    analysis: Analysis, run: Run, across: Axis, up: Axis, previous: Trace | None
) -> Panel:
    ranges = tuple(across["range"]), tuple(up["range"])
    marks = list(
        remember(
            ("contours", analysis.key, ranges, run.penalty.tobytes()),
            lambda: contour_marks(analysis, ranges[0], ranges[1], run.penalty),
        )
    )
    if previous:
        x, y = previous.path
        marks.append(mark("line", x=x, y=y, color="muted", width=1.5, alpha=0.5))
    if run.best.parameters is not None:
        x, y = run.best.parameters[:2, None]
        label = plain("chart.best_fit")
        marks.append(
            mark("points", x=x, y=y, shape="star", color="best", size=8, label=label, dy=22)
        )
    title = plain("chart.path" if analysis.inputs == 1 else "chart.path_two")
    alt = plain("chart.path_alt", end=[number(value) for value in run.parameters[-1]])
    return panel(across, up, marks, alt, title=title, tab=plain("chart.path_tab"))
