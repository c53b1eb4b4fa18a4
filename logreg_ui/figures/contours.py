"""The descent's third panel: a shaded map of the loss or, with many weights, each by epoch."""

from collections.abc import Sequence

import numpy as np
from contourpy import LineType, contour_generator

from logreg_core import Run
from logreg_core.numerics.arrays import Array
from logreg_ui.analysis.analysis import Analysis
from logreg_ui.analysis.cache import remember
from logreg_ui.analysis.loss_map import LossGrid, Range, as_trained, evenly, loss_grid
from logreg_ui.analysis.traces import Trace
from logreg_ui.figures.arrays import narrow
from logreg_ui.figures.chart import FARTHEST, Axis, Panel, axis, epoch_axis
from logreg_ui.figures.loss_curve import with_room_for
from logreg_ui.figures.marks import Heat, Line, Mark, Points
from logreg_ui.language.numbers import number
from logreg_ui.language.texts import plain

LEVELS = 9
DEEPEST = 120
# A run that has flown this far above its starting loss no longer sets the map's range.
FLOWN_AWAY = 50
MOST_STRETCH = 8


def map_axes(
    analysis: Analysis, run: Run, traces: Sequence[Trace], previous: Trace | None
) -> tuple[Axis, Axis]:
    spans = list(_places(run, traces).T[:2])
    if previous:
        spans = list(map(with_room_for, spans, _places(run, [previous]).T))
    names = list(analysis.symbols)
    if len(names) > 2:
        names = [f"{w}: {name}" for w, name in zip(names, analysis.term_names, strict=False)]
        spans = _nearer_one_scale(spans)
    return axis(names[0], spans[0], 0.25), axis(names[1], spans[1], 0.25)


def map_panel(analysis: Analysis, run: Run, across: Axis, up: Axis) -> Panel:
    settings, ranges = analysis.work.settings, (across.range, up.range)
    # As arrays, so that the cache can weigh them.
    depth, lines = remember(
        ("contours", analysis.key, settings.standardize, settings.l2, ranges),
        lambda: _traced(loss_grid(analysis, run, *ranges), up.range),
    )
    marks: list[Mark] = [Heat(x=across.range, y=up.range, depth=depth, color="class1")]
    marks += [_contour(line, loss, up.range) for line, loss in lines]
    if run.best.parameters is not None:
        x, y = as_trained(run, run.best.parameters)[:2, None]
        label = plain("chart.best_fit")
        marks.append(Points(x=x, y=y, shape="star", color="best", size=8, label=label, dy=22))
    title = plain("descent.map" if len(analysis.symbols) == 2 else "descent.map_two")
    return Panel(
        name="map",
        x=across,
        y=up,
        marks=marks,
        alt=plain("descent.map_alt", end=[number(value) for value in run.parameters[-1]]),
        title=title,
        tab=plain("descent.map_tab"),
        note=units_note(run),
    )


def weights_panel(run: Run, trace: Trace, last: int) -> Panel:
    return Panel(
        name="map",
        x=epoch_axis(plain("descent.epoch_log"), last),
        y=axis(plain("descent.weight"), _places(run, [trace], with_best=False)),
        alt=plain("descent.weights_alt", count=run.weights.shape[1]),
        title=plain("descent.weights"),
        note=units_note(run),
    )


def units_note(run: Run) -> str | None:
    return None if run.scaling.is_identity else plain("descent.standardized")


def _places(run: Run, traces: Sequence[Trace], with_best: bool = True) -> Array:
    places = [each.parameters[each.low / FLOWN_AWAY <= max(each.low[0], 1)] for each in traces]
    if with_best and run.best.parameters is not None:
        places.append(run.best.parameters[None])
    return as_trained(run, np.concatenate(places)).clip(-FARTHEST, FARTHEST)


def _nearer_one_scale(spans: Sequence[Array]) -> list[Array]:
    """Each axis fitted to its own weight would hide how narrow the valley is."""
    widths = [float(np.ptp(span)) for span in spans]
    reaches = [min(max(widths), MOST_STRETCH * width) / 2 for width in widths]
    middles = [(span.min() + span.max()) / 2 for span in spans]
    return [middle + np.array([-r, r]) for middle, r in zip(middles, reaches, strict=True)]


def _traced(grid: LossGrid, up: Range) -> tuple[Array, list[tuple[Array, float | None]]]:
    """The shading, deepest where the loss is lowest, and each contour with any label."""
    seen = evenly(grid, up).log_loss
    floor, rise = seen.min(), np.ptp(seen)
    if rise < 1e-9:
        return np.zeros((2, 2)), []
    # Closer together near the bottom, where the run spends its time.
    levels = floor + rise * np.linspace(0.1, 0.96, LEVELS) ** 1.7
    tracer = contour_generator(*grid, line_type=LineType.Separate)
    lines = [
        (np.asarray(line).T, float(np.exp(level)) if i % 3 == 1 else None)
        for i, level in enumerate(levels)
        for line in tracer.lines(level)
    ]
    depth = DEEPEST * (1 - ((seen - floor) / rise) ** 0.6)
    return depth.round().astype(np.uint8), lines


def _contour(line: Array, loss: float | None, up: Range) -> Line:
    x, y = line
    on_chart = np.flatnonzero((y > up[0]) & (y < up[1]))
    label, along = None, None
    if loss is not None and len(on_chart) > 12:
        label, along = number(loss, 2), on_chart[len(on_chart) // 3] / (len(y) - 1)
    x, y = narrow(x), narrow(y)
    return Line(
        x=x, y=y, color="class1", width=1, alpha=0.5, label=label, along=along, dy=0, minor=True
    )
