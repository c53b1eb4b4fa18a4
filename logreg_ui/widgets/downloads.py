"""Download buttons. Each file is built on the click."""

from collections.abc import Callable
from contextvars import copy_context
from typing import Any

import streamlit as st

from logreg_ui.language.texts import text
from logreg_ui.work.names import column_names
from logreg_ui.work.schema import Work

# Safari adds .txt to whatever is served as text.
STORED_TYPE = "application/octet-stream"


def download(label: str, name: str, build: Callable[[], bytes | str], **options: Any) -> None:
    # Streamlit builds it on another thread, which must still know the visitor's language.
    context = copy_context()
    st.download_button(
        label,
        lambda: context.copy().run(build),
        name,
        on_click="ignore",
        icon=":material/download:",
        **options,
    )


def table_csv(work: Work) -> bytes:
    return work.table.renamed(column_names(work)).to_csv()


def table_download(work: Work, key: str | None = None) -> None:
    download(text("data.download"), "table.csv", lambda: table_csv(work), key=key)
