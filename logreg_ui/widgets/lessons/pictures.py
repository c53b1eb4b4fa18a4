"""An experiment's picture: its page's own, or else the data alone."""

from collections.abc import Collection
from dataclasses import replace
from importlib import import_module

from logreg_core import InputError
from logreg_ui.analysis.analysis import Analysis
from logreg_ui.figures.scatter import data_figure
from logreg_ui.session.binding import workspace
from logreg_ui.widgets import live, waiting
from logreg_ui.work.questions import Experiment


def result(page: str, parts: Collection[str] | None = None) -> None:
    """A page's picture of the work as it stands."""
    # Loaded when asked for, since every page imports this module.
    picture = import_module(f"logreg_ui.widgets.{page}.picture")
    try:
        picture.show(Analysis(workspace().work), only=parts)
    except InputError as error:
        waiting.show_reason(error)


def data_alone(experiment: Experiment) -> None:
    figure = data_figure(Analysis(experiment.work), experiment.view)
    live.show(replace(figure, size="large"), key="data-alone")
