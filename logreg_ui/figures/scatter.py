"""The table as a picture, which most other pictures are drawn over."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

import numpy as np

from logreg_core.numerics.arrays import Array
from logreg_ui.analysis.analysis import Analysis
from logreg_ui.figures.chart import Axis, Figure, Mark, Panel, axis, mark, panel, probability_axis
from logreg_ui.language.texts import plain, words

MOST_WITH_TIES = 60


def points(analysis: Analysis, column: int | None = None) -> Mark:
    """The drawn rows: across both inputs, or along one input at the height of their class."""
    X, y = analysis.drawn
    height = X[:, 1] if column is None and analysis.inputs == 2 else y
    return mark("points", x=X[:, column or 0], y=height, classes=y)


def _ties(drawn: Mark) -> list[Mark]:
    """Rows that share a place would look like one, so a small table says how many there are."""
    if len(drawn["x"]) > MOST_WITH_TIES:
        return []
    counts = Counter(zip(drawn["x"], drawn["y"], strict=True))
    style = {"color": "muted", "minor": True, "dy": -19}
    return [
        mark("label", x=x, y=y, label=f"×{count}", **style)
        for (x, y), count in counts.items()
        if count > 1
    ]


def input_axis(
    analysis: Analysis, column: int, also: Sequence[float] = (), symbol: str = ""
) -> Axis:
    label = f"{symbol or analysis.input_symbols[column]}: {analysis.names[column]}"
    drawn = axis(label, [*analysis.extent[column], *also])
    if labels := analysis.data.input_labels[column]:
        drawn |= {
            "ticks": [(i, f"{label[:12]} ({i})") for i, label in enumerate(labels)],
            "grain": 1,
        }
    return drawn


def class_key(analysis: Analysis) -> list[dict[str, Any]]:
    return [{"class": label, "label": analysis.class_name(label)} for label in (1, 0)]


def data_panel(
    analysis: Analysis,
    marks: Sequence[Mark],
    alt: str,
    *,
    column: int | None = None,
    also: Array | None = None,
    **header: Any,
) -> Panel:
    """Axes for the data, or for one `column` of it, wide enough for the rows in `also` too."""
    extra = np.empty((0, analysis.inputs)) if also is None else also
    across = input_axis(
        analysis, column or 0, list(extra[:, column or 0]), "" if column is None else "x"
    )
    if column is None and analysis.inputs == 2:
        up = input_axis(analysis, 1, list(extra[:, 1]))
    else:
        up = probability_axis(plain("chart.probability_of", label=analysis.class_name(1)))
    marks = [*marks, *_ties(points(analysis, column))]
    return panel(
        across, up, marks, alt, **{"key": class_key(analysis), "crowd": analysis.rows, **header}
    )


def model_marks(parameters: Array | None) -> list[Mark]:
    if parameters is None:
        return []
    shade = [mark("shade", parameters=list(parameters))] if len(parameters) == 3 else []
    return [*shade, mark("model", parameters=list(parameters))]


def best_mark(parameters: Array, kind: str = "model") -> Mark:
    label = plain("chart.best_fit")
    style = {"color": "best", "dash": [7, 5], "width": 2.5, "along": 0.08}
    return mark(kind, parameters=list(parameters), label=label, **style)


def describe(analysis: Analysis) -> str:
    return plain(
        "chart.data_alt", rows=analysis.rows, names=analysis.names[:-1], outcome=analysis.names[-1]
    )


def home_figure(analysis: Analysis, parameters: Array) -> Figure:
    picture = data_panel(analysis, [*model_marks(parameters), points(analysis)], describe(analysis))
    return {"scene": "still", "panels": [picture], "name": "model"}


def editor_figure(analysis: Analysis, parameters: Array | None) -> Figure:
    adding = {
        f"add{i}": f"{shape} {plain('picture.add', label=analysis.label_text(i))}"
        for i, shape in enumerate("▲●")
    }
    return {
        "scene": "editor",
        "name": "data",
        "panels": [data_panel(analysis, model_marks(parameters), describe(analysis))],
        "points": points(analysis) | {"rows": analysis.data.rows[analysis.sample()]},
        "inputs": analysis.inputs,
        "table_rows": analysis.work.table.n_rows,
        "words": words("picture") | adding,
    }
