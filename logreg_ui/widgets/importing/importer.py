"""Bring a table: upload or paste, look it over, and only then let it replace the work."""

import hashlib

import streamlit as st

from logreg_core import InputError
from logreg_core.limits import LIMITS
from logreg_core.reading.files.layout import Plan
from logreg_ui.analysis.analysis import Analysis
from logreg_ui.analysis.budget import settings_for_new_table
from logreg_ui.language.texts import explain, language, plain, text
from logreg_ui.session import memory
from logreg_ui.session.binding import workspace
from logreg_ui.widgets import uploads
from logreg_ui.widgets.importing import columns, outcome, preview, reading, skipped
from logreg_ui.widgets.importing.draft import Draft
from logreg_ui.widgets.importing.editor import Editor
from logreg_ui.work.columns import may_count_successes
from logreg_ui.work.schema import Work

DRAFT = "import-draft"


def button() -> None:
    if st.button(text("import.button"), type="primary", icon=":material/upload:"):
        workspace().problem = None
        st.dialog(text("import.button"), width="large", on_dismiss="rerun")(_dialog)()
    elif st.session_state.pop(DRAFT, None):  # any other run of the page closes the dialog
        memory.release_uploads()


def _dialog() -> None:
    me = workspace()
    language.set(me.language)  # a dialog reruns without its page
    left, right = st.columns([2, 3], gap="medium")
    with left.container(key="import-file", gap="xsmall"):
        file = uploads.uploader(text("import.file"), "import")
        # The browser refuses such a file by itself, so only the style sheet can show this.
        with st.container(key="import-too-large"):
            st.error(text("import.too_large"))
    with left.container():
        if me.problem:
            st.warning(explain(me.problem))
            me.problem = None
    place = right.container()
    pasted = "" if file else place.text_area(text("import.paste"), height=100)
    if file is None and not pasted.strip():
        st.session_state.pop(DRAFT, None)
        # Pressing it leaves the box, and that is what hands the pasted text over.
        place.button(text("import.read"))
        st.caption(text("import.limits", rows=LIMITS["rows"], columns=LIMITS["columns"]))
        return
    data = file.getvalue() if file else pasted.encode(errors="replace")
    source = file.file_id if file else hashlib.sha256(data).hexdigest()[:16]
    draft = st.session_state.get(DRAFT)
    if draft is None or draft.source != source:
        title, options = (
            (file.name, {}) if file else (plain("import.pasted"), {"encoding": "utf-8"})
        )
        draft = st.session_state[DRAFT] = Draft(source, title, options)
    with left.container(), st.spinner(text("app.working")):
        draft.read(data)
    with left.container(gap="small"):
        if draft.problem:
            st.warning(explain(draft.problem))
        if draft.work and draft.plan:
            _choices(Editor(draft.work, draft.revise, "import"), draft.plan)
    with right.container(gap="small"):
        preview.show(draft)
        if draft.work:
            _details(Editor(draft.work, draft.revise, "import"))


def _choices(editor: Editor, plan: Plan) -> None:
    """The few things that every import shows."""
    work, analysis = editor.work, Analysis(editor.work)
    counted, too_large = work.classes.counts != "none", None
    try:
        memory.room_for_model(work)
        rows = analysis.rows
    except InputError as error:
        too_large = explain(error)
    columns.inputs(editor)
    outcome.column(editor)
    if too_large or not outcome.is_plain(work):
        outcome.ticks(editor)
    else:
        outcome.class_line(editor, analysis)
    if _asks_for_counts(work):
        outcome.counts(editor)
    if too_large or not work.table.n_rows:
        st.warning(too_large or explain(InputError("names_only")))
        return
    undecided = skipped.ask(editor, analysis)
    label = text("import.use_cases" if counted else "import.use", rows=rows)
    if st.button(label, type="primary", disabled=not rows):
        workspace().open(work.but(settings=settings_for_new_table(analysis)))
        st.rerun()
    if not undecided:
        skipped.listing(editor, analysis, plan.grid.lines[plan.cases].tolist())


def _details(editor: Editor) -> None:
    reading.overview(editor)
    section = st.expander(text("import.columns"), key="import-columns", on_change="rerun")
    if section.open:
        with section:
            reading.show(editor)
            if not _asks_for_counts(editor.work):
                outcome.counts(editor)


def _asks_for_counts(work: Work) -> bool:
    """Otherwise that control is folded away."""
    return work.classes.counts != "none" or may_count_successes(work)
