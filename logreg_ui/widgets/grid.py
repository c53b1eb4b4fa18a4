"""An editable grid over some columns of a table. `web/grid` draws it and sends the edits."""

from collections.abc import Callable
from functools import partial
from typing import Any

import streamlit as st

from logreg_core.reading.skipped import SkippedRows
from logreg_core.reading.table import RUNS_AS_FORMULA, Table
from logreg_ui.analysis.analysis import Analysis
from logreg_ui.language.texts import words
from logreg_ui.session.binding import workspace
from logreg_ui.session.sheet import MOST_CELLS_SENT, Operations, Sheet, table_id
from logreg_ui.widgets import live
from logreg_ui.widgets.importing.skipped import reason
from logreg_ui.work.names import label_as_stored, label_in_words


def edit_table(
    name: str,
    table: Callable[[], Table],
    headings: dict[int, str],
    save: Callable[[Table], None],
    *,
    alt: str,
    height: int,
    skipped: SkippedRows | None = None,
) -> None:
    """Draw the columns in `headings`, and mark the `skipped` rows.

    `table` is asked again for each edit, which may arrive together with other changes.
    """
    me = workspace()
    sheet: Sheet = st.session_state.setdefault(f"{name}-sheet", Sheet(table(), table_id(me)))
    sheet.catch_up(table(), table_id(me))
    operations = Operations(sheet, headings, partial(label_as_stored, me.work))

    def saving(operation: Callable[..., Table], /, **details: Any) -> None:
        sheet.catch_up(table(), table_id(me))
        save(operation(**details))
        sheet.table = table()

    rows = range(sheet.table.n_rows)[sheet.window.start : sheet.window.stop]

    def shown(column: int) -> list[str]:
        cells = sheet.table.columns[column][rows.start : rows.stop].to_pylist()
        return [label_in_words(me.work, column, cell) for cell in cells]

    snapshot = {
        "name": name,
        "edition": sheet.edition,
        "shifts": sheet.shifts,
        "rows": sheet.table.n_rows,
        "first": rows.start,
        "cells": list(zip(*map(shown, headings), strict=True)),
        "columns": list(headings),
        "headings": list(headings.values()),
        "left_out": _marks(skipped, rows) if skipped else {},
        "words": words("grid") | {"alt": alt},
        "formula": RUNS_AS_FORMULA.pattern.replace(r"\Z", "$"),
        "most_copied": MOST_CELLS_SENT,
        "height": height,
    }
    handlers: dict[str, Callable[..., object]] = {
        "fill": partial(saving, operations.fill),
        "paste": partial(saving, operations.paste),
        "remove": partial(saving, operations.remove),
        "show": partial(sheet.show, columns=len(headings)),
        "undo": me.undo,
    }
    live.mount(f"{name}-grid", ["grid/grid.js"], snapshot, handlers)


def _marks(skipped: SkippedRows, rows: range) -> dict[str, object]:
    analysis = Analysis(workspace().work)
    first, last = skipped.rows.searchsorted([rows.start, rows.stop])
    return {
        str(each.row - 1): {"column": each.column, "reason": reason(analysis, each)}
        for each in skipped[first:last]
    }
