"""Beside the forest plot: what it says, the steps it is drawn for, and the tables behind it."""

from collections.abc import Sequence
from functools import partial

import streamlit as st

from logreg_core import InputError
from logreg_ui.analysis.odds_ratios import Comparison, comparisons
from logreg_ui.analysis.report import Report
from logreg_ui.analysis.report_tables import tables
from logreg_ui.analysis.report_words import cautions, sentences, source, why_no_fit
from logreg_ui.language.texts import text
from logreg_ui.session.binding import action, workspace
from logreg_ui.widgets import waiting
from logreg_ui.widgets.fields import number_field
from logreg_ui.widgets.tables import plain_table

# Under more sentences than this, a caution would be out of sight.
FEW_INPUTS = 3


def odds_ratios(report: Report) -> list[Comparison]:
    report.analysis.check_trainable()
    with waiting.working():
        try:
            return comparisons(report, workspace().view)
        except InputError as error:
            if error.cause == "firth_too_slow":  # the cause of separation is still worth knowing
                st.markdown(why_no_fit(report, text))
            raise


def show_sentences(report: Report, found: Sequence[Comparison]) -> None:
    st.caption(source(report, text))
    above = st.container() if report.analysis.inputs > FEW_INPUTS else st
    st.markdown("\n\n".join(sentences(report, found, text)))
    if notes := cautions(report, text):
        with above.container(key="cautions"):
            st.markdown("\n\n".join(notes))
            if report.kind == "penalised":
                st.button(text("report.no_penalty"), on_click=action(workspace().adjust, l2=0.0))


def step_button(report: Report, found: Sequence[Comparison]) -> None:
    stepped = [each for each in found if each.shape == "step"]
    if not stepped:
        return
    popover = st.popover(text("report.steps"), key="steps", on_change="rerun")
    if popover.open:
        with popover.container(width=300):
            st.caption(text("report.steps_note"))
            for each in stepped:
                label = text("report.step_of", name=report.analysis.names[each.position])
                apply = partial(_set_step, each.position)
                number_field(label, f"step-{each.position}", each.to, apply)


def show_tables(report: Report) -> None:
    with waiting.working():
        found = tables(report, text)
    for table in found:
        st.subheader(table.title, anchor=False)
        plain_table(table.columns, table.title, most_visible=14)
        if table.note:
            st.caption(table.note)


def _set_step(position: int, step: float) -> None:
    me = workspace()
    me.look(steps=tuple((dict(me.view.steps) | {position: step}).items()))
