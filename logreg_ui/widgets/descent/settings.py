"""The descent's controls: two in view, and the rest one click away."""

from functools import partial
from typing import get_args

import streamlit as st

from logreg_ui.analysis.analysis import Analysis
from logreg_ui.analysis.descriptions import race_labels
from logreg_ui.language.texts import text
from logreg_ui.session.binding import action, bound, choose, workspace
from logreg_ui.widgets.fields import count_field, number_field, set_epochs
from logreg_ui.work.schema import MOST_PINS, Gradient, Method, Settings


def controls(analysis: Analysis) -> None:
    me, settings = workspace(), analysis.work.settings
    number_field(
        text("settings.rate"),
        "rate",
        settings.rate,
        lambda rate: me.adjust(rate=rate),
        width=92,
        disabled=settings.method == "newton",
    )
    count_field(text("settings.epochs"), "epochs", settings.epochs, set_epochs, width=80)
    with st.popover(text("settings.more"), key="more"), st.container(width=400):
        _more(analysis)
    with (
        st.popover(text("compare.button"), key="compare", on_change="rerun"),
        st.container(width=340),
    ):
        _compare(analysis)


def _more(analysis: Analysis) -> None:
    me, settings = workspace(), analysis.work.settings
    st.toggle(
        text("settings.standardize"),
        settings.standardize,
        help=text("settings.standardize_help"),
        **bound("standardize", settings.standardize, lambda on: me.adjust(standardize=on)),
    )
    _start(analysis)
    _choice("method", get_args(Method), settings.method)
    with st.container(horizontal=True):
        _choice("gradient", get_args(Gradient), settings.gradient)
        number_field(text("settings.l2"), "l2", settings.l2, lambda l2: me.adjust(l2=l2), width=120)


def _choice(field: str, options: tuple[str, ...], value: str) -> None:
    def apply(option: str) -> None:
        zeros = (0.0,) * len(workspace().work.columns)
        workspace().adjust(**{field: zeros if option == "typed" else option})

    labels = {option: text(f"settings.{field}_{option}") for option in options}
    choose(text(f"settings.{field}"), field, labels, value, apply)


def _start(analysis: Analysis) -> None:
    me, settings = workspace(), analysis.work.settings
    start = settings.start
    _choice("start", ("zero", "random", "typed"), start if isinstance(start, str) else "typed")
    if start == "random":
        count_field(text("settings.seed"), "seed", settings.seed, lambda seed: me.adjust(seed=seed))
    elif not isinstance(start, str):
        with st.container(horizontal=True, wrap=False):
            for i, symbol in enumerate(analysis.symbols):
                number_field(symbol, f"start{i}", start[i], partial(_type_start, i))


def _type_start(index: int, value: float) -> None:
    start = workspace().work.settings.start
    workspace().adjust(start=(*start[:index], value, *start[index + 1 :]))


def _compare(analysis: Analysis) -> None:
    me, work = workspace(), analysis.work
    st.caption(text("compare.hint", most=MOST_PINS))
    with st.container(horizontal=True, gap="xsmall"):
        st.button(
            text("compare.pin"),
            icon=":material/push_pin:",
            disabled=work.settings in work.pins or len(work.pins) == MOST_PINS,
            on_click=action(me.edit, pins=(*work.pins, work.settings)),
        )
        st.button(
            text("compare.three_rates"),
            disabled=work.settings.method == "newton",
            on_click=action(_three_rates),
        )
    labels = race_labels([*work.pins, work.settings])
    for i, pin in enumerate(work.pins):
        st.button(
            text("compare.unpin", run=labels[i]),
            key=f"unpin{i}",
            icon=":material/close:",
            type="tertiary",
            on_click=action(_unpin, pin),
        )


def _three_rates() -> None:
    settings = workspace().work.settings
    rates = (float(f"{settings.rate * factor:.10g}") for factor in (0.1, 1, 5))
    workspace().edit(pins=tuple(settings.but(rate=rate) for rate in rates))
    st.session_state["compare"] = False


def _unpin(pin: Settings) -> None:
    workspace().edit(pins=tuple(other for other in workspace().work.pins if other != pin))
