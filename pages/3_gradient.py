"""Gradient: which way is downhill, and how do we know?"""

from collections.abc import Callable

import streamlit as st

from logreg_ui.analysis.analysis import Analysis
from logreg_ui.analysis.descriptions import IN_VIEW, unusual_settings
from logreg_ui.language.texts import text
from logreg_ui.page import open_page
from logreg_ui.session.binding import choose, workspace
from logreg_ui.widgets import waiting
from logreg_ui.widgets.gradient import derivation, differences, picture, squares, worked_step


def row_losses(analysis: Analysis) -> None:
    st.markdown(text("losses.intro"))
    picture.show(analysis)


TOPICS: dict[str, Callable[[Analysis], None]] = {
    "hill": picture.show,
    "loss": row_losses,
    "derivation": derivation.show,
    "check": differences.show,
    "squares": squares.show,
    "step": worked_step.show,
}

page = open_page("gradient")
me = workspace()

page.heading(unusual_settings(me.work.settings, also=() if me.view.topic == "hill" else IN_VIEW))
choose(
    text("gradient.topic"),
    "topic",
    {topic: text(f"gradient.{topic}") for topic in TOPICS},
    me.view.topic,
    lambda topic: me.look(topic=topic),
    label_visibility="collapsed",
)

with waiting.stopping(), st.container(key=f"topic-{me.view.topic}"):
    page.analysis.check_trainable()
    TOPICS[me.view.topic](page.analysis)
