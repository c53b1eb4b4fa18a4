"""The Gradient page's topics, other than the worked step."""

import numpy as np
import streamlit as st

from logreg_core import Run, gradient
from logreg_core.inspection import worked_step
from logreg_core.model import numerical_gradient
from logreg_core.numerics.arrays import Array
from logreg_ui.analysis.analysis import Analysis, paused_epoch
from logreg_ui.analysis.cache import remember
from logreg_ui.figures.gradient import DIFFERENCE_STEPS, USUAL, disagreement_figure, losses_figure
from logreg_ui.figures.squares import EPOCHS, MOST_ROWS, outlier_figure, stall_figure
from logreg_ui.language.numbers import number
from logreg_ui.language.texts import plain, text
from logreg_ui.session.binding import action, choose, workspace
from logreg_ui.teaching.derivation import (
    CENTRAL_DIFFERENCE,
    CENTRAL_DIFFERENCE_OF_WEIGHT,
    COMPARISON,
    IN_NUMBERS,
    STEPS,
    quantities,
)
from logreg_ui.widgets import live
from logreg_ui.widgets.fields import epoch_stepper, player_handlers
from logreg_ui.widgets.tables import plain_table


def loss(analysis: Analysis, run: Run) -> None:
    st.markdown(text("losses.intro"))
    live.show(
        losses_figure(analysis, run, workspace().view.epoch), "losses", player_handlers(run.epochs)
    )


def derivation(analysis: Analysis, run: Run) -> None:
    me, names = workspace(), list(STEPS)
    current = min(me.view.step, len(names) - 1)
    now, earlier = st.columns([3, 2], gap="large")
    with now:
        with st.container(horizontal=True, vertical_alignment="center"):
            back, on = action(me.look, step=current - 1), action(me.look, step=current + 1)
            st.button(text("derivation.back"), disabled=current == 0, on_click=back)
            st.button(
                text("derivation.next"),
                type="primary",
                disabled=current == len(names) - 1,
                on_click=on,
            )
            st.markdown(text("derivation.place", place=current + 1, steps=len(names)))
        with st.container(border=True):
            st.markdown(text(f"derivation.{names[current]}"))
            for formula in STEPS[names[current]]:
                st.latex(formula)
        _in_numbers(analysis, run, names[current])
    if current:
        earlier.caption(text("derivation.so_far"))
        lines = (
            " ".join(rf"$\displaystyle {formula} \quad$" for formula in STEPS[name])
            for name in names[:current]
        )
        earlier.markdown("\n\n".join(f"{i}. {line}" for i, line in enumerate(lines, 1)))


def _in_numbers(analysis: Analysis, run: Run, name: str) -> None:
    """The step's quantities on the user's table, at the paused epoch."""
    epoch = paused_epoch(workspace().view.epoch, run.epochs)
    step = worked_step(run, analysis.data.X, analysis.data.y, epoch)
    values = quantities(step, int(analysis.data.y[0]))
    symbols = IN_NUMBERS[name]
    if name == "two_inputs" and analysis.inputs == 2:
        symbols = tuple(f"∂L/∂{symbol}" for symbol in analysis.symbols)
        values = dict(zip(symbols, -step.means, strict=True))
    shown = ", ".join(f"{symbol} = **{number(values[symbol])}**" for symbol in symbols)
    rows = "all_rows" if symbols[0].startswith("∂L") else "first_row"
    st.markdown(f"{text(f'derivation.{rows}', epoch=epoch)} {shown}")
    if analysis.inputs == 2 and name != "two_inputs":
        st.caption(text("derivation.first_of_two"))
    if analysis.work.settings.standardize:
        st.caption(text("step.standardized"))


def check(analysis: Analysis, run: Run) -> None:
    # At zero the loss bends alike on both sides, so even a huge step happens to be exact.
    first = 0 if run.parameters[0].any() else min(1, run.epochs)
    epoch = max(paused_epoch(workspace().view.epoch, run.epochs), first)
    exact, estimates = remember(
        ("slopes", analysis.key, analysis.work.settings, epoch),
        lambda: _slopes(analysis, run, epoch),
    )
    usual = estimates[USUAL]
    left, right = st.columns([2, 3], gap="medium")
    with left:
        st.markdown(text("check.intro"))
        st.latex(CENTRAL_DIFFERENCE if analysis.inputs == 1 else CENTRAL_DIFFERENCE_OF_WEIGHT)
        table: dict[str, list[str]] = {
            " ": [f"∂L/∂{symbol}" for symbol in analysis.symbols],
            plain("check.formula"): [number(value, 10) for value in exact],
            plain("check.differences"): [number(value, 10) for value in usual],
            plain("check.gap"): [number(value, 2) for value in np.abs(exact - usual)],
        }
        plain_table(table, plain("gradient.check"))
        st.markdown(text("check.why"))
        epoch_stepper(epoch, run.epochs, first)
        if analysis.work.settings.standardize:
            st.caption(text("step.standardized"))
    with right:
        live.show(disagreement_figure(np.abs(estimates - exact).max(axis=1)), "check")


def _slopes(analysis: Analysis, run: Run, epoch: int) -> tuple[Array, Array]:
    """The gradient by the formula, and by central differences at each step size."""
    step = worked_step(run, analysis.data.X, analysis.data.y, epoch)
    at = (step.x, analysis.data.y, step.old[:-1], step.old[-1], analysis.work.settings.l2)
    return gradient(*at), np.array([numerical_gradient(*at, step=h) for h in DIFFERENCE_STEPS])


def squares(analysis: Analysis, _run: Run) -> None:
    me = workspace()
    picture, formulas = st.columns([3, 2], gap="medium")
    with picture:
        choose(
            text("squares.demonstration"),
            "demonstration",
            {name: text(f"squares.show_{name}") for name in ("outlier", "stall")},
            me.view.demonstration,
            lambda name: me.look(demonstration=name),
            label_visibility="collapsed",
        )
        if me.view.demonstration == "outlier":
            handlers = {"flip": lambda page: me.look(outlier=page)}
            live.show(outlier_figure(analysis, me.view.outlier), "outlier", handlers)
        else:
            live.show(stall_figure(analysis), "stall")
            st.caption(text("squares.stall_detail", epochs=EPOCHS))
        if analysis.rows > MOST_ROWS:
            st.caption(text("squares.sampled", rows=MOST_ROWS))
    with formulas:
        for name, lines in COMPARISON.items():
            heading = f"**{text(f'squares.model_{name}')}**"
            st.markdown("  \n".join([heading, *(f"${line}$" for line in lines)]))
        st.markdown(text("squares.reason"))
