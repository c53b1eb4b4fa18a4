"""Descent: how does the model learn, epoch by epoch?"""

import streamlit as st

from logreg_ui.analysis.descriptions import unusual_settings
from logreg_ui.language.texts import text
from logreg_ui.page import open_page
from logreg_ui.routes import PAGES
from logreg_ui.session.binding import workspace
from logreg_ui.widgets import slice_picker, status_line, waiting
from logreg_ui.widgets.descent import compare, downloads, picture, settings, surface, training_log

page = open_page("descent")
analysis, me = page.analysis, workspace()

with st.container(horizontal=True, vertical_alignment="center", gap="xsmall"):
    page.heading(unusual_settings(analysis.work.settings))
    settings.controls(analysis)
    compare.button(analysis)
    slice_picker.show(analysis)
    compare.way_back()

with waiting.stopping():
    runners = picture.train(analysis)
run = runners[0].run

status_line.show(analysis, run)
with st.container(gap=None):
    picture.draw(analysis, runners)

with st.container(horizontal=True, vertical_alignment="center"):
    if st.button(text("descent.by_hand"), icon=":material/calculate:"):
        me.look(topic="step", batch=0)
        st.switch_page(PAGES["gradient"])
    downloads.button(analysis, runners)
    surface.button(analysis, runners)
training_log.show(analysis, run)
