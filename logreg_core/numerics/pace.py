"""Rates and lengths that promise to bring a run to rest, judged by the loss's curvature."""

from collections.abc import Iterator
from math import inf

import numpy as np

from logreg_core.numerics.plan import Plan
from logreg_core.rounding import round_above, round_below
from logreg_core.status import SETTLED_WITHIN


def paces(plan: Plan, rate: float, too_fast: bool, max_epochs: int) -> Iterator[tuple[float, int]]:
    """Pairs of rate and epochs. `too_fast` says that the present rate is known to be too large."""
    guess = _by_curvature if plan.course.method.stable_below < inf else _by_distance
    for each, needed in guess(plan, rate, too_fast):
        if needed <= max_epochs:
            enough = round_above(max(needed, 50))
            # The estimate is rough, so allow more too. With no optimum there is no estimate.
            more = [2] if needed else [4, 40, 400]
            lengths = [plan.epochs if needed <= plan.epochs else enough]
            lengths += [round_above(times * enough) for times in more]
            yield from dict.fromkeys((each, min(int(length), max_epochs)) for length in lengths)


def _by_curvature(plan: Plan, rate: float, too_fast: bool) -> Iterator[tuple[float, float]]:
    """The greatest curvature limits the rate, and the least sets the epochs needed."""
    objective, units, best = plan.course.objective, plan.course.units, plan.best.parameters
    zero, stable = np.zeros(objective.size), plan.course.method.stable_below
    goal = zero if best is None else units.from_data(best)
    # The loss curves most at zero, so a rate that is stable there is stable everywhere.
    steepest, hessian = (objective.hessian(objective.at(place)) for place in (zero, goal))
    if not np.isfinite([steepest, hessian]).all():
        return
    curvatures, directions = np.linalg.eigh(hessian)
    gaps = curvatures * (directions.T @ (units.from_data(plan.first) - goal)) ** 2 / 2
    far, momentum = (gaps > SETTLED_WITHIN) & (best is not None), stable / 2 - 1
    edge = min(stable / curvatures[-1], rate if too_fast else inf)
    rates = [rate] if rate < edge else []
    if 1e-300 < edge < 1e300:
        fastest, safe = (
            round_below(0.95 * edge),
            2 * (1 - momentum) / np.linalg.eigvalsh(steepest)[-1],
        )
        rounded = {fastest, round_below(fastest), round_below(min(safe, edge))} - {rate}
        rates += sorted(rounded, reverse=True)
    for each in rates:
        # Along each direction, a step multiplies the distance by the larger root of a quadratic.
        middle = (1 + momentum - each * curvatures[far]) / 2
        shrink = np.abs(np.abs(middle) + np.sqrt(middle**2 - momentum + 0j))
        steps = np.log(gaps[far] / SETTLED_WITHIN) / (-2 * np.log(shrink))
        if (shrink < 1).all():
            yield each, steps.max(initial=best is not None) / plan.course.steps


def _by_distance(plan: Plan, rate: float, too_fast: bool) -> Iterator[tuple[float, float]]:
    """Adam moves each parameter about one rate a step, whatever the curvature."""
    best, smaller = plan.best.parameters, round_below(min(max(rate, 1e-300), 1) / 2)
    distance = 0 if best is None else np.abs(plan.scaling.from_data(best - plan.first)).max()
    for each in (
        [smaller, round_below(smaller / 4)] if too_fast else dict.fromkeys([rate, 0.1, 0.01])
    ):
        yield each, 5 * distance / each / plan.course.steps
