"""Gradient: which way is downhill, and how do we know?"""

import streamlit as st

from logreg_ui.analysis.descriptions import IN_VIEW, unusual_settings
from logreg_ui.language.texts import text
from logreg_ui.page import open_page
from logreg_ui.session.binding import choose, workspace
from logreg_ui.widgets.gradient import topics as gradient_topics
from logreg_ui.widgets.gradient import worked_step

TOPICS = {
    "loss": gradient_topics.loss,
    "derivation": gradient_topics.derivation,
    "check": gradient_topics.check,
    "squares": gradient_topics.squares,
    "step": worked_step.show,
}

page = open_page("gradient")
me = workspace()

page.heading(unusual_settings(me.work.settings, also=IN_VIEW))
choose(
    text("gradient.topic"),
    "topic",
    {topic: text(f"gradient.{topic}") for topic in TOPICS},
    me.view.topic,
    lambda topic: me.look(topic=topic),
    label_visibility="collapsed",
)

run = page.trained()
with page.working(), page.stopping(), st.container(key=f"topic-{me.view.topic}"):
    TOPICS[me.view.topic](page.analysis, run)
