"""One update, row by row, in numbers that can be checked on paper."""

import numpy as np
import streamlit as st

from logreg_core import InputError, Run
from logreg_core.board import Indices
from logreg_core.inspection import WorkedStep, worked_step
from logreg_ui.analysis.analysis import Analysis, paused_epoch
from logreg_ui.language.numbers import fixed, number
from logreg_ui.language.texts import plain, text
from logreg_ui.routes import PAGES
from logreg_ui.session.binding import action, workspace
from logreg_ui.widgets import waiting
from logreg_ui.widgets.fields import count_field, epoch_stepper
from logreg_ui.widgets.gradient import notes, update
from logreg_ui.widgets.tables import plain_table

MOST_ROWS, MOST_CELLS = 200, 3_000


def show(analysis: Analysis) -> None:
    [run] = waiting.train(analysis, analysis.work.settings)
    view, (X, y, _) = workspace().view, analysis.training
    batches = -(-len(y) // run.batch) if run.batch else 1
    epoch, batch = paused_epoch(view.epoch, run.epochs), min(view.batch, batches - 1)
    with waiting.working():
        step = worked_step(run, X, y, epoch, batch)
    left, right = st.columns([3, 2], gap="medium")
    with left, st.container(gap="xsmall"):
        with st.container(horizontal=True, vertical_alignment="bottom"):
            epoch_stepper(epoch, run.epochs)
            if batches > 1:
                _batch_stepper(run, epoch, batch, batches)
            # The navigation is hidden in a frame, so this is the only way back there.
            st.page_link(
                PAGES["descent"], label=text("step.to_descent"), icon=":material/arrow_back:"
            )
        places, repeats = _distinct(analysis, step)
        shown = min(MOST_ROWS, MOST_CELLS // (2 * X.shape[1] + 5))
        table = _rows(analysis, step, places[:shown], repeats[:shown])
        plain_table(table, plain("gradient.step"), most_visible=10)
        if len(places) > shown:
            st.caption(text("step.first_rows", shown=shown, rows=len(places)))
        notes.symbols(analysis)
    with right, st.container(gap="xsmall"):
        update.show(analysis, run, step)


def _batch_stepper(run: Run, epoch: int, batch: int, batches: int) -> None:
    me = workspace()

    def go_to(place: int) -> None:
        if not 1 <= place <= batches:
            raise InputError("no_such_batch", batches=batches)
        me.look(batch=place - 1)

    with st.container(horizontal=True, vertical_alignment="bottom", gap="xsmall", width="content"):
        count_field(text("step.batch", batches=batches), "batch", batch + 1, go_to, width=120)
        onward = action(me.look, epoch=epoch + (batch + 1) // batches, batch=(batch + 1) % batches)
        st.button(text("step.next_batch"), on_click=onward, disabled=epoch == run.epochs)


def _distinct(analysis: Analysis, step: WorkedStep) -> tuple[Indices, Indices]:
    """Places among the step's cases, and how many each stands for where rows are counts."""
    in_table = analysis.data.rows[analysis.training.cases[step.rows]]
    _, places, repeats = np.unique(2 * in_table + step.y, return_index=True, return_counts=True)
    return np.sort(places), repeats[np.argsort(places)]


def _rows(
    analysis: Analysis, step: WorkedStep, places: Indices, repeats: Indices
) -> dict[str, list[str]]:
    x, error, cases = step.x[places], step.error[places], analysis.training.cases[step.rows[places]]
    # The means lead, so that they stay in sight above a long table.
    table = {"#": [plain("step.mean"), *(str(row + 1) for row in analysis.data.rows[cases])]}
    if repeats.max() > 1:
        table[plain("step.cases")] = ["", *(f"{count:,}" for count in repeats)]
    for position in filter(analysis.is_category, range(analysis.inputs)):
        labels, levels = analysis.level_names(position), analysis.values(position)[cases]
        # The spaces keep a column named z, say, apart from the z below.
        heading = analysis.names[position] + " " * (position + 1)
        table[heading] = ["", *(labels[int(level)] for level in levels)]
    for symbol, column in zip(analysis.term_symbols, x.T, strict=True):
        table[symbol] = ["", *(number(value, analysis.digits + 1) for value in column)]
    table["y"] = ["", *(f"{y:.0f}" for y in step.y[places])]
    table["z"] = ["", *map(fixed, step.z[places])]
    table["p"] = ["", *map(fixed, step.p[places])]
    *names, error_name = update.term_names(analysis)
    table[error_name] = [number(step.means[-1], update.DIGITS), *map(fixed, error)]
    for name, mean, column in zip(names, step.means, x.T, strict=False):
        table[name] = [number(mean, update.DIGITS), *map(fixed, column * error)]
    return table
