"""What became of the run, why, and a remedy that has been tried before it is applied."""

import streamlit as st

from logreg_core import InputError, Run
from logreg_core.remedy import find_remedy
from logreg_ui.analysis.analysis import Analysis
from logreg_ui.analysis.budget import most_epochs
from logreg_ui.analysis.descriptions import settings_in_words, status_sentence
from logreg_ui.analysis.turns import taking_turns
from logreg_ui.language.texts import text
from logreg_ui.session.binding import action, workspace

ICONS = {
    "settled": ":green[:material/check_circle:]",
    "improving": ":blue[:material/trending_down:]",
    "no_best_fit": ":blue[:material/info:]",
    "bouncing": ":orange[:material/swap_vert:]",
    "diverged": ":orange[:material/north_east:]",
}


def show(analysis: Analysis, run: Run) -> None:
    with st.container(key="status", horizontal=True, vertical_alignment="center"):
        st.markdown(
            f"{ICONS[run.status]} {status_sentence(run, analysis.work.settings)}", width="stretch"
        )
        if run.status != "settled":
            label = text(f"status.remedy_{run.status}")
            st.button(label, key="remedy", size="medium", on_click=action(_remedy))


def _remedy() -> None:
    analysis = Analysis(workspace().work)
    settings = analysis.work.settings
    X, y, run = analysis.data.X, analysis.data.y, analysis.run()
    with st.spinner(text("app.working")), taking_turns() as progress:
        changes = find_remedy(X, y, run, dict(settings), most_epochs(analysis), progress)
    if not changes:
        raise InputError("no_remedy")
    workspace().adjust(**changes)
    st.toast(text("status.changed", changes=settings_in_words(workspace().work.settings, changes)))
