"""The live figure of the Curves page."""

from collections.abc import Collection

from logreg_ui.analysis.analysis import Analysis
from logreg_ui.analysis.curve_edits import with_curve
from logreg_ui.analysis.curve_sweep import sweep
from logreg_ui.figures.curves import curves_figure
from logreg_ui.session.binding import workspace
from logreg_ui.widgets import live, waiting
from logreg_ui.widgets.model_choices import hold_out


def show(analysis: Analysis, only: Collection[str] | None = None) -> None:
    """Panels: data, losses, weights. Controls: degree, penalty, readouts, verdict."""
    with waiting.stopping(), waiting.working():
        figure = curves_figure(analysis, workspace().view, sweep(analysis))
    live.show(figure, "curves", {"bend": bend, "hold_out": lambda: hold_out(kind="random")}, only)


def bend(degree: int, l2: float) -> None:
    workspace().revise(lambda work: with_curve(work, degree, l2))
