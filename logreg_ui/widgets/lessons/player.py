"""One question, beside its picture: predict, try, then see why."""

from functools import partial

import streamlit as st

from logreg_ui.language.texts import Trusted, text
from logreg_ui.session.binding import action, bound, choose, workspace
from logreg_ui.teaching.syllabus import Syllabus
from logreg_ui.widgets.lessons import pictures, steps, wording
from logreg_ui.work.questions import LONGEST_TEXT, Asked, Question, Reply, Response


def show(syllabus: Syllabus, name: str) -> None:
    question, reply = syllabus.question(name), workspace().course.reply(name)
    is_hidden = question.predict and reply.prediction is None
    stage = "predict" if is_hidden else "why" if reply.done else "try"
    # The question comes first; after that, whatever has just appeared.
    if st.session_state.get("playing", (None,))[0] != name:
        st.session_state["playing"] = name, stage
    focus = f"{'question' if st.session_state['playing'][1] == stage else stage}-{name}"

    with st.container(key="player", horizontal=True):
        with st.container(key="words", gap="small"):
            _question(syllabus, name, question)
            if is_hidden:
                _predict(syllabus, name, question.asked, reply)
            elif reply.done:
                _why(syllabus, name, question, reply)
            else:
                _try(syllabus, name, question, reply)
            _ways_on(syllabus, name, question, stage)
            wording.guide("player", focus)
        with st.container(key="experiment", gap="xsmall"):
            if question.variants and not is_hidden:
                _variants(name, question)
            with st.container(key=f"picture-{name}-{is_hidden}"):
                parts = question.parts_before if is_hidden else question.parts
                if is_hidden and parts is None:
                    pictures.data_alone(question.experiment)
                else:
                    pictures.result(question.experiment.page, parts)


def _question(syllabus: Syllabus, name: str, question: Question) -> None:
    leave = action(steps.leave)
    label = text("lessons.all")
    st.button(label, icon=":material/arrow_back:", type="tertiary", size="small", on_click=leave)
    with st.container(key=f"question-{name}", gap="xsmall"):
        st.title(wording.heading(syllabus, name), anchor=False)
        if not syllabus.is_built_in:
            st.caption(text("assignment.from_author", title=syllabus.title))
        wording.paragraph(syllabus, question.asked.prompt)


def _predict(syllabus: Syllabus, name: str, asked: Asked, reply: Reply) -> None:
    with st.container(key="choices", gap="xsmall"):
        for place, choice in enumerate(asked.choices):
            st.button(
                wording.inline(syllabus, choice),
                key=f"choice-{name}-{place}",
                width="stretch",
                wrap=True,
                on_click=action(steps.predict, name, place),
            )
    if not asked.choices:
        # It is kept as the answer while it is typed, which is also where the answer starts from.
        field = _written(text("lessons.prediction"), name, reply)

        def submit() -> None:
            steps.predict(name, st.session_state[field])

        st.button(
            text("lessons.submit"), key=f"submit-{name}", type="primary", on_click=action(submit)
        )
    st.caption(text("lessons.predict_first"))


def _try(syllabus: Syllabus, name: str, question: Question, reply: Reply) -> None:
    asked, field = question.asked, None
    with st.container(key=f"try-{name}", gap="xsmall"):
        _said(syllabus, asked, text("lessons.prediction"), reply.prediction)
        st.markdown(
            f"**{text('lessons.attempt')}** {question.attempt or text('assignment.attempt')}"
        )
    if not syllabus.is_built_in and asked.choices:
        tied = bound(f"answer-{name}", reply.answer, partial(steps.answer, name))
        labels = [wording.inline(syllabus, choice) for choice in asked.choices]
        start = reply.answer if isinstance(reply.answer, int) else None
        st.radio(text("lessons.answer"), range(len(labels)), start, labels.__getitem__, **tied)
        field = tied["key"]
    elif not syllabus.is_built_in:
        field = _written(text("lessons.answer"), name, reply)

    def reveal() -> None:
        if field:
            steps.hand_in(name, st.session_state[field])
        else:
            steps.reveal(name)

    st.button(
        text("assignment.reveal" if field else "lessons.reveal"),
        key=f"reveal-{name}",
        type="primary",
        disabled=bool(field and asked.choices and reply.answer is None),
        on_click=action(reveal),
    )


def _why(syllabus: Syllabus, name: str, question: Question, reply: Reply) -> None:
    asked = question.asked
    with st.container(key=f"why-{name}", gap="xsmall"):
        _said(syllabus, asked, text("lessons.prediction"), reply.prediction)
        _said(syllabus, asked, text("lessons.answer"), reply.answer)
        if asked.is_right(reply.prediction if reply.answer is None else reply.answer):
            changed = question.predict and not asked.is_right(reply.prediction)
            verdict = text("lessons.right_now" if changed else "lessons.right")
            st.markdown(f":green[:material/check_circle:] **{verdict}**")
        elif asked.key is not None:
            key = wording.inline(syllabus, asked.in_words(asked.key))
            st.markdown(f"**{text('lessons.wrong', answer=key)}**")
        if question.explanation:
            wording.paragraph(syllabus, question.explanation)


def _said(syllabus: Syllabus, asked: Asked, label: Trusted, response: Response | None) -> None:
    if response is not None:
        st.caption(f"{label}: {wording.inline(syllabus, asked.in_words(response))}")


def _written(label: Trusted, name: str, reply: Reply) -> str:
    """A field for a written reply. Returns its key."""
    typed = reply.answer or ""
    tied = bound(f"written-{name}", typed, partial(steps.answer, name))
    st.text_area(label, typed, max_chars=LONGEST_TEXT, **tied)
    return str(tied["key"])


def _ways_on(syllabus: Syllabus, name: str, question: Question, stage: str) -> None:
    names, place = syllabus.names, syllabus.names.index(name)
    is_last = place + 1 == len(names)
    with st.container(key="ways-on", horizontal=True, gap="xsmall", vertical_alignment="center"):
        st.button(
            text("lessons.previous"),
            key=f"previous-{name}",
            disabled=place == 0,
            on_click=action(steps.open_question, syllabus, names[place - 1]),
        )
        st.button(
            text("lessons.finish" if is_last else "lessons.next"),
            key=f"next-{name}",
            type="primary" if stage == "why" else "secondary",
            on_click=action(steps.leave, syllabus.id)
            if is_last
            else action(steps.open_question, syllabus, names[place + 1]),
        )
        if stage != "predict" and not st.session_state.get("presenting"):
            page = question.full_page or question.experiment.page
            st.button(text("lessons.explore"), type="tertiary", on_click=steps.go_to, args=[page])


def _variants(name: str, question: Question) -> None:
    me, variants = workspace(), question.variants
    alike = [label for label, each in variants.items() if each.work == me.work]
    current = next((label for label in alike if variants[label].view == me.view), None)
    choose(
        text("lessons.variant"),
        f"variant-{name}",
        {label: label for label in variants},
        current or next(iter(alike), None),
        lambda label: steps.set_up(variants[label], name),
        label_visibility="collapsed",
    )
