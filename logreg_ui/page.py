"""What every page starts with: the user's work restored, the navigation, and any message."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass
from functools import partial

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from logreg_core import InputError, Run
from logreg_ui.analysis.analysis import MOST_DRAWN, Analysis
from logreg_ui.analysis.budget import check_budget, page_seconds
from logreg_ui.figures.wire import WEB, web_file
from logreg_ui.language.texts import CATALOGUES, explain, language, plain, text
from logreg_ui.routes import PAGES
from logreg_ui.session import keeper
from logreg_ui.session.binding import action, workspace
from logreg_ui.widgets import share
from logreg_ui.widgets.downloads import table_download
from logreg_ui.widgets.lessons import lesson_panel
from logreg_ui.work.examples import data_name
from logreg_ui.work.schema import Settings

STYLE = "".join(web_file(name) for name in ("page.css", "figure.css"))
SLOW_SECONDS = 0.8

_grid_guard = st.components.v2.component("grid_guard", js=web_file("grid-guard.js"))


@dataclass(frozen=True)
class Page:
    name: str
    analysis: Analysis
    busy: DeltaGenerator

    def heading(self, settings: str = "") -> None:
        """The page's question, and the data it is answered on."""
        analysis = self.analysis
        about = text("app.showing", name=data_name(analysis.work), rows=analysis.rows)
        if skipped := len(analysis.data.skipped):
            about = text("app.and_skipped", about=about, skipped=skipped)
        if analysis.is_sampled:
            about = text("app.and_sampled", about=about, drawn=MOST_DRAWN)
        with st.container(key="heading", gap=None):
            st.title(text(f"{self.name}.title"), anchor=False)
            st.caption(f"{about} · {settings}" if settings else about)

    def need_rows(self) -> None:
        """Stop with a plain message unless the table has both classes."""
        with self.stopping():
            self.analysis.check_trainable()

    def train(self, *runs: Settings) -> list[Run]:
        """Run the descent for each of the settings, within the budget and showing progress."""
        analysis = self.analysis
        analysis.check_trainable()
        check_budget(analysis, runs)
        if page_seconds(analysis, runs) < SLOW_SECONDS:
            with self.working():
                return [analysis.run(settings) for settings in runs]

        bar = self.busy.empty()

        def report(done: int, fraction: float) -> None:
            bar.progress(min((done + fraction) / len(runs), 1.0), text("app.training"))

        results = [analysis.run(settings, partial(report, i)) for i, settings in enumerate(runs)]
        bar.empty()
        return results

    def trained(self) -> Run:
        """The current run, or the page stops with the reason why there is none."""
        with self.stopping():
            return self.train(self.analysis.work.settings)[0]

    def working(self) -> AbstractContextManager[None]:
        """Shows a spinner once half a second has passed."""
        return self.busy.spinner(text("app.working"))

    @contextmanager
    def stopping(self) -> Iterator[None]:
        try:
            yield
        except InputError as error:
            self.explain(error)
            st.stop()

    def explain(self, error: InputError) -> None:
        """Say why there is no model, and offer the way on."""
        st.info(explain(error))
        if error.cause == "over_budget":
            most = error.details["epochs"]
            st.button(text("app.use_epochs", epochs=most), on_click=action(_cap_epochs, most))
        elif error.cause.startswith("table_") and self.name != "data":
            st.page_link(PAGES["data"], label=text("app.to_data"), icon=":material/table:")


def open_page(name: str) -> Page:
    me = workspace()
    if st.session_state.get("page") != name:
        st.session_state["page"], me.problem = name, None
    if link := st.query_params.get(share.PARAMETER):
        with me.reporting():
            me.open_link(link)
    language.set(me.language)
    title = (
        plain("app.name") if name == "home" else f"{plain(f'page.{name}')} · {plain('app.name')}"
    )
    st.set_page_config(page_title=title, page_icon=WEB / "icon.svg", layout="wide")

    with st.container(key="hidden"):
        st.html(f'<style>{STYLE} :root {{ --lx-upload: "{plain("app.upload")}" }}</style>')
        _grid_guard()
        keeper.keep()
    busy = st.container(key="busy")
    if not st.context.is_embedded:
        _navigation()
    # Always there, so that a message coming or going does not rebuild what is below it.
    with st.container():
        _notices()
        lesson_panel.show(name)
    return Page(name, Analysis(me.work), busy)


def _navigation() -> None:
    with st.container(key="navigation", horizontal=True, vertical_alignment="center", gap="xsmall"):
        for name, script in PAGES.items():
            st.page_link(script, label=text(f"page.{name}"))
        share.button()
        for code, catalogue in CATALOGUES.items():
            if code != workspace().language:
                st.button(
                    catalogue["app"]["language"],
                    icon=":material/language:",
                    size="medium",
                    on_click=action(setattr, workspace(), "language", code),
                )
        if workspace().set_aside and not workspace().lesson:
            back = action(workspace().go_back)
            st.button(text("app.go_back"), icon=":material/undo:", size="medium", on_click=back)


def _notices() -> None:
    me = workspace()
    if me.problem:
        with st.container(key="problem", horizontal=True, wrap=False, vertical_alignment="center"):
            st.warning(explain(me.problem))
            st.button(text("app.dismiss"), on_click=action(setattr, me, "problem", None))
    if "work" in me.unkept:
        with st.container(horizontal=True, vertical_alignment="center"):
            st.warning(text("app.too_large_to_keep"))
            table_download(me.work, key="rescue")
    elif "aside" in me.unkept and me.set_aside:
        st.warning(text("app.aside_too_large"))


def _cap_epochs(most: int) -> None:
    work = workspace().work
    settings, *pins = (s.but(epochs=min(s.epochs, most)) for s in (work.settings, *work.pins))
    workspace().edit(settings=settings, pins=tuple(pins))
