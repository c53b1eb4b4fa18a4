"""The fields in which a teacher writes one question about the experiment on the screen."""

from functools import partial
from typing import Any

import streamlit as st

from logreg_ui import stored
from logreg_ui.language.texts import plain, text
from logreg_ui.session.binding import action, bound, workspace
from logreg_ui.session.course import Form
from logreg_ui.widgets.lessons import steps, wording
from logreg_ui.work.questions import (
    LONGEST_CHOICE,
    LONGEST_TEXT,
    MOST_CHOICES,
    PICTURED,
    Experiment,
)


def button() -> None:
    if st.session_state["page"] in PICTURED:
        begin = action(steps.note, form=Form())
        st.button(text("draft.add"), icon=":material/quiz:", type="tertiary", on_click=begin)


def show(form: Form) -> None:
    keys = {}

    def tied(field: str, value: object) -> dict[str, Any]:
        arguments = bound(f"form-{field}", value, partial(_type, field))
        keys[field] = arguments["key"]
        return arguments

    def save() -> None:
        # The last field's change can arrive with the click, and be handled after it.
        for field, key in keys.items():
            _type(field, st.session_state[key])
        me = workspace()
        me.course = me.course.with_form_saved(_experiment())
        st.session_state["sharing"] = "assignment"

    is_adrift = form.place is None and st.session_state["page"] not in PICTURED
    about = "draft.about_new" if form.place is None else "draft.about_old"
    with st.container(key="question-form", gap="xsmall"):
        st.caption(text("draft.about_none" if is_adrift else about))
        area = partial(st.text_area, height=68, max_chars=LONGEST_TEXT)
        area(text("draft.prompt"), form.prompt, **tied("prompt", form.prompt))
        area(
            text("draft.choices"),
            form.lines,
            height=116,
            max_chars=MOST_CHOICES * (LONGEST_CHOICE + 1),
            placeholder=plain("draft.no_choices"),
            **tied("lines", form.lines),
        )
        key = form.key if form.key in form.choices else None
        # Always there, so that the fields below it do not move under the pointer.
        st.selectbox(
            text("draft.key"),
            [None, *form.choices],
            [None, *form.choices].index(key),
            lambda choice: choice or plain("draft.no_key"),
            placeholder=plain("draft.no_key"),
            **tied("key", key),
        )
        area(text("draft.explanation"), form.explanation, **tied("explanation", form.explanation))
        st.checkbox(text("draft.predict"), form.predict, **tied("predict", form.predict))
        with st.container(horizontal=True, vertical_alignment="center"):
            st.button(text("draft.save"), type="primary", disabled=is_adrift, on_click=action(save))
            st.button(text("draft.cancel"), type="tertiary", on_click=action(steps.note, form=None))
        wording.guide("form", "question-form")


def _type(field: str, value: object) -> None:
    if form := workspace().course.form:
        steps.note(form=form.but(**{field: value}))


def _experiment() -> Experiment | None:
    me, page = workspace(), st.session_state["page"]
    if page not in PICTURED:
        return None
    return Experiment(page=page, work=stored.for_sharing(me.work), view=me.view)
