"""The teacher's view of a class's answers files. They last only as long as the visit."""

from copy import copy
from html import escape

import streamlit as st

from logreg_core import InputError
from logreg_ui.language.texts import explain, plain, quoted, text
from logreg_ui.session.binding import action, workspace
from logreg_ui.session.memory import release_uploads
from logreg_ui.stored.assignments import (
    ANSWERS,
    ASSIGNMENT,
    MOST_CHARACTERS,
    decode_answers,
    kind_of,
)
from logreg_ui.teaching.gradebook import Gradebook, Handed
from logreg_ui.teaching.syllabus import read_assignment
from logreg_ui.widgets.downloads import download
from logreg_ui.widgets.lessons import steps
from logreg_ui.widgets.tables import plain_table
from logreg_ui.work.questions import Answers

MOST_FILES = 500
MOST_BYTES = 5_000_000


def is_open() -> bool:
    return bool(st.session_state.get("collecting"))


def switch(on: bool) -> None:
    st.session_state["collecting"] = on


def take(file: str, content: str) -> None:
    """Add one file to the class's, and turn to them."""
    steps.leave()
    steps.go_to("lessons")
    switch(True)
    files: list[Handed] = st.session_state.setdefault("class files", [])
    if len(files) >= MOST_FILES or sum(each.size for each in files) > MOST_BYTES:
        raise InputError("too_many_files")
    try:
        answers = _read(content)
        files.append(Handed(file, answers, len(answers.model_dump_json())))
    except InputError as error:
        files.append(Handed(file, copy(error)))  # without its traceback, which holds the file


def show() -> None:
    st.button(
        text("lessons.all"),
        icon=":material/arrow_back:",
        type="tertiary",
        size="small",
        on_click=switch,
        args=[False],
    )
    st.title(text("gradebook.title"), anchor=False)
    key = f"class-files-{st.session_state.get('files dropped', 0)}"
    st.file_uploader(
        text("gradebook.drop"),
        accept_multiple_files=True,
        key=key,
        on_change=action(_receive, key),
    )
    if token := st.session_state.get("dropped assignment"):
        st.button(text("gradebook.edit"), icon=":material/edit:", on_click=action(_edit, token))
    book = Gradebook.of(st.session_state.get("class files", []))
    if book.notes:
        st.warning("\n".join(f"- {quoted(file)}: {explain(why)}" for file, why in book.notes))
    if book.students:
        _results(book)
    if book.notes or book.students:
        st.button(text("gradebook.clear"), type="tertiary", on_click=_clear)


def _results(book: Gradebook) -> None:
    # The file is built on another thread, which does not know this page's address.
    links = {reply: steps.experiment_link(reply) for n in book.asked for reply in book.replies(n)}
    with st.container(horizontal=True, vertical_alignment="center"):
        summary = text("gradebook.summary", title=book.title, students=len(book.students))
        st.subheader(summary, anchor=False, width="stretch")
        download(text("gradebook.csv"), "class.csv", lambda: book.to_csv(links.__getitem__))
    with st.container(key="gradebook"):
        plain_table(book.columns(), plain("gradebook.title"))
        for name, asked in book.asked.items():
            with st.container(border=True, gap="xsmall"):
                st.text(f"{book.numbers[name]}. {asked.prompt}")
                plain_table(book.counts(name), asked.prompt)
                theirs = zip(book.students, book.replies(name), strict=True)
                _experiments([(each.student, links[reply]) for each, reply in theirs])


def _experiments(links: list[tuple[str, str]]) -> None:
    anchors = [
        f'<a href="{escape(link)}" target="_blank" rel="noopener">{escape(student)}</a>'
        for student, link in links
        if link
    ]
    if anchors:
        summary = escape(plain("gradebook.experiments"))
        st.html(f"<details><summary>{summary}</summary>{' · '.join(anchors)}</details>")


def _receive(key: str) -> None:
    files = st.session_state[key] or []
    st.session_state["files dropped"] = st.session_state.get("files dropped", 0) + 1
    release_uploads()
    for file in files:
        # Of a file that is too long to be either kind, this is enough to say so.
        take(file.name, file.read(2 * MOST_CHARACTERS).decode("utf-8-sig", errors="replace"))


def _read(content: str) -> Answers:
    if kind_of(content) == ASSIGNMENT:
        read_assignment(content.strip())
        st.session_state["dropped assignment"] = content.strip()
        raise InputError("is_assignment")
    if kind_of(content) != ANSWERS:
        raise InputError("not_answers")
    return decode_answers(content)


def _edit(token: str) -> None:
    """Add an assignment's questions to the draft under Share."""
    me, assignment = workspace(), read_assignment(token)
    new = [each for each in assignment.questions if each not in me.course.drafted]
    me.course = me.course.with_draft(
        (*me.course.drafted, *new), me.course.title or assignment.title
    )
    st.session_state["share"], st.session_state["sharing"] = True, "assignment"


def _clear() -> None:
    st.session_state["class files"], st.session_state["dropped assignment"] = [], None
