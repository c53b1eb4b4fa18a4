"""What the outcome column means: which labels are class 1, a cut-off, or counts of cases."""

import streamlit as st

from logreg_core.reading.overview import spread
from logreg_ui.analysis.analysis import Analysis
from logreg_ui.language.texts import plain, quoted, text
from logreg_ui.widgets.fields import number_field
from logreg_ui.widgets.importing.editor import Editor
from logreg_ui.work import columns as edits
from logreg_ui.work.names import label_in_words
from logreg_ui.work.schema import Work

NO_COLUMN = -1


def column(editor: Editor) -> None:
    names, outcome = editor.names, editor.work.outcome
    st.selectbox(
        text("columns.outcome"),
        range(len(names)),
        outcome,
        format_func=names.__getitem__,
        **editor.tied("outcome", outcome, edits.with_outcome),
    )


def is_plain(work: Work) -> bool:
    """Whether there are just two labels, one for each class."""
    classes = work.classes
    one_each = classes.of_labels and len(classes.negative) == len(classes.positive) == 1
    return one_each and len(edits.outcome_labels(work) or ()) == 2


def class_line(editor: Editor, analysis: Analysis) -> None:
    with st.container(horizontal=True, vertical_alignment="center"):
        st.markdown(text("columns.classes", positive=analysis.class_name(1)), width="content")
        if editor.work.classes.of_labels:
            swap = editor.on_click(edits.swapped)
            st.button(text("columns.swap"), key=f"{editor.key}-swap", size="medium", on_click=swap)


def ticks(editor: Editor) -> None:
    """Each label with its count, ticked if it is class 1; or the cut-off of a score."""
    work = editor.work
    if work.classes.of_successes:
        return
    if work.classes.cutoff is not None:
        apply = editor.applying(_with_cutoff)
        number_field(text("columns.cutoff"), f"{editor.key}-cutoff", work.classes.cutoff, apply)
    elif labels := edits.outcome_labels(work):
        options = {label: f"{_shown(work, label)} ({count:,})" for label, count in labels.items()}
        ticked = [label for label in labels if label in work.classes.positive]
        st.pills(
            text("columns.positive"),
            list(options),
            selection_mode="multi",
            default=ticked,
            format_func=options.__getitem__,
            wrap=True,
            **editor.tied(
                f"positive-{hash(tuple(options.values()))}",
                set(ticked),
                edits.with_positive,
                read=set,
            ),
        )
    middle = edits.middle_score(work)
    scores = spread(work.table.columns[work.outcome], work.readings[work.outcome])
    if work.classes.cutoff is not None or scores.distinct > 2:
        cuts = work.classes.cutoff is not None
        st.toggle(
            text("columns.use_cutoff"),
            cuts,
            **editor.tied("cuts", cuts, lambda now, on: _with_cutoff(now, middle if on else None)),
        )


def counts(editor: Editor) -> None:
    """For tables in which a row stands for several cases."""
    work, names = editor.work, editor.names
    current = work.classes.count_column
    options = {NO_COLUMN: plain("columns.no_counts")} | {
        column: names[column]
        for column, (cells, read) in enumerate(zip(work.table.columns, work.readings, strict=True))
        if column == current
        or (column != work.outcome and read.kind == "number" and spread(cells, read).whole)
    }
    chosen = NO_COLUMN if current is None else current
    st.selectbox(
        text("columns.count_column"),
        list(options),
        list(options).index(chosen),
        format_func=options.__getitem__,
        **editor.tied(
            "count-column",
            chosen,
            lambda now, c: edits.with_count_column(now, None if c == NO_COLUMN else c),
        ),
    )
    if current is not None:
        kinds = {
            kind: text(f"counts.{kind}", count=names[current], outcome=names[work.outcome])
            for kind in ("cases", "failures", "trials")
        }
        kind = work.classes.counts
        st.radio(
            text("counts.label"),
            list(kinds),
            list(kinds).index(kind) if kind in kinds else None,
            format_func=kinds.__getitem__,
            label_visibility="collapsed",
            **editor.tied(
                f"counts-{work.outcome}-{current}",
                kind,
                lambda now, counts: edits.with_classes(now, counts=counts),
            ),
        )


def _with_cutoff(work: Work, cutoff: float | None) -> Work:
    return edits.with_classes(work, cutoff=cutoff)


def _shown(work: Work, label: str) -> str:
    return (
        quoted(label_in_words(work, work.outcome, label), 200) if label else text("columns.blank")
    )
