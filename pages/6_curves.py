"""Curves: can the line bend, and should it?"""

import streamlit as st

from logreg_ui.language.texts import text
from logreg_ui.page import open_page
from logreg_ui.session.binding import action, workspace
from logreg_ui.widgets import slice_picker
from logreg_ui.widgets.curves import depth, picture, shapes
from logreg_ui.widgets.model_choices import holdout_button

page = open_page("curves")
analysis, me = page.analysis, workspace()

with st.container(horizontal=True, vertical_alignment="center", gap="xsmall"):
    page.heading()
    more = st.container(horizontal=True, gap="xsmall", width="content")
    if analysis.work.holdout.kind != "none":
        holdout_button(analysis)
    st.button(
        text("curves.undo"), icon=":material/undo:", disabled=not me.past, on_click=action(me.undo)
    )
figure = st.container()
# Before the figure, so that a table with no model still has a way on.
shapes.show()
with figure:
    picture.show(analysis)
with more:
    slice_picker.show(analysis)
    depth.show(analysis)
