"""The editable list of new students, beside what the model says of each."""

import streamlit as st

from logreg_core import InputError
from logreg_core.reading.table import Table
from logreg_ui.analysis.analysis import Analysis
from logreg_ui.analysis.predictions import Prediction, predict_new_rows
from logreg_ui.analysis.scores import THRESHOLDS, stop_of
from logreg_ui.language.texts import plain, text
from logreg_ui.session.binding import workspace
from logreg_ui.widgets.grid import edit_table
from logreg_ui.widgets.tables import plain_table
from logreg_ui.work.examples import is_about_students
from logreg_ui.work.names import label_in_words
from logreg_ui.work.schema import MOST_NEW_ROWS

MOST_CELLS_REPEATED = 3
MOST_REASONS = 3


def show(analysis: Analysis) -> None:
    me, work = workspace(), analysis.work
    predictions, skipped = predict_new_rows(analysis, analysis.model.parameters)
    headings = dict(zip(work.inputs, analysis.names, strict=False))
    title = plain("new.students" if is_about_students(work) else "new.cases")
    st.subheader(title, anchor=False)
    left, right = st.columns([2, 3] if analysis.inputs <= MOST_CELLS_REPEATED else [3, 2])
    with left:
        edit_table(
            "new", lambda: me.work.new_rows, headings, _save, alt=title, height=213, skipped=skipped
        )
    with right:
        if predictions:
            plain_table(_results(analysis, predictions), plain("new.results"), 5)
        else:
            st.caption(text("new.hint"))
        if any(each.outside for each in predictions):
            st.caption(text("glossary.extrapolation"))
        for row, cause, column, cell in skipped[:MOST_REASONS]:
            reason = text(f"skipped.{cause}", column=headings[column], cell=cell)
            st.markdown(text("new.unreadable", row=row, reason=reason))


def _results(analysis: Analysis, predictions: list[Prediction]) -> dict[str, list[str]]:
    threshold = THRESHOLDS[stop_of(workspace().view.threshold)]
    return {
        "#": [_name(analysis, each.row) for each in predictions],
        "p": [f"{each.probability:.4f}" for each in predictions],
        plain("new.prediction"): [
            analysis.class_name(int(each.probability >= threshold)) for each in predictions
        ],
        plain("new.note"): [plain("new.extrapolation") * each.outside for each in predictions],
    }


def _name(analysis: Analysis, row: int) -> str:
    work = analysis.work
    cells = work.new_rows.row(row - 1)
    told = ", ".join(label_in_words(work, column, cells[column].strip()) for column in work.inputs)
    return f"#{row} ({told})" if analysis.inputs <= MOST_CELLS_REPEATED else f"#{row}"


def _save(table: Table) -> None:
    if table.n_rows > MOST_NEW_ROWS:
        raise InputError("too_many_new_rows", limit=MOST_NEW_ROWS)
    workspace().edit(new_rows=table)
