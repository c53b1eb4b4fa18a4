"""The descent's settings: the epochs in view, and the rest one click away."""

from functools import partial
from typing import get_args

import streamlit as st

from logreg_ui.analysis.analysis import Analysis
from logreg_ui.analysis.descriptions import in_effect
from logreg_ui.language.texts import text
from logreg_ui.session.binding import bound, choose, workspace
from logreg_ui.widgets.fields import count_field, number_field, set_epochs
from logreg_ui.widgets.model_choices import holdout_controls
from logreg_ui.work.schema import Gradient, Method

USUAL_BATCH = 32


def controls(analysis: Analysis) -> None:
    epochs = analysis.work.settings.epochs
    count_field(text("settings.epochs"), "epochs", epochs, set_epochs, width=144)
    popover = st.popover(text("settings.more"), key="more", on_change="rerun")
    if popover.open:
        left, right = popover.container(width=680).columns(2, gap="medium")
        with left:
            _steps(analysis)
        with right:
            _model(analysis)


def _steps(analysis: Analysis) -> None:
    me, settings = workspace(), analysis.work.settings
    matters = dict(in_effect(settings))
    _choice("method", get_args(Method), settings.method)
    if "batch" in matters:
        _rows_per_step(analysis)
    _start(analysis)
    if "seed" in matters:
        count_field(
            text("settings.seed"), "seed", settings.seed, lambda n: me.adjust(seed=n), width=120
        )


def _model(analysis: Analysis) -> None:
    me, settings = workspace(), analysis.work.settings
    st.toggle(
        text("settings.standardize"),
        settings.standardize,
        help=text("settings.standardize_help"),
        **bound("standardize", settings.standardize, lambda on: me.adjust(standardize=on)),
    )
    number_field(
        text("settings.l2"),
        "l2",
        settings.l2,
        lambda l2: me.adjust(l2=l2),
        help=text("glossary.regularisation"),
        width=140,
    )
    _choice("gradient", get_args(Gradient), settings.gradient)
    holdout_controls(analysis)


def _choice(field: str, options: tuple[str, ...], value: str) -> None:
    def apply(option: str) -> None:
        zeros = (0.0,) * len(Analysis(workspace().work).symbols)
        workspace().adjust(**{field: zeros if option == "typed" else option})

    labels = {option: text(f"settings.{field}_{option}") for option in options}
    choose(text(f"settings.{field}"), field, labels, value, apply)


def _rows_per_step(analysis: Analysis) -> None:
    me, settings = workspace(), analysis.work.settings
    sizes = {"all": None, "mini": max(min(analysis.rows // 3, USUAL_BATCH), 2), "one": 1}
    kind = {None: "all", 1: "one"}.get(settings.batch, "mini")
    choose(
        text("settings.batch"),
        "batch",
        {name: text(f"settings.batch_{name}") for name in sizes},
        kind,
        lambda name: me.adjust(batch=sizes[name]),
        help=text("settings.batch_help"),
    )
    if settings.batch is None:
        return
    with st.container(horizontal=True):
        if kind == "mini":
            label = text("settings.batch_size")
            count_field(label, "size", settings.batch, lambda n: me.adjust(batch=n), width=90)
        orders = {True: text("settings.shuffled"), False: text("settings.in_order")}
        choose(
            text("settings.order"),
            "order",
            orders,
            settings.shuffle,
            lambda on: me.adjust(shuffle=on),
        )


def _start(analysis: Analysis) -> None:
    start = analysis.work.settings.start
    _choice("start", ("zero", "random", "typed"), start if isinstance(start, str) else "typed")
    if not isinstance(start, str):
        with st.container(horizontal=True, gap="xsmall"):
            for i, (symbol, value) in enumerate(zip(analysis.symbols, start, strict=False)):
                number_field(symbol, f"start{i}", value, partial(_type_start, i), width=96)


def _type_start(index: int, value: float) -> None:
    start = workspace().work.settings.start
    workspace().adjust(start=(*start[:index], value, *start[index + 1 :]))
