"""Sigmoid: what do a and b do to the curve?"""

import streamlit as st

from logreg_core.reading.numerals import parse_number
from logreg_ui.figures.sigmoid import (
    chosen_input,
    current_curve,
    family_of_a,
    family_of_b,
    sigmoid_figure,
)
from logreg_ui.language.texts import quoted, text
from logreg_ui.page import open_page
from logreg_ui.session.binding import choose, workspace
from logreg_ui.widgets import live

page = open_page("sigmoid")
analysis, me = page.analysis, workspace()


def switch_input(column: int) -> None:
    me.look(curve_input=column, curve=None, bracket=None)


def type_value(which: int, text: str) -> None:
    curve = list(current_curve(analysis, me.view))
    curve[which] = parse_number(text)
    me.look(curve=curve)


with st.container(horizontal=True, vertical_alignment="center"):
    page.heading()
    if analysis.inputs == 2:
        choose(
            text("sigmoid.input"),
            f"input-{hash(analysis.names)}",
            {i: f"{analysis.input_symbols[i]} {quoted(analysis.names[i])}" for i in (0, 1)},
            chosen_input(analysis, me.view),
            switch_input,
            label_visibility="collapsed",
        )

page.need_rows()
with page.working():
    figure = sigmoid_figure(analysis, me.view)
live.show(figure, "sigmoid", {"type": type_value})

families = st.expander(text("sigmoid.families"), key="families", on_change="rerun")
if families.open:
    for column, name, family in zip(
        families.columns(2), "ab", (family_of_a, family_of_b), strict=True
    ):
        with column:
            st.markdown(f"**{text(f'sigmoid.{name}_title')}** {text(f'sigmoid.{name}_does')}")
            live.show(family(), f"family-{name}")
