"""The address that opens this page with this work."""

import streamlit as st

from logreg_ui import stored
from logreg_ui.assets import web_file
from logreg_ui.language.texts import plain
from logreg_ui.session.binding import workspace
from logreg_ui.work.examples import is_built_in
from logreg_ui.work.view import View

PARAMETER = "w"

_copy = st.components.v2.component(
    "copy_link",
    html='<div class="lx-copy">\n<input readonly><button aria-live="polite"></button></div>',
    js=web_file("streamlit/copy.js"),
    isolate_styles=False,
)


def public(page_url: str) -> str:
    # Community Cloud runs the app in a frame under /~/+/, which is not its public address.
    return page_url.replace("/~/+", "", 1)


def link_to(page_url: str, token: str) -> str:
    return f"{public(page_url)}?{PARAMETER}={token}"


def shared_view() -> View:
    """Away from the Lessons page a student is exploring, and means the page that they are on."""
    me = workspace()
    return me.view.but(lesson=me.lesson if st.session_state["page"] == "lessons" else None)


def current_link() -> str | None:
    """A link to this page as it stands, if the work fits in one."""
    work = stored.for_sharing(workspace().work)
    if not (is_built_in(work) or stored.fits(work.table, stored.LONGEST_LINK)):
        return None
    link = link_to(st.context.url or "", stored.encode(work, shared_view()))
    return link if len(link) < stored.LONGEST_LINK else None


def copy_field(link: str, key: str) -> None:
    words = {name: plain(f"share.{name}") for name in ("copy", "copied", "label")}
    _copy(key=key, data={"link": link, **words})
