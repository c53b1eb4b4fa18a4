"""Descent: how does the model learn, epoch by epoch?"""

import streamlit as st

from logreg_ui.analysis.analysis import paused_epoch
from logreg_ui.analysis.descriptions import unusual_settings
from logreg_ui.analysis.loss_map import has_map
from logreg_ui.figures.loss_surface import loss_surface
from logreg_ui.language.texts import plain, text
from logreg_ui.page import open_page
from logreg_ui.routes import PAGES
from logreg_ui.session.binding import bound, workspace
from logreg_ui.widgets import slice_picker, status_line, still, waiting
from logreg_ui.widgets.descent import compare, downloads, picture, settings, training_log

page = open_page("descent")
analysis, me = page.analysis, workspace()

with st.container(horizontal=True, vertical_alignment="bottom", gap="xsmall"):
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
    if has_map(run):
        tie = bound("loss-surface", me.view.loss_surface, lambda on: me.look(loss_surface=on))
        st.toggle(text("descent.surface"), me.view.loss_surface, **tie)
if has_map(run) and me.view.loss_surface:
    surface = loss_surface(analysis, runners, paused_epoch(me.view.epoch, run.epochs))
    still.show(surface, "loss-surface", plain("descent.surface_alt"))
training_log.show(analysis, run)
