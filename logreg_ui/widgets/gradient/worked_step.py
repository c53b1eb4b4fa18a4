"""One update, row by row, in numbers that can be checked on paper."""

import streamlit as st

from logreg_core import Run
from logreg_core.inspection import WorkedStep, worked_step
from logreg_ui.analysis.analysis import Analysis, paused_epoch
from logreg_ui.language.numbers import fixed, number
from logreg_ui.language.texts import Trusted, plain, text
from logreg_ui.session.binding import workspace
from logreg_ui.widgets.fields import epoch_stepper
from logreg_ui.widgets.tables import plain_table

MOST_ROWS = 200


def show(analysis: Analysis, run: Run) -> None:
    settings = analysis.work.settings
    epoch = paused_epoch(workspace().view.epoch, run.epochs)
    step = worked_step(run, analysis.data.X, analysis.data.y, epoch)
    left, right = st.columns([3, 2], gap="medium")
    with left:
        epoch_stepper(epoch, run.epochs)
        plain_table(_rows(analysis, step), plain("gradient.step"))
        if analysis.rows > MOST_ROWS:
            st.caption(text("step.first_rows", shown=MOST_ROWS))
    with right, st.container(gap="xsmall"):
        if settings.standardize:
            st.caption(text("step.standardized"))
        _stage(
            "model",
            [
                ", ".join(
                    f"{s} = {_digits(v)}" for s, v in zip(analysis.symbols, step.old, strict=True)
                )
            ],
        )
        _stage("gradient", _gradient_lines(analysis, step))
        if settings.gradient == "numerical":
            st.caption(text("step.numerical"))
        if step.new is None or step.loss_after is None:
            st.markdown(text("step.ended"))
            return
        _stage(
            "update" if settings.method == "plain" else "other_update",
            _update_lines(analysis, step),
        )
        # Late in a run, a step changes only the loss's far digits.
        places = 3 if abs(step.loss_before - step.loss_after) > 0.005 else 9
        _stage("loss", [f"{fixed(step.loss_before, places)} → {fixed(step.loss_after, places)}"])


def _stage(name: str, lines: list[str]) -> None:
    method = text(f"settings.method_{workspace().work.settings.method}")
    st.markdown("  \n".join([f"**{text(f'step.{name}', method=method)}**", *lines]))


def _digits(value: float) -> Trusted:
    return number(value, 6)


def _bracketed(written: str) -> str:
    return f"({written})" if written.startswith("−") else written


def _terms(analysis: Analysis) -> list[str]:
    return [*(f"{x}(y − p)" for x in analysis.input_symbols), "y − p"]


def _rows(analysis: Analysis, step: WorkedStep) -> dict[str, list[str]]:
    shown = slice(MOST_ROWS)
    *term_names, error_name = _terms(analysis)
    # The means lead, so that they stay in sight above a long table.
    table = {"#": [plain("step.mean"), *(str(row + 1) for row in analysis.data.rows[shown])]}
    for symbol, x in zip(analysis.input_symbols, step.x[shown].T, strict=True):
        table[symbol] = ["", *(number(value, analysis.digits + 1) for value in x)]
    table["y"] = ["", *(f"{y:.0f}" for y in analysis.data.y[shown])]
    table["z"] = ["", *map(fixed, step.z[shown])]
    table["p"] = ["", *map(fixed, step.p[shown])]
    table[error_name] = [*map(fixed, (step.means[-1], *step.error[shown]))]
    for name, mean, terms in zip(term_names, step.means, step.terms[shown].T, strict=False):
        table[name] = [*map(fixed, (mean, *terms))]
    return table


def _gradient_lines(analysis: Analysis, step: WorkedStep) -> list[str]:
    lines = []
    for i, (symbol, term) in enumerate(zip(analysis.symbols, _terms(analysis), strict=True)):
        line = f"∂L/∂{symbol} = −mean({term})"
        if analysis.work.settings.l2 and i < analysis.inputs:
            line += (
                f" + l2·{symbol} = {fixed(-step.means[i])} + {_bracketed(fixed(step.penalty[i]))}"
            )
        lines.append(f"{line} = **{fixed(step.gradient[i])}**")
    return lines


def _update_lines(analysis: Analysis, step: WorkedStep) -> list[str]:
    assert step.new is not None
    settings, lines = analysis.work.settings, []
    for symbol, old, slope, new in zip(
        analysis.symbols, step.old, step.gradient, step.new, strict=True
    ):
        if settings.method == "plain":
            change = f"− {_digits(settings.rate)} × {_bracketed(_digits(slope))}"
        else:
            change = f"+ {_bracketed(_digits(new - old))}"
        lines.append(f"{symbol} = {_digits(old)} {change} = **{_digits(new)}**")
    return lines
