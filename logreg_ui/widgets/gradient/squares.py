"""Logistic regression beside least squares."""

import streamlit as st

from logreg_ui.analysis.analysis import Analysis
from logreg_ui.analysis.squares import EPOCHS, MOST_ROWS, squared_error_fate
from logreg_ui.language.texts import text
from logreg_ui.session.binding import choose, workspace
from logreg_ui.teaching.derivation import COMPARISON
from logreg_ui.widgets.gradient import picture


def show(analysis: Analysis) -> None:
    me, shown = workspace(), picture.with_numbers(analysis)
    left, right = st.columns([3, 2], gap="medium")
    with left, st.container(gap="xsmall"):
        choose(
            text("squares.demonstration"),
            "demonstration",
            {name: text(f"squares.show_{name}") for name in ("outlier", "stall")},
            me.view.demonstration,
            lambda name: me.look(demonstration=name),
            label_visibility="collapsed",
        )
        picture.show(analysis)
        if me.view.demonstration == "outlier":
            st.caption(text("squares.wrong_side"))
        else:
            fate = text(f"squares.fate_{squared_error_fate(shown)}")
            st.markdown(f"**{fate}** {text('squares.stall_detail', epochs=EPOCHS)}")
        if shown is not analysis:
            st.caption(text("squares.no_numbers"))
        elif len(analysis.training.y) > MOST_ROWS:
            st.caption(text("squares.sampled", rows=MOST_ROWS))
    with right:
        for name, lines in COMPARISON.items():
            heading = f"**{text(f'squares.model_{name}')}**"
            st.markdown("  \n".join([heading, *(f"${line}$" for line in lines)]))
        st.markdown(text("squares.reason"))
