"""The loss as a map of two parameters: a and b, or both weights with the bias at its best."""

import numpy as np
from contourpy import LineType, contour_generator

from logreg_core.landscape import best_bias, losses
from logreg_core.numerics.arrays import Array
from logreg_ui.analysis.analysis import Analysis
from logreg_ui.figures.chart import Mark, mark
from logreg_ui.language.numbers import number

LEVELS = 9
Range = tuple[float, float]


def parameters_at(analysis: Analysis, across: float, up: float) -> tuple[float, ...]:
    """The whole model that a place on the map stands for."""
    if analysis.inputs == 1:
        return across, up
    return across, up, float(best_bias(*analysis.drawn, np.array([[across, up]]))[0])


def contour_marks(analysis: Analysis, across: Range, up: Range, penalty: Array) -> list[Mark]:
    X, y = analysis.drawn
    side = 56 if len(y) <= 100 else 30
    first = np.linspace(*across, side)
    if analysis.inputs == 1:
        # The valley is long, thin and slanted, so the grid follows it and is finest on its floor.
        bend = np.arcsinh(10 * (up[1] - up[0]))
        offsets = np.sinh(np.linspace(-bend, bend, side | 1)) / 10
        second = best_bias(X, y, first[:, None]) + offsets[:, None]
        first = np.broadcast_to(first, second.shape)
        parameters = np.column_stack([first.ravel(), second.ravel()])
    else:
        first, second = np.meshgrid(first, np.linspace(*up, side))
        weights = np.column_stack([first.ravel(), second.ravel()])
        parameters = np.column_stack([weights, best_bias(X, y, weights)])
    height = np.log(np.maximum(losses(X, y, parameters, penalty), 1e-12)).reshape(first.shape)

    visible = height[(second >= up[0]) & (second <= up[1])]
    if visible.size == 0 or np.ptp(visible) < 1e-9:
        return []
    # Closer together near the bottom, where the run spends its time.
    levels = visible.min() + np.ptp(visible) * np.linspace(0.1, 0.96, LEVELS) ** 1.7
    tracer = contour_generator(first, second, height, line_type=LineType.Separate)
    return [
        _contour(np.asarray(line), np.exp(level) if i % 3 == 1 else None, up)
        for i, level in enumerate(levels)
        for line in tracer.lines(level)
    ]


def _contour(line: Array, labelled_loss: float | None, up: Range) -> Mark:
    x, y = line.T
    drawn = mark("line", x=x, y=y, color="class1", width=1, alpha=0.5)
    on_chart = np.flatnonzero((y > up[0]) & (y < up[1]))
    if labelled_loss is not None and len(on_chart) > 12:
        along = on_chart[len(on_chart) // 3] / (len(y) - 1)
        drawn |= {"label": number(labelled_loss, 2), "along": along, "dy": 0, "minor": True}
    return drawn
