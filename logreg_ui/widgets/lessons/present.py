"""One picture filling a projector, and a QR code that opens it."""

from functools import lru_cache
from html import escape
from urllib.parse import urlsplit

import segno
import streamlit as st

from logreg_ui.language.texts import plain, quoted, text
from logreg_ui.session.binding import workspace
from logreg_ui.widgets.lessons import pictures, player, steps
from logreg_ui.work.names import data_name

# The charts that each page can show, one at a time, each with its main controls.
CHARTS: dict[str, dict[str, tuple[str, ...]]] = {
    "sigmoid": {"data": ("a", "b", "handles")},
    "data": {"data": ("tools",)},
    "gradient": {"data": ("step", "rate", "slider", "curves", "player")},
    "descent": {
        "model": ("player", "ending"),
        "loss": ("player", "rate", "race"),
        "map": ("player", "start"),
    },
    "boundary": {"data": ("threshold",)},
    "curves": {
        "data": ("degree", "penalty", "readouts"),
        "losses": ("degree", "penalty", "readouts"),
    },
    "evaluate": {"histogram": ("threshold",), "roc": ("threshold",)},
    "report": {"forest": ()},
}


def button() -> None:
    if _is_possible(st.session_state["page"]):
        icon = ":material/co_present:"
        st.button(text("present.button"), icon=icon, type="tertiary", on_click=_switch, args=[True])


def show(page: str) -> None:
    """Draws over the whole window, and ends the page."""
    if not _is_possible(page):
        _switch(False)
        return
    me = workspace()
    syllabus = me.course.syllabus_of(me.lesson) if page == "lessons" else None
    with st.container(key="present", horizontal=True, wrap=False):
        stage, side = st.container(key="present-stage"), st.container(key="present-side")
    leave = text("present.leave")
    side.button(leave, icon=":material/close:", shortcut="Esc", on_click=_switch, args=[False])
    invitation = side.container(key="invitation", gap="xsmall")
    if syllabus and me.lesson:
        with stage:
            player.show(syllabus, me.lesson)
    else:
        with side:
            parts = _chosen_chart(page)
        with stage:
            st.title(f"{text(f'{page}.title')} · {quoted(data_name(me.work))}", anchor=False)
            with st.container(key="present-chart"):
                pictures.result(page, parts)
    with invitation:
        _invitation(steps.link_here())
    st.stop()


def _is_possible(page: str) -> bool:
    return page in CHARTS or (page == "lessons" and workspace().lesson is not None)


def _switch(on: bool) -> None:
    st.session_state["presenting"], st.session_state["share"] = on, False


def _chosen_chart(page: str) -> tuple[str, ...]:
    charts = CHARTS[page]
    chart = next(iter(charts))
    if len(charts) > 1:
        labels = {name: text(f"present.{name}") for name in charts}
        chart = st.radio(text("present.chart"), list(charts), 0, labels.__getitem__)
    return chart, *charts[chart]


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
    return segno.make_qr(link, error="L").png_data_uri(scale=10, light="white")
