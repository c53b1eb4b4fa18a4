"""The derivation, a step at a time, each with the user's own numbers."""

import streamlit as st

from logreg_ui.analysis.analysis import Analysis
from logreg_ui.language.texts import Trusted, text
from logreg_ui.session.binding import action, workspace
from logreg_ui.teaching.arithmetic import OF_ALL_ROWS, in_numbers
from logreg_ui.teaching.derivation import steps
from logreg_ui.widgets.gradient import notes
from logreg_ui.widgets.gradient.picture import paused_place


def show(analysis: Analysis) -> None:
    place, is_penalised = paused_place(analysis), analysis.work.settings.l2 > 0
    formulas = steps(analysis.features.terms, is_penalised)
    names = list(formulas)
    current = min(workspace().view.step, len(names) - 1)
    name = names[current]
    now, earlier = st.columns([3, 2], gap="large")
    with now:
        _buttons(current, len(names))
        with st.container(border=True):
            sentence: str = text(f"derivation.{name}", weight=Trusted(analysis.symbols[0]))
            if is_penalised and name in ("loss", "result"):
                sentence += " " + text(f"derivation.{name}_penalty")
            st.markdown(sentence)
            for formula in formulas[name]:
                st.latex(formula)
        if lines := in_numbers(place)[name]:
            row = int(analysis.data.rows[analysis.training.cases[0]]) + 1
            rows = "all_rows" if name in OF_ALL_ROWS else "first_row"
            st.markdown(
                "  \n".join([text(f"derivation.{rows}", epoch=place.epoch, row=row), *lines])
            )
            notes.symbols(analysis)
    if current:
        earlier.caption(text("derivation.so_far"))
        written = (
            " ".join(rf"$\displaystyle {formula} \quad$" for formula in formulas[each])
            for each in names[:current]
        )
        earlier.markdown("\n\n".join(f"{i}. {line}" for i, line in enumerate(written, 1)))


def _buttons(current: int, count: int) -> None:
    back, on = (action(workspace().look, step=current + by) for by in (-1, 1))
    with st.container(horizontal=True, vertical_alignment="center"):
        st.button(text("derivation.back"), disabled=current == 0, on_click=back)
        st.button(
            text("derivation.next"), type="primary", disabled=current == count - 1, on_click=on
        )
        st.markdown(text("derivation.place", place=current + 1, steps=count))
