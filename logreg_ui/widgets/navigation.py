"""The bar at the top of every page. On a phone its links fold into a menu."""

import streamlit as st

from logreg_ui.language.texts import CATALOGUES, text
from logreg_ui.routes import PAGES
from logreg_ui.session.binding import action, workspace
from logreg_ui.widgets import share, shelf


def show(page: str) -> None:
    me = workspace()
    with st.container(key="navigation", horizontal=True, vertical_alignment="center", gap="xsmall"):
        # Both are drawn and the style sheet shows one, since Python cannot see the screen's width.
        with st.container(key="links", horizontal=True, gap=None, wrap=False):
            _links()
        menu = st.popover(
            text(f"page.{page}"),
            icon=":material/menu:",
            size="medium",
            key="menu",
            on_change="rerun",
        )
        if menu.open:
            with menu.container(key="menu-links", gap="xsmall", width=220):
                _links()
        if not me.lesson:
            shelf.way_back()
        share.button()
        for code, catalogue in CATALOGUES.items():
            if code != me.language:
                st.button(
                    catalogue["app"]["language"],
                    icon=":material/language:",
                    size="medium",
                    key=f"language-{code}",
                    on_click=action(setattr, me, "language", code),
                )


def _links() -> None:
    for name, script in PAGES.items():
        st.page_link(script, label=text(f"page.{name}"))
