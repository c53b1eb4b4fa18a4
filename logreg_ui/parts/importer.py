"""Bring a table: upload or paste, look it over, and only then let it replace the work."""

import hashlib
from collections.abc import Callable

import streamlit as st

from logreg_core import InputError
from logreg_core.limits import LIMITS
from logreg_core.reading.dataset import guess_columns
from logreg_core.reading.reader import ENCODINGS, read_table, sheet_names
from logreg_ui.budget import settings_for_new_table
from logreg_ui.parts import columns, skipped
from logreg_ui.parts.tables import plain_table
from logreg_ui.session import tab
from logreg_ui.study import Study
from logreg_ui.texts import explain, language, plain, text
from logreg_ui.work import Work, blank_like

PREVIEW_ROWS = 4
DRAFT = "import-draft"


def button() -> None:
    if st.button(text("import.button"), type="primary", icon=":material/upload:"):
        st.dialog(text("import.button"), width="large", on_dismiss="rerun")(_dialog)()
    else:
        st.session_state.pop(DRAFT, None)


def _dialog() -> None:
    language.set(tab().language)  # a dialog reruns without its page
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
    _preview(Study(work))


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
        with st.spinner(text("frame.working")):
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


def _preview(study: Study) -> None:
    work, table = study.work, study.work.table
    choices, preview = st.columns([2, 3])
    with choices:
        columns.input_count(work, _save, "import")
        columns.pickers(work, _save, "import")
    with preview:
        first_rows = [column[:PREVIEW_ROWS].to_pylist() for column in table.columns]
        plain_table(dict(zip(table.names, first_rows, strict=True)), plain("import.preview"))
        columns.classes(study, _save, "import")
        skipped.show(study, _save, "import")
        if not study.rows:
            st.warning(text("import.no_rows"))
        if st.button(text("import.use", rows=study.rows), type="primary", disabled=not study.rows):
            tab().replace(work.but(settings=settings_for_new_table(study)))
            st.rerun()
