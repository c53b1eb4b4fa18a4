"""A chart that stands still: Plotly, in the app's own look."""

import streamlit as st

from logreg_ui.figures.template import PlotlyFigure, styled

# The wheel scrolls the page, even over a 3-D scene.
CONFIG = {
    "displaylogo": False,
    "scrollZoom": False,
    "modeBarButtonsToRemove": ["select2d", "lasso2d", "autoScale2d"],
}


def show(figure: PlotlyFigure, key: str, alt: str) -> None:
    """`alt` is the chart's text equivalent. Call this after the page's live figure."""
    st.plotly_chart(styled(figure), key=key, alt=alt, config=CONFIG)
