"""Set each input, and get the probability with its interval."""

import streamlit as st

from logreg_ui.analysis.calculator import curve, outside, predicted
from logreg_ui.analysis.report import Estimates, Report
from logreg_ui.analysis.report_words import listed
from logreg_ui.analysis.slices import held_values
from logreg_ui.figures.band import band_figure
from logreg_ui.language.texts import Trusted, plain, text
from logreg_ui.session.binding import workspace
from logreg_ui.widgets import still, waiting
from logreg_ui.widgets.slice_picker import held_control

FIELD_WIDTH = 150


def show(report: Report) -> None:
    analysis = report.analysis
    case = held_values(analysis, workspace().view)
    fields, picture = st.columns([2, 3], gap="medium")
    answer = fields.container(key="answer")
    with fields.container(horizontal=True):
        for position, value in case.items():
            held_control(analysis, position, value, width=FIELD_WIDTH)

    with waiting.working():
        p = predicted(report, case)
    chance = _probability_text(p.values[0])
    answer.subheader(text("calculator.p", outcome=analysis.class_name(1), p=chance), anchor=False)
    if p.ends is not None:
        low, high = map(_probability_text, p.ends[0])
        answer.markdown(text("calculator.interval", low=low, high=high, kind=_kind(p)))
    if beyond := outside(analysis, case):
        names = listed([analysis.names[position] for position in beyond], text)
        fields.markdown(text("calculator.outside", names=names))

    with picture:
        along = min(case, key=analysis.is_grouping)
        if analysis.inputs > 1:
            name = analysis.names.__getitem__
            along = st.selectbox(text("calculator.along"), case, along, name, width=260)
        with waiting.working():
            line = curve(report, case, along)
        figure = band_figure(analysis, line, case[along], float(p.values[0]))
        still.show(figure, "band", plain("calculator.alt", name=analysis.names[along]))
        if line.p.ends is not None:
            st.caption(text("calculator.band", kind=_kind(line.p)))


def _kind(estimates: Estimates) -> str:
    return text("calculator.profile" if estimates.profiled else "calculator.wald")


def _probability_text(p: float) -> Trusted:
    """Never 0 or 1, which no logistic model claims."""
    return Trusted("< 0.001" if p < 0.001 else "> 0.999" if p > 0.999 else f"{p:.3f}")
