"""The picture whose points can be moved, added, flipped and removed."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import ClassVar

import numpy as np

from logreg_core import Run
from logreg_core.numerics.arrays import Array
from logreg_ui.analysis.point_edits import Tool
from logreg_ui.figures.arrays import Cube, Matrix, Numbers
from logreg_ui.figures.chart import Figure
from logreg_ui.figures.marks import Points
from logreg_ui.figures.scatter import Scatter, without_model
from logreg_ui.language.texts import plain, words

FRAMES = 70


@dataclass(frozen=True, kw_only=True)
class Opening:
    """A descent to play once, after which one student invites a drag."""

    epochs: Numbers
    coefficients: Cube
    student: int


@dataclass(frozen=True, kw_only=True)
class EditorFigure(Figure):
    """`lists` has the "tools" on offer, with "lock" if they wait behind a button."""

    scene: ClassVar[str] = "editor"
    points: Points
    coefficients: Matrix | None
    # Whether to ask for the model during a drag.
    follows: bool = False
    opening: Opening | None = None


def editor_figure(
    scatter: Scatter, parameters: Array | None, tools: Sequence[Tool]
) -> EditorFigure:
    analysis, shown = scatter.analysis, scatter.slice
    points = scatter.points(parameters if shown.held else None)
    if tools:  # Python finds an edited point by its values, so they travel exactly
        up = points.y if shown.up is None else analysis.values(shown.up)[scatter.cases]
        points = replace(points, x=analysis.values(shown.across)[scatter.cases], y=up)
    panel = scatter.panel([])
    adding = {
        f"add{label}": f"{shape} {plain('picture.add', label=analysis.label_text(label))}"
        for label, shape in enumerate("▲●")
    }
    return EditorFigure(
        name="data",
        size="medium",
        panels=[without_model(panel) if parameters is None else panel],
        points=points,
        coefficients=None if parameters is None else shown.coefficients(parameters),
        words=words("picture") | adding | {"undo": plain("data.undo")},
        lists={"tools": tools},
    )


def opening(scatter: Scatter, run: Run, student: int) -> Opening:
    """The early epochs, in which most happens, get most of the frames."""
    epochs = np.geomspace(1, len(run.parameters), FRAMES).round().astype(int) - 1
    coefficients = scatter.slice.coefficients(run.parameters[epochs])
    return Opening(epochs=epochs, coefficients=coefficients, student=student)
