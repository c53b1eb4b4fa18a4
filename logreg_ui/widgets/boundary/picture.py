"""Boundary's picture: flat and live, or as a surface in three dimensions."""

from collections.abc import Collection

import streamlit as st

from logreg_ui.analysis.analysis import Analysis
from logreg_ui.analysis.scores import THRESHOLDS, scores_of, stop_of
from logreg_ui.figures.boundary import boundary_figure
from logreg_ui.figures.scatter import Scatter
from logreg_ui.figures.surface import surface_figure
from logreg_ui.figures.threshold import threshold_figure
from logreg_ui.language.texts import plain, text
from logreg_ui.session.binding import workspace
from logreg_ui.widgets import live, still, waiting


def show(analysis: Analysis, only: Collection[str] | None = None) -> None:
    """The panel is "data"; the controls, "threshold", "equation", "matrix", "scores", "probe"."""
    with waiting.stopping():
        waiting.model(analysis)
    live.show(boundary_figure(analysis, workspace().view), "boundary", only=only)


def show_surface(analysis: Analysis) -> None:
    view, parameters = workspace().view, analysis.model.parameters
    scatter = Scatter.of(analysis, view)
    left, right = st.columns([5, 2])
    with right:
        scores = scores_of(analysis, parameters, view.scored)
        live.show(threshold_figure(analysis, scores, view.threshold), "threshold")
        st.caption(text("boundary.surface_alt"))
        if note := scatter.held_note():
            st.text(note)
    with left:
        figure = surface_figure(scatter, parameters, THRESHOLDS[stop_of(view.threshold)])
        still.show(figure, "surface-chart", plain("boundary.surface_alt"))
