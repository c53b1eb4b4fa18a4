"""Two trials of least squares on a yes-or-no outcome, on the table's first numeric input."""

from dataclasses import dataclass
from typing import Literal

import numpy as np
from numpy.typing import NDArray

from logreg_core import descend, fit, loss, predict
from logreg_core.least_squares import squared_error_descent, straight_line
from logreg_core.numerics.arrays import Array, finite, quietly
from logreg_core.numerics.scaling import Scaling, standardized
from logreg_ui.analysis.analysis import Analysis
from logreg_ui.analysis.cache import remember
from logreg_ui.analysis.cases import sample_of
from logreg_ui.analysis.turns import taking_turns

RATE, EPOCHS = 0.1, 2_000
BAD_START = (-1.0, 0.0)
# One far-away row among more than this many would hardly show.
MOST_ROWS = 200
OUTLIER_PLACES = np.arange(14.0, 61.0, 2.0)


@dataclass(frozen=True)
class Hours:
    """Training rows on the seven students' scale: mean 8, spread 4, class 1 to the right.

    On that scale one rate, one bad start and one far-away place suit every table.
    """

    name: str
    x: Array
    y: Array
    units: Scaling

    @quietly
    def in_data(self, x: Array) -> Array:
        return finite(self.units.centre + self.units.spread * x)

    def right(self, parameters: Array) -> int:
        return int(np.sum(predict(self.x, parameters[:1], parameters[1]) == self.y))


@quietly
def as_hours(analysis: Analysis) -> Hours:
    """The table must have a numeric input."""
    column, cases = analysis.numeric[0], training_sample(analysis, MOST_ROWS)
    X, y = analysis.data.X[cases, column : column + 1], analysis.data.y[cases].astype(float)
    standard = standardized(X)
    z = standard.inputs(X)[:, 0]
    hour = standard.spread / (4 if z[y == 1].mean() >= z[y == 0].mean() else -4)
    units = Scaling(finite(standard.centre - 8 * hour), hour)
    return Hours(analysis.dataset_names[column], finite(units.inputs(X)[:, 0]), y, units)


def training_sample(analysis: Analysis, most: int) -> NDArray[np.intp]:
    """The same few training cases every time, with both classes among them."""
    _, y, cases = analysis.training
    return cases[sample_of(y, most)]


def from_bad_start(analysis: Analysis) -> tuple[Array, Array]:
    """Where cross-entropy and squared error each end, from the same bad start."""

    @taking_turns()
    def both() -> tuple[Array, Array]:
        hours = as_hours(analysis)
        run = descend(hours.x, hours.y, RATE, EPOCHS, start=BAD_START)
        squares = squared_error_descent(hours.x, hours.y, RATE, EPOCHS, BAD_START)
        return run.parameters[-1].copy(), squares[-1].copy()

    return remember(("bad start", analysis.key), both)


def squared_error_fate(analysis: Analysis) -> Literal["stalls", "lags", "recovers"]:
    """By its share of the fall in loss that cross-entropy made in as many steps."""
    hours = as_hours(analysis)
    ends = (BAD_START, *from_bad_start(analysis))
    start, usual, squared = (loss(hours.x, hours.y, a, b) for a, b in ends)
    if start - squared >= 0.9 * (start - usual):
        return "recovers"
    return "stalls" if start - squared < 0.5 * (start - usual) else "lags"


def with_outlier(analysis: Analysis) -> list[tuple[Array, Array]]:
    """The straight line and the sigmoid: without an extra row, then with one at each place."""

    def both(x: Array, y: Array) -> tuple[Array, Array]:
        return straight_line(x, y), fit(x, y).usable

    @taking_turns()
    def every_table() -> list[tuple[Array, Array]]:
        hours = as_hours(analysis)
        y = np.append(hours.y, 1)
        return [both(hours.x, hours.y), *(both(np.append(hours.x, x), y) for x in OUTLIER_PLACES)]

    return remember(("outlier", analysis.key), every_table)


@quietly
def cut_offs(hours: Hours, line: Array, curve: Array) -> Array:
    """Where each crosses one half, in the data's units. NaN for one that is flat."""
    slopes, heights = np.array([line[0], curve[0]]), np.array([0.5 - line[1], -curve[1]])
    return np.where(np.abs(slopes) > 1e-9, hours.in_data(heights / slopes), np.nan)
