"""The file as it was read, with its header and left-out rows marked, and the ways to read it."""

from collections.abc import Callable, Mapping
from html import escape
from itertools import pairwise
from typing import Any

import numpy as np
import streamlit as st

from logreg_core.reading.files.encoding import ENCODINGS
from logreg_core.reading.files.layout import NO_HEADER, ROW_NAMES, UNNAMED, Plan
from logreg_core.reading.files.text import SEPARATORS
from logreg_ui.language.texts import plain, text
from logreg_ui.session.binding import bound
from logreg_ui.widgets.importing.draft import Draft
from logreg_ui.widgets.importing.reading import shortened

FIRST_CASES, MOST_COLUMNS, HEADER_CHOICES = 4, 30, 40
SETTLED_HERE = ("too_few_columns", "wrong_encoding", "header_too_long", "no_table")
SEPARATOR_NAMES = dict(
    zip(SEPARATORS, ("comma", "tab", "semicolon", "bar", "space", "aligned"), strict=True)
)


def show(draft: Draft) -> None:
    if len(draft.sheets or ()) > 1:
        sheet = draft.options.get("sheet") or (draft.grid.sheet if draft.grid else None)
        sheets = {name: name for name in draft.sheets or ()}
        _select(draft, "sheet", sheets, sheet, lambda name: draft.read_as(sheet=name))
    if draft.plan:
        st.html(_table(draft.plan, _shown_places(draft, draft.plan)))
        _put_back(draft, draft.plan)
        _extra_cell(draft, draft.plan)
    if draft.plan or not draft.sheets:
        if draft.problem and draft.problem.cause in SETTLED_HERE:
            st.session_state["import-how"] = True
        section = st.expander(text("import.how"), key="import-how", on_change="rerun")
        if section.open:
            with section, st.container(horizontal=True, key="import-ways"):
                _how_it_is_read(draft)


def _shown_places(draft: Draft, plan: Plan) -> list[int]:
    """The header, the first and last cases, and each row that was left out, put back or refused."""
    named = [*draft.layout.kept, draft.problem.details.get("line", 0) if draft.problem else 0]
    cases = plan.cases.tolist()
    places = {*cases[:FIRST_CASES], *cases[-1:], *plan.left_out}
    places |= {*np.flatnonzero(np.isin(plan.grid.lines, np.array(named))).tolist()}
    return sorted(places if plan.header is None else places | {plan.header})


def _table(plan: Plan, places: list[int]) -> str:
    rows, previous = [], -1
    for place, cells in zip(places, plan.grid.rows(places), strict=True):
        role = "names" if place == plan.header else plan.left_out.get(place)
        style = "names" if role == "names" else "out" if role else "case"
        mark = str(plan.grid.lines[place]) + (f" · {plain(f'row.{role}')}" if role else "")
        shown = cells[:MOST_COLUMNS] + ["…"] * (len(cells) > MOST_COLUMNS)
        body = "".join(f"<td>{escape(shortened(cell))}</td>" for cell in shown)
        gap = " lx-after-gap" if place > previous + 1 else ""
        rows.append(f'<tr class="lx-{style}{gap}"><td>{escape(mark)}</td>{body}</tr>')
        previous = place
    return (
        f'<div class="lx-table lx-file" role="region" tabindex="0" '
        f'aria-label="{escape(plain("import.preview"))}"><table>{"".join(rows)}</table></div>'
        f'<p class="lx-file-facts">{escape(" · ".join(_facts(plan)))}</p>'
    )


def _facts(plan: Plan) -> list[str]:
    grid, facts = plan.grid, []
    if grid.separator:
        facts.append(f"{plain('import.separator')}: {_separator_name(grid.separator)}")
    if grid.encoding:
        facts.append(f"{plain('import.encoding')}: {grid.encoding}")
    if plan.header is None:
        facts.append(plain("import.no_header"))
    if plan.sideways:
        facts.append(plain("import.turned"))
    return facts


def _put_back(draft: Draft, plan: Plan) -> None:
    guessed = {int(plan.grid.lines[i]) for i, why in plan.left_out.items() if why != "chosen"}
    if lines := sorted(guessed | draft.layout.kept):
        kept = sorted(draft.layout.kept)
        st.pills(
            text("import.put_back"),
            lines,
            selection_mode="multi",
            default=kept,
            format_func=lambda line: text("import.line_number", line=line),
            wrap=True,
            **bound(
                f"import-kept-{draft.source}",
                kept,
                lambda chosen: draft.lay_out(kept=frozenset(chosen)),
                sorted,
            ),
        )


def _extra_cell(draft: Draft, plan: Plan) -> None:
    """Asked only where rows have a cell too many."""
    refused = draft.problem is not None and draft.problem.cause == "row_too_long"
    if not refused and plan.extra_cell is None:
        return
    cases = plan.cases
    place = int(cases[np.argmax(plan.grid.widths[cases])])
    cells = [shortened(cell) for cell in plan.grid.rows([place])[0][: plan.grid.widths[place]]]
    options = {
        i: plain("import.one_value", number=i + 1, cell=f"{cell}{plan.grid.separator}{following}")
        for i, (cell, following) in enumerate(pairwise(cells))
    }
    options[ROW_NAMES] = plain("import.row_names", cell=cells[0])
    options[UNNAMED] = plain("import.unnamed", cell=cells[-1])
    _select(draft, "extra_cell", options, plan.extra_cell, lambda i: draft.lay_out(extra_cell=i))


def _how_it_is_read(draft: Draft) -> None:
    if not draft.sheets:
        mark = draft.options.get("separator") or (draft.grid.separator if draft.grid else None)
        marks = {each: _separator_name(each) for each in (*SEPARATORS, mark) if each}
        _select(draft, "separator", marks, mark, lambda new: draft.read_as(separator=new))
        code = draft.options.get("encoding") or (draft.grid.encoding if draft.grid else None)
        codes = {each: each for each in (*ENCODINGS, code) if each}
        _select(draft, "encoding", codes, code, lambda new: draft.read_as(encoding=new))
    if not (plan := draft.plan):
        return
    header = NO_HEADER if plan.header is None else int(plan.grid.lines[plan.header])
    first = {*range(min(len(plan.grid), HEADER_CHOICES)), plan.header or 0}
    headers = {NO_HEADER: plain("import.no_header")} | _lines(plan, sorted(first))
    _select(draft, "header", headers, header, lambda line: draft.lay_out(header=line))
    lines = _lines(plan, [i for i in _shown_places(draft, plan) if i != plan.header])
    dropped = sorted(draft.layout.dropped & lines.keys())
    st.multiselect(
        text("import.leave_out"),
        list(lines),
        dropped,
        format_func=lines.__getitem__,
        placeholder=plain("import.choose"),
        select_all=False,
        **bound(
            f"import-dropped-{draft.source}",
            dropped,
            lambda chosen: draft.lay_out(dropped=frozenset(chosen)),
            sorted,
        ),
    )
    turn = bound("import-sideways", plan.sideways, lambda on: draft.lay_out(sideways=on))
    st.checkbox(text("import.sideways"), plan.sideways, **turn)


def _lines(plan: Plan, places: list[int]) -> dict[int, str]:
    lines = plan.grid.lines[places].tolist()
    starts = (", ".join(cell[:40] for cell in row[:8] if cell) for row in plan.grid.rows(places))
    return {n: f"{n}: {shortened(start, 40)}" for n, start in zip(lines, starts, strict=True)}


def _separator_name(mark: str) -> str:
    return plain(f"separator.{SEPARATOR_NAMES[mark]}") if mark in SEPARATOR_NAMES else mark


def _select(
    draft: Draft, name: str, options: Mapping[Any, str], value: Any, apply: Callable[[Any], None]
) -> None:
    st.selectbox(
        text(f"import.{name}"),
        list(options),
        list(options).index(value) if value in options else None,
        format_func=options.__getitem__,
        placeholder=plain("import.choose"),
        **bound(f"import-{name}-{draft.source}-{hash(tuple(options.values()))}", value, apply),
    )
