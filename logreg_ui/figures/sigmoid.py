"""The curve that is bent by hand, and what each of its two numbers does."""

import numpy as np

from logreg_core import loss, predict
from logreg_ui.analysis.analysis import Analysis
from logreg_ui.figures.chart import (
    Figure,
    Mark,
    Panel,
    axis,
    mark,
    panel,
    probability_axis,
    round_step,
    still,
)
from logreg_ui.figures.scatter import best_mark, data_panel, points
from logreg_ui.language.numbers import number
from logreg_ui.language.texts import plain, words
from logreg_ui.work.schema import View

CLOSE_ENOUGH = 0.001
FAMILY_COLORS = ("pin1", "pin2", "model", "pin0")


def chosen_input(analysis: Analysis, view: View) -> int:
    return min(view.curve_input, analysis.inputs - 1)


def _middle_and_spread(analysis: Analysis, column: int) -> tuple[float, float]:
    low, high = map(float, analysis.extent[column] / 2)
    return low + high, 2 * min(high - low, 1e307) or abs(low + high) or 1.0


def current_curve(analysis: Analysis, view: View) -> tuple[float, float]:
    """The user's a and b, or a gentle curve across the data that leaves room to do better."""
    if view.curve:
        return view.curve
    middle, spread = _middle_and_spread(analysis, chosen_input(analysis, view))
    a = round_step(5 / spread)
    return a, round(-a * (middle - spread / 5), 0)


def sigmoid_figure(analysis: Analysis, view: View) -> Figure:
    column = chosen_input(analysis, view)
    x, y = analysis.data.X[:, column], analysis.data.y
    a, b = current_curve(analysis, view)
    middle, spread = _middle_and_spread(analysis, column)
    far_from_zero = abs(middle) > 2 * spread
    reach_a = 3 * round_step(12 / spread)
    reach_b = 20.0 if far_from_zero else 10 * np.ceil(reach_a * max(abs(middle), spread / 2) / 10)
    exact = {"loss": loss(x, y, [a], b), "right": int(np.sum(predict(x, [a], b) == y))}
    goal, best = _goal(analysis, column, **exact)
    if far_from_zero:
        goal += " " + plain("sigmoid.b_follows")
    alt = plain("sigmoid.alt", a=a, b=b, name=analysis.names[column])
    overlays = {name: plain(f"bend.show_{name}") for name in ("misses", "bracket", "best")}
    return {
        "scene": "sigmoid",
        "panels": [data_panel(analysis, [points(analysis, column)], alt, column=column)],
        "points": points(analysis, column),
        "rows": analysis.rows,
        "sampled": analysis.is_sampled,
        "digits": analysis.digits,
        "curve": [a, b],
        "fresh": view.curve is None,
        "exact": exact,
        "reach": [reach_a, reach_b],
        "steps": [round_step(reach_a / 300), 0.1],
        "pivot": middle if far_from_zero else None,
        "bracket": _bracket(view, middle, spread),
        "overlays": view.overlays,
        "goal": goal,
        "best": best,
        "words": words("bend") | {"overlays": overlays},
    }


def _bracket(view: View, middle: float, spread: float) -> float:
    grain = round_step(spread / 20)
    return round(middle / grain) * grain if view.bracket is None else view.bracket


def _goal(analysis: Analysis, column: int, loss: float, right: float) -> tuple[str, Mark]:
    """The score to beat, and what "show the best fit" draws."""
    best = analysis.best_on(column)
    if best.parameters is None or best.loss is None:
        note = mark("note", label=plain("sigmoid.no_best_note"), color="best", across=1, down=0.7)
        if right == analysis.rows:
            return plain("sigmoid.all_right"), note
        return plain(f"sigmoid.goal_{best.separation}"), note
    a, b = (number(value, analysis.digits) for value in best.parameters)
    curve = best_mark(best.parameters) | {"label": plain("sigmoid.best_label", a=a, b=b)}
    matched = loss - best.loss < CLOSE_ENOUGH
    return plain("sigmoid.matched" if matched else "sigmoid.goal_loss", loss=best.loss), curve


def family_of_a() -> Figure:
    curves = [(0.4, 0.0, 0.8), (1.0, 0.0, 0.64), (3.0, 0.0, 0.56), (-1.0, 0.0, 0.3)]
    return still(_family(curves, "a"), name="what-a-does")


def family_of_b() -> Figure:
    curves = [(1.0, 3.0, 0.3), (1.0, 0.0, 0.5), (1.0, -3.0, 0.7)]
    return still(_family(curves, "b"), name="what-b-does")


def _family(curves: list[tuple[float, float, float]], varied: str) -> Panel:
    """Curves as (a, b, where along the chart its label goes)."""
    marks = [
        mark(
            "curve",
            parameters=[a, b],
            color=color,
            along=along,
            dy=0,
            label=f"{varied} = {number(a if varied == 'a' else b)}",
        )
        for (a, b, along), color in zip(curves, FAMILY_COLORS, strict=False)
    ]
    alt = plain(f"sigmoid.{varied}_does")
    return panel(axis("x", [-7, 7], 0.01), probability_axis("p"), marks, alt)
