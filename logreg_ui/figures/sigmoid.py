"""The curve that is bent by hand, and what each of its two numbers does."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from logreg_core import sigmoid
from logreg_core.rounding import round_above
from logreg_ui.analysis.bending import CLOSE_ENOUGH, Bending
from logreg_ui.analysis.cases import MOST_DRAWN
from logreg_ui.figures.arrays import Numbers
from logreg_ui.figures.chart import Figure
from logreg_ui.figures.marks import Curve, Mark, Note, Points
from logreg_ui.figures.palette import Color
from logreg_ui.figures.scatter import Scatter
from logreg_ui.figures.template import COLORS, PlotlyFigure
from logreg_ui.language.numbers import number
from logreg_ui.language.texts import plain, words
from logreg_ui.work.view import View

FAMILY_COLORS: tuple[Color, ...] = ("pin1", "pin2", "model", "pin0")
# Curves as (a, b), each with the x at which its label stands.
FAMILIES: dict[str, dict[tuple[float, float], float]] = {
    "a": {(0.4, 0): 4.5, (1, 0): 2, (3, 0): 0.7, (-1, 0): -2.5},
    "b": {(1, 3): -3, (1, 0): 0, (1, -3): 3},
}


@dataclass(frozen=True, kw_only=True)
class SigmoidFigure(Figure):
    scene = "sigmoid"
    curve: tuple[float, float]
    fresh: bool  # the user has not moved it yet
    # Its scores on every training row, and the rows that stand in for those during a drag.
    loss: float
    right: int
    rows: int
    x: Numbers
    y: Numbers
    # For each of a and b, how far its slider goes either way, and its step.
    reach: tuple[float, float]
    steps: tuple[float, float]
    # The x about which the curve turns as a is dragged, where that is far from 0.
    pivot: float | None
    digits: int
    bracket: float
    overlays: Sequence[str]
    misses: Points | None
    best: Mark
    goal: str
    won: bool
    can_descend: bool


def sigmoid_figure(bending: Bending, view: View) -> SigmoidFigure:
    analysis, middle, spread = bending.analysis, bending.middle, bending.spread
    scatter, (x, y) = Scatter.along(analysis, bending.position), bending.rows
    stand_ins = np.random.default_rng(0).permutation(len(y))[: 4 * MOST_DRAWN]
    far_from_zero = abs(middle) > 2 * spread
    reach_a = 3 * round_above(12 / spread)
    reach_b = 20.0 if far_from_zero else 10 * np.ceil(reach_a * max(abs(middle), spread / 2) / 10)
    grain, points = round_above(spread / 20), scatter.points()
    weight = analysis.symbols[bending.weight or 0]
    loss_of = "bend.training_loss" if analysis.held_out else "bend.loss"
    return SigmoidFigure(
        name="sigmoid",
        panels=[scatter.panel([points])],
        curve=bending.curve,
        fresh=bending.typed is None,
        loss=bending.loss,
        right=int(bending.is_right.sum()),
        rows=len(y),
        x=x[stand_ins],
        y=y[stand_ins].astype(int),
        reach=(reach_a, reach_b),
        steps=(round_above(reach_a / 300), 0.1),
        pivot=middle if far_from_zero else None,
        digits=analysis.digits,
        bracket=round(middle / grain) * grain if view.bracket is None else view.bracket,
        overlays=view.overlays,
        misses=None if scatter.has_shares else Points(x=points.x, y=points.y, classes=points.y),
        best=_best(bending),
        goal=plain(f"goal.{bending.goal}", loss=bending.best.loss, within=CLOSE_ENOUGH),
        won=bending.is_won,
        can_descend=bending.weight is not None,
        words=words("bend")
        | {
            "loss": plain(loss_of),
            "weight": plain(
                "sigmoid.weight_alone" if weight == "a" else "sigmoid.weight", w=weight
            ),
            "loss_meaning": plain("glossary.loss"),
            "odds_meaning": plain("glossary.odds"),
        },
    )


def _best(bending: Bending) -> Mark:
    """What "show the best fit" draws."""
    if bending.best.parameters is None:
        return Note(label=plain("sigmoid.no_best_note"), color="best", across=1, down=0.7)
    a, b = bending.best.parameters
    digits = bending.analysis.digits
    label = plain("sigmoid.best_label", a=number(a, digits), b=number(b, digits))
    return Curve(a=a, b=b, label=label, color="best", dash=[7, 5], width=2.5, along=0.08)


def family_figure(varied: str) -> PlotlyFigure:
    """Curves that differ only in a, or only in b."""
    x = np.linspace(-7, 7, 141)
    curves, labels = [], []
    for ((a, b), at), color in zip(FAMILIES[varied].items(), FAMILY_COLORS, strict=False):
        name = f"{varied} = {number(a if varied == 'a' else b)}"
        line = {"color": COLORS[color], "width": 3}
        curves.append(
            {"x": x, "y": sigmoid(a * x + b), "name": name, "mode": "lines", "line": line}
        )
        look = {"font": {"color": COLORS[color], "size": 14}, "bgcolor": COLORS["paper"]}
        labels.append({"x": at, "y": sigmoid(a * at + b), "text": name, "showarrow": False, **look})
    axes = {"xaxis": {"title": {"text": "x"}}, "yaxis": {"title": {"text": "p"}}}
    return {
        "data": curves,
        "layout": axes | {"annotations": labels, "showlegend": False, "height": 290},
    }
