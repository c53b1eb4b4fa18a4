"""What became of a run, and which model a page shows. Each sentence is chosen from the numbers."""

from typing import Literal

import numpy as np

from logreg_core import Fit, Run
from logreg_core.board import DIFFERENCE_STEP, Indices
from logreg_core.methods import METHODS
from logreg_core.numerics.arrays import Array
from logreg_core.status import LATELY, Status, rising_epochs
from logreg_ui.analysis.analysis import Analysis, Model
from logreg_ui.language.numbers import number
from logreg_ui.language.texts import Trusted, text

Verdict = Literal[
    "settled", "improving", "bouncing", "diverged", "noisy", "separated", "partly", "unseparated"
]
# A nudge that changes some row's z by more than this can give a slope that leads uphill.
FINE_NUDGE = 0.01


def verdict_of(run: Run) -> Verdict:
    return verdict_from(run.status, run.best, run.separates)


def verdict_from(status: Status, best: Fit, separates: bool) -> Verdict:
    """Where there is no best fit, what matters is whether the run has found a boundary."""
    if status != "no_best_fit":
        return status
    if not separates:
        return "unseparated"
    return "separated" if best.separation == "complete" else "partly"


def title_of(run: Run, epochs: int) -> str:
    """The text that names the end of a run that was given `epochs`."""
    verdict = verdict_of(run)
    is_stuck = verdict == "improving" and (run.epochs < epochs or _cause(run, verdict) == "stalled")
    return f"status.{'stalled' if is_stuck else verdict}"


def has_stalled(at: Indices, loss: Array) -> bool:
    """Whether a loss that is known `at` some epochs is no lower at the end than shortly before."""
    since = at[-1] - max(at[-1] // 10, LATELY)
    return bool(loss[-1] >= loss[max(at.searchsorted(since, "right") - 1, 0)])


def calmed_down(run: Run) -> bool:
    """Whether steps on all the rows overshot on the way, but no longer do."""
    overshot = run.rises > 0 and run.batch is None and METHODS[run.method].has_rate
    return overshot and run.status not in ("bouncing", "diverged")


def status_sentence(analysis: Analysis, run: Run) -> Trusted:
    """The verdict, its cause, and why the loss rose if it did."""
    verdict, values = verdict_of(run), _values(analysis, run)
    cause, is_rough = _cause(run, verdict), _is_rough(analysis, run)
    has_stopped = run.epochs < analysis.work.settings.epochs and verdict != "diverged"
    title = text(title_of(run, analysis.work.settings.epochs))
    if _is_unmeasured(run):
        cause = "unmeasured"
    elif is_rough and cause in ("bouncing", "overshot"):
        cause = "rough"
    parts = [f"**{title}.**", text(f"because.{cause}", **values)]
    if calmed_down(run):
        kind = "rippled" if METHODS[run.method].ripples else "bounced"
        parts.append(text(f"because.{'rough' if is_rough else kind}", **values))
    elif run.batch and run.rises and verdict not in ("noisy", "bouncing", "diverged"):
        parts.append(text("because.jitters"))
    if has_stopped:
        parts.append(text("because.stopped", **values))
    return Trusted(" ".join(parts))


def model_sentence(analysis: Analysis, model: Model, threshold: float = 0.5) -> Trusted:
    """Which model a result page shows, and how far it can be trusted."""
    if model.run:
        name, values = _ending(model.run), _values(analysis, model.run)
    else:
        name = "penalised" if analysis.work.settings.l2 else "best"
        if not model.best.converged:
            name = "unconverged"
        if model.kind == "separator":
            name = f"separator_{model.best.separation}"
        values = _rows(analysis, model.best, model.parameters)
    sentence = text(f"shown.{name}", **values)
    counts_rows = name in ("separated", "partly", "unseparated") or model.kind == "separator"
    if counts_rows and threshold != 0.5:
        return Trusted(f"{sentence} {text('shown.at_one_half')}")
    return sentence


def _ending(run: Run) -> str:
    verdict = verdict_of(run)
    if _is_unmeasured(run):
        return "unmeasured"
    if verdict == "settled" and run.l2:
        return "settled_penalised"
    return "unsteady" if verdict == "bouncing" else verdict


def _is_unmeasured(run: Run) -> bool:
    """Whether its sentence would give the gap to a best fit that was never reached."""
    return run.status in ("improving", "noisy") and not run.best.converged


def _is_rough(analysis: Analysis, run: Run) -> bool:
    """Whether central differences may be to blame for a rise, whatever the rate."""
    if not run.numerical:
        return False
    return bool(
        DIFFERENCE_STEP * np.abs(run.scaling.inputs(analysis.training.X)).max() > FINE_NUDGE
    )


def _cause(run: Run, verdict: Verdict) -> str:
    lately = run.loss[-max(run.epochs // 10, LATELY) - 1 :]
    if verdict == "settled":
        return "settled_penalised" if run.l2 else "settled"
    if verdict == "improving" and has_stalled(np.arange(run.epochs + 1), run.loss):
        return "stalled"
    if verdict == "unseparated":
        return f"unseparated_{run.best.separation}"
    if verdict != "bouncing":
        return verdict
    if not METHODS[run.method].has_rate:
        return "rounding"
    if run.batch:
        return "thrown"
    goes_both_ways = len(rising_epochs(lately)) > 1 and (np.diff(lately) < 0).any()
    return "bouncing" if goes_both_ways else "overshot"


def _values(analysis: Analysis, run: Run) -> dict[str, object]:
    gap = 0.0 if run.best.loss is None else max(float(run.loss[-1]) - run.best.loss, 0.0)
    return _rows(analysis, run.best, run.parameters[-1]) | {
        "gap": number(gap, 2),
        "epoch": run.epochs,
        "rise": run.last_rise or int(run.loss.argmax()),
    }


def _rows(analysis: Analysis, best: Fit, parameters: Array) -> dict[str, object]:
    training = analysis.training
    rows = len(training.y)
    unit = "rows" if analysis.work.classes.counts == "none" else "cases"
    values: dict[str, object] = {
        "count": rows,
        "rows": text(f"status.training_{unit}" if analysis.held_out else f"status.{unit}"),
    }
    if best.parameters is None:
        right = (training.probabilities(parameters) >= 0.5) == training.y
        values |= {"right": int(right.sum()), "apart": rows - len(best.tied)}
    return values
