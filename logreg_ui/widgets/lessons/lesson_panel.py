"""What every page does for the lessons: open one from a link, lead back to it, or present."""

import streamlit as st

from logreg_core import InputError
from logreg_ui import stored
from logreg_ui.language.texts import quoted, text
from logreg_ui.routes import PAGES
from logreg_ui.session.binding import action, workspace
from logreg_ui.teaching.lessons import LESSONS
from logreg_ui.teaching.syllabus import Syllabus, id_of
from logreg_ui.widgets.lessons import present, steps, wording


def show(page: str) -> None:
    me = workspace()
    before = me.course, me.lesson, me.origin
    with me.reporting():
        _open_link()
    if me.course.ended and page != "lessons":
        steps.note(ended=None)
    syllabus = me.course.syllabus_of(me.lesson)
    if not syllabus:
        me.lesson = None  # a later release's lesson, or a question of somebody else's assignment
    elif me.lesson in LESSONS:
        _keep_words_true(syllabus, me.lesson, page)

    wanted = st.session_state.pop("next page", page)
    if wanted != page:
        # The tab's own copy may still be on its way, and a link has to be opened again over it.
        link = st.query_params.to_dict() if wanted == "lessons" else None
        st.switch_page(PAGES[wanted], query_params=link)
    if any(
        old is not new for old, new in zip(before, (me.course, me.lesson, me.origin), strict=True)
    ):
        st.rerun()  # the navigation and the tab's copy were drawn from the old state

    if "course" in me.unkept and (me.course.replies or me.course.draft):
        st.warning(text("lessons.not_kept"))
    if st.session_state.get("presenting"):
        present.show(page)
    if syllabus and me.lesson and page != "lessons":
        _way_back(syllabus, me.lesson)


def _open_link() -> None:
    """Only once, so that a reload stays on the question that the student had reached."""
    token = st.query_params.get(steps.PARAMETER)
    link = id_of(token) if token else None
    if link == workspace().course.link:
        return
    steps.note(link=link)
    if token:
        if len(token) > stored.LONGEST_LINK:
            raise InputError("link_too_long", limit=stored.LONGEST_LINK)
        steps.open_assignment(token)


def _keep_words_true(syllabus: Syllabus, name: str, page: str) -> None:
    """A lesson's words are about its own experiment, whatever was done to that elsewhere."""
    me = workspace()
    if page == "lessons":
        if st.session_state.get("set up") is not me.origin:
            steps.open_question(syllabus, name)
        return
    st.session_state.pop("set up", None)
    # Version 1 played lessons on the other pages. One that was changed stays on the screen.
    work, start = me.work, LESSONS[name].start.work
    is_unchanged = (work.table.columns, work.settings) == (start.table.columns, start.settings)
    if me.course.opened != name and is_unchanged:
        steps.open_question(syllabus, name)


def _way_back(syllabus: Syllabus, name: str) -> None:
    with st.container(key="lesson-bar", horizontal=True, vertical_alignment="center"):
        prompt = "" if syllabus.is_built_in else quoted(syllabus.asked(name).prompt, 120)
        st.markdown(f"**{wording.heading(syllabus, name)}** {prompt}", width="stretch")
        back = text("lessons.back" if syllabus.is_built_in else "assignment.back")
        st.button(
            back, icon=":material/school:", size="small", on_click=steps.go_to, args=["lessons"]
        )
        st.button(
            text("lessons.leave"), type="tertiary", size="small", on_click=action(steps.leave)
        )
