"""Settings that mend a run, each proved by running it.

The curvature at the best fit says what to try. Plain descent is stable below a rate of
2 / (greatest curvature), and closes in at a pace of rate × (least curvature) an epoch.
"""

from collections.abc import Callable, Iterator, Mapping
from inspect import signature
from math import floor, inf, log10
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import ArrayLike

from logreg_core.cost import fit_seconds, run_seconds
from logreg_core.descent import Run, descend, starting_point
from logreg_core.errors import InputError
from logreg_core.exact import Fit, fit
from logreg_core.methods import MOMENTUM
from logreg_core.numerics.arrays import Array, quietly
from logreg_core.numerics.checks import as_training_rows
from logreg_core.numerics.objective import Objective
from logreg_core.numerics.scaling import training_units
from logreg_core.status import SETTLED_WITHIN, Status

Settings: TypeAlias = dict[str, Any]

SMALL_L2 = 0.01
PROMPT_SECONDS = 0.16
SEARCH_SECONDS = 3.0
NEWTON_EPOCHS = 100
DEFAULTS = {
    name: parameter.default
    for name, parameter in signature(descend).parameters.items()
    if name not in ("X", "y", "progress")
}


@quietly
def find_remedy(
    X: ArrayLike,
    y: ArrayLike,
    run: Run,
    settings: Mapping[str, Any],
    max_epochs: int,
    progress: Callable[[float], None] | None = None,
) -> Settings | None:
    """The keywords of `descend` to change so that the run settles, or None.

    On separable data, a run that bounced or diverged need only become "no_best_fit".
    """
    if run.status == "settled":
        return None
    X, y = as_training_rows(X, y)
    rows, inputs = X.shape
    current = {name: settings.get(name, default) for name, default in DEFAULTS.items()}

    def seconds(trial: Settings) -> float:
        way = {"method": trial["method"], "gradient": trial["gradient"]}
        return fit_seconds(rows, inputs) + run_seconds(rows, inputs, trial["epochs"], **way)

    # A further change is better than one that makes the user wait longer than now.
    patience = max(PROMPT_SECONDS, seconds(current))
    trials = sorted(
        _trials(X, y, run, current, max_epochs),
        key=lambda trial: (trial["method"] == "newton", seconds(trial) > patience),
    )
    seconds_left, bumpy = SEARCH_SECONDS, None
    for trial in trials:
        change = {key: new for key, new in trial.items() if not np.array_equal(new, current[key])}
        is_last_resort = trial["method"] == "newton"
        if is_last_resort and bumpy:
            break
        # No one trial may use up the time, but the last resort is always tried.
        if change and (seconds(trial) <= seconds_left / 2 or is_last_resort):
            seconds_left -= seconds(trial)
            rested = _run_to_rest(X, y, trial | {"progress": progress})
            # A higher rate that brings bouncing with it is a poor remedy, so look on.
            if rested and (rested.rises == 0 or trial["rate"] <= current["rate"]):
                return change
            bumpy = bumpy or (change if rested else None)
    return bumpy


def _run_to_rest(X: Array, y: Array, settings: Settings) -> Run | None:
    try:
        run = descend(X, y, **settings)
    except InputError:
        return None
    return run if run.status in ("settled", "no_best_fit") else None


def _trials(X: Array, y: Array, run: Run, current: Settings, max_epochs: int) -> Iterator[Settings]:
    """Whole settings to try, the least changed first."""
    base: Settings = current | {"l2": SMALL_L2} if run.status == "no_best_fit" else current
    bases = [base] if base["standardize"] else [base, base | {"standardize": True}]
    if run.parameters[0].any():
        bases.append(bases[-1] | {"start": "zero"})

    if current["method"] != "newton":
        for base in bases:
            best = fit(X, y, l2=base["l2"], standardize=base["standardize"])
            # In new units the old rate tells nothing, and any other may be right.
            symptom = run.status if base["standardize"] == current["standardize"] else None
            paces = _adam_paces if base["method"] == "adam" else _paces
            for rate, needed in paces(X, y, base, best, symptom):
                for epochs in _lengths(needed, base["epochs"], max_epochs):
                    yield base | {"rate": rate, "epochs": epochs}

    epochs = min(max(current["epochs"], NEWTON_EPOCHS), max_epochs)
    for base in [*bases, bases[-1] | {"gradient": "analytic"}]:
        yield base | {"method": "newton", "epochs": epochs}


def _paces(
    X: Array, y: Array, settings: Settings, best: Fit, symptom: Status | None
) -> Iterator[tuple[float, float]]:
    """Promising rates for plain descent or momentum, each with the epochs it should need."""
    units = training_units(X, settings["standardize"])
    objective = Objective(units.inputs(X), y, settings["l2"])
    zero = np.zeros(objective.size)
    goal = zero if best.parameters is None else units.from_data(best.parameters)
    # The loss curves most at zero, so a rate that is stable there is stable everywhere.
    steepest, hessian = (objective.hessian(objective.at(place)) for place in (zero, goal))
    if not (np.isfinite(steepest).all() and np.isfinite(hessian).all()):
        return
    curvatures, directions = np.linalg.eigh(hessian)
    start = units.from_data(starting_point(settings["start"], X.shape[1], settings["seed"]))
    gaps = curvatures * (directions.T @ (start - goal)) ** 2 / 2  # the loss to shed along each
    momentum = MOMENTUM if settings["method"] == "momentum" else 0.0

    def epochs_needed(rate: float) -> float:
        if best.parameters is None:
            return 0
        far = gaps > SETTLED_WITHIN
        # Along each direction, an epoch multiplies the distance by the larger root of a quadratic.
        middle = (1 + momentum - rate * curvatures[far]) / 2
        shrink = np.abs(np.abs(middle) + np.sqrt(middle**2 - momentum + 0j))
        epochs = np.log(gaps[far] / SETTLED_WITHIN) / (-2 * np.log(shrink))
        return float(epochs.max(initial=1)) if (shrink < 1).all() else inf

    edge = 2 * (1 + momentum) / curvatures[-1]
    safe = 2 * (1 - momentum) / np.linalg.eigvalsh(steepest)[-1]
    rate = settings["rate"]
    if symptom in ("bouncing", "diverged"):
        edge = min(edge, rate)
    elif rate < edge:
        yield rate, epochs_needed(rate)
    if 1e-300 < edge < 1e300:
        fastest = _round_below(0.95 * edge)
        rates = {fastest, _round_below(fastest), _round_below(min(safe, edge))} - {rate}
        for rate in sorted(rates, reverse=True):
            yield rate, epochs_needed(rate)


def _adam_paces(
    X: Array, y: Array, settings: Settings, best: Fit, symptom: Status | None
) -> Iterator[tuple[float, float]]:
    """Adam moves each parameter about one rate an epoch, whatever the curvature."""
    units = training_units(X, settings["standardize"])
    start = starting_point(settings["start"], X.shape[1], settings["seed"])
    way = np.zeros_like(start) if best.parameters is None else best.parameters - start
    distance = float(np.abs(units.from_data(way)).max())
    rate = settings["rate"]
    rates = [rate, 0.1, 0.01]
    if symptom in ("bouncing", "diverged"):
        smaller = _round_below(min(max(rate, 1e-300), 1) / 2)
        rates = [smaller, _round_below(smaller / 4)]
    for rate in dict.fromkeys(rates):
        yield rate, 5 * distance / rate


def _lengths(needed: float, current: int, max_epochs: int) -> list[int]:
    """Epochs to try: as many as now if that may do, else round numbers that should."""
    if not needed <= max_epochs:
        return []
    enough = _round_above(max(needed, 50))
    lengths = [current] if needed <= current else [enough]
    # The estimate is rough, so allow more. If the current length is slow to prove, this is less.
    lengths += [_round_above(2 * enough)]
    return list(dict.fromkeys(min(int(length), max_epochs) for length in lengths))


def _round_numbers(near: float) -> list[float]:
    power = floor(log10(near))
    return [float(f"{digit}e{power + shift}") for shift in (-1, 0, 1) for digit in (1, 2, 5)]


def _round_below(limit: float) -> float:
    return max(number for number in _round_numbers(limit) if number < limit)


def _round_above(least: float) -> float:
    return min(number for number in _round_numbers(least) if number >= least)
