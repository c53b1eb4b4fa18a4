"""Find the table among a file's rows. Every guess can be overruled, and no row goes unlisted."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from statistics import multimode
from typing import NamedTuple

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray

from logreg_core.errors import InputError
from logreg_core.reading.files.grid import MARGIN, Grid, Row, gather
from logreg_core.reading.files.header import Top, find_top, runs_sideways
from logreg_core.reading.files.summaries import find_asides
from logreg_core.reading.numerals import Numerals
from logreg_core.reading.roles import guess_outcome
from logreg_core.reading.skipped import LeftOut, Reason
from logreg_core.reading.table import Cells, Table

NO_HEADER = 0
ROW_NAMES, UNNAMED = -1, -2


@dataclass(frozen=True)
class Layout:
    """What the user has said about a file. The rest is guessed."""

    sideways: bool | None = None
    header: int | None = None  # its line, or NO_HEADER
    kept: frozenset[int] = frozenset()  # lines that are cases, whatever they look like
    dropped: frozenset[int] = frozenset()
    # In rows with one cell too many: ROW_NAMES, UNNAMED, or the cell to join to the next.
    extra_cell: int | None = None


@dataclass(frozen=True, eq=False)
class Plan:
    """What each row of a grid is."""

    grid: Grid  # turned, if the file runs sideways
    sideways: bool
    header: int | None  # a place among the grid's rows, as the others are
    left_out: dict[int, Reason]
    extra_cell: int | None

    @property
    def cases(self) -> NDArray[np.int64]:
        others = [*self.left_out] if self.header is None else [*self.left_out, self.header]
        return np.delete(np.arange(len(self.grid)), others)

    @property
    def listed(self) -> tuple[LeftOut, ...]:
        places = sorted(self.left_out)
        return tuple(
            LeftOut(int(self.grid.lines[i]), self.left_out[i], tuple(row[: self.grid.widths[i]]))
            for i, row in zip(places, self.grid.rows(places), strict=True)
        )


class Found(NamedTuple):
    table: Table
    hidden: frozenset[int]  # its columns that the sheet does not show


def make_plan(grid: Grid, layout: Layout = Layout()) -> Plan:
    if not len(grid):
        raise InputError("no_table")
    sideways = (
        not grid.exact and runs_sideways(grid) if layout.sideways is None else layout.sideways
    )
    if sideways:
        turned = gather(enumerate((cells.to_pylist() for cells in grid.columns), start=1))
        grid = replace(turned, encoding=grid.encoding, separator=grid.separator, sheet=grid.sheet)
    header, data = Top(0, 1) if grid.exact else find_top(grid)
    if layout.header is not None:
        chosen = np.flatnonzero(grid.lines[:MARGIN] == layout.header).tolist()
        if chosen != [header]:
            header, data = (chosen[0], chosen[0] + 1) if chosen else (None, min(header or 0, data))
    left_out: dict[int, Reason] = {
        place: "heading" if header is not None and place > header else "title"
        for place in range(data)
        if place != header
    }
    if not grid.exact:
        asides = find_asides([cells[data:] for cells in grid.columns])
        left_out |= {data + place: reason for place, reason in asides.items()}
    left_out = {i: why for i, why in left_out.items() if grid.lines[i] not in layout.kept}
    for place in np.flatnonzero(np.isin(grid.lines, list(layout.dropped))).tolist():
        if place != header:
            left_out.setdefault(place, "chosen")
    return Plan(grid, sideways, header, left_out, layout.extra_cell)


def cut_table(plan: Plan) -> Found:
    """The planned rows, without blank columns, and with a distinct name for each of the others."""
    grid, cases = plan.grid, plan.cases
    together = len(cases) > 0 and cases[-1] - cases[0] + 1 == len(cases)
    # A slice shares the grid's memory.
    columns = [c[cases[0] : cases[-1] + 1] if together else c.take(cases) for c in grid.columns]
    names = [] if plan.header is None else grid.rows([plan.header])[0][: grid.widths[plan.header]]
    if grid.exact and plan.header == 0:
        return Found(Table(tuple(names), tuple(columns)), frozenset())
    if grid.separator and len(cases) and not plan.sideways:
        names, columns = _lined_up(plan, names, columns)
    names += [""] * (len(columns) - len(names))
    kept = [i for i, cells in enumerate(columns) if names[i] or _is_used(cells)]
    if not kept:
        raise InputError("no_table")
    table = Table(tuple(" ".join(names[i].split()) for i in kept), tuple(columns[i] for i in kept))
    hidden = frozenset(place for place, column in enumerate(kept) if column in grid.hidden)
    return Found(_with_distinct_names(table), hidden)


def _lined_up(plan: Plan, names: Row, columns: list[Cells]) -> tuple[Row, list[Cells]]:
    """Put each name over its cells, or refuse rows that a stray separator has pushed aside."""
    lines, widths = plan.grid.lines[plan.cases], plan.grid.widths[plan.cases]
    separator = plan.grid.separator or ""
    if names[:1] in (["#"], ["%"]) and widths.max() == len(names) - 1:
        names = names[1:]  # the mark of a comment
    if separator == " " and len(names) > widths.max():
        raise InputError("header_too_long", names=len(names), cells=int(widths.max()))
    width = len(names) or max(multimode(widths[:MARGIN].tolist()))
    if widths.max() <= width or plan.extra_cell == UNNAMED:
        return names, columns
    longer = (widths > width) & np.asarray(pc.not_equal(columns[width], ""))
    if plan.extra_cell is not None and 0 <= plan.extra_cell < width:
        return names, _joined(columns, plan.extra_cell, longer, separator)
    if plan.extra_cell == ROW_NAMES:
        return ["", *names], columns
    if longer.mean() > 0.8 and _are_row_names(columns[0], separator):
        return ["", *names], columns  # R and pandas print no cell above them
    if longer.mean() <= 0.8:  # a remark beside a row is not what the last column usually holds
        usual = columns[width - 1].filter(~longer)[:MARGIN]
        longer &= np.asarray(pc.is_in(columns[width], usual))
    elif separator != ",":  # which is the only one that stands inside numbers
        return names, columns
    if longer.any():
        line = int(lines[np.argmax(longer)])
        raise InputError("row_too_long", line=line, count=int(longer.sum()), columns=width)
    return names, columns


def _are_row_names(cells: Cells, separator: str) -> bool:
    """Distinct words or numbers, but not what could be the 32 of an unquoted 32,000."""
    numbers = Numerals.read(cells[:MARGIN]).point.clip(-1e300, 1e300)
    counting = len(numbers) > 1 and np.median(np.diff(numbers)) == 1
    plausible = separator != "," or counting or np.isnan(numbers).all()
    return bool(plausible) and len(cells.unique()) == len(cells)


def _joined(columns: Sequence[Cells], at: int, rows: NDArray[np.bool_], mark: str) -> list[Cells]:
    joined = pc.binary_join_element_wise(columns[at], columns[at + 1], mark)
    moved = [joined, *columns[at + 2 :], pa.repeat("", len(rows))]
    pairs = zip(moved, columns[at:], strict=True)
    return [*columns[:at], *(pc.if_else(rows, new, old) for new, old in pairs)]


def _is_used(cells: Cells) -> bool:
    return bool(pc.max(pc.binary_length(cells)).as_py())


def _with_distinct_names(table: Table) -> Table:
    names = list(table.names)
    if not any(names):
        outcome = guess_outcome(table) if len(names) > 1 else 1
        inputs = iter(range(1, len(names) + 1))
        return table.renamed(
            ["y" if i == outcome else f"x{next(inputs)}" for i in range(len(names))]
        )
    if not names[0] and len(table.columns[0].unique()) == table.n_rows:
        names[0] = "index"
    for i, written in enumerate(names):
        name = base = written or f"x{i + 1}"
        copy = 1
        while name in names[:i] or (name != written and name in names):
            copy += 1
            name = f"{base} {copy}"
        names[i] = name
    return table.renamed(names)
