"""The editable list of new students, beside what the model says of each."""

import streamlit as st

from logreg_core import InputError
from logreg_core.reading.table import Table
from logreg_ui.analysis.analysis import Analysis
from logreg_ui.analysis.predictions import Prediction
from logreg_ui.language.numbers import number
from logreg_ui.language.texts import explain, plain, text
from logreg_ui.session.binding import workspace
from logreg_ui.widgets.grid import edit_table
from logreg_ui.widgets.tables import plain_table
from logreg_ui.work.examples import is_about_students
from logreg_ui.work.schema import MOST_NEW_ROWS


def show(
    analysis: Analysis, predictions: list[Prediction], problems: dict[int, InputError]
) -> None:
    work = analysis.work
    title = plain("new.students" if is_about_students(work) else "new.cases")
    st.subheader(title, anchor=False)
    left, right = st.columns([2, 3])
    with left:
        headings = dict(zip(work.inputs, analysis.names, strict=False))
        edit_table("new", work.new_rows, headings, _save, alt=title, height=213)
    with right:
        if predictions:
            plain_table(_results(analysis, predictions), plain("new.results"), 5)
        else:
            st.caption(text("new.hint"))
        for row, error in problems.items():
            st.markdown(text("new.unreadable", row=row, reason=explain(error)))


def _results(analysis: Analysis, predictions: list[Prediction]) -> dict[str, list[str]]:
    threshold = workspace().view.threshold
    places = [", ".join(number(value, 8) for value in p.values) for p in predictions]
    return {
        "#": [f"#{p.row} ({place})" for p, place in zip(predictions, places, strict=True)],
        "p": [f"{p.probability:.4f}" for p in predictions],
        plain("new.prediction"): [
            analysis.class_name(p.probability >= threshold) for p in predictions
        ],
        plain("new.note"): [plain("new.outside") if p.outside else "" for p in predictions],
    }


def _save(table: Table) -> None:
    if table.n_rows > MOST_NEW_ROWS:
        raise InputError("too_many_new_rows", limit=MOST_NEW_ROWS)
    workspace().edit(new_rows=table)
