"""Cross-validation's loss against the penalty, as a Plotly figure."""

from logreg_ui.analysis.cross_validation import Validation
from logreg_ui.figures.template import COLORS, PlotlyFigure
from logreg_ui.language.texts import plain


def validation_figure(validation: Validation) -> PlotlyFigure:
    l2s, mean = validation.l2s, validation.losses.mean(axis=0)
    line = {"mode": "lines", "x": l2s}
    folds = [
        line
        | {
            "y": losses,
            "name": plain("curves.each_fold"),
            "showlegend": fold == 0,
            "legendgroup": "folds",
            "line": {"color": COLORS["muted"], "width": 1},
            "opacity": 0.5,
            "hoverinfo": "skip",
        }
        for fold, losses in enumerate(validation.losses)
    ]
    hover = {"hovertemplate": "l2 = %{x}<br>%{y:.3f}<extra></extra>"}
    average = line | {
        "y": mean,
        "name": plain("curves.average"),
        "line": {"color": COLORS["model"], "width": 3},
    }
    best = {
        "mode": "markers",
        "x": [validation.best],
        "y": [mean.min()],
        "name": plain("curves_scene.best"),
        "marker": {"color": COLORS["best"], "symbol": "star", "size": 16},
    }
    # The greatest penalty all but guesses, and far worse than that is of no interest.
    top = 1.6 * max(mean[-1], mean.min())
    layout = {
        "xaxis": {"title": {"text": plain("curves.penalty")}, "type": "log", "exponentformat": "e"},
        "yaxis": {"title": {"text": plain("curves.loss")}, "range": [0, top]},
        "height": 280,
    }
    return {"data": [*folds, average | hover, best | hover], "layout": layout}
