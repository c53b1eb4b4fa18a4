"""What is one click away on Evaluate: which rows, which curve, and the cost of a miss."""

from typing import get_args

import streamlit as st

from logreg_ui.analysis.analysis import Analysis
from logreg_ui.analysis.scores import THRESHOLDS, cheapest_stop, stop_of
from logreg_ui.language.numbers import fixed
from logreg_ui.language.texts import text
from logreg_ui.session.binding import action, bound, choose, workspace
from logreg_ui.widgets.fields import number_field
from logreg_ui.work.view import Scored

CURVES = ("roc", "precision_recall", "calibration")
FIRST_MISS_COST = 5.0


def scored_rows(analysis: Analysis) -> None:
    me = workspace()
    if analysis.split.held.any():
        choose(
            text("evaluate.scored"),
            "scored",
            {rows: text(f"evaluate.{rows}") for rows in get_args(Scored)},
            me.view.scored,
            lambda rows: me.look(scored=rows),
            label_visibility="collapsed",
        )


def curve() -> None:
    me = workspace()
    choose(
        text("evaluate.curve"),
        "score-curve",
        {name: text(f"judge.{name}") for name in CURVES},
        me.view.score_curve,
        lambda name: me.look(score_curve=name),
        label_visibility="collapsed",
    )


def miss_cost(analysis: Analysis) -> None:
    """A checkbox, and once it is ticked, the cost and the threshold that it calls for."""
    me = workspace()
    cost = me.view.miss_cost
    if me.view.score_curve == "calibration":
        return
    tie = bound(
        "has-cost", bool(cost), lambda on: me.look(miss_cost=FIRST_MISS_COST if on else None)
    )
    st.toggle(text("evaluate.cost"), bool(cost), help=text("evaluate.cost_is"), **tie)
    if cost is None:
        return
    number_field(
        text("evaluate.cost_field"),
        "miss-cost",
        cost,
        lambda typed: me.look(miss_cost=typed),
        label_visibility="collapsed",
        width=80,
    )
    stop = cheapest_stop(analysis, analysis.model.parameters, cost)
    st.button(
        text("evaluate.use_cheapest", threshold=fixed(THRESHOLDS[stop], 2)),
        on_click=action(me.look, threshold=float(THRESHOLDS[stop])),
        disabled=stop == stop_of(me.view.threshold),
    )
