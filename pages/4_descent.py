"""Descent: how does the model learn, epoch by epoch?"""

import streamlit as st

from logreg_ui.analysis.descriptions import distance_sentence, race_labels, unusual_settings
from logreg_ui.figures.contours import parameters_at
from logreg_ui.figures.descent import Runner, descent_figure, trace_of
from logreg_ui.language.texts import text
from logreg_ui.page import open_page
from logreg_ui.routes import PAGES
from logreg_ui.session.binding import workspace
from logreg_ui.widgets import live, status_line
from logreg_ui.widgets.descent import settings, training_log
from logreg_ui.widgets.downloads import run_downloads
from logreg_ui.widgets.fields import player_handlers
from logreg_ui.widgets.report import best_fit

page = open_page("descent")
analysis, me = page.analysis, workspace()


def start_from(x: float, y: float) -> None:
    me.adjust(
        start=[float(f"{value:.{analysis.digits + 2}g}") for value in parameters_at(analysis, x, y)]
    )
    me.look(epoch=0)


with st.container(horizontal=True, vertical_alignment="bottom", gap="xsmall"):
    page.heading(unusual_settings(analysis.work.settings))
    settings.controls(analysis)

race = analysis.race()
with page.stopping():
    runs = page.train(*race)
runners = [Runner(*parts) for parts in zip(race, runs, race_labels(race), strict=True)]
run = runs[0]

status_line.show(analysis, run)
with page.working():
    previous = me.follow(trace_of(analysis, runners[0]))
    figure = descent_figure(analysis, runners, me.view.epoch, previous if len(runs) == 1 else None)
handlers = player_handlers(max(each.epochs for each in runs))
live.show(figure, "descent", handlers | {"start": start_from})

st.caption(f"{text(f'descent.map_{analysis.inputs}')} {distance_sentence(analysis, run)}")
with st.container(horizontal=True):
    if st.button(text("descent.by_hand"), icon=":material/calculate:"):
        me.look(topic="step")
        st.switch_page(PAGES["gradient"])
    run_downloads(analysis, runners, me.view.epoch)
training_log.show(analysis, run)
best_fit.show(analysis, run)
