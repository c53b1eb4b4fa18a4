"""The Data page's picture: the rows, the model that they lead to, and tools to change them."""

from collections.abc import Collection

import streamlit as st

from logreg_core import InputError
from logreg_ui.analysis import point_edits
from logreg_ui.analysis.analysis import Analysis
from logreg_ui.analysis.slices import slice_of
from logreg_ui.analysis.verdicts import verdict_of
from logreg_ui.figures.editor import editor_figure
from logreg_ui.figures.scatter import Scatter
from logreg_ui.session.binding import workspace
from logreg_ui.widgets import status_line, waiting
from logreg_ui.widgets.data import editor
from logreg_ui.work.examples import is_about_students


def show(analysis: Analysis, only: Collection[str] | None = None) -> None:
    """The parts are the panel "data", its "tools", and the "status" of an unfinished descent."""
    me, work, place = workspace(), analysis.work, st.container()
    parameters = None
    try:
        model = waiting.model(analysis)
        parameters = model.parameters
        is_unfinished = model.run and verdict_of(model.run) in status_line.REMEDIES
        if is_unfinished and (only is None or "status" in only):
            status_line.show_model(analysis, model, switch=False)
    except InputError as error:
        waiting.show_reason(error)

    scatter = Scatter(analysis, slice_of(analysis, me.view))
    if tools := point_edits.tools(analysis, scatter.slice):
        # Invented rows are there to be played with. A stray click must not change real ones,
        # nor flip a point where Flip would be the first tool.
        is_invented = is_about_students(work) or work.shape
        tools += ["undo"] if is_invented and "add" in tools else ["undo", "lock"]
    figure = editor_figure(scatter, parameters, tools)
    with place:
        editor.show("points", scatter, figure, lambda: me.work, me.change, only)
