"""Choosing the penalty without the held-out rows: each part of the training rows tests the rest."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from logreg_core import InputError
from logreg_core.curves import penalty_path
from logreg_core.numerics.arrays import Array
from logreg_ui.analysis.analysis import Analysis, Rows
from logreg_ui.analysis.cache import remember
from logreg_ui.analysis.curve_sweep import FEW_PENALTIES, PENALTIES, losses, path_seconds
from logreg_ui.analysis.turns import taking_turns

FOLDS = 5
LEAST_FOLDS = 2
SECONDS = 1.0


class Validation(NamedTuple):
    l2s: tuple[float, ...]
    losses: Array  # (folds, penalties)

    @property
    def best(self) -> float:
        return self.l2s[int(self.losses.mean(axis=0).argmin())]


def stratified_folds(y: NDArray[np.int64], seed: int) -> NDArray[np.intp]:
    """Each row's fold. The rows of one class are shuffled and dealt out, and then the other's."""
    count = min(FOLDS, int(np.bincount(y, minlength=2).min()))
    if count < LEAST_FOLDS:
        raise InputError("too_small_to_validate", least=LEAST_FOLDS)
    order = np.lexsort((np.random.RandomState(seed).random_sample(len(y)), y))
    return order.argsort() % count


def cross_validate(analysis: Analysis) -> Validation:
    work, cases = analysis.work, analysis.training.cases
    standardize = work.settings.standardize
    is_quick = FOLDS * path_seconds(analysis, PENALTIES) <= SECONDS
    l2s = PENALTIES if is_quick else FEW_PENALTIES

    def tested_on(aside: NDArray[np.bool_]) -> Array:
        X, y = analysis.data.X, analysis.data.y
        learning, testing = cases[~aside], cases[aside]
        # Even the means and spreads must not have seen the fold that tests them.
        features = analysis.features_for(X[learning])
        with taking_turns() as progress:
            path = penalty_path(
                features(X[learning]), y[learning], l2s, standardize=standardize, progress=progress
            )
        return losses(Rows(features(X[testing]), y[testing], testing), path)

    def validate() -> Validation:
        folds = stratified_folds(analysis.training.y, work.holdout.seed)
        return Validation(l2s, np.array([tested_on(folds == k) for k in range(folds.max() + 1)]))

    return remember(("validation", analysis.key, standardize, l2s), validate)
