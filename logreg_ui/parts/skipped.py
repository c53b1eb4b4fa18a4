"""The rows that the model leaves out, and why."""

from functools import partial

import numpy as np
import streamlit as st
from numpy.typing import NDArray

from logreg_core.reading.dataset import Skipped
from logreg_ui.examples import column_names
from logreg_ui.parts.columns import Save
from logreg_ui.parts.tables import plain_table
from logreg_ui.session import action
from logreg_ui.study import Study
from logreg_ui.texts import plain, text
from logreg_ui.work import Work

MOST_IN_SENTENCES = 3


def show(study: Study, save: Save, key: str, numbers: NDArray[np.intp] | None = None) -> None:
    """`numbers` are the row numbers that the editor shows, where they differ from the table's."""
    skipped, names = study.data.skipped, column_names(study.work)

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
    _decimal_question(study, save, key)


def _decimal_question(study: Study, save: Save, key: str) -> None:
    unclear = next((s for s in study.data.skipped if s.cause == "ambiguous_number"), None)
    if unclear is None:
        return
    st.warning(text("skipped.which_decimal", cell=unclear.cell))
    with st.container(horizontal=True):
        for mark in ("point", "comma"):
            settled = action(save, partial(Work.but, decimal=mark))
            st.button(text(f"skipped.decimal_{mark}"), key=f"{key}-{mark}", on_click=settled)
