"""How good the model is, at every stop of the threshold's slider."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from logreg_core.evaluation import Evaluation, evaluate
from logreg_core.numerics.arrays import Array
from logreg_ui.analysis.analysis import Analysis
from logreg_ui.analysis.cache import remember
from logreg_ui.analysis.descriptions import IN_VIEW, settings_in_words, unusual_settings
from logreg_ui.work.schema import Work
from logreg_ui.work.view import Scored

THRESHOLDS = np.arange(1, 100) / 100


@dataclass(frozen=True, eq=False)
class Scores:
    of: Scored
    evaluation: Evaluation
    # The class that the baseline always guesses. Like the model, it knows only the training rows.
    commonest: int

    @property
    def counts(self) -> NDArray[np.int64]:
        """At each of `THRESHOLDS`: true and false positives, then false and true negatives."""
        return self.evaluation.counts(THRESHOLDS)

    @property
    def rows(self) -> int:
        return self.evaluation.positives + self.evaluation.negatives

    @property
    def baseline_right(self) -> int:
        return self.evaluation.positives if self.commonest else self.evaluation.negatives


def model_settings(work: Work) -> str:
    """The settings that the model on show depends on. For a best fit, only the penalty."""
    if work.result == "descent":
        return unusual_settings(work.settings, also=IN_VIEW)
    return settings_in_words(work.settings, ["l2"] if work.settings.l2 else [])


def stop_of(threshold: float) -> int:
    """The place in `THRESHOLDS` of the nearest."""
    return int(np.abs(THRESHOLDS - threshold).argmin())


def scores_of(analysis: Analysis, parameters: Array, wanted: Scored) -> Scores:
    of, rows = analysis.scored(wanted)
    evaluation = remember(
        ("evaluation", analysis.key, of, parameters.tobytes()),
        lambda: evaluate(rows.probabilities(parameters), rows.y),
    )
    return Scores(of, evaluation, commonest=int(analysis.training.y.mean() > 0.5))


def cheapest_stop(analysis: Analysis, parameters: Array, miss_cost: float) -> int:
    """Chosen on the training rows, so that the held-out ones can still judge it."""
    _, false_alarms, misses, _ = scores_of(analysis, parameters, "training").counts.T
    costs = miss_cost * misses + false_alarms
    tied = np.flatnonzero(np.isclose(costs, costs.min(), rtol=1e-12, atol=0))
    # If p were exactly right, 1 / (1 + cost) would be the cheapest.
    return int(tied[np.abs(THRESHOLDS[tied] - 1 / (1 + miss_cost)).argmin()])
