"""How long a page will compute, and the settings that keep it within the budget."""

from collections.abc import Sequence

from logreg_core import InputError
from logreg_core.cost import fit_seconds, largest_epochs, measure_seconds, run_seconds
from logreg_core.limits import BUDGET_SECONDS
from logreg_ui.analysis.analysis import Analysis
from logreg_ui.analysis.timeline import most_states
from logreg_ui.work.examples import STANDARDIZED
from logreg_ui.work.schema import Settings

PROMPT_SECONDS = 0.4
# Contours, the slope check and the like. They use a sample or a fixed number of passes.
PICTURE_SECONDS = 0.3
FIRST_LENGTHS = (100, 200, 500, 1_000, 2_000, 5_000)


def training_seconds(analysis: Analysis, run: Settings, epochs: int, rates: int = 1) -> float:
    rows, columns = analysis.training.X.shape
    return run_seconds(
        rows,
        columns,
        epochs,
        method=run.method,
        gradient=run.gradient,
        batch=run.batch,
        rates=rates,
    )


def page_seconds(analysis: Analysis, runs: Sequence[Settings], cap: int | None = None) -> float:
    """Everything a page computes for these runs, were none of them longer than `cap` epochs."""
    rows, columns = analysis.training.X.shape
    lengths = [run.epochs if cap is None else min(run.epochs, cap) for run in runs]
    training = sum(
        training_seconds(analysis, run, epochs) + fit_seconds(rows, columns)
        for run, epochs in zip(runs, lengths, strict=True)
    )
    frames = measure_seconds(rows, columns, min(max(lengths) + 1, most_states(rows)))
    held_out = measure_seconds(analysis.rows - rows, columns, lengths[0])
    return training + frames + held_out + PICTURE_SECONDS


def check_budget(analysis: Analysis, runs: Sequence[Settings]) -> None:
    if page_seconds(analysis, runs) > BUDGET_SECONDS:
        allowed = largest_epochs(lambda cap: page_seconds(analysis, runs, cap))
        if allowed == 0:
            raise InputError("too_many_runs")
        raise InputError("over_budget", epochs=allowed)


def most_epochs(analysis: Analysis, seconds: float = BUDGET_SECONDS) -> int:
    """The longest the current run could be, beside the pinned ones."""
    return _most_epochs(analysis, analysis.race(), seconds)


def settings_for_new_table(analysis: Analysis) -> Settings:
    """Standardised, with as many epochs as answer promptly."""
    prompt = _most_epochs(analysis, [STANDARDIZED], PICTURE_SECONDS + PROMPT_SECONDS)
    fitting = [epochs for epochs in FIRST_LENGTHS if epochs <= prompt]
    return STANDARDIZED.but(epochs=max(fitting, default=FIRST_LENGTHS[0]))


def _most_epochs(analysis: Analysis, runs: Sequence[Settings], seconds: float) -> int:
    first, *pins = runs
    return largest_epochs(
        lambda epochs: page_seconds(analysis, [first.but(epochs=epochs), *pins]), seconds
    )
