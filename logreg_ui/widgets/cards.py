"""Buttons with a small picture, such as `figures.thumbnail` makes."""

import base64
from collections.abc import Callable

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from logreg_ui.language.texts import Trusted


def deck(key: str, *, small: bool = False) -> DeltaGenerator:
    """A container that lays its cards out in columns. Small cards are a picture over a title."""
    return st.container(key=f"{'small-' * small}deck-{key}")


def card(
    key: str,
    picture: str,
    title: Trusted,
    line: Trusted | None = None,
    *,
    on_click: Callable[[], None] | None = None,
    chosen: bool = False,
) -> bool:
    """Draw it inside a `deck`. `picture` is SVG. Returns whether it was pressed."""
    image = base64.b64encode(picture.encode()).decode()
    return st.button(
        f"![](data:image/svg+xml;base64,{image}) **{title}** {line or ''}",
        key=f"card-{key}",
        type="primary" if chosen else "secondary",
        width="stretch",
        wrap=True,
        on_click=on_click,
    )
