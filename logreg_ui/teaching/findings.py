"""The numbers in each lesson's explanation, worked out from its experiment."""

import numpy as np

from logreg_core import evaluate, predict, probability
from logreg_core.evaluation import Evaluation
from logreg_core.inspection import measure, worked_step
from logreg_ui.analysis.analysis import Analysis
from logreg_ui.analysis.curve_sweep import sweep
from logreg_ui.analysis.squares import as_hours, cut_offs, from_bad_start, with_outlier
from logreg_ui.language.numbers import fixed
from logreg_ui.language.trusted import Trusted
from logreg_ui.work.examples import EXAMPLES

Numbers = dict[str, Trusted | int | float]


def line(analysis: Analysis) -> Numbers:
    hours, models = as_hours(analysis), with_outlier(analysis)
    (before, _), (after, curve) = cut_offs(hours, *models[0]), cut_offs(hours, *models[-1])
    return _fixed(2, before=before, after=after) | _fixed(0, curve=curve)


def a_and_b(_: Analysis) -> Numbers:
    curves = {"before": (1, -7), "steeper": (2, -7), "raised": (1, -5)}
    return {name: -b / a for name, (a, b) in curves.items()}


def odds(analysis: Analysis) -> Numbers:
    a, b = Analysis(analysis.work.but(result="best")).model.parameters
    hours = np.array([2.0, 7.0, 12.0])
    at2, at7, at12 = 100 * (probability(hours + 1, [a], b) - probability(hours, [a], b))
    return _fixed(2, ratio=np.exp(a)) | _fixed(1, at2=at2, at7=at7, at12=at12)


def epoch(analysis: Analysis, _after: Analysis) -> Numbers:
    run = analysis.run()
    slope = worked_step(run, analysis.training.X, analysis.training.y, 0).gradient[0]
    found = _fixed(3, slope=slope, a=run.weights[1, 0], before=run.loss[0], after=run.loss[1])
    return found | {"rate": analysis.work.settings.rate}


def accuracy(analysis: Analysis) -> Numbers:
    run, (X, y, _) = analysis.run(), analysis.training
    early, late = measure(run, X, y, [100, run.epochs]).right.tolist()
    losses = _fixed(3, early_loss=run.loss[100], late_loss=run.loss[-1])
    return losses | {"early_right": early, "late_right": late, "rows": analysis.rows}


def squared(analysis: Analysis) -> Numbers:
    cross_entropy, squares = map(as_hours(analysis).right, from_bad_start(analysis))
    return {"cross_entropy": cross_entropy, "squared": squares, "rows": analysis.rows}


def rate(analysis: Analysis) -> Numbers:
    good, slow, fast = map(analysis.run, analysis.race())
    low, high = np.sort(fast.loss[-2:])
    best = good.best.loss or 0
    return _fixed(4, slow=slow.loss[-1], good=good.loss[-1], best=best, low=low, high=high)


def standardize(raw: Analysis, scaled: Analysis) -> Numbers:
    low, high = np.sort(raw.run().loss[-2:])
    arrival = np.argmax(scaled.run().loss - (scaled.best.loss or 0) < 0.001)
    return _fixed(3, low=low, high=high) | {"epoch": int(arrival)}


def batches(whole: Analysis, single: Analysis) -> Numbers:
    smooth, noisy = whole.run().loss, single.run().loss
    low, high = noisy[-100:].min(), noisy[-100:].max()
    losses = _fixed(3, whole=smooth[1], single=noisy[1], end=smooth[-1], low=low, high=high)
    return losses | {"rows": whole.rows}


def finished(short: Analysis, long: Analysis) -> Numbers:
    surprise = Analysis(EXAMPLES["surprise"].but(result="best"))
    runs = {"short": short, "long": long, "surprise": surprise}
    return _fixed(3, **{name: each.model.parameters[0] for name, each in runs.items()})


def threshold(analysis: Analysis) -> Numbers:
    (_, alarms, misses, _), (_, fewer, more, _) = _scores(analysis).counts([0.5, 0.8]).tolist()
    return {"alarms": alarms, "misses": misses, "fewer": fewer, "more": more}


def rare(analysis: Analysis) -> Numbers:
    scores = _scores(analysis)
    usual, low = scores.counts([0.5, 0.05]).tolist()
    return {
        "found": usual[0],
        "rare": scores.positives,
        "found_low": low[0],
        **_fixed(
            0,
            accuracy=100 * (usual[0] + usual[3]) / analysis.rows,
            baseline=100 * scores.negatives / analysis.rows,
            accuracy_low=100 * (low[0] + low[3]) / analysis.rows,
        ),
    }


def roc(analysis: Analysis) -> Numbers:
    scores = _scores(analysis)
    (found, alarms, _, _), (found_high, alarms_high, _, _) = scores.counts([0.5, 0.9]).tolist()
    counts = {
        "found": found,
        "alarms": alarms,
        "found_high": found_high,
        "alarms_high": alarms_high,
    }
    return _fixed(3, auc=scores.auc or 0) | counts


def overfitting(analysis: Analysis) -> Numbers:
    swept = sweep(analysis)
    here = swept.l2s.index(analysis.work.settings.l2)
    straight, ring, wiggly = (swept.stops[degree][here] for degree in (1, 2, 6))
    return _fixed(
        3,
        first=straight.training,
        last=wiggly.training,
        straight=straight.held_out or 0,
        ring=ring.held_out or 0,
        wiggly=wiggly.held_out or 0,
    )


def regularisation(analysis: Analysis) -> Numbers:
    swept = sweep(analysis)
    losses = [stop.held_out or 0 for stop in swept.stops[analysis.work.degree]]
    start, best = swept.l2s.index(analysis.work.settings.l2), int(np.argmin(losses))
    found = _fixed(3, start=losses[start], best=losses[best], end=losses[-1])
    return found | {
        "start_l2": swept.l2s[start],
        "best_l2": swept.l2s[best],
        "end_l2": swept.l2s[-1],
    }


def penalty(plain: Analysis, penalised: Analysis) -> Numbers:
    return _fixed(3, plain=plain.model.parameters[0], penalised=penalised.model.parameters[0])


def two_rows(before: Analysis, after: Analysis) -> Numbers:
    new = before.work.new_rows
    X = np.array([new.column(column) for column in before.work.inputs], dtype=float).T

    def verdicts(analysis: Analysis) -> Trusted:
        *weights, bias = analysis.model.parameters
        return Trusted(" ".join(str(int(label)) for label in predict(X, weights, bias)))

    return {"before": verdicts(before), "after": verdicts(after)}


def outside(analysis: Analysis) -> Numbers:
    a, b = analysis.model.parameters
    return _fixed(4, p=probability([31], [a], b)[0]) | {"coldest": float(analysis.extent[0, 0])}


def confounding(alone: Analysis, adjusted: Analysis) -> Numbers:
    ratios = (np.exp(each.model.parameters[0]) for each in (alone, adjusted))
    return _fixed(2, **dict(zip(("alone", "adjusted"), ratios, strict=True)))


def _scores(analysis: Analysis) -> Evaluation:
    return evaluate(analysis.training.probabilities(analysis.model.parameters), analysis.training.y)


def _fixed(places: int, **values: float) -> Numbers:
    return {name: fixed(float(value), places) for name, value in values.items()}
