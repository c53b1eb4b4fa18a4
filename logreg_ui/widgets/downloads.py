"""Download buttons. Each file is built on the click."""

from collections.abc import Callable, Sequence
from contextvars import copy_context

import streamlit as st

from logreg_ui.analysis.analysis import Analysis
from logreg_ui.exports.animation import animation_html
from logreg_ui.exports.history import history_csv
from logreg_ui.exports.script import numpy_script
from logreg_ui.figures.descent import Runner
from logreg_ui.language.texts import text
from logreg_ui.work.examples import column_names
from logreg_ui.work.schema import Work


def _download(
    label: str, name: str, build: Callable[[], bytes | str], key: str | None = None
) -> None:
    # Streamlit builds it on another thread, which must still know the visitor's language.
    context = copy_context()
    st.download_button(
        label,
        lambda: context.copy().run(build),
        name,
        key=key,
        on_click="ignore",
        icon=":material/download:",
    )


def table_download(work: Work, key: str | None = None) -> None:
    def build() -> bytes:
        return work.table.renamed(column_names(work)).to_csv()

    _download(text("data.download"), "table.csv", build, key)


def run_downloads(analysis: Analysis, runners: Sequence[Runner], epoch: int | None) -> None:
    run = runners[0].run
    with st.popover(text("export.button"), icon=":material/download:"):
        _download(text("export.history"), "history.csv", lambda: history_csv(analysis, run))
        _download(
            text("export.animation"), "descent.html", lambda: animation_html(analysis, runners)
        )
        _download(text("export.script"), "descent.py", lambda: numpy_script(analysis, run, epoch))
        st.caption(text("export.note"))
