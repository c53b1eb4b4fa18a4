"""Boundary: where does the model draw the line?"""

import streamlit as st

from logreg_ui.analysis.scores import model_settings
from logreg_ui.analysis.slices import slice_of
from logreg_ui.language.texts import text
from logreg_ui.page import open_page
from logreg_ui.session.binding import bound, workspace
from logreg_ui.widgets import slice_picker, status_line, waiting
from logreg_ui.widgets.boundary import new_rows, picture

page = open_page("boundary")
analysis, me = page.analysis, workspace()

top = st.container(horizontal=True, vertical_alignment="center")
with top:
    page.heading(model_settings(analysis.work))
with waiting.stopping():
    model = waiting.model(analysis)

is_plane = slice_of(analysis, me.view).kind == "plane"
with top:
    slice_picker.show(analysis)
    if is_plane:
        tie = bound("surface", me.view.surface, lambda on: me.look(surface=on))
        st.toggle(text("boundary.surface"), me.view.surface, **tie)

status_line.show_model(analysis, model)
with st.container():
    if is_plane and me.view.surface:
        picture.show_surface(analysis)
    else:
        picture.show(analysis)
new_rows.show(analysis)
