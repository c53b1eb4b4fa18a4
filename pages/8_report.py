"""Report: the exact fit as a statistics course asks for it."""

import streamlit as st

from logreg_ui.analysis.report import Report
from logreg_ui.language.texts import text
from logreg_ui.page import open_page
from logreg_ui.widgets import waiting
from logreg_ui.widgets.report import calculator, findings, picture, take_away

SECTIONS = {"table": findings.show_tables, "calculator": calculator.show, "files": take_away.show}

page = open_page("report")
report = Report(page.analysis)
top = st.container(horizontal=True, vertical_alignment="center")
with top:
    page.heading()

with waiting.stopping():
    found = findings.odds_ratios(report)
    with top:
        findings.step_button(report, found)
    plot, words = st.columns([3, 2], gap="medium")
    with words:
        findings.show_sentences(report, found)
    with plot:
        picture.show(page.analysis)

    for name, show in SECTIONS.items():
        section = st.expander(text(f"report.{name}"), key=f"report-{name}", on_change="rerun")
        if section.open:
            with section:
                show(report)
