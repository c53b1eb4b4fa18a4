"""Settings that mend a run, each proved by running it."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import ArrayLike

from logreg_core.descent import Run, descend
from logreg_core.errors import InputError
from logreg_core.methods import METHODS
from logreg_core.numerics.arrays import Array, quietly
from logreg_core.numerics.checks import as_training_rows
from logreg_core.numerics.history import Progress
from logreg_core.numerics.pace import paces
from logreg_core.numerics.plan import Plan

Settings: TypeAlias = dict[str, Any]

SMALL_L2 = 0.01
PROMPT_SECONDS, SEARCH_SECONDS = 0.16, 3.0
NEWTON_EPOCHS = 100


@quietly
def find_remedy(
    X: ArrayLike,
    y: ArrayLike,
    run: Run,
    settings: Mapping[str, Any],
    max_epochs: int,
    progress: Progress | None = None,
) -> Settings | None:
    """The keywords of `descend` to change so that the run settles, or None.

    Separated data first needs its line found, without bouncing. Only then is it given a penalty.
    """
    if run.status in ("settled", "noisy"):
        return None
    X, y = as_training_rows(X, y)
    current = run.keywords | {"rate": run.rate, "epochs": settings.get("epochs", run.epochs)}
    has_line = run.status == "no_best_fit" and run.separates
    trials = _trials(X, y, run, current | {"l2": SMALL_L2} if has_line else current, max_epochs)

    # A further change is better than one that makes the user wait longer than now.
    patience = max(PROMPT_SECONDS, _plan(X, y, current).seconds())
    costed = [
        (trial["method"] == "newton", _plan(X, y, trial).seconds(), trial) for trial in trials
    ]
    costed.sort(key=lambda each: (each[0], each[1] > patience))
    seconds_left, bumpy = SEARCH_SECONDS, None
    for is_last_resort, seconds, trial in costed:
        change = {key: new for key, new in trial.items() if not np.array_equal(new, current[key])}
        if is_last_resort and bumpy:
            break
        # No one trial may use up the time, but the last resort is always tried.
        if not change or (seconds > seconds_left / 2 and not is_last_resort):
            continue
        seconds_left -= seconds
        with suppress(InputError):
            new = descend(X, y, **trial, progress=progress)
            if new.status in ("settled", "noisy") or (
                new.status == "no_best_fit" and new.separates
            ):
                # A higher rate that brings bouncing with it is a poor remedy, so look on.
                if new.rises == 0 or new.rate <= run.rate:
                    return change
                bumpy = bumpy or change
    return bumpy


def _trials(X: Array, y: Array, run: Run, base: Settings, max_epochs: int) -> Iterator[Settings]:
    """Whole settings to try, the least changed first."""
    bases = [base] if base["standardize"] else [base, base | {"standardize": True}]
    if run.parameters[0].any():
        bases.append(bases[-1] | {"start": "zero"})
    for each in bases if METHODS[run.method].has_rate else ():
        # In new units the old rate tells nothing, and any other may be right.
        too_fast = (
            run.status in ("bouncing", "diverged") and each["standardize"] == base["standardize"]
        )
        for rate, epochs in paces(_plan(X, y, each), run.rate, too_fast, max_epochs):
            yield each | {"rate": rate, "epochs": epochs}
    epochs = min(max(base["epochs"], NEWTON_EPOCHS), max_epochs)
    for each in [*bases, bases[-1] | {"gradient": "analytic"}]:
        yield each | {"method": "newton", "epochs": epochs}


def _plan(X: Array, y: Array, settings: Settings) -> Plan:
    return Plan(X, y, **{name: value for name, value in settings.items() if name != "rate"})
