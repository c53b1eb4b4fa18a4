"""Which inputs a picture shows, and where it holds the others."""

from typing import Any

import streamlit as st

from logreg_ui.analysis.analysis import Analysis
from logreg_ui.analysis.slices import Slice, slice_of
from logreg_ui.language.texts import plain, quoted, text
from logreg_ui.session.binding import action, bound, workspace
from logreg_ui.widgets.fields import number_field


def show(analysis: Analysis) -> None:
    """One button, or nothing if the picture shows every input. Put it in the page's heading row."""
    me = workspace()
    shown = slice_of(analysis, me.view)
    if not shown.held:
        return
    popover = st.popover(text("slice.button"), key="slice", on_change="rerun")
    if popover.open:
        with popover.container(width=380):
            _contents(analysis, shown)


def _contents(analysis: Analysis, shown: Slice) -> None:
    me = workspace()
    positions = range(analysis.inputs)
    across, second = (*shown.shown, None)[:2]

    def choose(*chosen: int | None) -> None:
        me.look(shown=tuple(dict.fromkeys(each for each in chosen if each is not None)), probe=None)

    def name(position: int | None) -> str:
        return plain("slice.nothing") if position is None else analysis.names[position]

    with st.container(horizontal=True):
        st.selectbox(
            text("slice.first"),
            positions,
            across,
            name,
            **bound(
                "slice-first", across, lambda new: choose(new, across if new == second else second)
            ),
        )
        others = [None, *(position for position in positions if position != across)]
        st.selectbox(
            text("slice.second"),
            others,
            others.index(second),
            name,
            **bound(f"slice-second-{across}", second, lambda new: choose(across, new)),
        )
    st.caption(text("slice.held"))
    for position, value in shown.held.items():
        held_control(analysis, position, value)
    if me.view.held:
        st.button(text("slice.reset"), on_click=action(me.look, held=()))


def held_control(analysis: Analysis, position: int, value: float, **options: Any) -> None:
    me = workspace()
    label, name = quoted(analysis.names[position]), f"held-{position}"

    def hold(new: float | str) -> None:
        me.look(held=tuple((dict(me.view.held) | {position: new}).items()))

    if levels := analysis.levels(position):
        place, names = int(value), analysis.level_names(position)
        tie = bound(name, place, lambda new: hold(levels[new]))
        st.selectbox(label, range(len(levels)), place, names.__getitem__, **tie, **options)
    else:
        number_field(label, name, value, hold, **options)
