"""Two demonstrations of least squares on a yes-or-no outcome, on the table's first input."""

from dataclasses import dataclass

import numpy as np

from logreg_core import descend, fit, predict
from logreg_core.least_squares import squared_error_descent, straight_line
from logreg_core.numerics.arrays import Array
from logreg_ui.analysis.analysis import Analysis
from logreg_ui.analysis.cache import remember
from logreg_ui.analysis.turns import taking_turns
from logreg_ui.figures.chart import Figure, mark, still
from logreg_ui.figures.scatter import data_panel, input_axis
from logreg_ui.language.numbers import number
from logreg_ui.language.texts import plain

RATE, EPOCHS = 0.1, 2_000
BAD_START = (-1.0, 0.0)
# One far-away row among more than this many would hardly show.
MOST_ROWS = 200
OUTLIER_PLACES = np.arange(14.0, 61.0, 2.0)


@dataclass(frozen=True)
class Hours:
    """The input restated on the seven students' scale: mean 8, spread 4, class 1 to the right.

    On that scale one rate, one bad start and one far-away place suit every table.
    """

    x: Array
    y: Array
    zero: float
    unit: float

    def in_data(self, x: Array) -> Array:
        return self.zero + self.unit * x

    def parameters_in_data(self, parameters: Array) -> list[float]:
        a, b = map(float, parameters)
        return [a / self.unit, b - a * self.zero / self.unit]

    def right(self, parameters: Array) -> int:
        return int(np.sum(predict(self.x, parameters[:1], parameters[1]) == self.y))


def as_hours(analysis: Analysis) -> Hours:
    rows = analysis.sample(MOST_ROWS)
    x, y = analysis.data.X[rows, 0], analysis.data.y[rows].astype(float)
    size = float(np.abs(x).max()) or 1.0  # dividing first keeps the squares finite
    x = x / size
    unit = (float(x.std()) or 1.0) / 4 * (1 if x[y == 1].mean() >= x[y == 0].mean() else -1)
    zero = float(x.mean()) - 8 * unit
    return Hours((x - zero) / unit, y, zero * size, unit * size)


def from_bad_start(analysis: Analysis) -> tuple[Array, Array]:
    """Where cross-entropy and squared error each end, from the same bad start."""
    hours = as_hours(analysis)
    return remember(
        ("bad start", analysis.key),
        lambda: (
            descend(hours.x, hours.y, RATE, EPOCHS, start=BAD_START).parameters[-1].copy(),
            squared_error_descent(hours.x, hours.y, RATE, EPOCHS, BAD_START)[-1].copy(),
        ),
    )


def with_outlier(analysis: Analysis) -> list[tuple[Array, Array]]:
    """The straight line and the sigmoid: without an extra row, then with one at each place."""
    hours = as_hours(analysis)

    @taking_turns()
    def both(x: Array, y: Array) -> tuple[Array, Array]:
        best = fit(x, y).parameters
        curve = descend(x, y, RATE, EPOCHS).parameters[-1].copy() if best is None else best
        return straight_line(x, y), curve

    extended = [(np.append(hours.x, place), np.append(hours.y, 1)) for place in OUTLIER_PLACES]
    tables = [(hours.x, hours.y), *extended]
    return remember(("outlier", analysis.key), lambda: [both(x, y) for x, y in tables])


def cut_offs(hours: Hours, line: Array, curve: Array) -> Array:
    """Where each crosses one half, in the data's units."""
    with np.errstate(divide="ignore", invalid="ignore", over="ignore"):
        return hours.in_data(np.array([(0.5 - line[1]) / line[0], -curve[1] / curve[0]]))


def stall_figure(analysis: Analysis) -> Figure:
    hours = as_hours(analysis)
    marks = [mark("points", x=hours.in_data(hours.x), y=hours.y, classes=hours.y)]
    looks = (("cross_entropy", "model", (), 0.75), ("squared_error", "pin0", (9, 5), 0.8))
    for end, (name, color, dash, along) in zip(from_bad_start(analysis), looks, strict=True):
        label = plain(f"squares.{name}", right=hours.right(end), rows=len(hours.y))
        style = {"color": color, "dash": dash, "along": along, "dy": -18 if dash else 26}
        marks.append(mark("curve", parameters=hours.parameters_in_data(end), label=label, **style))
    return still(
        data_panel(analysis, marks, plain("squares.stall"), column=0, title=plain("squares.stall")),
        name="bad-start",
        size="medium",
    )


def outlier_figure(analysis: Analysis, page: int) -> Figure:
    hours = as_hours(analysis)
    places = hours.in_data(OUTLIER_PLACES)
    ends = np.array([-20.0, 80.0])
    pages = []
    for place, (line, curve) in zip([None, *places], with_outlier(analysis), strict=True):
        cuts = cut_offs(hours, line, curve)
        marks = [
            mark(
                "line", x=hours.in_data(ends), y=line[0] * ends + line[1], color="pin0", dash=[9, 5]
            ),
            mark("curve", parameters=hours.parameters_in_data(curve)),
        ]
        looks = (("line", "pin0", -1, -16), ("sigmoid", "model", 1, 8))
        marks += [
            mark(
                "points",
                x=[cut],
                y=[0.5],
                color=color,
                label=plain(f"squares.{name}"),
                side=side,
                dy=dy,
            )
            for cut, (name, color, side, dy) in zip(cuts, looks, strict=True)
            if np.isfinite(cut)  # a flat model never crosses one half
        ]
        if place is not None:
            marks.append(mark("points", x=[place], y=[1], classes=[1], size=9))
        line_cut, curve_cut = (number(cut, analysis.digits - 1) for cut in cuts)
        caption = plain("squares.cut_offs", line=line_cut, sigmoid=curve_cut)
        pages.append({"marks": marks, "caption": caption})
    rows = mark("points", x=hours.in_data(hours.x), y=hours.y, classes=hours.y)
    picture = data_panel(
        analysis, [rows], plain("squares.outlier"), column=0, title=plain("squares.outlier")
    )
    picture["x"] = input_axis(analysis, 0, [places[-1]], "x")
    return {
        "scene": "flipbook",
        "name": "far-away-row",
        "size": "medium",
        "panels": [picture],
        "pages": pages,
        "page": page,
        "words": {"slider": plain("squares.slider")},
    }
