"""Home's picture: a small class of its own, which learns once and then follows the hand."""

from dataclasses import dataclass, replace

import streamlit as st

from logreg_core import InputError
from logreg_core.reading.table import Table
from logreg_ui.analysis.analysis import Analysis
from logreg_ui.analysis.slices import slice_of
from logreg_ui.figures.editor import editor_figure, opening
from logreg_ui.figures.scatter import Scatter
from logreg_ui.language.texts import words
from logreg_ui.widgets.data import editor
from logreg_ui.work.schema import Settings, Work, new_work
from logreg_ui.work.view import View

PASSED = [(5, 9), (7, 6), (9, 8), (10, 3), (12, 6)]
FAILED = [(1, 3), (2, 7), (3, 1), (4, 4), (7, 2)]
INVITING = 1
MOST_STUDENTS = 60
CLASS = new_work(
    Table.from_rows(
        ("study", "review", "result"),
        [
            (str(study), str(review), result)
            for result, students in (("pass", PASSED), ("fail", FAILED))
            for study, review in students
        ],
    ),
    (0, 1),
    2,
    translated=range(3),
    # It starts from a poor line. The penalty keeps the shading soft, so each student tells.
    settings=Settings(rate=0.2, epochs=600, start=(-0.5, 0.6, 0.3), standardize=True, l2=0.02),
)


@dataclass
class Playground:
    work: Work = CLASS

    def save(self, work: Work) -> None:
        if work.table.n_rows > MOST_STUDENTS:
            raise InputError("class_is_full", limit=MOST_STUDENTS)
        self.work = work


def show() -> None:
    playground: Playground = st.session_state.setdefault("playground", Playground())
    analysis = Analysis(playground.work)
    scatter, run = Scatter(analysis, slice_of(analysis, View())), analysis.run()
    figure = editor_figure(scatter, run.parameters[-1], ["move", "add"])
    figure = replace(
        figure, words={**figure.words, **words("home")}, opening=opening(scatter, run, INVITING)
    )
    editor.show("class", scatter, figure, lambda: playground.work, playground.save)
