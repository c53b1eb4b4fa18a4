"""Each input's odds ratios: alone, and adjusted for the other inputs.

An odds ratio compares two cases that differ in one input. Its logarithm is the difference of their
rows times the weights, whether the input is a number, a label or a part of many powers.
"""

from itertools import pairwise
from math import log10
from typing import Literal, NamedTuple

import numpy as np

from logreg_core import InputError, fit
from logreg_core.numerics.arrays import Array, finite, quietly
from logreg_core.summary import summarize
from logreg_ui.analysis.analysis import Analysis
from logreg_ui.analysis.report import Estimates, Report, with_intervals
from logreg_ui.analysis.slices import dataset_row, held_values
from logreg_ui.work.view import View

# A number has one ratio for every step. Groups and curves have one for each pair of values.
Shape = Literal["step", "groups", "curved"]


class Ratio(NamedTuple):
    """In logarithms, because the ratios themselves can be too large for a float."""

    log: float
    ends: tuple[float, float] | None
    firth: bool
    profiled: bool

    @property
    def is_unsure(self) -> bool:
        return self.ends is not None and self.ends[0] <= 0 <= self.ends[1]

    @quietly
    def times(self, step: float) -> "Ratio":
        log, *ends = finite(np.multiply([self.log, *(self.ends or ())], step)).tolist()
        return self._replace(log=log, ends=(ends[0], ends[1]) if ends else None)


class Comparison(NamedTuple):
    """The odds where an input is `to`, over those where it is `start`; as in `Analysis.values`."""

    position: int
    shape: Shape
    start: float
    to: float
    adjusted: Ratio | None = None  # None if the model cannot tell
    alone: Ratio | None = None  # None too if there is no other input


def comparisons(report: Report, view: View) -> list[Comparison]:
    """In the order of the inputs, and for the steps that the user chose."""

    def stepped(each: Comparison) -> Comparison:
        step = step_of(report.analysis, view, each.position)
        adjusted, alone = (ratio and ratio.times(step) for ratio in (each.adjusted, each.alone))
        return each._replace(to=step, adjusted=adjusted, alone=alone)

    found = report.remember("comparisons", lambda: _estimated(report))
    return [stepped(each) if each.shape == "step" else each for each in found]


def step_of(analysis: Analysis, view: View, position: int) -> float:
    """One gram, or one whole share, says little; a step that suits the range says more."""
    tenth = float(np.ptp(analysis.extent[position] / 10)) or 1.0
    suitable = 1.0 if 0.2 <= tenth <= 10 else 10.0 ** round(log10(max(tenth, 1e-300)))
    return dict(view.steps).get(position, suitable)


@quietly
def _estimated(report: Report) -> list[Comparison]:
    analysis = report.analysis
    wanted = [each for i in range(analysis.inputs) for each in _pairs(report, i)]
    if not wanted:
        return []
    typical = held_values(analysis, View())
    rows = np.array([_difference(report, each, typical) for each in wanted])
    adjusted = _ratios(report.combinations(rows), firth=report.kind == "firth")

    found, redundant = [], set(analysis.best.redundant)
    for position, columns in enumerate(report.columns):
        places = [i for i, each in enumerate(wanted) if each.position == position]
        alone = _alone(report, position, rows[places]) if places and analysis.inputs > 1 else []
        # A label that is left out joins the reference, which changes what the others are against.
        lost = any if analysis.is_category(position) else all
        is_lost = lost(column in redundant for column in columns)
        for place, on_its_own in zip(places, alone or [None] * len(places), strict=True):
            with_others = None if is_lost else adjusted[place]
            found.append(wanted[place]._replace(adjusted=with_others, alone=on_its_own))
    return found


def _pairs(report: Report, position: int) -> list[Comparison]:
    analysis = report.analysis
    values = analysis.values(position)[analysis.training.cases]
    low, high = float(values.min()), float(values.max())
    if low == high or not report.columns[position]:
        return []
    if analysis.is_category(position):
        levels = range(1, len(analysis.levels(position)))
        return [Comparison(position, "groups", 0, level) for level in levels]
    if report.is_curved(position):
        low_middle_high = np.quantile(values, [0.1, 0.5, 0.9], method="nearest")
        stops = sorted({float(f"{x:.{analysis.digits - 1}g}") for x in low_middle_high})
        pairs = pairwise(stops if len(stops) > 1 else (low, high))
        return [Comparison(position, "curved", start, to) for start, to in pairs]
    if ((values == low) | (values == high)).all():
        return [Comparison(position, "groups", low, high)]
    return [Comparison(position, "step", 0, 1)]


def _difference(report: Report, each: Comparison, typical: dict[int, float]) -> Array:
    """Of the two cases' rows, with the bias last."""
    analysis = report.analysis
    if each.shape == "curved" or analysis.is_category(each.position):
        cases = [dataset_row(analysis, typical | {each.position: x}) for x in (each.start, each.to)]
        return finite(np.append(np.diff(analysis.features(np.array(cases)), axis=0), 0))
    # Not by subtracting rows, in which a step of 1 can be lost beside a far-away centre.
    row = np.zeros(len(analysis.features.terms) + 1)
    spread = analysis.features.units.spread[analysis.data.inputs[each.position].span.start]
    row[report.columns[each.position]] = (each.to - each.start) / spread
    return finite(row)


def _alone(report: Report, position: int, rows: Array) -> list[Ratio | None]:
    """From a model of this input and its own powers: the best fit, or Firth's if there is none."""
    analysis, settings = report.analysis, report.analysis.work.settings
    span, terms = analysis.data.inputs[position].span, analysis.features.terms
    own = [i for i in report.columns[position] if sum(terms[i][span]) == sum(terms[i])]
    if not own:
        return []
    X, y, rows = analysis.training.X[:, own], analysis.training.y, rows[:, [*own, -1]]
    if report.kind == "penalised":
        best = fit(X, y, l2=settings.l2, standardize=settings.standardize)
        return [*_ratios(Estimates(finite(rows @ np.asarray(best.parameters))), firth=False)]
    for firth in (False, True):
        try:
            summary = summarize(X, y, firth)
        except InputError:
            continue
        return [*_ratios(with_intervals(summary, summary.combinations, rows), firth)]
    return []


def _ratios(estimates: Estimates, firth: bool) -> list[Ratio]:
    logs = estimates.values.tolist()
    ends = [None] * len(logs) if estimates.ends is None else map(tuple, estimates.ends.tolist())
    return [Ratio(*pair, firth, estimates.profiled) for pair in zip(logs, ends, strict=True)]
