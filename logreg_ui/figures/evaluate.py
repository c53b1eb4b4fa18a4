"""The two classes' scores, and the curves that the threshold travels along."""

from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray

from logreg_core.evaluation import Evaluation
from logreg_ui.analysis.analysis import Analysis
from logreg_ui.analysis.scores import Scores, cheapest_stop, scores_of
from logreg_ui.figures.arrays import narrow
from logreg_ui.figures.chart import Axis, KeyItem, Panel, probability_axis, round_step
from logreg_ui.figures.marks import Line, Mark, Note
from logreg_ui.figures.template import COLORS, PlotlyFigure, inert
from logreg_ui.figures.threshold import Cut, ThresholdFigure, cut_words
from logreg_ui.language.numbers import fixed
from logreg_ui.language.texts import plain, words
from logreg_ui.work.view import View

# So many of the slider's stops make one bar, so that the counts give the bars exactly.
STOPS_IN_BAR = 5
CURVE_STEPS = 400


@dataclass(frozen=True, kw_only=True)
class EvaluateFigure(ThresholdFigure):
    scene = "evaluate"
    stops_in_bar: int
    is_roc: bool
    commonest: int
    baseline_right: int
    auc: float | None
    # The stop that costs least, once a miss has a cost.
    cheapest: int | None


def evaluate_figure(analysis: Analysis, view: View) -> EvaluateFigure:
    parameters = analysis.model.parameters
    scores = scores_of(analysis, parameters, view.scored)
    curve = _precision_recall if view.score_curve == "precision_recall" else _roc
    cost, commonest = view.miss_cost, analysis.class_name(scores.commonest)
    return EvaluateFigure(
        name="evaluation",
        panels=[_histogram(analysis, scores), curve(scores.evaluation)],
        cut=Cut.of(scores, view.threshold),
        stops_in_bar=STOPS_IN_BAR,
        is_roc=curve is _roc,
        commonest=scores.commonest,
        baseline_right=scores.baseline_right,
        auc=scores.evaluation.auc,
        cheapest=None if cost is None else cheapest_stop(analysis, parameters, cost),
        words=cut_words(analysis)
        | words("judge")
        | {name: plain(f"judge.{name}", label=commonest) for name in ("baseline_is", "no_better")},
    )


def _histogram(analysis: Analysis, scores: Scores) -> Panel:
    """Class 1 stands up and class 0 hangs down, each in shares of itself: a rare one shows too."""
    totals = np.array([scores.evaluation.positives, scores.evaluation.negatives])
    reached = np.vstack([totals, scores.counts[STOPS_IN_BAR - 1 :: STOPS_IN_BAR, :2], [0, 0]])
    tallest = float((-np.diff(reached, axis=0) / np.maximum(totals, 1)).max())
    step = round_step(tallest / 2.5)
    ticks = [(i * step, f"{abs(i) * step:.0%}") for i in range(-3, 4) if abs(i) * step <= 1]
    across = probability_axis(plain("chart.probability_of", label=analysis.class_name(1)))
    return Panel(
        name="histogram",
        x=replace(across, range=(-0.02, 1.02)),
        y=Axis(label=plain("judge.share"), range=(-1.3 * tallest, 1.3 * tallest), ticks=ticks),
        marks=[Line(x=[-1, 2], y=[0, 0], color="muted", width=1)],
        alt=plain("judge.histogram_alt", ones=int(totals[0]), zeros=int(totals[1])),
        tab=plain("judge.histogram"),
        key=[
            KeyItem(label=analysis.class_name(1), shape="square", color="class1"),
            KeyItem(label=analysis.class_name(0), shape="square", color="class0"),
        ],
    )


def _roc(evaluation: Evaluation) -> Panel:
    marks: list[Mark] = [_chance([0, 1])]
    if evaluation.roc:
        x, y = (narrow(rates[_kept(evaluation)]) for rates in evaluation.roc)
        marks.append(Line(x=x, y=y))
    return _curve_panel("roc", marks, evaluation.auc)


def _precision_recall(evaluation: Evaluation) -> Panel:
    marks: list[Mark] = [
        _chance([evaluation.positives / (evaluation.positives + evaluation.negatives)] * 2)
    ]
    if evaluation.precision_recall:
        precision, recall = (
            each[_kept(evaluation)[1:] - 1] for each in evaluation.precision_recall
        )
        # Steps, as average precision counts them: a slope between two points cannot be had.
        x = np.append(0, recall).repeat(2)[1:-1]
        marks.append(Line(x=narrow(x), y=narrow(precision.repeat(2))))
    return _curve_panel("precision_recall", marks, evaluation.average_precision)


def _kept(evaluation: Evaluation) -> NDArray[np.intp]:
    """Enough of a curve's points to draw it within a pixel: those at each end of a short step."""
    found, alarms = evaluation.true_positives, evaluation.false_positives
    step = (CURVE_STEPS / 2 * (found / max(found[-1], 1) + alarms / max(alarms[-1], 1))).astype(int)
    changes = np.flatnonzero(np.diff(step))
    return np.unique(np.concatenate([[0, len(step) - 1], changes, changes + 1]))


def _chance(heights: list[float]) -> Line:
    label = plain("judge.chance")
    return Line(
        x=[0, 1], y=heights, color="muted", width=1.5, dash=[4, 4], label=label, along=1, dy=30
    )


def _curve_panel(kind: str, marks: list[Mark], area: float | None) -> Panel:
    x, y = (
        replace(probability_axis(plain(f"judge.{kind}_{side}")), range=(-0.04, 1.04))
        for side in "xy"
    )
    title = plain(f"judge.{kind}")
    if area is None:
        alt = plain("judge.one_class")
        return Panel(name="roc", x=x, y=y, marks=[Note(label=alt)], alt=alt, title=title)
    note = plain(f"judge.{kind}_area", area=fixed(area))
    return Panel(
        name="roc",
        x=x,
        y=y,
        marks=marks,
        alt=f"{title}. {note}",
        title=title,
        note=note if kind != "roc" else None,
    )


def calibration_figure(analysis: Analysis, scores: Scores) -> PlotlyFigure:
    predicted, observed, rows = scores.evaluation.calibration()
    ideal = {
        "x": [0, 1],
        "y": [0, 1],
        "mode": "lines",
        "line": {"color": COLORS["muted"], "dash": "dash", "width": 1.5},
        "name": plain("judge.calibrated"),
        "hoverinfo": "skip",
    }
    bins = {
        "x": predicted,
        "y": observed,
        "mode": "lines+markers",
        "line": {"color": COLORS["model"], "width": 1.5},
        "marker": {"size": 8 + 14 * np.sqrt(rows / rows.max())},
        "name": plain(f"cut.of_{scores.of}", rows=scores.rows),
        "text": [
            plain("judge.bin", rows=count, p=fixed(p), share=fixed(share))
            for count, p, share in zip(rows.tolist(), predicted, observed, strict=True)
        ],
        "hoverinfo": "text",
    }
    titles = plain("judge.mean_p"), plain("judge.observed", label=analysis.class_name(1))
    x, y = ({"title": {"text": inert(title)}, "range": [-0.04, 1.06]} for title in titles)
    return {"data": [ideal, bins], "layout": {"xaxis": x, "yaxis": y, "height": 390}}
