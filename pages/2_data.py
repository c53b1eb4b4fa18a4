"""Data: the one table that every page draws from."""

from collections.abc import Callable
from functools import partial

import streamlit as st

from logreg_core import InputError
from logreg_ui.analysis import point_edits
from logreg_ui.figures.scatter import editor_figure
from logreg_ui.language.texts import plain, text
from logreg_ui.page import open_page
from logreg_ui.session.binding import action, workspace
from logreg_ui.widgets import live, status_line
from logreg_ui.widgets.downloads import table_download
from logreg_ui.widgets.grid import edit_table
from logreg_ui.widgets.importing import columns, importer, skipped
from logreg_ui.work.examples import EXAMPLES, credit
from logreg_ui.work.schema import Work

page = open_page("data")
analysis, me = page.analysis, workspace()
work = analysis.work


def on_picture(edit: Callable[..., Work]) -> Callable[..., None]:
    return lambda **details: me.revise(partial(edit, **details))


page.heading()
with st.container(horizontal=True, gap="xsmall"):
    importer.button()
    examples = {name: text(f"example.{name}") for name in EXAMPLES}
    st.menu_button(
        text("data.examples"),
        list(examples),
        format_func=examples.__getitem__,
        key="example",
        on_click=action(lambda: me.replace(EXAMPLES[st.session_state["example"]])),
    )
    columns.input_count(work, me.revise, "data")
    chooser = st.popover(text("data.columns"), key="columns", on_change="rerun")
    if chooser.open:
        with chooser.container(width=460):
            columns.pickers(work, me.revise, "data", renaming=True)
    st.button(
        text("data.undo"), icon=":material/undo:", disabled=not me.past, on_click=action(me.undo)
    )
    st.button(text("data.reset"), icon=":material/restart_alt:", on_click=action(me.reset))
    table_download(work)

table, picture = st.columns([2, 3], gap="medium")
with table:
    with st.container(key="classes"):
        columns.classes(analysis, me.revise, "data")
    headings = dict(zip(work.columns, analysis.names, strict=True))
    numbers = edit_table(
        "table",
        work.table,
        headings,
        lambda table: me.edit(table=table),
        alt=plain("data.alt"),
        height=388,
    )
    skipped.show(analysis, me.revise, "data", numbers)
    if source := credit(work):
        st.caption(source)

with picture:
    chart = st.container()
    try:
        [run] = page.train(work.settings)
        parameters = run.parameters[-1]
        if run.status in ("bouncing", "diverged"):
            status_line.show(analysis, run)
    except InputError as error:
        parameters = None
        page.explain(error)
    with chart:
        edits = (point_edits.add, point_edits.move, point_edits.flip, point_edits.remove)
        live.show(
            editor_figure(analysis, parameters),
            "points",
            {e.__name__: on_picture(e) for e in edits},
        )
