"""Evaluate's picture: one threshold moving three things, or the calibration chart."""

from collections.abc import Collection

import streamlit as st

from logreg_core import loss
from logreg_ui.analysis.analysis import Analysis
from logreg_ui.analysis.scores import scores_of
from logreg_ui.figures.evaluate import calibration_figure, evaluate_figure
from logreg_ui.language.numbers import fixed
from logreg_ui.language.texts import plain, text
from logreg_ui.session.binding import workspace
from logreg_ui.widgets import live, still, waiting


def show(analysis: Analysis, only: Collection[str] | None = None) -> None:
    """The panels are "histogram" and "roc". The controls are "threshold", "matrix", "scores"."""
    with waiting.stopping():
        waiting.model(analysis)
    live.show(evaluate_figure(analysis, workspace().view), "evaluate", only=only)


def show_calibration(analysis: Analysis) -> None:
    parameters = analysis.model.parameters
    scores = scores_of(analysis, parameters, workspace().view.scored)
    left, right = st.columns([3, 2], vertical_alignment="center")
    with left:
        figure = calibration_figure(analysis, scores)
        still.show(figure, "calibration", plain("evaluate.calibration_is"))
    # From z, as on the other pages: a p that has been rounded to 0 would understate the loss.
    X, y, _ = analysis.scored(scores.of)[1]
    brier, mean = fixed(scores.evaluation.brier), fixed(loss(X, y, parameters[:-1], parameters[-1]))
    source = text(f"cut.of_{scores.of}", rows=scores.rows)
    right.markdown(text("evaluate.calibration_is"))
    right.markdown(text("evaluate.proper_scores", brier=brier, loss=mean, source=source))
