"""Too simple, about right, or memorising? Each stop is judged beside the sweep's best one."""

from typing import Literal, NamedTuple

import numpy as np

from logreg_ui.analysis.analysis import Analysis
from logreg_ui.analysis.curve_sweep import Stop, Sweep

Verdict = Literal[
    "separated",
    "partly_separated",
    "unjudged",
    "no_signal",
    "right",
    "right_for_degree",
    "raise_degree",
    "lower_penalty",
    "raise_penalty",
    "lower_degree",
]
# A held-out loss is near the best if it gives up no more than this share of what the best one
# gains over guessing. Differences below the least are never told apart.
NEAR, LEAST = 0.12, 0.01


class Place(NamedTuple):
    degree: int
    penalty: int  # its place among the sweep's


def best_place(sweep: Sweep, degree: int | None = None) -> Place | None:
    """Where the held-out loss is lowest, at one degree or at any."""
    scores = [
        (stop.held_out, Place(each, place))
        for each, stops in sweep.stops.items()
        for place, stop in enumerate(stops)
        if degree in (None, each) and stop.exists and stop.held_out is not None
    ]
    return min(scores)[1] if scores else None


def guessing_loss(analysis: Analysis) -> float:
    """Of giving every row the training rows' share of class 1: on held-out rows, if any."""
    y, held = analysis.data.y, analysis.split.held
    p = y[~held].mean()
    share = y[held].mean() if held.any() else p
    return float(-share * np.log(p) - (1 - share) * np.log(1 - p))


def verdicts(analysis: Analysis, sweep: Sweep, degree: int) -> list[Verdict]:
    """One for each penalty. Any advice leads to a lower held-out loss."""
    stops = sweep.stops[degree]
    best, own = best_place(sweep), best_place(sweep, degree)
    if best is None or own is None:
        return ["unjudged" if stop.exists else _separated(stop) for stop in stops]

    champion = sweep.stops[best.degree][best.penalty]
    gain = guessing_loss(analysis) - _held(champion)
    slack = max(NEAR * gain, LEAST)
    degree_will_do = _held(stops[own.penalty]) <= _held(champion) + slack

    def verdict(place: int, stop: Stop) -> Verdict:
        if not stop.exists:
            return _separated(stop)
        if _held(stop) <= _held(champion) + slack:
            if len(sweep.stops) < len(sweep.analyses):
                return "right_for_degree"
            return "right" if gain > LEAST else "no_signal"
        if not degree_will_do:
            penalty_will_do = _held(stop) <= _held(stops[own.penalty]) + slack
            if best.degree > degree and (penalty_will_do or stop.training > champion.training):
                return "raise_degree"
            if penalty_will_do:
                return "lower_degree"
        return "raise_penalty" if place < own.penalty else "lower_penalty"

    return [verdict(place, stop) for place, stop in enumerate(stops)]


def _separated(stop: Stop) -> Verdict:
    return "separated" if stop.separation == "complete" else "partly_separated"


def _held(stop: Stop) -> float:
    assert stop.held_out is not None
    return stop.held_out
