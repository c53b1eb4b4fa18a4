"""Which columns are the inputs, and, one click away, everything else about the columns."""

import streamlit as st

from logreg_ui.analysis.analysis import Analysis
from logreg_ui.language.texts import plain, text
from logreg_ui.widgets.importing import outcome, reading
from logreg_ui.widgets.importing.editor import Editor
from logreg_ui.work.columns import NEW_COLUMN, with_inputs

# With more, they can all be chosen at once. That makes Enter choose every match of a search.
FEW_COLUMNS = 12


def show(analysis: Analysis) -> None:
    """Two controls for a row of the Data page."""
    editor = Editor.of_page(analysis.work)
    inputs(editor, compact=True)
    popover = st.popover(text("columns.button"), key="columns", on_change="rerun")
    if popover.open:
        with popover.container(key="column-settings", width=780):
            left, right = st.columns([2, 3], gap="medium")
            with left:
                outcome.column(editor)
                outcome.ticks(editor)
                outcome.counts(editor)
            with right:
                reading.overview(editor)
                reading.show(editor)


def classes(analysis: Analysis) -> None:
    """One line on which class is 1."""
    if analysis.data.labels[1]:
        outcome.class_line(Editor.of_page(analysis.work), analysis)


def inputs(editor: Editor, *, compact: bool = False) -> None:
    """The `compact` one, for the Data page, can also add an empty column."""
    work = editor.work
    others = {work.outcome, work.classes.count_column}
    options = {column: name for column, name in enumerate(editor.names) if column not in others}
    if compact:
        options[NEW_COLUMN] = plain("columns.new")
    st.container(key=f"inputs-{editor.key}", width=330 if compact else "stretch").multiselect(
        text("columns.inputs"),
        list(options),
        list(work.inputs),
        format_func=options.__getitem__,
        placeholder=plain("columns.inputs"),
        select_all=not compact and len(options) > FEW_COLUMNS,
        wrap=not compact,
        label_visibility="collapsed" if compact else "visible",
        **editor.tied(f"inputs-{work.outcome}", list(work.inputs), with_inputs),
    )
