"""One visitor's state, and every way it can change. Nothing here calls Streamlit.

A table that the user typed or imported is always on the screen or on the shelf: `_turn` is the
only way to another table, and it shelves the one that it leaves.
"""

import hashlib
import secrets
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from copy import copy
from dataclasses import dataclass, field
from typing import Any

from logreg_core import InputError
from logreg_ui import stored
from logreg_ui.analysis.analysis import Analysis
from logreg_ui.session.course import Course
from logreg_ui.session.history import Step, column_sizes, within_bounds
from logreg_ui.session.shelf import Shelved, is_own
from logreg_ui.work.examples import DEFAULT, EXAMPLES
from logreg_ui.work.schema import Work
from logreg_ui.work.view import View


@dataclass(eq=False)
class Workspace:
    language: str
    work: Work = EXAMPLES[DEFAULT]
    view: View = field(default_factory=View)
    # What "Reset" returns to: the work as it was when its table arrived.
    origin: Work = EXAMPLES[DEFAULT]
    past: list[Step] = field(default_factory=list)
    shelf: list[Shelved] = field(default_factory=list)  # the latest is last
    lesson: str | None = None
    course: Course = field(default_factory=Course)
    # A digest of the link already opened here, so that a reload keeps the edits made since.
    link: str | None = None
    problem: InputError | None = None
    id: str = field(default_factory=lambda: secrets.token_hex(16))
    restored: bool = False
    # The parts of the browser's copy that did not fit.
    unkept: set[str] = field(default_factory=set)
    before_reading: Callable[[Work], None] = lambda _: None

    def accepted(self, work: Work) -> Work:
        """The work, its runs fitted to its model. Too many labels, cases or terms raise."""
        stored.check_size(work)
        self.before_reading(work)
        size = len(Analysis(work).features.terms) + 1
        starts = [run.start for run in (work.settings, *work.pins)]
        if any(len(start) != size for start in starts if not isinstance(start, str)):
            work = work.without_typed_starts()
        if work.degree > 1:  # every run has the same powers, which are standardised or not
            pins = [pin.but(standardize=work.settings.standardize) for pin in work.pins]
            work = work.but(pins=pins)
        return work

    # Edits

    def change(self, work: Work) -> None:
        """Make an edit that can be undone. One that the model cannot take changes nothing."""
        if work == self.work:
            return
        if work.degree > 1 and work.settings.standardize != self.work.settings.standardize:
            work = work.without_typed_starts()  # the powers are now of other numbers
        work = self.accepted(work.settled())
        if work.table.n_rows == 0 < self.work.table.n_rows:
            self._turn(work, self.view.for_other_inputs(), self.origin, self.lesson)
            return
        self.past = within_bounds([*self.past, Step(self.work, self.origin, turned=False)])
        self._show(work)

    def revise(self, revision: Callable[[Work], Work]) -> None:
        """Edit the work as it is now, which may be newer than the page that asked."""
        self.change(revision(self.work))

    def edit(self, **changes: Any) -> None:
        self.change(self.work.but(**changes))

    def adjust(self, **changes: Any) -> None:
        self.edit(settings=self.work.settings.but(**changes))

    def look(self, **changes: Any) -> None:
        self.view = self.view.but(**changes)

    def undo(self) -> None:
        if not self.past:
            return
        *earlier, (work, origin, turned) = self.past
        if turned:
            self._turn(work, self.view.for_another_table(), origin)
            self._unshelve(work.table.digest)
        else:
            self._show(work)
        self.past = earlier

    # Other tables

    def open(self, work: Work, view: View | None = None) -> None:
        """Turn to an example, a shape or an import."""
        self._turn(work, view or self.view.for_another_table(), work)

    def reset(self) -> None:
        self._turn(self.origin, self.view.for_another_table(), self.origin, self.lesson)

    def visit(self, work: Work, view: View, lesson: str | None = None) -> None:
        """Open a link, a file or a lesson. The visitor's settings too are one click away."""
        lesson = lesson or view.lesson
        worth_keeping = lesson or self.work not in (work, EXAMPLES[DEFAULT])
        self._turn(work, view.but(lesson=None), work, lesson, keep=bool(worth_keeping))

    def open_link(self, token: str) -> None:
        digest = hashlib.sha256(token.encode(errors="replace")).hexdigest()[:16]
        if digest == self.link:
            return
        if len(token) > stored.LONGEST_LINK:
            raise InputError("link_too_long", limit=stored.LONGEST_LINK)
        self.visit(*stored.decode(token))
        self.link = digest

    def go_back(self) -> None:
        """Return to the work that was shelved last."""
        if self.shelf:
            self.take(self.shelf[-1])
        self.lesson = None

    def take(self, shelved: Shelved) -> None:
        work, view, origin = shelved.opened()
        self._turn(work, view, origin)
        self._unshelve(shelved.digest)

    def discard(self, shelved: Shelved) -> None:
        self._unshelve(shelved.digest)

    @property
    def nbytes(self) -> int:
        works = [self.work, self.origin, *(work for step in self.past for work in step[:2])]
        return sum(column_sizes(works).values()) + sum(each.nbytes for each in self.shelf)

    @contextmanager
    def reporting(self) -> Iterator[None]:
        """Keep bad input's cause for the page to show, and leave the work as it was."""
        try:
            yield
        except InputError as error:
            # A copy, because the error's traceback holds on to whatever was being read.
            self.problem = copy(error)

    def _turn(
        self, work: Work, view: View, origin: Work, lesson: str | None = None, keep: bool = False
    ) -> None:
        work = self.accepted(work)
        leaving, in_lesson = self.work, self.lesson is not None
        # A lesson's own table can be had again from the lesson.
        is_lessons = in_lesson and leaving.table == self.origin.table
        is_lost = is_own(leaving) and leaving.table != work.table and not is_lessons
        if is_lost or (keep and not in_lesson):
            self._shelve(Shelved.of(leaving, self.view, self.origin), on_top=not in_lesson)
        if (work, origin) != (leaving, self.origin):
            self.past = within_bounds([*self.past, Step(leaving, self.origin, turned=True)])
        self.work, self.view, self.origin, self.lesson = work, view, origin, lesson

    def _shelve(self, new: Shelved, on_top: bool) -> None:
        """During a lesson, the work to return to stays on top."""
        others = [old for old in self.shelf if old.is_own or new.is_own]
        others = [old for old in others if old.digest != new.digest]
        self.shelf = [*others, new] if on_top else [new, *others]

    def _unshelve(self, digest: str) -> None:
        self.shelf = [each for each in self.shelf if each.digest != digest]

    def _show(self, work: Work) -> None:
        if work.inputs != self.work.inputs or _kinds(work) != _kinds(self.work):
            self.view = self.view.for_other_inputs()
        self.work = work


def _kinds(work: Work) -> list[str]:
    return [work.readings[column].kind for column in work.inputs]
