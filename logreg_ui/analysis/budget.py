"""How long a page will compute, and the settings that keep it within the budget."""

from collections.abc import Sequence

from logreg_core import InputError
from logreg_core.cost import fit_seconds, largest_epochs, measure_seconds, run_seconds
from logreg_core.limits import BUDGET_SECONDS
from logreg_ui.analysis.analysis import Analysis
from logreg_ui.analysis.timeline import most_states
from logreg_ui.work.schema import Settings

PROMPT_SECONDS = 0.4
# Contours, the slope check and the like. They use a sample or a fixed number of passes.
PICTURE_SECONDS = 0.3


def page_seconds(analysis: Analysis, runs: Sequence[Settings], cap: int | None = None) -> float:
    """Everything a page computes for these runs, were none of them longer than `cap` epochs."""
    rows, inputs = analysis.training.X.shape
    lengths = [run.epochs if cap is None else min(run.epochs, cap) for run in runs]
    training = sum(
        run_seconds(rows, inputs, epochs, method=run.method, gradient=run.gradient)
        + fit_seconds(rows, inputs)
        for run, epochs in zip(runs, lengths, strict=True)
    )
    states = min(max(lengths) + 1, most_states(rows))
    return training + measure_seconds(rows, inputs, states) + PICTURE_SECONDS


def check_budget(analysis: Analysis, runs: Sequence[Settings]) -> None:
    if page_seconds(analysis, runs) > BUDGET_SECONDS:
        allowed = largest_epochs(lambda cap: page_seconds(analysis, runs, cap))
        if allowed == 0:
            raise InputError("too_many_runs")
        raise InputError("over_budget", epochs=allowed)


def most_epochs(analysis: Analysis, seconds: float = BUDGET_SECONDS) -> int:
    """The longest the current run could be, beside the pinned ones."""
    settings, *pins = analysis.race()
    return largest_epochs(
        lambda epochs: page_seconds(analysis, [settings.but(epochs=epochs), *pins]), seconds
    )


def settings_for_new_table(analysis: Analysis) -> Settings:
    """Standardised, a rate of 1 is safe in any units; as many epochs as answer promptly."""
    settings = Settings(rate=1.0, standardize=True)
    prompt = most_epochs(
        Analysis(analysis.work.but(settings=settings)), PICTURE_SECONDS + PROMPT_SECONDS
    )
    epochs = max(size for size in (100, 200, 500, 1_000, 2_000, 5_000) if size <= max(prompt, 100))
    return settings.but(epochs=epochs)
