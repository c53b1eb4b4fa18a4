"""Pinned runs, which race the current one."""

import streamlit as st

from logreg_ui.analysis.analysis import Analysis
from logreg_ui.analysis.descriptions import race_labels
from logreg_ui.language.texts import text
from logreg_ui.session.binding import action, workspace
from logreg_ui.work.schema import MOST_PINS, Settings


def button(analysis: Analysis) -> None:
    popover = st.popover(text("compare.button"), key="compare", on_change="rerun")
    if popover.open:
        with popover.container(width=340):
            _contents(analysis)


def way_back() -> None:
    """Offers the pins that "Try three rates" took the place of."""
    if _replaced():
        st.button(text("compare.restore"), icon=":material/undo:", on_click=action(_restore))


def _contents(analysis: Analysis) -> None:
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


def _replaced() -> list[tuple[Settings, ...]]:
    """For the table on screen, the latest last."""
    by_table = st.session_state.setdefault("replaced pins", {})
    replaced: list[tuple[Settings, ...]] = by_table.setdefault(workspace().origin.table.digest, [])
    return replaced


def _three_rates() -> None:
    work = workspace().work
    rates = (float(f"{work.settings.rate * factor:.10g}") for factor in (0.1, 1, 5))
    pins = tuple(work.settings.but(rate=rate) for rate in rates)
    workspace().edit(pins=pins)
    if not set(work.pins) <= set(pins):
        _replaced().append(work.pins)
    st.session_state["compare"] = False


def _restore() -> None:
    if _replaced():
        workspace().edit(pins=_replaced().pop())


def _unpin(pin: Settings) -> None:
    workspace().edit(pins=tuple(other for other in workspace().work.pins if other != pin))
