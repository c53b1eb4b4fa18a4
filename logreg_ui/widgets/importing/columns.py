"""Which columns are the inputs and the outcome, what they are called, and which class is 1."""

from collections.abc import Callable

import streamlit as st

from logreg_core import InputError
from logreg_ui.analysis.analysis import Analysis
from logreg_ui.language.texts import plain, text
from logreg_ui.session.binding import action, bound, choose
from logreg_ui.work.examples import column_names
from logreg_ui.work.schema import Work

# Takes a revision rather than its result: a cell edit may arrive together with the click.
Save = Callable[[Callable[[Work], Work]], None]


def input_count(work: Work, save: Save, key: str) -> None:
    labels = {1: text("columns.one"), 2: text("columns.two")}
    choose(
        text("columns.count"),
        f"{key}-count",
        labels,
        len(work.inputs),
        lambda count: save(lambda now: with_input_count(now, count)),
        size="large",
        label_visibility="collapsed",
    )


def with_input_count(work: Work, count: int) -> Work:
    if count <= len(work.inputs):
        return work.with_columns(work.inputs[:count], work.outcome)
    spare = [c for c in range(len(work.table.names)) if c not in work.columns]
    if not spare:
        name = next(name for name in ("x2", "x3", "x4") if name not in work.table.names)
        spare = [len(work.table.names)]
        work = work.but(
            table=work.table.with_column(name), new_rows=work.new_rows.with_column(name)
        )
    choices = [work.with_columns((*work.inputs, column), work.outcome) for column in spare[:12]]
    # The column that keeps the most rows, so not one of names; and one after the first input.
    return max(choices, key=lambda c: (Analysis(c).rows, c.inputs[1] > c.inputs[0]))


def pickers(work: Work, save: Save, key: str, *, renaming: bool = False) -> None:
    names = column_names(work)
    roles = [text("columns.input", number=i + 1) for i in range(len(work.inputs))]
    for place, role in enumerate([*roles, text("columns.outcome")]):
        column = work.columns[place]
        with st.container(horizontal=True, wrap=False):
            st.selectbox(
                role,
                range(len(names)),
                column,
                format_func=names.__getitem__,
                **bound(f"{key}-{place}-{hash(names)}", column, _saving(save, _picked, place)),
            )
            if renaming:
                rename = _saving(save, _renamed, column)
                label = text("columns.rename", role=role)
                st.text_input(
                    label, names[column], **bound(f"{key}-name{place}", names[column], rename)
                )


def _saving(save: Save, revision: Callable[..., Work], which: int) -> Callable[[object], None]:
    return lambda value: save(lambda now: revision(now, which, value))


def _picked(work: Work, place: int, column: int) -> Work:
    # A column that already has a role trades places.
    columns = [work.columns[place] if used == column else used for used in work.columns]
    columns[place] = column
    return work.with_columns(tuple(columns[:-1]), columns[-1])


def _renamed(work: Work, column: int, typed: str) -> Work:
    name = typed.strip()
    others = [n for i, n in enumerate(column_names(work)) if i != column]
    if not name or name in others:
        raise InputError("name_taken" if name else "name_empty", name=name)
    names = [name if i == column else old for i, old in enumerate(work.table.names)]
    return work.but(table=work.table.renamed(names), new_rows=work.new_rows.renamed(names))


def classes(analysis: Analysis, save: Save, key: str) -> None:
    negative, positive = analysis.data.labels
    if not (negative and positive):
        return
    with st.container(horizontal=True, vertical_alignment="center"):
        st.markdown(text("columns.classes", positive=analysis.class_name(1)), width="content")
        swap = action(save, lambda now: now.but(positive=negative))
        st.button(plain("columns.swap"), key=f"{key}-swap", size="medium", on_click=swap)
