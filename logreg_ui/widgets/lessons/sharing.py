"""The teacher's part of Share: write questions, hand them out, or present."""

from functools import partial
from typing import Any, get_args

import streamlit as st

from logreg_ui import stored
from logreg_ui.language.texts import plain, quoted, text
from logreg_ui.session.binding import action, bound, workspace
from logreg_ui.session.course import Form
from logreg_ui.stored.assignments import ANSWERS, ASSIGNMENT, kind_of
from logreg_ui.widgets.downloads import STORED_TYPE, download
from logreg_ui.widgets.lessons import collecting, present, steps, wording
from logreg_ui.widgets.links import copy_field
from logreg_ui.work.questions import (
    LONGEST_CHOICE,
    LONGEST_NAME,
    LONGEST_TEXT,
    MOST_CHOICES,
    Experiment,
    Page,
    Question,
)


def show() -> None:
    course, page = workspace().course, st.session_state["page"]
    with st.container(horizontal=True):
        if page in get_args(Page):
            begin = action(steps.note, form=Form())
            st.button(text("draft.add"), icon=":material/quiz:", type="tertiary", on_click=begin)
        if present.is_possible(page):
            st.button(
                text("present.button"),
                icon=":material/co_present:",
                type="tertiary",
                on_click=present.switch,
                args=[True],
            )
    if course.draft:
        label = text("draft.title", count=len(course.drafted))
        section = st.expander(label, key="draft", on_change="rerun")
        if section.open:
            with section:
                _draft()


def open_file(name: str, content: str) -> bool:
    """Open an assignment or a student's answers. Returns whether it was either."""
    kind = kind_of(content)
    if kind == ASSIGNMENT:
        steps.open_assignment(content)
    elif kind == ANSWERS:
        collecting.take(name, content)
    return kind is not None


def form(typed: Form) -> None:
    """While a question is being written, Share holds nothing else."""
    keys = {}

    def tied(field: str, value: object) -> dict[str, Any]:
        keys[field] = (arguments := bound(f"form-{field}", value, partial(_type, field)))["key"]
        return arguments

    def save() -> None:
        # The last field's change can arrive with the click, and be handled after it.
        for field, key in keys.items():
            _type(field, st.session_state[key])
        me = workspace()
        me.course = me.course.with_form_saved(_experiment())
        st.session_state["draft"] = True

    with st.container(key="question-form", gap="xsmall"):
        st.caption(text("draft.about_new" if typed.place is None else "draft.about_old"))
        area = partial(st.text_area, height=68, max_chars=LONGEST_TEXT)
        area(text("draft.prompt"), typed.prompt, **tied("prompt", typed.prompt))
        area(
            text("draft.choices"),
            typed.lines,
            height=96,
            max_chars=MOST_CHOICES * (LONGEST_CHOICE + 1),
            placeholder=plain("draft.no_choices"),
            **tied("lines", typed.lines),
        )
        if typed.choices:
            place = typed.choices.index(typed.key) if typed.key in typed.choices else None
            key = typed.key if place is not None else None
            placeholder = plain("draft.no_key")
            st.selectbox(
                text("draft.key"), typed.choices, place, placeholder=placeholder, **tied("key", key)
            )
        area(text("draft.explanation"), typed.explanation, **tied("explanation", typed.explanation))
        st.checkbox(text("draft.predict"), typed.predict, **tied("predict", typed.predict))
        with st.container(horizontal=True):
            is_adrift = typed.place is None and _experiment() is None
            st.button(text("draft.save"), type="primary", disabled=is_adrift, on_click=action(save))
            st.button(text("draft.cancel"), type="tertiary", on_click=action(steps.note, form=None))
        wording.guide("form")


def _type(field: str, value: object) -> None:
    if typed := workspace().course.form:
        steps.note(form=typed.but(**{field: value}))


def _experiment() -> Experiment | None:
    me, page = workspace(), st.session_state["page"]
    if page not in get_args(Page):
        return None
    return Experiment(page=page, work=stored.for_sharing(me.work), view=me.view)


def _draft() -> None:
    course = workspace().course
    questions, token = course.drafted, course.draft
    st.text_input(
        text("draft.name"),
        course.title,
        max_chars=LONGEST_NAME,
        **bound("draft-title", course.title, _rename),
    )
    with st.container(key="drafted", gap=None):
        for place, question in enumerate(questions):
            _drafted(questions, place, question)
    if link := steps.assignment_link(token):
        st.caption(text("draft.link"))
        copy_field(link, "assignment-link")
    else:
        st.caption(text("draft.too_long"))
    with st.container(horizontal=True):
        download(text("draft.download"), "assignment.logreg", lambda: token, mime=STORED_TYPE)
        st.button(text("draft.preview"), type="tertiary", on_click=action(_preview))
    st.caption(text("draft.key_is_readable"))
    wording.guide("draft")


def _drafted(questions: tuple[Question, ...], place: int, question: Question) -> None:
    before, after = questions[:place], questions[place + 1 :]
    buttons = {
        "edit": ("edit", partial(steps.note, form=Form.of(question, place))),
        "up": ("arrow_upward", partial(_arrange, (*before[:-1], question, *before[-1:], *after))),
        "remove": ("delete", partial(_arrange, (*before, *after))),
    }
    with st.container(horizontal=True, vertical_alignment="center", gap="xsmall", wrap=False):
        st.markdown(f"{place + 1}\\. {quoted(question.asked.prompt)}", width="stretch")
        for name, (icon, do) in buttons.items():
            st.button(
                text(f"draft.{name}", place=place + 1),
                key=f"{name}-question-{place}-of-{len(questions)}",
                icon=f":material/{icon}:",
                type="tertiary",
                disabled=name == "up" and place == 0,
                on_click=action(do),
            )


def _arrange(questions: tuple[Question, ...]) -> None:
    me = workspace()
    me.course = me.course.with_draft(questions)


def _rename(title: str) -> None:
    me = workspace()
    me.course = me.course.with_draft(me.course.drafted, title)


def _preview() -> None:
    st.session_state["share"] = False
    steps.open_assignment(workspace().course.draft)
