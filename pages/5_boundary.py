"""Boundary: where does the trained model draw the line?"""

import streamlit as st

from logreg_ui.analysis.descriptions import IN_VIEW, distance_sentence, unusual_settings
from logreg_ui.analysis.predictions import predict_new_rows
from logreg_ui.figures.boundary import boundary_figure
from logreg_ui.figures.surface import surface_figure
from logreg_ui.language.texts import plain, text
from logreg_ui.page import open_page
from logreg_ui.session.binding import workspace
from logreg_ui.widgets import live, status_line
from logreg_ui.widgets.boundary import new_rows
from logreg_ui.widgets.report import best_fit

page = open_page("boundary")
analysis, view = page.analysis, workspace().view

page.heading(unusual_settings(analysis.work.settings, also=IN_VIEW))
run = page.trained()
predictions, problems = predict_new_rows(analysis, run.parameters[-1])

status_line.show(analysis, run)
live.show(boundary_figure(analysis, run, view, predictions), "boundary")
st.caption(distance_sentence(analysis, run))

new_rows.show(analysis, predictions, problems)
best_fit.show(analysis, run)

if analysis.inputs == 2:
    surface = st.expander(text("boundary.surface"), key="surface", on_change="rerun")
    if surface.open:
        surface.plotly_chart(
            surface_figure(analysis, run.parameters[-1], view.threshold),
            key="surface-chart",
            config={"displaylogo": False, "modeBarButtons": [["toImage", "resetCameraLastSave3d"]]},
            alt=plain("boundary.surface_alt"),
        )
        surface.caption(text("boundary.surface_alt"))
