"""Data: the one table that every page draws from."""

import streamlit as st

from logreg_ui.language.texts import text
from logreg_ui.page import open_page
from logreg_ui.session.binding import action, workspace
from logreg_ui.widgets import shelf, slice_picker
from logreg_ui.widgets.data import gallery, picture, table
from logreg_ui.widgets.downloads import table_download
from logreg_ui.widgets.importing import columns, importer, skipped
from logreg_ui.work.examples import is_about_students
from logreg_ui.work.names import credit

page = open_page("data")
analysis, me = page.analysis, workspace()

page.heading()
with st.container(key="data-tools", horizontal=True, vertical_alignment="center", gap="xsmall"):
    importer.button()
    gallery.button()
    columns.show(analysis)
    slice_picker.show(analysis)
    undo, reset = action(me.undo), action(me.reset)
    st.button(
        text("data.undo"), "undo", icon=":material/undo:", disabled=not me.past, on_click=undo
    )
    st.button(text("data.reset"), "reset", icon=":material/restart_alt:", on_click=reset)
    # Before the grid, so that the button is up to date by the time an edit is acknowledged.
    table_download(analysis.work, "download")

left, right = st.columns([2, 3], gap="medium")
with left:
    table.show(analysis)
    if not is_about_students(analysis.work):
        columns.classes(analysis)
    skipped.show(analysis)
    shelf.show()
    if source := credit(analysis.work):
        st.caption(source)
with right:
    picture.show(analysis)
