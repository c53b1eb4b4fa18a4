"""The rows that the model leaves out and why, and the questions that would bring them back."""

import streamlit as st

from logreg_core.reading.questions import refusal
from logreg_core.reading.skipped import Skipped
from logreg_ui.analysis.analysis import Analysis
from logreg_ui.language.texts import explain, plain, text
from logreg_ui.session.binding import stay_open
from logreg_ui.widgets.importing.editor import Editor
from logreg_ui.widgets.importing.reading import shortened
from logreg_ui.widgets.tables import plain_table
from logreg_ui.work import columns as edits
from logreg_ui.work.names import column_names

MOST_IN_SENTENCES = 3
PAGE = 200


def show(analysis: Analysis) -> None:
    """For the Data page. It shows nothing for a table without faults."""
    editor = Editor.of_page(analysis.work)
    if not ask(editor, analysis):
        listing(editor, analysis)


def reason(analysis: Analysis, row: Skipped) -> str:
    """Why a row is left out, as plain text."""
    name = column_names(analysis.work)[row.column]
    return plain(f"skipped.{row.cause}", column=shortened(name), cell=shortened(row.cell))


def ask(editor: Editor, analysis: Analysis) -> bool:
    """Put any open question beside its answers. True if it is about all of the outcome."""
    work, skipped = editor.work, analysis.data.skipped
    error = refusal(work.table.renamed(editor.names), work.outcome, work.classes, analysis.data)
    if error and error.cause == "which_labels":
        st.warning(explain(error))
        return True
    if error and error.cause == "mark_or_blank":
        st.warning(explain(error))
        blank_is_no = editor.on_click(edits.with_blank_as_class_zero)
        st.button(text("skipped.blank_is_no"), key=f"{editor.key}-blank", on_click=blank_is_no)
    elif unclear := skipped.first("ambiguous_number"):
        st.warning(text("skipped.which_decimal", cell=unclear.cell))
        with st.container(horizontal=True):
            for mark in ("point", "comma"):
                settled = editor.on_click(edits.with_decimal, mark)
                label = text(f"skipped.decimal_{mark}")
                st.button(label, key=f"{editor.key}-{mark}", on_click=settled)
    elif error and error.cause == "no_usable_rows" and work.table.n_rows > MOST_IN_SENTENCES:
        st.warning(explain(error))
    return False


def listing(editor: Editor, analysis: Analysis, lines: list[int] | None = None) -> None:
    """With `lines`, rows are numbered as in their file, and shown with their cells."""
    skipped, table = analysis.data.skipped, editor.work.table

    def place(row: Skipped) -> int:
        return row.row if lines is None else lines[row.row - 1]

    if len(skipped) <= MOST_IN_SENTENCES:
        for row in skipped:
            why = text(f"skipped.{row.cause}", column=editor.names[row.column], cell=row.cell)
            said = text("skipped.one_line" if lines else "skipped.one", row=place(row), reason=why)
            st.markdown(f":orange[:material/warning:] {said}")
        return
    title, key = text("skipped.many", count=len(skipped)), f"{editor.key}-skipped"
    stay_open(key)
    section = st.expander(title, key=key, on_change="rerun")
    if not section.open:
        return
    with section:
        start = 0
        if len(skipped) > PAGE:
            start = st.selectbox(
                text("skipped.part"),
                range(0, len(skipped), PAGE),
                format_func=lambda first: f"{first + 1:,}–{min(first + PAGE, len(skipped)):,}",
            )
        rows = skipped[start : start + PAGE]
        cells = (", ".join(cell[:80] for cell in table.row(row.row - 1)[:40]) for row in rows)
        listed = {
            plain("import.line" if lines else "skipped.row"): [str(place(row)) for row in rows],
            plain("skipped.reason"): [reason(analysis, row) for row in rows],
            plain("skipped.cells"): [shortened(line, 80) for line in cells],
        }
        plain_table(listed, plain("skipped.many", count=len(skipped)), 6)
