"""The exact fit at every stop of the Degree and Penalty sliders."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from typing import NamedTuple

import numpy as np

from logreg_core import InputError, fit
from logreg_core.cost import fit_seconds
from logreg_core.curves import penalty_path
from logreg_core.numerics.arrays import Array, finite, quietly
from logreg_core.numerics.objective import Objective
from logreg_core.numerics.scaling import training_units
from logreg_core.numerics.separation import Separation
from logreg_ui.analysis.analysis import Analysis, Rows
from logreg_ui.analysis.cache import remember
from logreg_ui.analysis.curve_edits import at_degree
from logreg_ui.analysis.turns import taking_turns
from logreg_ui.work.schema import HIGHEST_DEGREE

# Five round numbers to each power of ten, from 0.000001 to 10.
PENALTIES = tuple(float(f"{m}e{e}") for e in range(-6, 2) for m in (1, 1.5, 2.5, 4, 6))[:-4]
FEW_PENALTIES = PENALTIES[::5]
SWEEP_SECONDS = 0.3
# What a stop costs, as a share of a fit from scratch. Closer stops start each other better.
STOP_COST = {PENALTIES: 0.08, FEW_PENALTIES: 0.2}


class Stop(NamedTuple):
    parameters: Array
    weights: Array  # as the penalty sees them
    training: float  # the losses, without the penalty
    held_out: float | None
    # Unless "none", there is no best fit, and this is only a boundary that separates the rows.
    separation: Separation

    @property
    def exists(self) -> bool:
        return self.separation == "none"


class Sweep(NamedTuple):
    l2s: tuple[float, ...]  # rising; the work's own is among them
    analyses: dict[int, Analysis]  # of each degree that the inputs allow
    stops: dict[int, list[Stop]]  # of each degree that was affordable, one for each penalty


def sweep(analysis: Analysis) -> Sweep:
    """On a large table there are fewer penalties, and then only the work's own degree."""
    work, analyses = analysis.work, _allowed_degrees(analysis)
    degrees, penalties = [work.degree], FEW_PENALTIES
    for stops in (FEW_PENALTIES, PENALTIES):
        if sum(path_seconds(each, stops) for each in analyses.values()) <= SWEEP_SECONDS:
            degrees, penalties = list(analyses), stops
    l2s = tuple(sorted({0.0, *penalties, work.settings.l2}))
    found = {}
    for degree in degrees:
        try:
            found[degree] = _stops(analyses[degree], penalties, l2s)
        except InputError:
            # Another degree's trouble is told if the user goes there.
            if degree == work.degree:
                raise
    return Sweep(l2s, analyses, found)


def path_seconds(analysis: Analysis, penalties: tuple[float, ...]) -> float:
    fits = 1 + len(penalties) * STOP_COST[penalties]
    return fits * fit_seconds(analysis.rows, len(analysis.features.terms))


def _allowed_degrees(analysis: Analysis) -> dict[int, Analysis]:
    work, allowed = analysis.work, {}
    for degree in range(1, (HIGHEST_DEGREE if analysis.numeric else work.degree) + 1):
        each = analysis if degree == work.degree else Analysis(at_degree(work, degree))
        with suppress(InputError):  # too many terms
            if each.features.terms or each is analysis:
                allowed[degree] = each
    return allowed


def _stops(analysis: Analysis, penalties: tuple[float, ...], l2s: Sequence[float]) -> list[Stop]:
    """The work's own penalty is fitted apart, so that the others are shared by every visitor."""
    key = ("curve", analysis.key, analysis.work.settings.standardize)
    found = dict(remember((key, penalties), lambda: _fitted(analysis, (0.0, *penalties))))
    for own in set(l2s) - set(found):
        found |= remember((key, own), partial(_fitted, analysis, (own,)))
    return [found[l2] for l2 in l2s]


@quietly
def _fitted(analysis: Analysis, l2s: Sequence[float]) -> dict[float, Stop]:
    """Only the first penalty may be 0."""
    analysis.check_trainable()
    (X, y, _), standardize = analysis.training, analysis.work.settings.standardize
    with taking_turns() as progress:
        path = penalty_path(
            X, y, [l2 for l2 in l2s if l2], standardize=standardize, progress=progress
        )
        separations: list[Separation] = ["none"] * len(l2s)
        if l2s[0] == 0:
            plain = fit(X, y)
            separations[0] = plain.separation
            path = np.vstack([plain.usable, path])
    weights = finite(training_units(X, standardize).from_data(path))[:, :-1]
    training = losses(analysis.training, path).tolist()
    held = losses(analysis.held_out, path).tolist() if analysis.held_out else [None] * len(path)
    return dict(zip(l2s, map(Stop, path, weights, training, held, separations), strict=True))


@quietly
def losses(rows: Rows, path: Array) -> Array:
    return finite(Objective(rows.X, rows.y.astype(float)).losses(path))
