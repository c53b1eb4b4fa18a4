"""The Gradient page's topics, other than the worked step."""

import numpy as np
import streamlit as st

from logreg_core import Run, gradient
from logreg_core.arrays import Array
from logreg_core.inspection import worked_step
from logreg_core.model import numerical_gradient
from logreg_ui import live
from logreg_ui.cache import remember
from logreg_ui.derivation import CENTRAL_DIFFERENCE, COMPARISON, STEPS
from logreg_ui.figures.gradient import USUAL_STEP, disagreement_figure, losses_figure
from logreg_ui.figures.squares import EPOCHS, MOST_ROWS, outlier_figure, stall_figure
from logreg_ui.parts.fields import epoch_stepper, player_handlers
from logreg_ui.parts.tables import plain_table
from logreg_ui.session import action, tab
from logreg_ui.study import Study, paused_epoch
from logreg_ui.texts import number, plain, text

DIFFERENCE_STEPS = np.logspace(-14, 0, 15)


def loss(study: Study, run: Run) -> None:
    st.markdown(text("losses.intro"))
    live.show(losses_figure(study, run, tab().view.epoch), "losses", player_handlers(run.epochs))


def derivation(_study: Study, _run: Run) -> None:
    me, names = tab(), list(STEPS)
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
                st.latex(rf"\large {formula}")
    if current:
        earlier.caption(text("derivation.so_far"))
        lines = (",  ".join(f"${formula}$" for formula in STEPS[name]) for name in names[:current])
        earlier.markdown("\n\n".join(f"{i}. {line}" for i, line in enumerate(lines, 1)))


def check(study: Study, run: Run) -> None:
    epoch = paused_epoch(tab().view.epoch, run.epochs)
    exact, estimates = remember(
        ("slopes", study.key, study.work.settings, epoch), lambda: _slopes(study, run, epoch)
    )
    usual = estimates[np.argmin(np.abs(DIFFERENCE_STEPS - USUAL_STEP))]
    left, right = st.columns([2, 3], gap="medium")
    with left:
        st.markdown(text("check.intro"))
        st.latex(CENTRAL_DIFFERENCE)
        table: dict[str, list[str]] = {
            " ": [f"∂L/∂{symbol}" for symbol in study.symbols],
            plain("check.formula"): [number(value, 10) for value in exact],
            plain("check.differences"): [number(value, 10) for value in usual],
            plain("check.gap"): [number(value, 2) for value in np.abs(exact - usual)],
        }
        plain_table(table, plain("gradient.check"))
        epoch_stepper(epoch, run.epochs)
        if study.work.settings.standardize:
            st.caption(text("step.standardized"))
    with right:
        live.show(
            disagreement_figure(DIFFERENCE_STEPS, np.abs(estimates - exact).max(axis=1)), "check"
        )
        st.markdown(text("check.why"))


def _slopes(study: Study, run: Run, epoch: int) -> tuple[Array, Array]:
    """The gradient by the formula, and by central differences at each step size."""
    step = worked_step(run, study.data.X, study.data.y, epoch)
    at = (step.x, study.data.y, step.old[:-1], step.old[-1], study.work.settings.l2)
    return gradient(*at), np.array([numerical_gradient(*at, step=h) for h in DIFFERENCE_STEPS])


def squares(study: Study, _run: Run) -> None:
    me = tab()
    for column, (name, formulas) in zip(
        st.columns(3, border=True), COMPARISON.items(), strict=True
    ):
        lines = [f"**{text(f'squares.model_{name}')}**", *(f"${formula}$" for formula in formulas)]
        column.markdown("  \n".join(lines))
    left, right = st.columns(2, gap="medium")
    with left:
        st.markdown(text("squares.outlier"))
        live.show(
            outlier_figure(study, me.view.outlier),
            "outlier",
            {"flip": lambda page: me.look(outlier=page)},
        )
    with right:
        st.markdown(text("squares.stall"))
        live.show(stall_figure(study), "stall")
        st.caption(text("squares.stall_detail", epochs=EPOCHS))
    st.markdown(text("squares.reason"))
    if study.rows > MOST_ROWS:
        st.caption(text("squares.sampled", rows=MOST_ROWS))
