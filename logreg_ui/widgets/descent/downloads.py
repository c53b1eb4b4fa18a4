"""The run, to take away."""

from collections.abc import Sequence

import streamlit as st

from logreg_ui.analysis.analysis import Analysis
from logreg_ui.analysis.race import Runner
from logreg_ui.exports.animation import animation_html
from logreg_ui.exports.history import history_csv
from logreg_ui.exports.script import numpy_script, rounding_decides
from logreg_ui.language.texts import text
from logreg_ui.session.binding import workspace
from logreg_ui.widgets import waiting
from logreg_ui.widgets.downloads import download


def button(analysis: Analysis, runners: Sequence[Runner]) -> None:
    popover = st.popover(
        text("export.button"), icon=":material/download:", key="export", on_change="rerun"
    )
    if not popover.open:
        return
    run, view = runners[0].run, workspace().view
    with popover.container(width=340):
        download(text("export.history"), "history.csv", lambda: history_csv(analysis, run))
        download(
            text("export.animation"),
            "descent.html",
            lambda: animation_html(analysis, runners, view),
        )
        with waiting.working():
            warns = rounding_decides(analysis, run, view.epoch)
        download(
            text("export.script"), "descent.py", lambda: numpy_script(analysis, run, view.epoch)
        )
        if warns:
            st.warning(text("export.rounding"))
        st.caption(text("export.note"))
