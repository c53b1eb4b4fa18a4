"""What every page starts with: the user's work restored, the navigation, and any message."""

from dataclasses import dataclass

import streamlit as st

from logreg_ui.analysis import spare_time
from logreg_ui.analysis.analysis import Analysis
from logreg_ui.analysis.cases import MOST_DRAWN
from logreg_ui.assets import WEB, web_file, web_names
from logreg_ui.language.texts import explain, language, plain, text
from logreg_ui.session import keeper, memory
from logreg_ui.session.binding import action, workspace
from logreg_ui.session.shelf import is_own
from logreg_ui.widgets import links, live, navigation
from logreg_ui.widgets.downloads import table_download
from logreg_ui.widgets.lessons import lesson_panel
from logreg_ui.work.names import data_name

STYLE = "".join(map(web_file, web_names("**/*.css")))
DRAW_ROWS = ("sigmoid", "data", "gradient", "descent", "boundary", "curves")


@dataclass(frozen=True)
class Page:
    name: str
    analysis: Analysis

    def heading(self, settings: str = "") -> None:
        """The page's question, and the data it is answered on."""
        analysis = self.analysis
        work, held = analysis.work, int(analysis.split.held.sum())
        rows = "app.showing" if work.classes.counts == "none" else "app.showing_cases"
        about = [text(rows, name=data_name(work), rows=analysis.rows)]
        if skipped := len(analysis.data.skipped):
            about.append(text("app.skipped", skipped=skipped))
        if held:
            about.append(text("app.held_out", held=held))
        if analysis.features.degree > 1:
            about.append(text("app.degree", degree=analysis.features.degree))
        if analysis.is_sampled and work.classes.counts == "none" and self.name in DRAW_ROWS:
            about.append(text("app.sampled", drawn=MOST_DRAWN))
        with st.container(key="heading", gap=None):
            st.title(text(f"{self.name}.title"), anchor=False)
            st.caption(" · ".join(filter(None, [*about, settings])))
            if analysis.split.problem:
                st.caption(f":orange[:material/warning:] {explain(analysis.split.problem)}")


def open_page(name: str) -> Page:
    me = workspace()
    if st.session_state.get("page") != name:
        st.session_state["page"], me.problem = name, None
        st.session_state["menu"] = False
    if link := st.query_params.get(links.PARAMETER):
        with me.reporting():
            me.open_link(link)
    memory.room_for_model(me.work)
    spare_time.note_page()
    language.set(me.language)
    app = plain("app.name")
    title = app if name == "home" else f"{plain(f'page.{name}')} · {app}"
    st.set_page_config(page_title=title, page_icon=WEB / "icon.svg", layout="wide")

    with st.container(key="hidden"):
        # First, so that the modules are on their way while the page is drawn.
        live.mount("glossary", ["streamlit/terms.js"], {}, {})
        st.html(f"<style>{STYLE}</style>")
        st.html(f'<style>:root {{ --lx-upload: "{plain("app.upload")}" }}</style>')
        keeper.keep()
    st.session_state["busy"] = st.container(key="busy")
    if not st.context.is_embedded:
        navigation.show(name)
    # Always there, so that a message coming or going does not rebuild what is below it.
    with st.container():
        _notices()
        lesson_panel.show(name)
    return Page(name, Analysis(me.work))


def _notices() -> None:
    me = workspace()
    if me.problem:
        with st.container(key="problem", horizontal=True, wrap=False, vertical_alignment="center"):
            st.warning(explain(me.problem))
            st.button(text("app.dismiss"), on_click=action(setattr, me, "problem", None))
    if "work" in me.unkept and is_own(me.work):
        with st.container(horizontal=True, vertical_alignment="center"):
            st.warning(text("app.storage_blocked" if "place" in me.unkept else "app.too_large"))
            table_download(me.work, key="rescue")
    elif "aside" in me.unkept and any(each.is_own for each in me.shelf):
        st.warning(text("app.aside_not_kept"))
