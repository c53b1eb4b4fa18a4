"""What the rows themselves show on a slice: how many share a place, and their shares of class 1."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from logreg_core.numerics.arrays import Array
from logreg_ui.analysis.analysis import Analysis
from logreg_ui.analysis.cache import remember
from logreg_ui.analysis.slices import Slice

MOST_BINS = 10
LEAST_IN_BIN = 12
FEW_PLACES = 200


class Drawn(NamedTuple):
    cases: NDArray[np.intp]
    counts: NDArray[np.intp]  # of all the cases of the same class at the same place


class Shares(NamedTuple):
    """One entry for each bin that has rows."""

    x: Array
    positives: Array
    rows: NDArray[np.intp]


def drawn(analysis: Analysis, shown: Slice) -> Drawn:
    placing = tuple(position for position in (shown.across, shown.up) if position is not None)

    def count() -> Drawn:
        place = analysis.data.y
        for position in placing:
            place = place * analysis.rows + np.unique_inverse(analysis.values(position))[1]
        _, firsts, pile, counts = np.unique_all(place)
        cases = analysis.sample()
        # Where the places are few, the sample must not miss a rare one.
        if len(firsts) <= FEW_PLACES:
            cases = np.union1d(cases, np.delete(firsts, pile[cases]))
        return Drawn(cases, counts[pile[cases]])

    return remember(("drawn", analysis.key, placing), count)


def shares(analysis: Analysis, shown: Slice) -> list[Shares]:
    """For each curve: a bin for each label, or bins of about equal numbers of rows."""

    def count() -> list[Shares]:
        x, y = analysis.values(shown.across), analysis.data.y
        group = np.zeros(len(x)) if shown.group is None else analysis.values(shown.group)
        members = (group == curve for curve in range(len(shown.matrix)))
        return [_binned(x[mine], y[mine], bool(shown.basis.levels)) for mine in members]

    return remember(("shares", analysis.key, shown.across, shown.group), count)


def _binned(x: Array, y: NDArray[np.int64], by_label: bool) -> Shares:
    bins = min(max(len(x) // LEAST_IN_BIN, 1), MOST_BINS)
    edges = np.unique(x)
    if len(edges) > bins and not by_label:
        edges = np.sort(x)[np.arange(bins) * len(x) // bins]
    place = np.unique_inverse(np.searchsorted(edges, x, side="right"))[1]
    rows = np.bincount(place)
    middles, positives = np.array([np.bincount(place, x / rows[place]), np.bincount(place, y)])
    return Shares(middles, positives, rows)
