"""Twelve questions, in teaching order. Their words are `lesson_<name>` in the catalogue."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from logreg_core import Run, predict, probability
from logreg_core.inspection import measure, worked_step
from logreg_ui.analysis.analysis import Analysis
from logreg_ui.analysis.predictions import predict_new_rows
from logreg_ui.figures.squares import as_hours, cut_offs, from_bad_start, with_outlier
from logreg_ui.language.numbers import fixed, number
from logreg_ui.language.texts import Trusted
from logreg_ui.work.examples import EXAMPLES
from logreg_ui.work.schema import View, Work, blank_like

Figures = dict[str, Any]


@dataclass(frozen=True)
class Lesson:
    page: str
    work: Work
    answer: int  # which of its three choices is right
    figures: Callable[[Analysis], Figures]  # the numbers in its explanation
    view: View = field(default_factory=View)


def _example(name: str, **settings: Any) -> Work:
    work = EXAMPLES[name]
    return work.but(settings=work.settings.but(**settings))


def _run(analysis: Analysis, **changes: Any) -> Run:
    return analysis.run(analysis.work.settings.but(**changes))


def _line(analysis: Analysis) -> Figures:
    hours, models = as_hours(analysis), with_outlier(analysis)
    cuts = np.concatenate([cut_offs(hours, *models[0]), cut_offs(hours, *models[-1])])
    names = ("line_before", "curve_before", "line_after", "curve_after")
    return {name: fixed(cut, 2) for name, cut in zip(names, cuts, strict=True)}


def _a_and_b(_: Analysis) -> Figures:
    curves = {"before": (1, -7), "steeper": (2, -7), "raised": (1, -5)}
    return {name: -b / a for name, (a, b) in curves.items()}


def _odds(analysis: Analysis) -> Figures:
    a, b = _best(analysis)
    hours = np.array([2.0, 7.0, 12.0])
    gains = 100 * (probability(hours + 1, [a], b) - probability(hours, [a], b))
    return {"ratio": fixed(np.exp(a), 2)} | {
        f"at{hour:.0f}": fixed(gain, 1) for hour, gain in zip(hours, gains, strict=True)
    }


def _epoch(analysis: Analysis) -> Figures:
    run = analysis.run()
    slope_a, slope_b = worked_step(run, analysis.data.X, analysis.data.y, 0).gradient
    values = {"slope_a": slope_a, "slope_b": slope_b, "a": run.weights[1, 0]}
    values |= {"before": run.loss[0], "after": run.loss[1]}
    return {name: fixed(value) for name, value in values.items()}


def _accuracy(analysis: Analysis) -> Figures:
    run = analysis.run()
    early, late = measure(run, analysis.data.X, analysis.data.y, np.array([100, run.epochs])).right
    losses = {"early_loss": fixed(run.loss[100]), "late_loss": fixed(run.loss[-1])}
    return losses | {"early_right": int(early), "late_right": int(late), "rows": analysis.rows}


def _rate(analysis: Analysis) -> Figures:
    slow, good, fast = (_run(analysis, rate=rate) for rate in (0.01, 0.1, 0.5))
    values = {"slow": slow.loss[-1], "good": good.loss[-1], "best": good.best.loss or 0}
    values |= {"low": fast.loss[-2:].min(), "high": fast.loss[-2:].max()}
    return {name: fixed(value, 4) for name, value in values.items()}


def _standardize(analysis: Analysis) -> Figures:
    raw, scaled = analysis.run(), _run(analysis, standardize=True)
    arrival = np.argmax(scaled.loss - (scaled.best.loss or 0) < 0.001)
    return {
        "low": fixed(raw.loss[-2:].min()),
        "high": fixed(raw.loss[-2:].max()),
        "epoch": int(arrival),
    }


def _finished(analysis: Analysis) -> Figures:
    studies = {"seven": analysis, "surprise": Analysis(EXAMPLES["surprise"])}
    return {
        f"{name}_{length}": number(_run(each, epochs=epochs).weights[-1, 0], 3)
        for name, each in studies.items()
        for length, epochs in (("short", 2_000), ("long", 20_000))
    }


def _squared(analysis: Analysis) -> Figures:
    cross_entropy, squared = map(as_hours(analysis).right, from_bad_start(analysis))
    return {"cross_entropy": cross_entropy, "squared": squared, "rows": analysis.rows}


def _two_rows(analysis: Analysis) -> Figures:
    def verdicts(each: Analysis) -> Trusted:
        end = each.run().parameters[-1]
        new = [row.values for row in predict_new_rows(each, end)[0]]
        return Trusted(" ".join(str(int(label)) for label in predict(new, end[:-1], end[-1])))

    changed = Analysis(analysis.work.but(table=EXAMPLES["nine_two_fail"].table))
    return {"before": verdicts(analysis), "after": verdicts(changed)}


def _penalty(analysis: Analysis) -> Figures:
    penalised = _run(analysis, l2=1 / analysis.rows)
    return {
        "plain": fixed(analysis.run().weights[-1, 0]),
        "penalised": fixed(penalised.weights[-1, 0]),
    }


def _outside(analysis: Analysis) -> Figures:
    a, b = analysis.run().parameters[-1]
    return {"p": fixed(probability([31], [a], b)[0], 4), "coldest": analysis.extent[0, 0]}


def _best(analysis: Analysis) -> tuple[float, float]:
    parameters = analysis.best_on(0).parameters
    assert parameters is not None, "this lesson's data has a best fit"
    return float(parameters[0]), float(parameters[1])


_SEVEN, _CHALLENGER = EXAMPLES["seven"], EXAMPLES["challenger"]
_SURPRISE = _example("surprise", epochs=2_000)
_AT_BEST = View(curve=_best(Analysis(_SURPRISE)), overlays=("bracket",), bracket=2)

LESSONS = {
    "line": Lesson("gradient", _SEVEN, 0, _line, View(topic="squares")),
    "a_and_b": Lesson("sigmoid", _SEVEN, 0, _a_and_b, View(curve=(1, -7), overlays=())),
    "odds": Lesson("sigmoid", _SURPRISE, 1, _odds, _AT_BEST),
    "epoch": Lesson("gradient", _SEVEN, 0, _epoch, View(topic="step")),
    "accuracy": Lesson("descent", _SURPRISE, 2, _accuracy, View(epoch=100)),
    "rate": Lesson("descent", _SURPRISE, 1, _rate),
    "standardize": Lesson("descent", _example("surprise", rate=0.5, epochs=2_000), 2, _standardize),
    "finished": Lesson("descent", _SEVEN, 1, _finished, View(epoch=None)),
    "squared": Lesson(
        "gradient", _SEVEN, 0, _squared, View(topic="squares", demonstration="stall")
    ),
    "two_rows": Lesson("boundary", EXAMPLES["nine"], 2, _two_rows),
    "penalty": Lesson("descent", EXAMPLES["surprise"], 0, _penalty, View(epoch=None)),
    "outside": Lesson(
        "boundary", _CHALLENGER.but(new_rows=blank_like(_CHALLENGER.table)), 2, _outside
    ),
}
