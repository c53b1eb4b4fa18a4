"""Read-only tables. `st.table` reads its cells as Markdown, so the user's words never go there."""

from collections.abc import Iterable, Mapping, Sequence
from html import escape

import streamlit as st

ROW_HEIGHT = 34


def plain_table(columns: Mapping[str, Sequence[str]], alt: str, most_visible: int = 11) -> None:
    """`columns` are texts under their headings. What does not fit scrolls, and shows that."""
    head = _row('th scope="col"', columns)
    body = "".join(_row("td", cells) for cells in zip(*columns.values(), strict=True))
    # Half a row more, since a row cut short says that there are others.
    height = ROW_HEIGHT * (most_visible + 1.5)
    st.html(
        f'<div class="lx-table" role="region" tabindex="0" aria-label="{escape(alt)}" '
        f'style="max-height: {height}px"><table><thead>{head}</thead><tbody>{body}</tbody></table>'
        "</div>"
    )


def _row(tag: str, cells: Iterable[str]) -> str:
    return "<tr>" + "".join(f"<{tag}>{escape(cell)}</{tag[:2]}>" for cell in cells) + "</tr>"
