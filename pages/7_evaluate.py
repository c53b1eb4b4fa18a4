"""Evaluate: is the model any good?"""

import streamlit as st

from logreg_ui.analysis.scores import model_settings
from logreg_ui.page import open_page
from logreg_ui.session.binding import workspace
from logreg_ui.widgets import status_line, waiting
from logreg_ui.widgets.evaluate import choices, picture
from logreg_ui.widgets.model_choices import holdout_button

page = open_page("evaluate")
analysis, view = page.analysis, workspace().view

with st.container(horizontal=True, vertical_alignment="center"):
    page.heading(model_settings(analysis.work))
    choices.scored_rows(analysis)
    holdout_button(analysis)
with waiting.stopping():
    model = waiting.model(analysis)

status_line.show_model(analysis, model)
with st.container():
    if view.score_curve == "calibration":
        picture.show_calibration(analysis)
    else:
        picture.show(analysis)
with st.container(horizontal=True, vertical_alignment="center"):
    choices.curve()
    choices.miss_cost(analysis)
