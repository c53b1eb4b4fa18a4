"""Each step that a student can take. Taking one twice is the same as taking it once."""

import re
from typing import Any

import streamlit as st

from logreg_core import InputError
from logreg_ui import stored
from logreg_ui.routes import PAGES
from logreg_ui.session.binding import workspace
from logreg_ui.teaching.syllabus import Syllabus
from logreg_ui.widgets import links
from logreg_ui.work.questions import Experiment, Reply, Response

PARAMETER = "a"


def note(**changes: Any) -> None:
    me = workspace()
    me.course = me.course.but(**changes)


def go_to(page: str) -> None:
    """A callback cannot switch pages, so `lesson_panel` does that next."""
    st.session_state["next page"] = page


def open_question(syllabus: Syllabus, name: str) -> None:
    set_up(syllabus.question(name).experiment, name)
    note(opened=name, ended=None)
    go_to("lessons")


def set_up(experiment: Experiment, name: str) -> None:
    me = workspace()
    me.visit(experiment.work, experiment.view, lesson=name)
    st.session_state["set up"] = me.origin


def open_assignment(token: str) -> None:
    me, syllabus = workspace(), Syllabus.of(token.strip())
    for name in syllabus.names:
        # A table that no model can take is refused now, and not halfway through.
        me.accepted(syllabus.question(name).experiment.work)
    me.course = me.course.with_assignment(syllabus)
    open_question(syllabus, (me.course.unfinished(syllabus) or syllabus.names)[0])


def leave(ended: str | None = None) -> None:
    """Go back to the visitor's own work."""
    if workspace().lesson:
        workspace().go_back()
    note(opened=None, ended=ended)
    st.session_state["presenting"] = False


def predict(name: str, prediction: Response) -> None:
    reply = workspace().course.reply(name)
    if reply.prediction is None:
        _check_given(prediction)
        _keep(name, _with_experiment(name, reply.but(prediction=prediction)))


def answer(name: str, response: Response | None) -> None:
    reply = workspace().course.reply(name)
    if not reply.done:
        _keep(name, _with_experiment(name, reply.but(answer=response)))


def reveal(name: str) -> None:
    reply = workspace().course.reply(name)
    if not reply.done:
        _keep(name, _with_experiment(name, reply).but(done=True))


def hand_in(name: str, response: Response | None) -> None:
    _check_given(response)
    answer(name, response)
    reveal(name)


def address(page: str) -> str:
    """A page's public address, from whichever page this is."""
    others = "|".join(name for name in PAGES if name != "home")
    return re.sub(rf"(?<!/)/({others})?$", "", links.public(st.context.url or "")) + f"/{page}"


def assignment_link(token: str) -> str | None:
    link = f"{address('lessons')}?{PARAMETER}={token}"
    return link if len(link) < stored.LONGEST_LINK else None


def link_here() -> str | None:
    """A link to what is on the screen. A teacher's question is nothing without its assignment."""
    me = workspace()
    syllabus = me.course.syllabus_of(me.lesson)
    if st.session_state["page"] == "lessons" and syllabus and not syllabus.is_built_in:
        return assignment_link(syllabus.token)
    return links.current_link()


def experiment_link(reply: Reply) -> str:
    return links.link_to(address(reply.page), reply.token) if reply.page and reply.token else ""


def _check_given(response: Response | None) -> None:
    if response is None or not str(response).strip():
        raise InputError("reply_empty")


def _keep(name: str, reply: Reply) -> None:
    me = workspace()
    me.course = me.course.with_reply(name, reply)


def _with_experiment(name: str, reply: Reply) -> Reply:
    me = workspace()
    syllabus = me.course.syllabus_of(name)
    if me.lesson != name or not syllabus:
        return reply
    token = stored.encode(stored.for_sharing(me.work), me.view)
    page = syllabus.question(name).experiment.page
    return reply.but(page=page, token=token if len(token) < stored.LONGEST_LINK else "")
