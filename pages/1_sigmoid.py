"""Sigmoid: what do a and b do to the curve?"""

import streamlit as st

from logreg_ui.analysis.bending import bendable
from logreg_ui.figures.sigmoid import FAMILIES, family_figure
from logreg_ui.language.texts import plain, quoted, text
from logreg_ui.page import open_page
from logreg_ui.session.binding import bound, choose, workspace
from logreg_ui.widgets import still
from logreg_ui.widgets.sigmoid import picture

MOST_BUTTONS = 3

page = open_page("sigmoid")
analysis, me = page.analysis, workspace()


def switch_input(position: int) -> None:
    me.look(curve_input=position, curve=None, bracket=None)


with st.container(horizontal=True, vertical_alignment="center"):
    page.heading()
    names = {position: analysis.names[position] for position in bendable(analysis)}
    chosen = me.view.curve_input if me.view.curve_input in names else min(names, default=0)
    label, key = text("sigmoid.input"), f"input-{hash(tuple(names.items()))}"
    if len(names) > MOST_BUTTONS:
        st.selectbox(
            label,
            list(names),
            list(names).index(chosen),
            format_func=names.__getitem__,
            label_visibility="collapsed",
            width=260,
            **bound(key, chosen, switch_input),
        )
    elif len(names) > 1:
        options = {position: quoted(name) for position, name in names.items()}
        choose(label, key, options, chosen, switch_input, label_visibility="collapsed")

picture.show(analysis)

families = st.expander(text("sigmoid.families"), key="families", on_change="rerun")
if families.open:
    for column, name in zip(families.columns(2), FAMILIES, strict=True):
        with column:
            st.markdown(f"**{text(f'sigmoid.{name}_title')}** {text(f'sigmoid.{name}_does')}")
            still.show(family_figure(name), f"family-{name}", plain(f"sigmoid.{name}_does"))
