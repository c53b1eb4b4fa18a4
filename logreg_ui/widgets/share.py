"""Hand the work to somebody else: as a link, or as a file when a link would be too long."""

import streamlit as st

from logreg_core.limits import check_limit
from logreg_ui import stored
from logreg_ui.figures.wire import web_file
from logreg_ui.language.texts import plain, text
from logreg_ui.session.binding import action, workspace

PARAMETER = "w"

_copy = st.components.v2.component(
    "copy_link",
    html='<div class="lx-copy">\n<input readonly><button aria-live="polite"></button></div>',
    js=web_file("copy.js"),
    isolate_styles=False,
)


def link_to(page_url: str, token: str) -> str:
    # Community Cloud runs the app in a frame under /~/+/, which is not its public address.
    return f"{page_url.replace('/~/+', '', 1)}?{PARAMETER}={token}"


def button() -> None:
    popover = st.popover(
        text("share.button"), icon=":material/share:", size="medium", key="share", on_change="rerun"
    )
    if popover.open:
        with popover.container(width=420):
            _contents()


def _contents() -> None:
    me = workspace()
    token = stored.encode(me.work.only_columns_in_use(), me.view.but(lesson=me.lesson))
    link = link_to(st.context.url or "", token)
    if len(link) < stored.LONGEST_LINK:
        words = {name: plain(f"share.{name}") for name in ("copy", "copied", "label")}
        _copy(key="link", data={"link": link, **words})
    else:
        st.info(text("share.too_long"))
    st.caption(text("share.contains"))
    st.download_button(
        text("share.save"),
        lambda: token,
        "work.logreg",
        "text/plain",
        on_click="ignore",
        icon=":material/download:",
    )
    st.file_uploader(text("share.open"), type="logreg", key="saved", on_change=action(_open_file))


def _open_file() -> None:
    file = st.session_state["saved"]
    # Opening it twice would throw away the edits made in between.
    if file and file.file_id != st.session_state.get("opened"):
        st.session_state["opened"] = file.file_id
        check_limit("bytes", file.size)
        workspace().visit(*stored.decode(file.getvalue().decode("utf-8-sig", errors="replace")))
        st.session_state["share"] = False
