"""The loss as a map of two parameters, in the units being trained.

They are a and b, or else two weights, with the bias at its best for each pair.
"""

from typing import NamedTuple

import numpy as np

from logreg_core import Run
from logreg_core.landscape import best_bias, losses
from logreg_core.numerics.arrays import Array, finite, quietly
from logreg_ui.analysis.analysis import Analysis
from logreg_ui.analysis.cache import remember
from logreg_ui.analysis.cases import MOST_DRAWN

MOST_PARAMETERS = 3
LEAST_LOSS = 1e-12
Range = tuple[float, float]


class LossGrid(NamedTuple):
    """Each array is (up, across)."""

    across: Array
    up: Array
    log_loss: Array


def has_map(run: Run) -> bool:
    return len(run.parameters[0]) <= MOST_PARAMETERS


@quietly
def as_trained(run: Run, parameters: Array) -> Array:
    return finite(run.scaling.from_data(parameters))


@quietly
def parameters_at(analysis: Analysis, run: Run, across: float, up: float) -> Array:
    """The whole model that a place on the map stands for, in the data's units."""
    X, y = _rows(analysis, run)
    place = np.array([across, up])
    if X.shape[1] == 2:
        place = np.append(place, best_bias(X, y, place[None]))
    return finite(run.scaling.to_data(place))


def loss_grid(analysis: Analysis, run: Run, across: Range, up: Range) -> LossGrid:
    key = ("loss grid", analysis.key, analysis.work.settings.standardize, run.l2, across, up)
    return remember(key, lambda: _measured(*_rows(analysis, run), run.l2, across, up))


@quietly
def evenly(grid: LossGrid, up: Range) -> LossGrid:
    """The same loss on a plain rectangular grid."""
    heights = np.linspace(*up, len(grid.up))
    columns = [np.interp(heights, *pair) for pair in zip(grid.up.T, grid.log_loss.T, strict=True)]
    across, ups = np.meshgrid(grid.across[0], heights)
    return LossGrid(across, ups, finite(np.column_stack(columns)))


@quietly
def _measured(X: Array, y: Array, l2: float, across: Range, up: Range) -> LossGrid:
    side = 56 if len(y) <= 100 else 30
    first = np.linspace(*across, side)
    if X.shape[1] == 1:
        # The valley is long, thin and slanted, so the grid follows it and is finest on its floor.
        floor = best_bias(X, y, first[:, None]).clip(*up)
        bend = np.arcsinh(min(10 * (up[1] - up[0]), 1e307))
        second = floor + np.sinh(np.linspace(-bend, bend, side | 1))[:, None] / 10
        first = np.broadcast_to(first, second.shape)
        parameters = np.column_stack([first.ravel(), second.ravel()])
    else:
        first, second = np.meshgrid(first, np.linspace(*up, side))
        weights = np.column_stack([first.ravel(), second.ravel()])
        parameters = np.column_stack([weights, best_bias(X, y, weights)])
    heights = np.log(np.maximum(losses(X, y, parameters, l2), LEAST_LOSS))
    return LossGrid(first, second, heights.reshape(first.shape))


def _rows(analysis: Analysis, run: Run) -> tuple[Array, Array]:
    """The training rows, or a sample with the same share of each class."""
    X, y, _ = analysis.training
    places = np.linspace(0, len(y) - 1, min(len(y), MOST_DRAWN)).round().astype(np.intp)
    chosen = np.argsort(y, kind="stable")[places]
    return run.scaling.inputs(X[chosen]), y[chosen].astype(float)
