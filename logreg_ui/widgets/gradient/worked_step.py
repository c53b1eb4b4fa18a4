"""One update, row by row, in numbers that can be checked on paper."""

import streamlit as st

from logreg_core import InputError, Run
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
        shown = min(MOST_ROWS, MOST_CELLS // (2 * X.shape[1] + 5))
        plain_table(_rows(analysis, step, shown), plain("gradient.step"), most_visible=10)
        if len(step.rows) > shown:
            st.caption(text("step.first_rows", shown=shown, rows=len(step.rows)))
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


def _rows(analysis: Analysis, step: WorkedStep, most: int) -> dict[str, list[str]]:
    x, error = step.x[:most], step.error[:most]
    in_table = analysis.data.rows[analysis.training.cases[step.rows[:most]]]
    # The means lead, so that they stay in sight above a long table.
    table = {"#": [plain("step.mean"), *(str(row + 1) for row in in_table)]}
    for symbol, column in zip(analysis.term_symbols, x.T, strict=True):
        table[symbol] = ["", *(number(value, analysis.digits + 1) for value in column)]
    table["y"] = ["", *(f"{y:.0f}" for y in step.y[:most])]
    table["z"] = ["", *map(fixed, step.z[:most])]
    table["p"] = ["", *map(fixed, step.p[:most])]
    *names, error_name = update.term_names(analysis)
    table[error_name] = [*map(fixed, (step.means[-1], *error))]
    for name, mean, column in zip(names, step.means, x.T, strict=False):
        table[name] = [*map(fixed, (mean, *(column * error)))]
    return table
