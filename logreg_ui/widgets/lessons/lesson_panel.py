"""The open lesson, above whatever page is showing: predict, try, then see why."""

from functools import partial

import streamlit as st

from logreg_ui.analysis.analysis import Analysis
from logreg_ui.language.texts import text
from logreg_ui.routes import PAGES
from logreg_ui.session.binding import action, bound, workspace
from logreg_ui.teaching.lessons import LESSONS

CHOICES = 3


def choose(name: str) -> None:
    """A callback. It cannot switch pages itself, so `show` does that next."""
    lesson = LESSONS[name]
    workspace().visit(lesson.work, lesson.view, lesson=name)
    st.session_state["lesson-page"] = PAGES[lesson.page]


def show(page: str) -> None:
    me = workspace()
    if script := st.session_state.pop("lesson-page", None):
        st.switch_page(script)
    if me.lesson not in LESSONS or page == "lessons":
        return
    names = list(LESSONS)
    lesson, section, place = LESSONS[me.lesson], f"lesson_{me.lesson}", names.index(me.lesson) + 1
    choices = [text(f"{section}.choice{i}") for i in range(CHOICES)]
    title = text("lessons.heading", place=place, question=text(f"{section}.question"))

    with st.container(key="lesson", gap="xsmall"):
        with st.container(horizontal=True, vertical_alignment="center"):
            st.markdown(f"**{title}** {text(f'{section}.predict')}", width="stretch")
            leave = action(me.go_back)
            st.button(
                text("lessons.leave"),
                icon=":material/close:",
                type="tertiary",
                size="small",
                on_click=leave,
            )
        st.pills(
            text("lessons.prediction"),
            range(CHOICES),
            default=me.guess,
            format_func=choices.__getitem__,
            required=True,
            wrap=True,
            disabled=me.revealed,
            label_visibility="collapsed",
            **bound(section, me.guess, lambda guess: setattr(me, "guess", guess)),
        )
        if me.guess is None:
            with st.container(key="undecided" if page == lesson.page else None):
                st.caption(text("lessons.predict_first"))
            return

        row = st.container(horizontal=True, vertical_alignment="center")
        # One key for both buttons, so that the keyboard's focus stays.
        button = partial(row.button, key="lesson-on", type="primary", size="medium")
        if not me.revealed:
            row.markdown(
                f"**{text('lessons.attempt')}** {text(f'{section}.attempt')}", width="stretch"
            )
            button(text("lessons.reveal"), on_click=action(setattr, me, "revealed", True))
            return
        right = me.guess == lesson.answer
        verdict = text("lessons.right" if right else "lessons.wrong", answer=choices[lesson.answer])
        why = text(f"{section}.explanation", **lesson.figures(Analysis(lesson.work)))
        row.markdown(f"**{verdict}** {why}", width="stretch")
        if place < len(names):
            button(text("lessons.next"), on_click=choose, args=(names[place],))
