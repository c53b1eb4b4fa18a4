"""One visitor's state, and every way it can change. Nothing here calls Streamlit."""

import hashlib
import secrets
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any

from logreg_core import InputError
from logreg_ui import stored
from logreg_ui.figures.descent import Trace
from logreg_ui.teaching.lessons import LESSONS
from logreg_ui.work.examples import DEFAULT, EXAMPLES
from logreg_ui.work.schema import View, Work

MOST_UNDO_STEPS = 100
MOST_UNDO_BYTES = 48 * 1024 * 1024
MOST_SET_ASIDE = 5

# A work, and the origin it had then.
Step = tuple[Work, Work]


@dataclass
class Workspace:
    language: str
    work: Work = EXAMPLES[DEFAULT]
    view: View = field(default_factory=View)
    # What "Reset" returns to: the work as it was when its table arrived.
    origin: Work = EXAMPLES[DEFAULT]
    past: list[Step] = field(default_factory=list)
    # Work that another table displaced, in its stored form; the latest is last.
    set_aside: list[str] = field(default_factory=list)
    lesson: str | None = None
    guess: int | None = None
    revealed: bool = False
    # A digest of the link already opened here, so that a reload keeps the edits made since.
    link: str | None = None
    traces: list[Trace] = field(default_factory=list)
    problem: InputError | None = None
    id: str = field(default_factory=lambda: secrets.token_hex(8))
    restored: bool = False
    # The parts of the browser's copy that did not fit.
    unkept: set[str] = field(default_factory=set)

    def change(self, work: Work) -> None:
        """Make an edit that can be undone."""
        if work == self.work:
            return
        self.past = _within_bounds([*self.past, (self.work, self.origin)])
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
        work, origin = self.past.pop()
        # Undoing the turn to another table has brought back what that set aside.
        if (
            origin is not self.origin
            and self.set_aside
            and stored.decode(self.set_aside[-1])[0] == work
        ):
            self.set_aside, self.lesson = self.set_aside[:-1], None
        self.origin = origin
        self._show(work)

    def reset(self) -> None:
        self.open(EXAMPLES.get(self.work.example or "", self.origin))

    def open(self, work: Work, view: View | None = None) -> None:
        """Turn to another table. Undo leads back."""
        self.change(work)
        self.origin, self.traces = work, []
        self.view = view or self.view.for_other_data()

    def replace(self, work: Work) -> None:
        """Open an example or an import, keeping the user's own table even through a reload."""
        if not self.lesson and self._has_own_table():
            self._put_aside()
        self.lesson = None
        self.open(work)

    def visit(self, work: Work, view: View, lesson: str | None = None) -> None:
        """Open somebody else's work, keeping the visitor's own one click away."""
        lesson = lesson or (view.lesson if view.lesson in LESSONS else None)
        worth_keeping = lesson or self.work not in (work, EXAMPLES[DEFAULT])
        # During a lesson the visitor's own work is already aside.
        if worth_keeping and not self.lesson:
            self._put_aside()
        self.open(work, view.but(lesson=None))
        self.lesson, self.guess, self.revealed = lesson, None, False

    def go_back(self) -> None:
        """Return to the work set aside. A table of the user's own goes to the back of the queue."""
        if self.set_aside:
            *rest, latest = self.set_aside
            work, view = stored.decode(latest)
            if not self.lesson and self._has_own_table():
                rest.insert(0, stored.encode(self.work, self.view))
            self.set_aside = rest
            self.open(work, view)
        self.lesson = None

    def open_link(self, token: str) -> None:
        digest = hashlib.sha256(token.encode(errors="replace")).hexdigest()[:16]
        if digest == self.link:
            return
        if len(token) > stored.LONGEST_LINK:
            raise InputError("link_too_long", limit=stored.LONGEST_LINK)
        self.visit(*stored.decode(token))
        self.link = digest

    def follow(self, trace: Trace) -> Trace | None:
        """Note the run on screen, and return the one that it replaced."""
        if not self.traces or self.traces[-1].key != trace.key:
            self.traces = [*self.traces[-1:], trace]
        return self.traces[0] if len(self.traces) == 2 else None

    @contextmanager
    def reporting(self) -> Iterator[None]:
        """Keep bad input's cause for the page to show, and leave the work as it was."""
        try:
            yield
        except InputError as error:
            self.problem = error.with_traceback(None)

    def _has_own_table(self) -> bool:
        return all(self.work.table != example.table for example in EXAMPLES.values())

    def _put_aside(self) -> None:
        self.set_aside = [*self.set_aside, stored.encode(self.work, self.view)][-MOST_SET_ASIDE:]

    def _show(self, work: Work) -> None:
        if (work.inputs, _source(work)) != (self.work.inputs, _source(self.work)):
            self.view, self.traces = self.view.for_other_data(), []
        self.work = work


def _source(work: Work) -> tuple[str | None, str]:
    return work.example, work.title


def _within_bounds(past: list[Step]) -> list[Step]:
    """The latest steps that fit. Steps share the columns they did not change."""
    sizes: dict[int, int] = {}
    kept: list[Step] = []
    for step in reversed(past[-MOST_UNDO_STEPS:]):
        sizes |= {id(column): column.nbytes for work in step for column in work.table.columns}
        if kept and sum(sizes.values()) > MOST_UNDO_BYTES:
            break
        kept.append(step)
    return kept[::-1]
