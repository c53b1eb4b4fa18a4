"""The run as the lines that a training script would print."""

import math

import streamlit as st

from logreg_core import InputError, Run
from logreg_core.rounding import round_above
from logreg_ui.analysis.analysis import Analysis
from logreg_ui.analysis.loss_map import has_map
from logreg_ui.analysis.traces import held_out_history
from logreg_ui.language.numbers import number
from logreg_ui.language.texts import plain, text
from logreg_ui.widgets.fields import count_field
from logreg_ui.widgets.tables import plain_table

USUAL_LINES = 50
MOST_LINES = 2_000
MOST_CELLS = 12_000


def show(analysis: Analysis, run: Run) -> None:
    section = st.expander(text("log.title"), key="log", on_change="rerun")
    if not section.open:
        return
    with section:
        lines = min(MOST_LINES, MOST_CELLS // (len(analysis.symbols) + 3))
        usual = int(round_above(max(run.epochs / USUAL_LINES, 1)))
        wanted = st.session_state.get("log_every") or usual
        count_field(text("log.every"), "every", wanted, _set_every, width=160)
        every = max(wanted, math.ceil(run.epochs / lines))
        if every != wanted:
            st.caption(text("log.thinned", every=every))
        if analysis.features.standardized:
            st.caption(text("log.standardized"))
        epochs = [*range(0, run.epochs, every), run.epochs]
        plain_table(_columns(analysis, run, epochs), plain("log.title"))


def _columns(analysis: Analysis, run: Run, epochs: list[int]) -> dict[str, list[str]]:
    mean, penalised = run.loss[epochs].tolist(), "_penalised" if run.l2 else ""
    losses = {
        f"log.mean{penalised}": mean,
        f"log.summed{penalised}": [loss * len(analysis.training.y) for loss in mean],
    }
    if (held_out := held_out_history(analysis, run)) is not None:
        losses["descent.held_out_loss"] = held_out[epochs].tolist()
    table = {plain("player.epoch"): [f"{epoch:,}" for epoch in epochs]}
    table |= {plain(key): [number(loss, 6) for loss in values] for key, values in losses.items()}
    headings = list(analysis.symbols)
    if not has_map(run):
        headings[:-1] = map("{} ({})".format, headings, analysis.term_names)
    for heading, values in zip(headings, run.parameters[epochs].T, strict=True):
        table[heading] = [number(value, analysis.digits + 3) for value in values]
    return table


def _set_every(every: int) -> None:
    if every < 1:
        raise InputError("below_least", limit=1)
    st.session_state["log_every"] = every
