"""Bring a table: upload or paste, look it over, and only then let it replace the work."""

import hashlib
from collections.abc import Callable

import streamlit as st

from logreg_core import InputError
from logreg_core.limits import LIMITS
from logreg_core.reading.dataset import guess_columns
from logreg_core.reading.reader import ENCODINGS, read_table, sheet_names
from logreg_ui.analysis.analysis import Analysis
from logreg_ui.analysis.budget import settings_for_new_table
from logreg_ui.language.texts import explain, language, plain, text
from logreg_ui.session.binding import workspace
from logreg_ui.widgets.importing import columns, skipped
from logreg_ui.widgets.tables import plain_table
from logreg_ui.work.schema import Work, blank_like

PREVIEW_ROWS = 4
DRAFT = "import-draft"


def button() -> None:
    if st.button(text("import.button"), type="primary", icon=":material/upload:"):
        st.dialog(text("import.button"), width="large", on_dismiss="rerun")(_dialog)()
    else:
        st.session_state.pop(DRAFT, None)


def _dialog() -> None:
    language.set(workspace().language)  # a dialog reruns without its page
    left, right = st.columns(2)
    limits = text("import.limits", rows=LIMITS["rows"], columns=LIMITS["columns"])
    file = left.file_uploader(text("import.file"), help=limits)
    pasted = "" if file else right.text_area(text("import.paste"), height=100)
    if file is None and not pasted.strip():
        # Pressing it leaves the box, and that is what hands the pasted text over.
        right.button(text("import.read"))
        st.caption(limits)
        return
    try:
        if file:
            work = _draft(file.getvalue(), file.name, is_file=True)
        else:
            work = _draft(pasted.encode(errors="replace"), plain("import.pasted"), is_file=False)
    except InputError as error:
        st.warning(explain(error))
        return
    _preview(Analysis(work))


def _draft(data: bytes, title: str, *, is_file: bool) -> Work:
    """The table as read, with the user's choices so far."""
    sheet, encoding = None, None if is_file else "utf-8"
    if sheets := sheet_names(data):
        sheet = st.selectbox(
            text("import.sheet"), sheets, None, placeholder=plain("import.first_sheet")
        )
    elif is_file:
        guess = plain("import.detected")
        encoding = st.selectbox(text("import.encoding"), ENCODINGS, None, placeholder=guess)
    source = (hashlib.sha256(data).digest(), sheet, encoding)
    if st.session_state.get(DRAFT, (None,))[0] != source:
        with st.spinner(text("app.working")):
            table = read_table(data, sheet=sheet, encoding=encoding)
            inputs, outcome = guess_columns(table)
        work = Work(
            table=table,
            new_rows=blank_like(table),
            inputs=inputs,
            outcome=outcome,
            title=title[:80],
        )
        st.session_state[DRAFT] = (source, work)
    draft: Work = st.session_state[DRAFT][1]
    return draft


def _save(revision: Callable[[Work], Work]) -> None:
    if DRAFT in st.session_state:
        source, work = st.session_state[DRAFT]
        st.session_state[DRAFT] = (source, revision(work))


def _preview(analysis: Analysis) -> None:
    work, table = analysis.work, analysis.work.table
    choices, preview = st.columns([2, 3])
    with choices:
        columns.input_count(work, _save, "import")
        columns.pickers(work, _save, "import")
    with preview:
        first_rows = [column[:PREVIEW_ROWS].to_pylist() for column in table.columns]
        plain_table(dict(zip(table.names, first_rows, strict=True)), plain("import.preview"))
        columns.classes(analysis, _save, "import")
        skipped.show(analysis, _save, "import")
        if not analysis.rows:
            st.warning(text("import.no_rows"))
        if st.button(
            text("import.use", rows=analysis.rows), type="primary", disabled=not analysis.rows
        ):
            workspace().replace(work.but(settings=settings_for_new_table(analysis)))
            st.rerun()
