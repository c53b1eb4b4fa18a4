"""How each column in use is read: its name, numbers or categories, and what means "no value"."""

from typing import Any

import streamlit as st

from logreg_core.reading.cells import is_blank, written
from logreg_core.reading.labels import keys_of
from logreg_core.reading.overview import ENDS, label_counts, spellings, spread
from logreg_ui.language.numbers import number
from logreg_ui.language.texts import plain, text
from logreg_ui.session.binding import bound, choose
from logreg_ui.widgets.importing.editor import Edit, Editor
from logreg_ui.widgets.tables import plain_table
from logreg_ui.work import columns as edits
from logreg_ui.work.names import label_in_words
from logreg_ui.work.schema import Work

LONGEST_NAME = 30


def show(editor: Editor) -> None:
    work, names = editor.work, editor.names
    with st.container(horizontal=True, wrap=False):
        column = _which(editor)
        name = editor.tied(f"name-{column}", names[column], edits.with_name, column)
        st.text_input(text("columns.rename"), names[column], **name)
    if is_blank(work.table.columns[column]).all():
        return
    with st.container(horizontal=True):
        if column in work.inputs:
            kinds = {kind: text(f"kind.{kind}") for kind in ("number", "category")}
            apply = editor.applying(edits.with_kind, column)
            kind = work.readings[column].kind
            choose(text("kind.label"), f"{editor.key}-kind-{column}", kinds, kind, apply)
        if not _holds_labels(work, column):
            _decimal(editor, column)
        elif column in work.inputs:
            _reference(editor, column)
    _missing(editor, column)


def overview(editor: Editor) -> None:
    """One line for each input."""
    work, names = editor.work, editor.names
    lines = {
        plain("columns.input"): [shortened(names[column]) for column in work.inputs],
        plain("columns.values"): [summary(work, column) for column in work.inputs],
    }
    plain_table(lines, plain("columns.values"), 4)


def summary(work: Work, column: int) -> str:
    """The extreme values or the commonest and rarest labels, which is where slips show."""
    cells, reading = work.table.columns[column], work.readings[column]
    if reading.kind == "category":
        counts = label_counts(cells, reading)
        ranked = sorted(counts, key=lambda label: -counts[label])
        ends = ranked if len(ranked) <= 2 * ENDS else ranked[:ENDS] + ranked[-ENDS:]
        parts = [_with_count(work, column, label, counts[label]) for label in ends]
        distinct, unread = len(counts), len(cells) - sum(counts.values())
    else:
        values = spread(cells, reading)
        parts = [number(x, 6) + (f" (×{n:,})" if n > 1 else "") for x, n in values.ends]
        distinct, unread = values.distinct, values.unread
    line = ", ".join(parts)
    if distinct > len(parts):
        line = f"{', '.join(parts[:ENDS])} … {', '.join(parts[ENDS:])}"
    notes = [line]
    if reading.kind == "category" and distinct <= edits.MOST_LABELS:
        notes += [shortened(" = ".join(group), 60) for group in spellings(cells)[:ENDS]]
    if reading.kind == "number" and reading.unit:
        notes.append(plain("columns.unit", unit=reading.unit))
    if reading.kind == "number" and reading.fractions:
        notes.append(plain("columns.fractions"))
    if unread:
        notes.append(plain("columns.unread", count=unread))
    return " · ".join(filter(None, notes))


def shortened(cell: str, most: int = LONGEST_NAME) -> str:
    return cell if len(cell) <= most else f"{cell[: most - 1]}…"


def _which(editor: Editor) -> int:
    """The column being changed. It stays chosen when a new name makes a new widget."""
    slot, columns, names = f"{editor.key}-column", editor.work.columns, editor.names
    column: int = st.session_state.get(slot, columns[0])
    column = column if column in columns else columns[0]
    st.selectbox(
        text("columns.which"),
        columns,
        columns.index(column),
        format_func=names.__getitem__,
        **bound(f"{slot}-{hash(names)}", column, lambda new: st.session_state.update({slot: new})),
    )
    return column


def _holds_labels(work: Work, column: int) -> bool:
    if column in work.inputs:
        return work.readings[column].kind == "category"
    return column == work.outcome and work.classes.of_labels


def _decimal(editor: Editor, column: int) -> None:
    apply = editor.applying(_setting("decimal"), column)
    marks = {"point": "1.5", "comma": "1,5"}
    mark = editor.work.readings[column].decimal
    choose(text("columns.decimal"), f"{editor.key}-decimal-{column}", marks, mark, apply)


def _reference(editor: Editor, column: int) -> None:
    work, reading = editor.work, editor.work.readings[column]
    counts = label_counts(work.table.columns[column], reading)
    if not 0 < len(counts) <= edits.MOST_LABELS + 1:
        return
    options = {
        label: _with_count(work, column, label, count, 200) for label, count in counts.items()
    }
    wanted, *keys = keys_of((reading.reference or "", *counts))
    place = keys.index(wanted) if wanted in keys else 0
    name = f"reference-{column}-{hash(tuple(options.values()))}"
    st.selectbox(
        text("columns.reference"),
        list(options),
        place,
        format_func=options.__getitem__,
        help=text("columns.reference_help"),
        **editor.tied(name, list(options)[place], _setting("reference"), column),
    )


def _missing(editor: Editor, column: int) -> None:
    work = editor.work
    cells, reading = work.table.columns[column], work.readings[column]
    if not _holds_labels(work, column):
        likely = [written(value, reading) for value, _ in spread(cells, reading).ends]
    else:
        likely = [x for x in label_counts(cells, reading) if len(x) < 200][: edits.MOST_LABELS]
    st.multiselect(
        text("columns.missing"),
        list(dict.fromkeys([*reading.missing, *likely])),
        list(reading.missing),
        placeholder=plain("columns.missing_example"),
        accept_new_options=True,
        select_all=False,
        **editor.tied(f"missing-{column}", list(reading.missing), _setting("missing"), column),
    )


def _setting(field: str) -> Edit:
    def edit(work: Work, column: int, value: Any) -> Work:
        stored = tuple(value) if isinstance(value, list) else value
        return edits.with_reading(work, column, **{field: stored})

    return edit


def _with_count(work: Work, column: int, label: str, count: int, most: int = LONGEST_NAME) -> str:
    return f"{shortened(label_in_words(work, column, label), most)} (×{count:,})"
