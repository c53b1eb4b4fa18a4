"""The run as the lines that a training script would print."""

import math

import streamlit as st

from logreg_core import InputError, Run
from logreg_ui.analysis.analysis import Analysis
from logreg_ui.figures.chart import round_step
from logreg_ui.language.numbers import number
from logreg_ui.language.texts import plain, text
from logreg_ui.widgets.fields import count_field
from logreg_ui.widgets.tables import plain_table

MOST_LINES = 2_001


def show(analysis: Analysis, run: Run) -> None:
    section = st.expander(text("log.title"), key="log", on_change="rerun")
    if not section.open:
        return
    with section:
        wanted = st.session_state.get("log_every") or math.ceil(round_step(run.epochs / 50))
        count_field(text("log.every"), "every", wanted, _set_every, width=160)
        every = max(wanted, math.ceil(run.epochs / (MOST_LINES - 1)))
        if every != wanted:
            st.caption(text("log.thinned", every=every))
        epochs = [*range(0, run.epochs, every), run.epochs]
        losses = run.loss[epochs].tolist()
        table: dict[str, list[str]] = {
            plain("player.epoch"): [f"{epoch:,}" for epoch in epochs],
            plain("log.mean"): [number(loss, 6) for loss in losses],
            plain("log.summed"): [number(loss * analysis.rows, 6) for loss in losses],
        }
        for symbol, values in zip(analysis.symbols, run.parameters[epochs].T, strict=True):
            table[symbol] = [number(value, analysis.digits + 3) for value in values]
        plain_table(table, plain("log.title"))


def _set_every(every: int) -> None:
    if every < 1:
        raise InputError("below_least", limit=1)
    st.session_state["log_every"] = every
