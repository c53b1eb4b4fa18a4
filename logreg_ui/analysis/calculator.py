"""The report's model, asked about one made-up case."""

from typing import NamedTuple

import numpy as np

from logreg_core.numerics.arrays import Array
from logreg_ui.analysis.analysis import Analysis
from logreg_ui.analysis.report import Estimates, Report
from logreg_ui.analysis.slices import dataset_row

STOPS = 81
# Each end of a profile interval is a search of its own.
PROFILE_STOPS = 25


class Curve(NamedTuple):
    """p along one input, with the others as in the case."""

    position: int
    stops: Array
    p: Estimates


def predicted(report: Report, case: dict[int, float]) -> Estimates:
    return report.probabilities(dataset_row(report.analysis, case)[None])


def curve(report: Report, case: dict[int, float], position: int) -> Curve:
    analysis = report.analysis
    if levels := analysis.levels(position):
        stops = np.arange(len(levels), dtype=float)
    else:
        low, high = analysis.extent[position]
        share = np.linspace(0, 1, PROFILE_STOPS if report.kind == "firth" else STOPS)
        stops = min(low, case[position]) * (1 - share) + max(high, case[position]) * share
    cases = np.array([dataset_row(analysis, case | {position: x}) for x in stops])
    return Curve(position, stops, report.probabilities(cases))


def outside(analysis: Analysis, case: dict[int, float]) -> list[int]:
    """The inputs whose value is beyond that of every training row."""
    low, high = analysis.training_extent.T
    return [i for i, x in case.items() if not low[i] <= x <= high[i]]
