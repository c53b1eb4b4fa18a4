"""What became of the run, why, and a remedy that has been tried before it is applied."""

import streamlit as st

from logreg_core import InputError, Run
from logreg_core.remedy import find_remedy
from logreg_ui.budget import most_epochs
from logreg_ui.descriptions import settings_in_words, status_sentence
from logreg_ui.session import action, tab
from logreg_ui.study import Study
from logreg_ui.texts import text
from logreg_ui.turns import taking_turns

ICONS = {
    "settled": ":green[:material/check_circle:]",
    "improving": ":blue[:material/trending_down:]",
    "no_best_fit": ":blue[:material/info:]",
    "bouncing": ":orange[:material/swap_vert:]",
    "diverged": ":orange[:material/north_east:]",
}


def show(study: Study, run: Run) -> None:
    with st.container(key="status", horizontal=True, vertical_alignment="center"):
        st.markdown(
            f"{ICONS[run.status]} {status_sentence(run, study.work.settings)}", width="stretch"
        )
        if run.status != "settled":
            label = text(f"status.remedy_{run.status}")
            st.button(label, key="remedy", size="medium", on_click=action(_remedy))


def _remedy() -> None:
    study = Study(tab().work)
    settings = study.work.settings
    X, y, run = study.data.X, study.data.y, study.run()
    with st.spinner(text("frame.working")), taking_turns() as progress:
        changes = find_remedy(X, y, run, dict(settings), most_epochs(study), progress)
    if not changes:
        raise InputError("no_remedy")
    tab().adjust(**changes)
    st.toast(text("status.changed", changes=settings_in_words(tab().work.settings, changes)))
