"""Read-only tables. `st.table` reads its cells as Markdown, so the user's words never go there."""

from collections.abc import Mapping, Sequence

import pyarrow as pa
import streamlit as st

ROW_HEIGHT = 35


def plain_table(columns: Mapping[str, Sequence[str]], alt: str, most_visible: int = 11) -> None:
    # Inner names are fixed: Streamlit gives some names, such as `_index`, a meaning of its own.
    cells = pa.table({f"c{i}": pa.array(c, pa.string()) for i, c in enumerate(columns.values())})
    st.dataframe(
        cells,
        column_config={f"c{i}": heading for i, heading in enumerate(columns)},
        hide_index=True,
        height=ROW_HEIGHT * (min(cells.num_rows, most_visible) + 1) + 3,
        alt=alt,
    )
