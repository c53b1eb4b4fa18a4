"""The open lesson, above whatever page is showing: predict, try, then see why."""

import streamlit as st

from logreg_ui.lessons import LESSONS
from logreg_ui.routes import PAGES
from logreg_ui.session import action, bound, tab
from logreg_ui.study import Study
from logreg_ui.texts import text

CHOICES = 3


def start(name: str) -> None:
    lesson = LESSONS[name]
    tab().visit(lesson.work, lesson.view, lesson=name)
    st.switch_page(PAGES[lesson.page])


def show(page: str) -> None:
    me = tab()
    if me.lesson not in LESSONS or page == "lessons":
        return
    names = list(LESSONS)
    lesson, section, place = LESSONS[me.lesson], f"lesson_{me.lesson}", names.index(me.lesson) + 1
    choices = [text(f"{section}.choice{i}") for i in range(CHOICES)]
    title = text("lessons.heading", place=place, question=text(f"{section}.question"))

    with st.container(key="lesson", gap="xsmall"):
        st.markdown(f"**{title}** {text(f'{section}.predict')}")
        row = st.container(horizontal=True, vertical_alignment="center", gap="xsmall")
        row.pills(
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
        if me.revealed:
            right = me.guess == lesson.answer
            verdict = text(
                "lessons.right" if right else "lessons.wrong", answer=choices[lesson.answer]
            )
            why = text(f"{section}.explanation", **lesson.figures(Study(lesson.work)))
            st.markdown(f"**{verdict}** {why}")
            if place < len(names) and row.button(
                text("lessons.next"), type="primary", size="medium"
            ):
                start(names[place])
        elif me.guess is not None:
            st.markdown(f"**{text('lessons.attempt')}** {text(f'{section}.attempt')}")
            reveal = action(setattr, me, "revealed", True)
            row.button(text("lessons.reveal"), type="primary", size="medium", on_click=reveal)
        row.button(text("lessons.leave"), size="medium", on_click=action(me.go_back))
