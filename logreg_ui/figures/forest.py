"""The forest plot: a row for each odds ratio, on an axis of their logarithms."""

import re
from collections.abc import Sequence
from math import ceil, exp, floor, log
from typing import Any, NamedTuple

from logreg_core.rounding import round_above, round_numbers
from logreg_ui.analysis.analysis import Analysis
from logreg_ui.analysis.odds_ratios import Comparison, Ratio
from logreg_ui.analysis.report_words import clipped, interval_text, ratio_text, values_compared
from logreg_ui.figures.palette import Color
from logreg_ui.figures.template import COLORS, PlotlyFigure, inert
from logreg_ui.language.texts import plain

ROW_HEIGHT = 50
# An interval runs off the plot this far beyond every estimate, rather than squash them all.
FURTHEST = log(1_000)


class Mark(NamedTuple):
    row: float
    ratio: Ratio
    low: float  # its interval, as far as the plot goes
    high: float
    label: str

    @property
    def arrows(self) -> dict[str, float]:
        """Where the interval goes on beyond the plot."""
        low, high = self.ratio.ends or (self.low, self.high)
        ends = ("left", self.low, low), ("right", self.high, high)
        return {side: drawn for side, drawn, real in ends if drawn != real}


class Series(NamedTuple):
    name: str
    color: Color
    filled: bool
    marks: list[Mark]


class Forest(NamedTuple):
    """What to draw, for Plotly and for the report's file alike."""

    rows: list[tuple[str, str]]  # the input's name, and what is compared
    series: list[Series]
    span: tuple[float, float]
    ticks: dict[float, str]
    title: str


def forest(analysis: Analysis, found: Sequence[Comparison]) -> Forest:
    found = [each for each in found if each.adjusted or each.alone]
    ratios = [ratio for each in found for ratio in (each.adjusted, each.alone) if ratio]
    logs = [0.0, *(ratio.log for ratio in ratios)]
    reach = [*logs, *(end for ratio in ratios for end in ratio.ends or ())]
    limit = max(FURTHEST, (max(logs) - min(logs)) / 2)
    low = max(min(reach), min(logs) - limit, -1e300)
    high = min(max(reach), max(logs) + limit, 1e300)
    width = max(high - low, 1e-9) if high > low else 1.0

    def marks(which: str, shift: float) -> list[Mark]:
        return [
            Mark(row + shift, ratio, max(ends[0], low), min(ends[1], high), _label(ratio))
            for row, each in enumerate(found)
            if (ratio := getattr(each, which)) and (ends := ratio.ends or (ratio.log, ratio.log))
        ]

    alone = Series(plain("forest.alone"), "muted", False, marks("alone", -0.19))
    adjusted = marks("adjusted", 0.19 if alone.marks else 0)
    series = [alone, Series(plain("forest.adjusted"), "model", True, adjusted)]
    span = low - 0.04 * width, high + 0.22 * width  # with room for the last label
    return Forest(
        rows=[(analysis.names[each.position], _compared(analysis, each)) for each in found],
        series=[each for each in series if each.marks],
        span=span,
        ticks={
            tick: re.sub(r"\.0+$|(\.\d+?)0+$", r"\1", ratio_text(tick)) for tick in _ticks(*span)
        },
        title=plain("forest.axis", outcome=clipped(analysis.class_name(1), 30)),
    )


def forest_figure(plot: Forest) -> PlotlyFigure:
    rows = range(len(plot.rows))
    labels = [
        f"<b>{inert(clipped(name))}</b><br>{inert(clipped(what))}" for name, what in plot.rows
    ]
    no_difference = {"type": "line", "x0": 0, "x1": 0, "y0": 0, "y1": 1, "yref": "paper"}
    no_difference |= {"layer": "below", "line": {"color": COLORS["muted"], "width": 1.5}}
    band = {"type": "rect", "xref": "paper", "x0": 0, "x1": 1, "layer": "below", "line_width": 0}
    bands = [
        band | {"y0": row - 0.5, "y1": row + 0.5, "fillcolor": "rgba(128,128,160,0.09)"}
        for row in rows[::2]
    ]
    layout = {
        "height": 100 + max(ROW_HEIGHT * len(rows), min(130 * len(rows), 300), 180),
        "showlegend": len(plot.series) > 1,
        "legend": {"itemclick": False, "itemdoubleclick": False},
        "dragmode": False,  # a finger on a tall plot scrolls the page
        "shapes": [*bands, no_difference],
        "xaxis": {
            "range": plot.span,
            "tickvals": list(plot.ticks),
            "ticktext": list(plot.ticks.values()),
            "tickangle": 0,
            "title": {"text": inert(plot.title)},
        },
        "yaxis": {
            "range": [len(rows) - 0.5, -0.5],
            "tickvals": list(rows),
            "ticktext": labels,
            "showgrid": False,
            "fixedrange": True,
        },
    }
    return {"data": [t for each in plot.series for t in _traces(plot, each)], "layout": layout}


def _traces(plot: Forest, series: Series) -> list[dict[str, Any]]:
    marks, color = series.marks, COLORS[series.color]
    points = {
        "type": "scatter",
        "mode": "markers",
        "name": series.name,
        "x": [mark.ratio.log for mark in marks],
        "y": [mark.row for mark in marks],
        "marker": {
            "size": 11,
            "symbol": "square" if series.filled else "circle",
            "color": color if series.filled else COLORS["paper"],
            "line": {"color": color, "width": 2},
        },
        "error_x": {
            "array": [mark.high - mark.ratio.log for mark in marks],
            "arrayminus": [mark.ratio.log - mark.low for mark in marks],
            "color": color,
            "thickness": 2.5,
            "width": 0,
        },
        "hovertext": [_hover(plot, mark) for mark in marks],
        "hoverinfo": "text",
    }
    labels = {
        "type": "scatter",
        "mode": "markers+text",
        "x": [mark.high for mark in marks],
        "y": points["y"],
        "marker": {"size": 16, "opacity": 0},  # keeps the label clear of a point with no bar
        "text": [mark.label for mark in marks],
        "textposition": "middle right",
        "textfont": {"size": 14, "color": color},
        "cliponaxis": False,
        "showlegend": False,
        "hoverinfo": "skip",
    }
    cut = [(side, x, mark.row) for mark in marks for side, x in mark.arrows.items()]
    arrows = {
        "type": "scatter",
        "mode": "markers",
        "x": [x for _, x, _ in cut],
        "y": [row for *_, row in cut],
        "marker": {"symbol": [f"triangle-{side}" for side, *_ in cut], "size": 11, "color": color},
        "showlegend": False,
        "hoverinfo": "skip",
    }
    return [arrows, points, labels]


def _hover(plot: Forest, mark: Mark) -> str:
    name, what = (inert(clipped(part, 60)) for part in plot.rows[round(mark.row)])
    ends = mark.ratio.ends
    return f"{name}: {what}<br>{mark.label}" + (f" ({interval_text(ends)})" if ends else "")


def _label(ratio: Ratio) -> str:
    return ratio_text(ratio.log) + ("†" if ratio.firth else "")


def _compared(analysis: Analysis, each: Comparison) -> str:
    start, to = values_compared(analysis, each)
    return plain(f"forest.{each.shape}", start=start, to=to)


def _ticks(low: float, high: float) -> list[float]:
    """The logarithms of a few round ratios, 1 among them."""
    if high - low > log(300):
        stride = log(10) * round_above(max((high - low) / log(10) / 5, 1))
        return [stride * k for k in range(ceil(low / stride), floor(high / stride) + 1)]
    if high - low > log(6):
        return [log(ratio) for ratio in round_numbers(exp(low), exp(high))]
    stride = round_above((exp(high) - exp(low)) / 5)
    steps = range(ceil((exp(low) - 1) / stride), floor((exp(high) - 1) / stride) + 1)
    return [log(1 + stride * k) for k in steps]
