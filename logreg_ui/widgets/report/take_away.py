"""The report as a file, each row's prediction, and code that gives the same table."""

import streamlit as st

from logreg_ui.analysis.report import Report
from logreg_ui.exports.report_code import FILES, is_whole, report_code
from logreg_ui.exports.report_data import DATA_FILE, ModelData, predictions_csv
from logreg_ui.exports.report_html import report_html
from logreg_ui.language.texts import text
from logreg_ui.session.binding import workspace
from logreg_ui.widgets import waiting
from logreg_ui.widgets.downloads import download


def show(report: Report) -> None:
    view, data = workspace().view, ModelData(report)
    with st.container(horizontal=True):
        download(text("export.html"), "report.html", lambda: report_html(report, view))
        download(
            text("export.predictions"),
            "predictions.csv",
            lambda: predictions_csv(report, view.threshold),
        )
    if report.kind == "firth" or report.analysis.work.result == "descent":
        st.caption(text("export.other_model"))
    st.subheader(text("export.reproduce"), anchor=False)
    st.caption(text("export.how"))
    tool = st.segmented_control(
        text("export.tool"), FILES, default="R", required=True, label_visibility="collapsed"
    )
    with waiting.working():
        code = report_code(data, tool)
    if not is_whole(report, tool):
        st.caption(text("export.no_tests" if report.kind == "exact" else "export.no_intervals"))
    st.code(code, "r" if tool == "R" else "python")
    with st.container(horizontal=True):
        download(text("export.data"), DATA_FILE, data.csv)
        download(text("export.code"), FILES[tool], lambda: code)
