"""Lessons: twelve questions to predict, try and understand."""

import streamlit as st

from logreg_ui.language.texts import text
from logreg_ui.page import open_page
from logreg_ui.session.binding import action, workspace
from logreg_ui.teaching.lessons import LESSONS
from logreg_ui.widgets.lessons import lesson_panel

open_page("lessons")
st.title(text("lessons.title"), anchor=False)
st.markdown(text("lessons.intro"))

grid = st.grid(3, min_column_width=300, key="questions")
for place, name in enumerate(LESSONS, 1):
    label = text("lessons.heading", place=place, question=text(f"lesson_{name}.question"))
    grid.button(
        label, key=name, width="stretch", wrap=True, on_click=lesson_panel.choose, args=(name,)
    )

if workspace().lesson:
    st.button(text("lessons.leave"), icon=":material/undo:", on_click=action(workspace().go_back))
