"""From the rows' means to the new parameters, with every number that the method uses."""

from collections.abc import Iterable

import numpy as np
import streamlit as st

from logreg_core import Run
from logreg_core.board import DIFFERENCE_STEP
from logreg_core.inspection import WorkedStep
from logreg_core.methods import METHODS
from logreg_core.numerics.arrays import Array
from logreg_ui.analysis.analysis import Analysis
from logreg_ui.language.numbers import fixed, number
from logreg_ui.language.texts import plain, text
from logreg_ui.teaching.arithmetic import bracketed, line
from logreg_ui.widgets.tables import plain_table

# More parameters than this are easier to read in a table than as sums.
MOST_IN_LINES = 4
DIGITS = 6


def show(analysis: Analysis, run: Run, step: WorkedStep) -> None:
    if run.method == "plain" and len(step.old) <= MOST_IN_LINES:
        _as_sums(analysis, run, step)
    else:
        _as_table(analysis, run, step)
    if step.loss_after is None:
        st.markdown(text("step.ended"))
        return
    # Late in a run, a step changes only the loss's far digits.
    places = 3 if abs(step.loss_before - step.loss_after) > 0.005 else 9
    change = f"{fixed(step.loss_before, places)} → {fixed(step.loss_after, places)}"
    _stage("loss_of_all" if run.batch else "loss", [change])


def term_names(analysis: Analysis) -> list[str]:
    return [*(f"{x}(y − p)" for x in analysis.term_symbols), "y − p"]


def _stage(name: str, lines: Iterable[str]) -> None:
    st.markdown("  \n".join([f"**{text(f'step.{name}')}**", *lines]))


def _as_sums(analysis: Analysis, run: Run, step: WorkedStep) -> None:
    symbols, digits = analysis.symbols, analysis.digits + 2
    start = (
        f"{symbol} = {number(old, digits)}" for symbol, old in zip(symbols, step.old, strict=True)
    )
    _stage("model", [", ".join(start)])
    _stage(
        "batch_gradient" if run.batch else "gradient",
        [_slope_line(analysis, run, step, which) for which in range(len(symbols))],
    )
    if step.new is not None:
        rate = number(run.rate, DIGITS)
        sums = (
            line(
                symbol,
                f"{number(old, digits)} − {rate} × {bracketed(slope, DIGITS)}",
                result=number(new, digits),
            )
            for symbol, old, slope, new in zip(
                symbols, step.old, step.gradient, step.new, strict=True
            )
        )
        _stage("update", sums)


def _slope_line(analysis: Analysis, run: Run, step: WorkedStep, which: int) -> str:
    symbol = analysis.symbols[which]
    sides = [f"−mean({term_names(analysis)[which]})"]
    if step.nudged is not None:
        up, down = (number(height, 12) for height in step.nudged[which])
        sides = [
            f"(L({symbol} + h) − L({symbol} − h)) / 2h",
            f"({up} − {down}) / {number(2 * DIFFERENCE_STEP)}",
        ]
    elif run.l2 and which < len(step.old) - 1:
        penalty = f"{number(run.l2, DIGITS)} × {bracketed(step.old[which], DIGITS)}"
        sides = [f"{sides[0]} + l2·{symbol}", f"{number(-step.means[which], DIGITS)} + {penalty}"]
    return line(f"∂L/∂{symbol}", *sides, result=number(step.gradient[which], DIGITS))


def _as_table(analysis: Analysis, run: Run, step: WorkedStep) -> None:
    rows = {plain("step.before", symbol="θ"): step.old} | _gradient_rows(run, step)
    if step.new is not None:
        st.markdown(_constants(run, step))
        rows |= _method_rows(analysis, run, step, step.new)
    digits = {name: 12 if name.startswith("L(") else analysis.digits + 2 for name in rows}
    columns = {
        symbol: [str(number(values[which], digits[name])) for name, values in rows.items()]
        for which, symbol in enumerate(analysis.symbols)
    }
    plain_table({" ": list(rows)} | columns, plain("step.working"))


def _gradient_rows(run: Run, step: WorkedStep) -> dict[str, Array]:
    if step.nudged is not None:
        up, down = step.nudged.T
        slope = f"g = (L(θ + h) − L(θ − h)) / {number(2 * DIFFERENCE_STEP)}"
        return {"L(θ + h)": up, "L(θ − h)": down, slope: step.gradient}
    if run.l2:
        return {
            "−mean(x(y − p))": -step.means,
            "l2·w": step.penalty,
            "g = −mean + l2·w": step.gradient,
        }
    return {"g = −mean(x(y − p))": step.gradient}


def _method_rows(analysis: Analysis, run: Run, step: WorkedStep, new: Array) -> dict[str, Array]:
    formulas, values = METHODS[run.method].working, step.working | {"θ": new}
    rows = {
        plain("step.before", symbol=name): np.broadcast_to(value, new.shape)
        for name, value in step.remembered.items()
        if name in formulas
    }
    if "H" in values:
        rows |= {
            f"H, {symbol}": row for symbol, row in zip(analysis.symbols, values["H"], strict=True)
        }
        if values["s"] is None:
            formulas = formulas | {"θ": "θ / 2"}
    return rows | {f"{name} ← {formula}": values[name] for name, formula in formulas.items()}


def _constants(run: Run, step: WorkedStep) -> str:
    """The single numbers in the table's formulas."""
    method = text(f"settings.method_{run.method}")
    sentences = [f"**{method}.**", text("step.symbols")]
    if METHODS[run.method].has_rate:
        sentences.append(text("step.rate", rate=number(run.rate, DIGITS)))
    if "t" in step.working:
        sentences.append(text("step.count", t=step.working["t"]))
    if "H" in step.working:
        share = step.working["s"]
        sentences.append(text("step.curvature"))
        sentences.append(text("step.shrunk") if share is None else text("step.share", share=share))
    return " ".join(sentences)
