"""The exact answer: weights, odds ratios with intervals, and a sentence for each input."""

import math

import numpy as np
import streamlit as st

from logreg_core import Run
from logreg_core.exact import log_odds_intervals
from logreg_ui.analysis.analysis import Analysis
from logreg_ui.language.numbers import number
from logreg_ui.language.texts import Trusted, plain, text
from logreg_ui.widgets.tables import plain_table


def show(analysis: Analysis, run: Run) -> None:
    section = st.expander(text("best.title"), key="weights", on_change="rerun")
    if section.open:
        with section:
            _contents(analysis, run)


def _contents(analysis: Analysis, run: Run) -> None:
    best = run.best
    names = [*analysis.names[:-1], plain("best.bias")]
    table: dict[str, list[str]] = {
        plain("best.term"): [
            f"{s}: {name}" for s, name in zip(analysis.symbols, names, strict=True)
        ],
        plain("best.descent"): [number(value, analysis.digits + 2) for value in run.parameters[-1]],
    }
    if best.parameters is None:
        plain_table(table, plain("best.title"))
        st.markdown(text("best.none"))
        return

    weights = best.parameters[:-1]
    intervals = log_odds_intervals(best)
    spans = [None] * analysis.inputs if intervals is None else [tuple(row[1:]) for row in intervals]
    used = [i not in best.redundant for i in range(analysis.inputs)]
    table[plain("chart.best_fit")] = [number(v, analysis.digits + 2) for v in best.parameters]
    table[plain("best.odds_ratio")] = [*map(_exponential, weights), ""]
    if best.weight_errors is not None and best.bias_error is not None:
        errors = [number(e) if ok else "" for e, ok in zip(best.weight_errors, used, strict=True)]
        table[plain("best.interval")] = [
            *(_interval(span) if ok and span else "" for span, ok in zip(spans, used, strict=True)),
            "",
        ]
        table[plain("best.error")] = [*errors, number(best.bias_error)]
    plain_table(table, plain("best.title"))

    for i, weight in enumerate(weights):
        redundant = text("best.redundant", name=analysis.names[i])
        st.markdown(_sentence(analysis, i, weight, spans[i]) if used[i] else redundant)
    if intervals is None:
        st.caption(text("best.penalised"))


def _sentence(
    analysis: Analysis, column: int, weight: float, span: tuple[float, ...] | None
) -> str:
    facts = {"name": analysis.names[column], "label": analysis.class_name(1)}
    if labels := analysis.data.input_labels[column]:
        first, second = labels
        sentence = str(
            text("best.per_label", first=first, second=second, ratio=_exponential(weight), **facts)
        )
    else:
        # One gram, or one whole share, says little; a step that suits the range says more.
        tenth = float(np.ptp(analysis.extent[column] / 10))
        step = 1.0 if 0.2 <= tenth <= 10 else 10.0 ** round(math.log10(max(tenth, 1e-300)))
        sentence = text("best.per_unit", step=step, ratio=_exponential(weight * step), **facts)
    if analysis.inputs == 2:
        sentence += " " + text("best.other_fixed", other=analysis.names[1 - column])
    if span and span[0] <= 0 <= span[1]:
        sentence += " " + text("best.unsure")
    return sentence


def _interval(span: tuple[float, ...]) -> str:
    return " – ".join(map(_exponential, span))


def _exponential(power: float) -> Trusted:
    """e to a power, with enough digits to tell it from 1, and no overflow."""
    if abs(power) > 700:
        return Trusted(f"exp({number(power)})")
    digits = 4 if power == 0 else min(max(4, 2 - math.floor(math.log10(abs(power)))), 15)
    return number(math.exp(power), digits)
