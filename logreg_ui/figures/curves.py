"""The Curves page's live figure: the fit, its losses and its weights, at every stop of a sweep."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from math import asinh, log10
from typing import NamedTuple

import numpy as np

from logreg_core.reading.dataset import MOST_MODEL_COLUMNS
from logreg_ui.analysis.analysis import Analysis
from logreg_ui.analysis.curve_sweep import PENALTIES, Sweep
from logreg_ui.analysis.curve_verdict import Verdict, best_place, guessing_loss, verdicts
from logreg_ui.analysis.slices import Basis, slice_of
from logreg_ui.figures.arrays import Cube, Matrix, Numbers
from logreg_ui.figures.chart import Axis, Figure, KeyItem, Panel
from logreg_ui.figures.marks import Line
from logreg_ui.figures.scatter import Scatter
from logreg_ui.language.numbers import number
from logreg_ui.language.texts import plain, words
from logreg_ui.work.schema import HIGHEST_DEGREE
from logreg_ui.work.view import View

# Penalties stand at their logarithm, within these bounds. Zero has none, so it stands apart.
LEAST, MOST = log10(PENALTIES[0]) - 0.3, log10(PENALTIES[-1]) + 0.3
NO_PENALTY = LEAST - 0.7
# Memorising can make the held-out loss a hundred times that of guessing.
CEILING = 1.6
# The glossary's entries that the scene shows.
TERMS = ("degree", "regularisation", "held_out", "overfitting", "underfitting", "separation")


class Fits(NamedTuple):
    """One degree's exact fits. Each array has an entry for each penalty."""

    coefficients: Cube  # on the panel's basis, which is the highest degree's
    weights: Matrix  # of every term, and 0 for those of higher degrees
    training: Numbers
    held_out: Numbers | None
    verdicts: Sequence[Verdict]
    lowest: int | None  # the penalty with the lowest held-out loss


class Lowest(NamedTuple):
    """The lowest held-out loss of any degree."""

    degree: int
    loss: float


@dataclass(frozen=True, kw_only=True)
class CurvesFigure(Figure):
    scene = "curves"
    degree: int
    penalty: int  # its place in `l2s`
    l2s: Numbers
    places: Numbers  # of each penalty, along the losses' axis
    rows: int  # that train the model
    # For each degree from 1: its fits, or why there are none.
    fits: Sequence[Fits | str]
    best: Lowest | None
    terms: Sequence[str]
    bends: bool


def curves_figure(analysis: Analysis, view: View, sweep: Sweep) -> CurvesFigure:
    work = analysis.work
    highest = sweep.analyses[max(sweep.stops)]
    basis = slice_of(highest, view).basis
    # Terms that are all switched off at one degree come back as the plain inputs.
    terms = {
        term: name
        for each in (sweep.analyses[degree] for degree in sweep.stops)
        for term, name in zip(each.features.terms, each.term_names, strict=True)
    }
    fits = {degree: _fits(analysis, view, sweep, degree, basis, [*terms]) for degree in sweep.stops}
    penalty, best = sweep.l2s.index(work.settings.l2), best_place(sweep)
    return CurvesFigure(
        name="curves",
        panels=[
            _data_panel(analysis, view, sweep.stops[work.degree][penalty].parameters, basis),
            _losses_panel(analysis),
            _weights_panel(sweep, [sum(term) for term in terms]),
        ],
        words=words("curves_scene") | {f"{name}_means": words("glossary")[name] for name in TERMS},
        degree=work.degree,
        penalty=penalty,
        l2s=np.array(sweep.l2s),
        places=np.array([penalty_place(l2) for l2 in sweep.l2s]),
        rows=int((~analysis.split.held).sum()),
        fits=[fits.get(d) or _why_not(sweep, d) for d in range(1, HIGHEST_DEGREE + 1)],
        best=best and Lowest(best.degree, sweep.stops[best.degree][best.penalty].held_out or 0.0),
        terms=list(terms.values()),
        bends=bool(analysis.numeric),
    )


def penalty_place(l2: float) -> float:
    return min(max(log10(l2), LEAST), MOST) if l2 else NO_PENALTY


def _fits(
    analysis: Analysis,
    view: View,
    sweep: Sweep,
    degree: int,
    basis: Basis,
    terms: list[tuple[int, ...]],
) -> Fits:
    bent, stops = sweep.analyses[degree], sweep.stops[degree]
    shown = slice_of(bent, view)
    coefficients = own = shown.coefficients(np.array([stop.parameters for stop in stops]))
    if not basis.levels:
        coefficients = np.zeros((*own.shape[:2], len(basis.powers)))
        coefficients[..., [basis.powers.index(powers) for powers in shown.basis.powers]] = own
    weights = np.zeros((len(stops), len(terms)), dtype=np.float32)
    largest = np.finfo(np.float32).max
    places = [terms.index(term) for term in bent.features.terms]
    weights[:, places] = np.clip([stop.weights for stop in stops], -largest, largest)
    lowest = best_place(sweep, degree)
    return Fits(
        coefficients,
        weights,
        np.array([stop.training for stop in stops]),
        np.array([stop.held_out for stop in stops]) if lowest else None,
        verdicts(analysis, sweep, degree),
        lowest.penalty if lowest else None,
    )


def _why_not(sweep: Sweep, degree: int) -> str:
    if degree in sweep.analyses:
        return plain("curves.on_release")
    return plain("error.degree_too_high", limit=MOST_MODEL_COLUMNS, degree=max(sweep.analyses))


def _data_panel(analysis: Analysis, view: View, parameters: Numbers, basis: Basis) -> Panel:
    scatter = Scatter.of(analysis, view)
    # With no input held, a row's p is read off the picture, whichever fit that shows.
    panel = scatter.panel([scatter.points(parameters if scatter.slice.held else None)])
    assert panel.slice is not None
    return replace(panel, slice=replace(panel.slice, basis=basis), tab=plain("curves.fit"))


def _losses_panel(analysis: Analysis) -> Panel:
    ticks = [(NO_PENALTY, "0"), *((power, number(10.0**power)) for power in (-5, -2, 1))]
    key = [KeyItem(label=plain("curves.training"), color="model")]
    if analysis.split.held.any():
        key.append(KeyItem(label=plain("curves.held_out"), color="mistake", dash=[5, 4]))
    top = CEILING * guessing_loss(analysis)
    return Panel(
        name="losses",
        x=Axis(label=plain("curves.penalty"), range=(NO_PENALTY - 0.3, MOST), ticks=ticks),
        y=Axis(label=plain("curves.loss"), range=(-0.03 * top, top)),
        key=key,
        alt=plain("curves.losses_alt"),
    )


def _weights_panel(sweep: Sweep, degrees: list[int]) -> Panel:
    """Weights range over powers of ten and have either sign, so bars are drawn at their asinh."""
    stops = [stop for stops in sweep.stops.values() for stop in stops if stop.exists]
    largest = max(float(np.abs(stop.weights).max()) for stop in stops)
    reach = asinh(min(max(largest, 1.0), 100.0)) * 1.1
    marked = 10.0 if largest >= 10 else 1.0
    ticks = [(float(np.mean(np.flatnonzero(np.equal(degrees, d)))), str(d)) for d in {*degrees}]
    across = Axis(label=plain("curves.term_degree"), range=(-1, len(degrees)), ticks=ticks)
    return Panel(
        name="weights",
        x=across,
        y=Axis(
            label=plain("curves.weights"),
            range=(-reach, reach),
            ticks=[(asinh(weight), number(weight)) for weight in (-marked, 0.0, marked)],
        ),
        marks=[Line(x=across.range, y=[0, 0], color="muted", width=1)],
        alt=plain("curves.weights_alt"),
    )
