"""Home: what this is, and the way in."""

import streamlit as st

from logreg_core import InputError
from logreg_ui.figures.scatter import home_figure
from logreg_ui.language.texts import text
from logreg_ui.page import open_page
from logreg_ui.routes import PAGES
from logreg_ui.widgets import live

page = open_page("home")
page.heading()
st.markdown(text("home.sentence"))
picture, ways_in = st.columns([3, 2], gap="large")

with ways_in, st.container(key="ways"):
    for number, name in enumerate(list(PAGES)[1:], 1):
        label = f"**{text(f'page.{name}')}** {text(f'home.{name}')}"
        icon = f":material/counter_{number}:"
        st.page_link(PAGES[name], label=label, icon=icon, width="stretch")

with picture:
    try:
        [run] = page.train(page.analysis.work.settings)
        live.show(home_figure(page.analysis, run.parameters[-1]), "home")
    except InputError as error:
        page.explain(error)
