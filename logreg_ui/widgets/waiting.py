"""Getting a model for the screen: within the budget, showing progress, or saying why not."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from functools import partial

import streamlit as st

from logreg_core import InputError, Run
from logreg_ui.analysis.analysis import Analysis, Model
from logreg_ui.analysis.budget import check_budget, page_seconds
from logreg_ui.language.texts import explain, text
from logreg_ui.routes import PAGES
from logreg_ui.session.binding import action, workspace
from logreg_ui.work.schema import Settings

SLOW_SECONDS = 0.8


def train(analysis: Analysis, *runs: Settings) -> list[Run]:
    """Run the descent for each of the settings."""
    analysis.check_trainable()
    check_budget(analysis, runs)
    if page_seconds(analysis, runs) < SLOW_SECONDS:
        with working():
            return [analysis.run(settings) for settings in runs]

    bar = st.session_state["busy"].empty()

    def report(done: int, fraction: float) -> None:
        bar.progress(min((done + fraction) / len(runs), 1.0), text("app.training"))

    results = [analysis.run(settings, partial(report, i)) for i, settings in enumerate(runs)]
    bar.empty()
    return results


def model(analysis: Analysis) -> Model:
    """The model that the work asks for: the best fit, or the end of the descent."""
    analysis.check_trainable()
    if analysis.work.result == "descent":
        train(analysis, analysis.work.settings)
    with working():
        return analysis.model


def working() -> AbstractContextManager[None]:
    """Shows a spinner, floating over the page, once half a second has passed."""
    spinner: AbstractContextManager[None] = st.session_state["busy"].spinner(text("app.working"))
    return spinner


@contextmanager
def stopping() -> Iterator[None]:
    """Bad input inside this ends the page, with its reason."""
    try:
        yield
    except InputError as error:
        show_reason(error)
        st.stop()


def show_reason(error: InputError) -> None:
    """Say why there is no model, and offer the way on."""
    st.info(explain(error))
    if error.cause == "over_budget":
        most = error.details["epochs"]
        st.button(text("app.use_epochs", epochs=most), on_click=action(_cap_epochs, most))
    elif error.cause == "powers_too_large":
        standardize = action(workspace().adjust, standardize=True)
        st.button(text("app.standardize"), on_click=standardize)
    elif error.cause.startswith("table_") and st.session_state["page"] != "data":
        st.page_link(PAGES["data"], label=text("app.to_data"), icon=":material/table:")


def _cap_epochs(most: int) -> None:
    work = workspace().work
    settings, *pins = (s.but(epochs=min(s.epochs, most)) for s in (work.settings, *work.pins))
    workspace().edit(settings=settings, pins=tuple(pins))
