"""An editable grid over some columns of a table, which loses no edit.

Streamlit's editor reports its edits against the table it was first given. So that table stays
frozen while the editor lives, and a table from anywhere else gets a new editor.
"""

from collections.abc import Callable
from copy import deepcopy
from dataclasses import dataclass
from typing import Any

import numpy as np
import pandas as pd
import streamlit as st
from numpy.typing import NDArray

from logreg_core.reading.table import Table
from logreg_ui.session.binding import action, workspace

# Beyond this many rows, a message that names a row needs numbers to find it by.
MOST_UNNUMBERED = 12


@dataclass
class Draft:
    key: str
    serial: int
    frozen: Table
    look: object
    latest: Table
    applied: object = None  # the grid's edits that `latest` already holds


def edit_table(
    name: str,
    table: Table,
    headings: dict[int, str],
    save: Callable[[Table], None],
    *,
    alt: str,
    height: int,
) -> NDArray[np.intp]:
    """Draw the editor. Returns the number by which the grid knows each of the table's rows."""
    draft: Draft | None = st.session_state.get(f"{name}-draft")
    # Streamlit empties an editor if any argument changes, which would read as undoing its edits.
    look = (list(headings.items()), alt, height)
    if (
        not draft
        or draft.key not in st.session_state
        or (draft.latest, draft.look) != (table, look)
    ):
        serial = draft.serial + 1 if draft else 0
        # With the tab's id, edits that a browser resends after a restart match no editor.
        draft = Draft(f"{name}-{workspace().id}-{serial}", serial, table, look, table)
        st.session_state[f"{name}-draft"] = draft

    def receive() -> None:
        edits = dict(st.session_state[draft.key])
        if edits == draft.applied:
            return
        edited = with_edits(draft.frozen, edits)
        draft.applied = deepcopy(edits)
        if edited != draft.latest:
            draft.latest = edited
            save(edited)

    # Text columns, because number columns silently turn `.5` into 5 and `1,5` into 15.
    cells = pd.DataFrame(
        {str(c): draft.frozen.columns[c].to_pandas() for c in headings}, dtype="str"
    )
    config: dict[str, Any] = {str(c): st.column_config.TextColumn(h) for c, h in headings.items()}
    numbered = draft.frozen.n_rows > MOST_UNNUMBERED
    if numbered:
        cells.insert(0, "row", np.arange(1, len(cells) + 1))
        config["row"] = st.column_config.NumberColumn("#", disabled=True, width=60)
    st.data_editor(
        cells,
        key=draft.key,
        on_change=action(receive),
        column_config=config,
        num_rows="dynamic",
        hide_index=True,
        height=height,
        placeholder="",
        alt=alt,
    )

    # An edit can also arrive with no callback, as it does under AppTest.
    before = workspace().work
    with workspace().reporting():
        receive()
    if workspace().work is not before:
        st.rerun()

    deleted = st.session_state[draft.key]["deleted_rows"] if numbered else []
    return np.delete(np.arange(1, table.n_rows + len(deleted) + 1), deleted)


def with_edits(table: Table, edits: Any) -> Table:
    def texts(cells: dict[str, object]) -> dict[int, str]:
        return {int(c): "" if v is None else str(v) for c, v in cells.items() if c.isdigit()}

    changed = {
        (int(row), column): cell
        for row, cells in edits["edited_rows"].items()
        for column, cell in texts(cells).items()
    }
    width = range(len(table.names))
    added = [[cells.get(c, "") for c in width] for cells in map(texts, edits["added_rows"])]
    table = table.with_cells(changed) if changed else table
    table = table.without_rows(edits["deleted_rows"]) if edits["deleted_rows"] else table
    return table.with_rows(added) if added else table
