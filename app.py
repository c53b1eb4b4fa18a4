"""Home: a model that learns as you watch, and the way in."""

import streamlit as st

from logreg_ui.language.texts import text
from logreg_ui.page import open_page
from logreg_ui.routes import PAGES
from logreg_ui.widgets import home

open_page("home")
with st.container(key="home", horizontal_alignment="center", gap="xsmall"):
    st.title(text("home.title"), anchor=False)
    st.markdown(text("home.sentence"), width="stretch")
    home.show()
    with st.container(key="next", width="content"):
        st.page_link(
            PAGES["sigmoid"],
            label=text("home.next"),
            icon=":material/arrow_forward:",
            icon_position="right",
        )
