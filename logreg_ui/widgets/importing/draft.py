"""A file on its way in: what the user has said about it, and what that makes of it."""

from collections.abc import Callable
from copy import copy
from dataclasses import dataclass, field, replace
from typing import Any

from logreg_core import InputError
from logreg_core.limits import LIMITS
from logreg_core.reading.files.grid import Grid
from logreg_core.reading.files.layout import Layout, Plan, cut_table, make_plan
from logreg_core.reading.guess import guess_columns, guess_readings
from logreg_core.reading.reader import is_workbook, read_grid, sheet_names
from logreg_ui.session import memory
from logreg_ui.work.schema import Work, new_work

# A workbook is packed, and can hold this many times its size.
PACKING = 10


@dataclass(eq=False)
class Draft:
    """Each stage is None until it is read, or if `problem` says why it cannot be."""

    source: str  # tells one upload or paste from another
    title: str
    options: dict[str, Any] = field(default_factory=dict)  # of `read_grid`
    layout: Layout = field(default_factory=Layout)
    sheets: tuple[str, ...] | None = None
    grid: Grid | None = None
    plan: Plan | None = None
    work: Work | None = None
    problem: InputError | None = None
    chosen: Work | None = None  # the work, if the user has changed anything about its columns

    def read(self, data: bytes) -> None:
        if self.work or (self.problem and self.problem.cause != "server_full"):
            return
        self.problem = None
        try:
            with memory.making_room(_room_for(data)):
                if self.sheets is None:
                    self.sheets = sheet_names(data)
                if self.grid is None:
                    self.grid = read_grid(data, **self.options)
                self.plan = make_plan(self.grid, self.layout)
                self.work = self._work_of(self.plan)
        except InputError as error:
            # A copy has no traceback, which would hold on to whatever was being read.
            self.problem = copy(error)

    def read_as(self, **options: Any) -> None:
        self.options |= options
        self.layout, self.grid, self.chosen = Layout(), None, None
        self.lay_out()

    def lay_out(self, **changes: Any) -> None:
        self.layout = replace(Layout() if "sideways" in changes else self.layout, **changes)
        self.plan = self.work = self.problem = None

    def revise(self, revision: Callable[[Work], Work]) -> None:
        if self.work:
            self.work = self.chosen = revision(self.work).settled()

    def _work_of(self, plan: Plan) -> Work:
        table, hidden = cut_table(plan)
        # Putting a row back must not undo the choice of columns.
        if self.chosen and self.chosen.table.names == table.names:
            return self.chosen.but(table=table).settled()
        readings = guess_readings(table)
        inputs, outcome = guess_columns(table, readings, hidden)
        title = self.title[:80]
        return new_work(table, inputs, outcome, readings=readings, title=title, result="best")


def _room_for(data: bytes) -> int:
    return min(PACKING * len(data), LIMITS["bytes"]) if is_workbook(data) else len(data)
