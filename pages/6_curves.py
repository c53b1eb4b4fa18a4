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

top = st.container(horizontal=True, vertical_alignment="center", gap="xsmall")
with top:
    page.heading()
figure = st.container()
# Before the figure, so that a table with no model still has a way on.
shapes.show()
with figure:
    picture.show(analysis)
with top:
    slice_picker.show(analysis)
    depth.show(analysis)
    if analysis.work.holdout.kind != "none":
        holdout_button(analysis)
    if me.past:
        st.button(text("curves.undo"), icon=":material/undo:", on_click=action(me.undo))
