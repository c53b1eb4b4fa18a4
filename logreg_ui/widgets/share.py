"""Hand the work to somebody else: as a link, or as a file when a link would be too long."""

import streamlit as st
from streamlit.runtime.uploaded_file_manager import UploadedFile

from logreg_core.limits import check_limit
from logreg_ui import stored
from logreg_ui.language.texts import text
from logreg_ui.session.binding import workspace
from logreg_ui.session.memory import making_room
from logreg_ui.widgets.downloads import STORED_TYPE, download
from logreg_ui.widgets.lessons import sharing, steps
from logreg_ui.widgets.links import copy_field, shared_view
from logreg_ui.widgets.uploads import uploader


def button() -> None:
    popover = st.popover(
        text("share.button"), icon=":material/share:", size="medium", key="share", on_change="rerun"
    )
    if popover.open:
        with popover.container(width=420):
            sharing.show(_this_page)


def _this_page() -> None:
    me = workspace()
    if link := steps.link_here():
        copy_field(link, "link")
    else:
        st.info(text("share.too_long"))
    st.caption(text("share.contains"))
    work, view = stored.for_sharing(me.work), shared_view()
    if len(work.table.names) < len(me.work.table.names) and st.checkbox(text("share.every_column")):
        work = me.work
    download(text("share.save"), "work.logreg", lambda: stored.encode(work, view), mime=STORED_TYPE)
    uploader(text("share.open"), "saved", _open_file)


def _open_file(file: UploadedFile) -> None:
    st.session_state["share"] = False
    check_limit("bytes", file.size)
    with making_room(2 * file.size):
        content = file.getvalue().decode("utf-8-sig", errors="replace")
        if not sharing.open_file(file.name, content):
            workspace().visit(*stored.decode(content))
