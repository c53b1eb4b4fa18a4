"""The rows that the model leaves out, and why."""

from functools import partial

import numpy as np
import streamlit as st
from numpy.typing import NDArray

from logreg_core.reading.dataset import Skipped
from logreg_ui.analysis.analysis import Analysis
from logreg_ui.language.texts import plain, text
from logreg_ui.session.binding import action
from logreg_ui.widgets.importing.columns import Save
from logreg_ui.widgets.tables import plain_table
from logreg_ui.work.examples import column_names
from logreg_ui.work.schema import Work

MOST_IN_SENTENCES = 3


def show(analysis: Analysis, save: Save, key: str, numbers: NDArray[np.intp] | None = None) -> None:
    """`numbers` are the row numbers that the editor shows, where they differ from the table's."""
    skipped, names = analysis.data.skipped, column_names(analysis.work)

    def row(item: Skipped) -> int:
        return item.row if numbers is None else int(numbers[item.row - 1])

    if len(skipped) > MOST_IN_SENTENCES:
        title = text("skipped.many", count=len(skipped))
        section = st.expander(title, key=f"{key}-skipped", on_change="rerun")
        if section.open:
            with section:
                reasons = [
                    plain(f"skipped.{s.cause}", column=names[s.column], cell=s.cell)
                    for s in skipped
                ]
                rows = [str(row(item)) for item in skipped]
                plain_table(
                    {plain("skipped.row"): rows, plain("skipped.reason"): reasons}, title, 6
                )
    else:
        for item in skipped:
            reason = text(f"skipped.{item.cause}", column=names[item.column], cell=item.cell)
            st.markdown(
                f":orange[:material/warning:] {text('skipped.one', row=row(item), reason=reason)}"
            )
    _decimal_question(analysis, save, key)


def _decimal_question(analysis: Analysis, save: Save, key: str) -> None:
    unclear = next((s for s in analysis.data.skipped if s.cause == "ambiguous_number"), None)
    if unclear is None:
        return
    st.warning(text("skipped.which_decimal", cell=unclear.cell))
    with st.container(horizontal=True):
        for mark in ("point", "comma"):
            settled = action(save, partial(Work.but, decimal=mark))
            st.button(text(f"skipped.decimal_{mark}"), key=f"{key}-{mark}", on_click=settled)
