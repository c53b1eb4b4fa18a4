"""Boundary: where does the trained model draw the line?"""

import streamlit as st

from logreg_ui import live
from logreg_ui.descriptions import IN_VIEW, distance_sentence, unusual_settings
from logreg_ui.figures.boundary import boundary_figure
from logreg_ui.figures.surface import surface_figure
from logreg_ui.frame import open_page
from logreg_ui.parts import best_fit, new_rows, status_line
from logreg_ui.predictions import predict_new_rows
from logreg_ui.session import tab
from logreg_ui.texts import plain, text

page = open_page("boundary")
study, view = page.study, tab().view

page.heading(unusual_settings(study.work.settings, also=IN_VIEW))
run = page.trained()
predictions, problems = predict_new_rows(study, run.parameters[-1])

status_line.show(study, run)
live.show(boundary_figure(study, run, view, predictions), "boundary")
st.caption(distance_sentence(study, run))

new_rows.show(study, predictions, problems)
best_fit.show(study, run)

if study.inputs == 2:
    surface = st.expander(text("boundary.surface"), key="surface", on_change="rerun")
    if surface.open:
        surface.plotly_chart(
            surface_figure(study, run.parameters[-1], view.threshold),
            key="surface-chart",
            config={"displaylogo": False, "modeBarButtons": [["toImage", "resetCameraLastSave3d"]]},
            alt=plain("boundary.surface_alt"),
        )
        surface.caption(text("boundary.surface_alt"))
