"""The editable picture of some work: the user's on Data, and a small class on Home."""

from collections.abc import Callable, Collection, Hashable
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

import streamlit as st

from logreg_core import InputError
from logreg_ui.analysis.analysis import Analysis
from logreg_ui.analysis.point_edits import PointEdits, axes_of, can_follow
from logreg_ui.figures.chart import Axis
from logreg_ui.figures.editor import EditorFigure
from logreg_ui.figures.scatter import Scatter
from logreg_ui.session.binding import workspace
from logreg_ui.session.sheet import table_id
from logreg_ui.widgets import live
from logreg_ui.work.schema import Work


@dataclass
class Frame:
    """Axes stay as they are through edits on the picture, and through undoing those."""

    x: Axis
    y: Axis
    fits: set[Hashable]  # the keys of analyses


def show(
    key: str,
    scatter: Scatter,
    figure: EditorFigure,
    work: Callable[[], Work],
    save: Callable[[Work], None],
    only: Collection[str] | None = None,
) -> None:
    """`work` is asked again for each edit. During a drag nothing is saved, and only this reruns."""
    me, analysis, axes = workspace(), scatter.analysis, axes_of(scatter.slice)
    frame = _frame(key, analysis, figure)
    follows = figure.coefficients is not None and can_follow(analysis)
    figure = replace(figure, panels=[replace(figure.panels[0], x=frame.x, y=frame.y)])
    table, drawn, problem = table_id(me), work(), me.problem
    figure = shown = replace(figure, follows=follows, lists={**figure.lists, "table": [table]})
    is_stale = False

    def follow(table: str, **details: Any) -> None:
        nonlocal shown
        if table == table_id(me) and work() is drawn:
            parameters = PointEdits(analysis, axes).model_if_moved(**details)
            if parameters is not None:
                shown = replace(figure, coefficients=scatter.slice.coefficients(parameters))

    def edit(change: Callable[..., Work], /, table: str, **details: Any) -> None:
        nonlocal is_stale
        is_stale = True
        if table != table_id(me) or work().inputs != drawn.inputs:
            raise InputError("table_was_replaced")
        save(change(PointEdits(Analysis(work()), axes), **details))
        frame.fits.add(Analysis(work()).key)

    edits = (PointEdits.add, PointEdits.move, PointEdits.flip, PointEdits.remove)
    handlers = {change.__name__: partial(edit, change) for change in edits}

    @st.fragment
    def picture() -> None:
        if is_stale or work() is not drawn or me.problem is not problem:
            st.rerun()
        live.show(shown, key, {**handlers, "follow": follow, "undo": me.undo}, only)

    picture()


def _frame(key: str, analysis: Analysis, figure: EditorFigure) -> Frame:
    [panel] = figure.panels
    frame: Frame | None = st.session_state.get(f"{key}-frame")
    labels = (panel.x.label, panel.y.label)
    if not frame or analysis.key not in frame.fits or (frame.x.label, frame.y.label) != labels:
        frame = st.session_state[f"{key}-frame"] = Frame(panel.x, panel.y, {analysis.key})
    return frame
