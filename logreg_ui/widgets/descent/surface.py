"""The loss in three dimensions. It opens over the page, since below it nobody would see it."""

from collections.abc import Sequence

import streamlit as st

from logreg_ui.analysis.analysis import Analysis, paused_epoch
from logreg_ui.analysis.loss_map import has_map
from logreg_ui.analysis.race import Runner
from logreg_ui.figures.loss_surface import loss_surface
from logreg_ui.language.texts import plain, text
from logreg_ui.session.binding import action, workspace
from logreg_ui.widgets import still


def button(analysis: Analysis, runners: Sequence[Runner]) -> None:
    me, run, title = workspace(), runners[0].run, text("descent.surface")
    if not has_map(run):
        return
    st.button(title, icon=":material/landscape:", on_click=action(me.look, loss_surface=True))
    if me.view.loss_surface:
        figure = loss_surface(analysis, runners, paused_epoch(me.view.epoch, run.epochs))
        dialog = st.dialog(title, width="large", on_dismiss=action(me.look, loss_surface=False))
        dialog(still.show)(figure, "loss-surface", plain("descent.surface_alt"))
