"""Descent: how does the model learn, epoch by epoch?"""

import streamlit as st

from logreg_ui import live
from logreg_ui.descriptions import distance_sentence, race_labels, unusual_settings
from logreg_ui.figures.contours import parameters_at
from logreg_ui.figures.descent import Runner, descent_figure, trace_of
from logreg_ui.frame import open_page
from logreg_ui.parts import best_fit, settings, status_line, training_log
from logreg_ui.parts.downloads import run_downloads
from logreg_ui.parts.fields import player_handlers
from logreg_ui.routes import PAGES
from logreg_ui.session import tab
from logreg_ui.texts import text

page = open_page("descent")
study, me = page.study, tab()


def start_from(x: float, y: float) -> None:
    me.adjust(
        start=[float(f"{value:.{study.digits + 2}g}") for value in parameters_at(study, x, y)]
    )
    me.look(epoch=0)


with st.container(horizontal=True, vertical_alignment="bottom", gap="xsmall"):
    page.heading(unusual_settings(study.work.settings))
    settings.controls(study)

race = study.race()
with page.stopping():
    runs = page.train(*race)
runners = [Runner(*parts) for parts in zip(race, runs, race_labels(race), strict=True)]
run = runs[0]

status_line.show(study, run)
with page.working():
    previous = me.follow(trace_of(study, runners[0]))
    figure = descent_figure(study, runners, me.view.epoch, previous if len(runs) == 1 else None)
handlers = player_handlers(max(each.epochs for each in runs))
live.show(figure, "descent", handlers | {"start": start_from})

st.caption(f"{text(f'descent.map_{study.inputs}')} {distance_sentence(study, run)}")
with st.container(horizontal=True):
    if st.button(text("descent.by_hand"), icon=":material/calculate:"):
        me.look(topic="step")
        st.switch_page(PAGES["gradient"])
    run_downloads(study, runners, me.view.epoch)
training_log.show(study, run)
best_fit.show(study, run)
