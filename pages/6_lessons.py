"""Lessons: twelve questions to predict, try and understand."""

import streamlit as st

from logreg_ui.frame import open_page
from logreg_ui.lessons import LESSONS
from logreg_ui.parts import lesson_panel
from logreg_ui.session import action, tab
from logreg_ui.texts import text

open_page("lessons")
st.title(text("lessons.title"), anchor=False)
st.markdown(text("lessons.intro"))

grid = st.grid(3, min_column_width=300, key="questions")
for place, name in enumerate(LESSONS, 1):
    label = text("lessons.heading", place=place, question=text(f"lesson_{name}.question"))
    grid.button(
        label, key=name, width="stretch", wrap=True, on_click=lesson_panel.choose, args=(name,)
    )

if tab().lesson:
    st.button(text("lessons.leave"), icon=":material/undo:", on_click=action(tab().go_back))
