"""A question's words on the screen. The app's own are Markdown; a teacher's stay plain text."""

import streamlit as st

from logreg_ui.assets import web_file
from logreg_ui.language.texts import Trusted, quoted, text
from logreg_ui.teaching.syllabus import Syllabus
from logreg_ui.work.questions import LONGEST_TEXT

_guide = st.components.v2.component("lesson_guide", js=web_file("streamlit/lessons.js"))


def heading(syllabus: Syllabus, name: str) -> Trusted:
    place = syllabus.names.index(name) + 1
    if syllabus.is_built_in:
        return text("lessons.heading", place=place, title=text(f"lesson_{name}.title"))
    return text("assignment.heading", place=place, count=len(syllabus.names))


def paragraph(syllabus: Syllabus, words: str) -> None:
    if syllabus.is_built_in:
        st.markdown(words)
    else:
        st.text(words)


def inline(syllabus: Syllabus, words: str) -> Trusted:
    return Trusted(words) if syllabus.is_built_in else quoted(words, LONGEST_TEXT)


def guide(key: str, focus: str | None = None) -> None:
    """Move the focus to the container with the key `focus`, whenever that is another one."""
    with st.container(key=f"guide-{key}"):
        _guide(key=f"lesson-guide-{key}", data={"focus": focus})
