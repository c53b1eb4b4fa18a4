"""The curve over the rows, with its sliders."""

from collections.abc import Collection

import streamlit as st

from logreg_core.reading.numerals import parse_number
from logreg_ui.analysis.analysis import Analysis
from logreg_ui.analysis.bending import Bending
from logreg_ui.figures.sigmoid import sigmoid_figure
from logreg_ui.routes import PAGES
from logreg_ui.session.binding import workspace
from logreg_ui.widgets import live, waiting


def show(analysis: Analysis, only: Collection[str] | None = None) -> None:
    """The parts are equation, a, b, handles, scores, goal, overlays and odds."""
    if st.session_state.pop("to descent", False):
        st.session_state["autoplay"] = True
        st.switch_page(PAGES["descent"])
    with waiting.stopping(), waiting.working():
        figure = sigmoid_figure(Bending.of(analysis, workspace().view), workspace().view)
    live.show(figure, "sigmoid", {"type": _type_value, "descend": _descend}, only)


def _as_it_is_now() -> Bending:
    return Bending.of(Analysis(workspace().work), workspace().view)


def _type_value(which: int, text: str) -> None:
    curve = list(_as_it_is_now().curve)
    curve[which] = parse_number(text)
    workspace().look(curve=curve)


def _descend() -> None:
    workspace().adjust(start=_as_it_is_now().as_start())
    workspace().look(epoch=0)
    st.session_state["to descent"] = True  # a callback cannot switch pages itself
