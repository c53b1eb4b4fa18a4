"""The forest plot: each input's odds ratio alone, beside the one adjusted for the others."""

from collections.abc import Collection

import streamlit as st

from logreg_ui.analysis.analysis import Analysis
from logreg_ui.analysis.odds_ratios import comparisons
from logreg_ui.analysis.report import Report
from logreg_ui.analysis.report_words import legend
from logreg_ui.figures.forest import forest, forest_figure
from logreg_ui.language.texts import plain, text
from logreg_ui.session.binding import workspace
from logreg_ui.widgets import still, waiting


def show(analysis: Analysis, only: Collection[str] | None = None) -> None:
    """The plot is always drawn. The one other part is `legend`, a line on how to read it."""
    analysis.check_trainable()
    with waiting.working():
        found = comparisons(Report(analysis), workspace().view)
    plot = forest(analysis, found)
    if not plot.rows:
        return
    readings = (
        f"{', '.join(plot.rows[round(mark.row)])}, {series.name}: {mark.label}"
        for series in plot.series
        for mark in series.marks
    )
    still.show(forest_figure(plot), "forest", plain("forest.alt", ratios="; ".join(readings)))
    if only is None or "legend" in only:
        st.caption(legend(found, text))
