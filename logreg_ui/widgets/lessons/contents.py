"""The cards of the lessons and of any assignments, and the ending that each leads to."""

import re
from collections.abc import Sequence

import streamlit as st

from logreg_ui.figures.sketches import lesson_picture
from logreg_ui.figures.thumbnail import thumbnail
from logreg_ui.language.texts import Trusted, quoted, text
from logreg_ui.routes import PAGES
from logreg_ui.session.binding import action, bound, workspace
from logreg_ui.stored.assignments import encode_answers
from logreg_ui.teaching.lessons import CHAPTERS
from logreg_ui.teaching.syllabus import BUILT_IN, Syllabus
from logreg_ui.widgets import cards
from logreg_ui.widgets.downloads import STORED_TYPE, download
from logreg_ui.widgets.lessons import collecting, steps, wording
from logreg_ui.work.questions import LONGEST_NAME


def show() -> None:
    course = workspace().course
    with st.container(horizontal=True, vertical_alignment="center"):
        with st.container(key="contents", gap=None):
            st.title(text("lessons.title"), anchor=False)
            st.caption(text("lessons.intro"))
        _my_answers(BUILT_IN)
        st.button(
            text("gradebook.button"), type="tertiary", on_click=collecting.switch, args=[True]
        )
    for syllabus in course.syllabuses[:-1]:
        with st.container(border=True, gap="xsmall"):
            with st.container(horizontal=True, vertical_alignment="center"):
                st.markdown(text("assignment.from_author", title=syllabus.title), width="stretch")
                _my_answers(syllabus)
            _deck(syllabus, syllabus.id, syllabus.names)
    with st.container(key="chapters"):
        for chapter, names in CHAPTERS.items():
            with st.container(gap="xsmall"):
                st.subheader(text(f"chapter.{chapter}"), anchor=False)
                _deck(BUILT_IN, chapter, names)
    wording.guide("contents", "contents" if st.session_state.pop("playing", None) else None)


def ending(syllabus: Syllabus) -> None:
    course = workspace().course
    left, count = course.unfinished(syllabus), len(syllabus.names)
    st.session_state["playing"] = ("ending", "")
    with st.container(key="ending", width=720):
        with st.container(key="ending-words"):
            st.title(text("ending.not_yet" if left else "ending.title"), anchor=False)
            st.markdown(text("ending.done", done=count - len(left), count=count))
            _first_predictions(syllabus)
        if course.has_begun(syllabus):
            _hand_in(syllabus)
        with st.container(horizontal=True, vertical_alignment="center"):
            st.button(text("lessons.all"), on_click=action(steps.leave))
            if syllabus.is_built_in:
                st.page_link(PAGES["data"], label=text("ending.own_table"), icon=":material/table:")
        _deck(syllabus, "left", left)
        wording.guide("ending", "ending-words")


def _first_predictions(syllabus: Syllabus) -> None:
    course = workspace().course
    replies = {name: course.reply(name) for name in syllabus.names}
    # Only of questions whose key has been shown.
    marks = [
        asked.is_right(reply.prediction)
        for name, reply in replies.items()
        if reply.done and reply.prediction is not None
        if (asked := syllabus.asked(name)).key is not None
    ]
    if marks:
        st.markdown(text("ending.predicted", right=sum(marks), count=len(marks)))


def _deck(syllabus: Syllabus, key: str, names: Sequence[str]) -> None:
    course = workspace().course
    with cards.deck(key):
        for name in names:
            tick = f":green[:material/check_circle:] {text('lessons.done')}"
            line = [tick] * course.reply(name).done
            if syllabus.is_built_in:
                picture = lesson_picture(name)
            else:
                picture = thumbnail(syllabus.question(name).experiment.work)
                line.append(quoted(syllabus.asked(name).prompt))
            opening = action(steps.open_question, syllabus, name)
            title = wording.heading(syllabus, name)
            cards.card(name, picture, title, Trusted(" ".join(line)), on_click=opening)


def _my_answers(syllabus: Syllabus) -> None:
    me = workspace()
    has_begun = me.course.has_begun(syllabus)
    if not has_begun:
        if not syllabus.is_built_in:
            _remove(syllabus, text("assignment.remove"))
        return
    key = f"answers-{syllabus.id}"
    popover = st.popover(text("answers.button"), type="tertiary", key=key, on_change="rerun")
    if popover.open:
        with popover.container(width=340):
            _hand_in(syllabus)
            _remove(syllabus, text("answers.forget"))


def _remove(syllabus: Syllabus, label: Trusted) -> None:
    def remove() -> None:
        workspace().course = workspace().course.without(syllabus)
        st.query_params.pop(steps.PARAMETER, None)  # or the same link could not open it again

    key = f"forget-{syllabus.id}"
    st.button(label, key=key, icon=":material/delete:", type="tertiary", on_click=action(remove))


def _hand_in(syllabus: Syllabus) -> None:
    me = workspace()
    student = me.course.student
    st.text_input(
        text("answers.name"),
        student,
        max_chars=LONGEST_NAME,
        live=True,
        **bound(f"student-{syllabus.id}", student, lambda name: steps.note(student=name)),
    )

    def build() -> str:
        return encode_answers(
            syllabus.answers(me.course.student.strip() or student, me.course.replies)
        )

    file = "-".join(["answers", *re.findall(r"\w+", student)]) + ".logreg"
    download(
        text("answers.download"),
        file,
        build,
        mime=STORED_TYPE,
        type="primary",
        disabled=not student.strip(),
        key=f"download-{syllabus.id}",
    )
    st.caption(text("answers.contains"))
