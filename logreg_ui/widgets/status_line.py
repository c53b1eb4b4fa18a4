"""One line on the run or the model, with a remedy that has been tried before it is applied."""

import streamlit as st

from logreg_core import InputError, Run
from logreg_core.remedy import find_remedy
from logreg_ui.analysis.analysis import Analysis, Model
from logreg_ui.analysis.budget import most_epochs
from logreg_ui.analysis.descriptions import settings_in_words
from logreg_ui.analysis.turns import taking_turns
from logreg_ui.analysis.verdicts import Verdict, model_sentence, status_sentence, verdict_of
from logreg_ui.language.texts import text
from logreg_ui.session.binding import action, workspace
from logreg_ui.widgets.model_choices import result_switch

GOOD, NOTED = ":green[:material/check_circle:]", ":blue[:material/info:]"
ICONS: dict[Verdict, str] = {
    "settled": GOOD,
    "separated": GOOD,
    "partly": NOTED,
    "noisy": ":blue[:material/grain:]",
    "improving": ":blue[:material/trending_down:]",
    "unseparated": ":blue[:material/trending_down:]",
    "bouncing": ":orange[:material/swap_vert:]",
    "diverged": ":orange[:material/north_east:]",
}
REMEDIES: dict[Verdict, str] = {
    "improving": "settle",
    "unseparated": "find",
    "bouncing": "steady",
    "diverged": "steady",
}


def show(analysis: Analysis, run: Run) -> None:
    """What became of the descent, and why."""
    verdict = verdict_of(run)
    with st.container(key="status", horizontal=True, vertical_alignment="center"):
        st.markdown(f"{ICONS[verdict]} {status_sentence(analysis, run)}", width="stretch")
        if verdict in ("separated", "partly"):
            _remedy_button("penalty")
        elif verdict in REMEDIES:
            _remedy_button(REMEDIES[verdict])


def show_model(analysis: Analysis, model: Model, switch: bool = True) -> None:
    """For the result pages: which model they show, and the switch to the other."""
    verdict = verdict_of(model.run) if model.run else None
    # A best fit can still be a poor model, so it earns no tick.
    icon = ICONS[verdict] if verdict and verdict != "settled" else NOTED
    sentence = model_sentence(analysis, model, workspace().view.threshold)
    with st.container(key="status", horizontal=True, vertical_alignment="center"):
        st.markdown(f"{icon} {sentence}", width="stretch")
        if verdict in REMEDIES:
            _remedy_button(REMEDIES[verdict])
        if switch:
            result_switch(analysis)


def _remedy_button(kind: str) -> None:
    st.button(text(f"status.remedy_{kind}"), key="remedy", size="small", on_click=action(_remedy))


def _remedy() -> None:
    analysis = Analysis(workspace().work)
    X, y, _ = analysis.training
    settings, run = dict(analysis.work.settings), analysis.run()
    with st.spinner(text("app.working")), taking_turns() as progress:
        changes = find_remedy(X, y, run, settings, most_epochs(analysis), progress)
    if not changes:
        raise InputError("no_remedy")
    workspace().adjust(**changes)
    st.toast(text("status.changed", changes=settings_in_words(workspace().work.settings, changes)))
