"""The row of shapes, and how the chosen one is drawn."""

from functools import cache

import streamlit as st

from logreg_ui.analysis.curve_edits import first_shape, other_shape, redrawn, shape_work
from logreg_ui.figures.thumbnail import thumbnail
from logreg_ui.language.texts import text
from logreg_ui.session.binding import action, bound, workspace
from logreg_ui.widgets import cards
from logreg_ui.work.schema import Shape
from logreg_ui.work.shapes import NAMES

ROWS = (20, 50, 100, 200, 400, 600, 1_000, 2_000)


def show() -> None:
    shape = workspace().work.shape
    with st.container(horizontal=True, vertical_alignment="center", gap="medium"):
        with cards.deck("shapes", small=True):
            for name in NAMES:
                cards.card(
                    f"shape-{name}",
                    _picture(name),
                    text(f"shape.{name}"),
                    on_click=action(_open, name),
                    chosen=shape is not None and shape.name == name,
                )
        if shape:
            _controls(shape)
        else:
            st.markdown(text("curves.invitation"))


@cache
def _picture(name: str) -> str:
    return thumbnail(shape_work(first_shape(name).but(rows=120, noise=0.1)))


def _controls(shape: Shape) -> None:
    st.select_slider(
        text("curves.rows"),
        sorted({*ROWS, shape.rows}),
        shape.rows,
        "{:,}".format,
        **bound("shape-rows", shape.rows, lambda rows: _redraw(rows=rows)),
    )
    st.slider(
        text("curves.noise"),
        0.0,
        1.0,
        shape.noise,
        0.05,
        **bound("shape-noise", shape.noise, lambda noise: _redraw(noise=round(noise, 2))),
    )
    st.button(text("curves.again"), icon=":material/casino:", on_click=action(_draw_again))


def _open(name: str) -> None:
    me = workspace()
    me.open(other_shape(me.work, name))


def _draw_again() -> None:
    if shape := workspace().work.shape:
        _redraw(seed=(shape.seed + 1) % 2**32)


def _redraw(**changes: float) -> None:
    me = workspace()
    if me.work.shape:
        me.open(redrawn(me.work, **changes))
