"""One picture filling a projector, and a QR code that opens it."""

from functools import lru_cache
from html import escape
from typing import get_args
from urllib.parse import urlsplit

import segno
import streamlit as st

from logreg_ui.language.texts import plain, quoted, text
from logreg_ui.session.binding import workspace
from logreg_ui.widgets import links
from logreg_ui.widgets.lessons import pictures, player, steps
from logreg_ui.work.names import data_name
from logreg_ui.work.questions import Page

# The one chart and its main control, on the pages that have several.
PARTS: dict[str, tuple[str, ...]] = {}


def is_possible(page: str) -> bool:
    return page in get_args(Page) or (page == "lessons" and workspace().lesson is not None)


def switch(on: bool) -> None:
    st.session_state["presenting"], st.session_state["share"] = on, False


def show(page: str) -> None:
    """Draws over the whole window, and ends the page."""
    if not is_possible(page):
        switch(False)
        return
    me = workspace()
    syllabus = me.course.syllabus_of(me.lesson) if page == "lessons" else None
    with st.container(key="present", horizontal=True, wrap=False):
        stage, side = st.container(key="present-stage"), st.container(key="present-side")
    side.button(
        text("present.leave"),
        icon=":material/close:",
        shortcut="Esc",
        on_click=switch,
        args=[False],
    )
    with stage:
        if syllabus and me.lesson:
            player.show(syllabus, me.lesson)
        else:
            st.title(f"{text(f'{page}.title')} · {quoted(data_name(me.work))}", anchor=False)
            pictures.result(page, PARTS.get(page))
    with side:
        is_assignment = syllabus and not syllabus.is_built_in
        _invitation(
            steps.assignment_link(syllabus.token) if is_assignment else links.current_link()
        )
    st.stop()


def _invitation(link: str | None) -> None:
    if not link:
        st.caption(text("present.too_long"))
        return
    alt = escape(plain("present.code"))
    st.html(f'<img class="lx-qr" tabindex="0" alt="{alt}" src="{_code(link)}">')
    is_local = urlsplit(link).hostname in ("localhost", "127.0.0.1", "::1")
    st.caption(text("present.local" if is_local else "present.scan"))


@lru_cache(32)
def _code(link: str) -> str:
    # A screen has no smudges to correct, and less correction makes larger squares.
    return segno.make_qr(link, error="L").png_data_uri(scale=1, light="white")
