"""The Gradient page's pictures, without the words around them."""

from collections.abc import Collection

from logreg_ui.analysis.analysis import Analysis
from logreg_ui.analysis.hill import Hill, hill_of
from logreg_ui.analysis.slopes import Place
from logreg_ui.analysis.squares import from_bad_start, with_outlier
from logreg_ui.figures.hill import hill_figure
from logreg_ui.figures.losses import losses_figure
from logreg_ui.figures.squares import outlier_figure, stall_figure
from logreg_ui.language.texts import plain
from logreg_ui.session.binding import workspace
from logreg_ui.widgets import live, still, waiting
from logreg_ui.widgets.fields import fraction, player_handlers
from logreg_ui.work.examples import EXAMPLES


def show(analysis: Analysis, only: Collection[str] | None = None) -> None:
    """The picture of the current topic. One that has no live picture shows the hill.

    The hill's parts are parameter, readouts, rate and step; the loss's are curves, bars, player
    and sum; the far-away row's is slider.
    """
    view = workspace().view
    analysis.check_trainable()
    if view.topic == "loss":
        [run] = waiting.train(analysis, analysis.work.settings)
        live.show(
            losses_figure(analysis, run, view.epoch), "losses", player_handlers(run.epochs), only
        )
    elif view.topic != "squares":
        place = paused_place(analysis)
        with waiting.working():
            figure = hill_figure(place, _hill(place))
        live.show(figure, "hill", {"step": _step, "rate": _set_rate}, only)
    elif view.demonstration == "outlier":
        tried = with_numbers(analysis)
        live.show(outlier_figure(tried, with_outlier(tried), view.outlier), "outlier", only=only)
    else:
        tried = with_numbers(analysis)
        still.show(stall_figure(tried, from_bad_start(tried)), "stall", plain("squares.stall_alt"))


def paused_place(analysis: Analysis) -> Place:
    analysis.check_trainable()
    if (epoch := workspace().view.epoch) != 0:
        waiting.train(analysis, analysis.work.settings)
    return Place.at(analysis, epoch)


def with_numbers(analysis: Analysis) -> Analysis:
    """A label cannot be moved far away, so a table of labels gives way to the seven students."""
    return analysis if analysis.numeric else Analysis(EXAMPLES["seven"])


def _hill(place: Place) -> Hill:
    view = workspace().view
    return hill_of(place, view.hill_weight, view.ball)


def _step() -> None:
    me = workspace()
    hill = _hill(Place.at(Analysis(me.work), me.view.epoch))
    me.look(ball=float(hill.stops.landing[hill.ball]))


def _set_rate(text: str) -> None:
    workspace().adjust(rate=fraction(text))
