"""The teacher's part of Share: write questions, hand them out, or present."""

from collections.abc import Callable
from functools import partial

import streamlit as st

from logreg_ui.language.texts import quoted, text
from logreg_ui.session.binding import action, bound, choose, workspace
from logreg_ui.session.course import Form
from logreg_ui.stored.assignments import ANSWERS, ASSIGNMENT, kind_of
from logreg_ui.widgets.downloads import STORED_TYPE, download
from logreg_ui.widgets.lessons import collecting, present, question_form, steps, wording
from logreg_ui.widgets.links import copy_field
from logreg_ui.work.questions import LONGEST_NAME, Question


def show(share_this_page: Callable[[], None]) -> None:
    """Until there is a question, it adds only two quiet buttons."""
    course = workspace().course
    if course.form:
        question_form.show(course.form)
        return
    what = st.session_state.get("sharing", "page") if course.draft else "page"
    if course.draft:
        options = {
            "page": text("draft.this_page"),
            "assignment": text("draft.title", count=len(course.drafted)),
        }
        turn = partial(st.session_state.__setitem__, "sharing")
        choose(text("share.button"), "sharing", options, what, turn, label_visibility="collapsed")
    if what == "page":
        share_this_page()
    else:
        _draft()
    with st.container(horizontal=True):
        question_form.button()
        if what == "page":
            present.button()
        else:
            st.button(text("draft.clear"), type="tertiary", on_click=action(_arrange, ()))
        before, after = st.session_state.get("before removal", (None, None))
        if after == course.draft:
            st.button(
                text("draft.put_back"), type="tertiary", on_click=action(steps.note, draft=before)
            )


def open_file(name: str, content: str) -> bool:
    """Open an assignment or a student's answers. Returns whether it was either."""
    kind = kind_of(content)
    if kind == ASSIGNMENT:
        steps.open_assignment(content)
    elif kind == ANSWERS:
        collecting.take(name, content)
    return kind is not None


def _draft() -> None:
    me = workspace()
    course, questions = me.course, me.course.drafted
    st.text_input(
        text("draft.name"),
        course.title,
        max_chars=LONGEST_NAME,
        **bound("draft-title", course.title, _rename),
    )
    with st.container(key="drafted", gap=None):
        for place in range(len(questions)):
            _drafted(questions, place)
    if link := steps.assignment_link(course.draft):
        copy_field(link, "assignment-link")
    else:
        st.info(text("draft.too_long"))
    with st.container(horizontal=True, vertical_alignment="center"):
        download(
            text("draft.download"), "assignment.logreg", lambda: me.course.draft, mime=STORED_TYPE
        )
        st.button(text("draft.preview"), type="tertiary", on_click=action(_preview))
    st.caption(text("draft.key_is_readable"))
    wording.guide("draft", "drafted")


def _drafted(questions: tuple[Question, ...], place: int) -> None:
    before, question, after = questions[:place], questions[place], questions[place + 1 :]
    raised = (*before[:-1], question, *before[-1:], *after)
    buttons = {
        "edit": ("edit", action(steps.note, form=Form.of(question, place))),
        "up": ("arrow_upward", action(_arrange, raised)),
        "remove": ("delete", action(_arrange, (*before, *after))),
    }
    with st.container(horizontal=True, vertical_alignment="center", gap="xsmall", wrap=False):
        st.markdown(f"{place + 1}\\. {quoted(question.asked.prompt, 36)}", width="stretch")
        for name, (icon, press) in buttons.items():
            st.button(
                text(f"draft.{name}", place=place + 1),
                key=f"{name}-question-{place}-of-{len(questions)}",
                icon=f":material/{icon}:",
                type="tertiary",
                size="small",
                disabled=name == "up" and place == 0,
                on_click=press,
            )


def _arrange(questions: tuple[Question, ...]) -> None:
    me = workspace()
    old, me.course = me.course, me.course.with_draft(questions)
    if len(questions) < len(old.drafted):
        st.session_state["before removal"] = old.draft, me.course.draft


def _rename(title: str) -> None:
    me = workspace()
    me.course = me.course.with_draft(me.course.drafted, title)


def _preview() -> None:
    st.session_state["share"] = False
    steps.open_assignment(workspace().course.draft)
