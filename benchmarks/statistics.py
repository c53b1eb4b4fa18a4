"""Tests and scores beside the usual libraries: `python -m benchmarks.statistics`."""

from functools import partial

import numpy as np
from sklearn import metrics
from statsmodels.discrete.discrete_model import Logit

from benchmarks.core import quickest
from logreg_core import evaluate, sigmoid, summarize


def measure():
    """Rows of (what, beside, target, measured ratio)."""
    table = []
    for rows, inputs, repeats in ((1_000, 2, 20), (10_000, 10, 7), (100_000, 20, 3)):
        random = np.random.default_rng()
        X = random.gamma(3, 1, (rows, inputs))
        z = (X - 3) @ random.normal(size=inputs) / inputs**0.5
        p, y = sigmoid(z), (z > random.logistic(size=rows)).astype(float)

        ratio = beside(partial(our_table, X, y), partial(statsmodels_table, X, y), repeats)
        what = f"`summarize`, {rows:,} rows, {inputs} inputs"
        table.append((what, "statsmodels' `fit` and `summary`", "≥ 2×", ratio))
        ratio = beside(partial(our_scores, p, y), partial(sklearn_scores, p, y), repeats)
        table.append((f"`evaluate`, {rows:,} rows", "scikit-learn's four scores", "≥ 5×", ratio))
    return table


def beside(ours, theirs, repeats):
    return f"{quickest(theirs, repeats) / quickest(ours, repeats):.1f}×"


def our_table(X, y):
    table = summarize(X, y)
    return table.p_values, table.intervals


def statsmodels_table(X, y):
    return Logit(y, np.column_stack([X, np.ones(len(y))])).fit(disp=False).summary()


def our_scores(p, y):
    scores = evaluate(p, y)
    return scores.auc, scores.average_precision, scores.brier, scores.log_loss


def sklearn_scores(p, y):
    names = "roc_auc_score", "average_precision_score", "brier_score_loss", "log_loss"
    return [getattr(metrics, name)(y, p) for name in names]


if __name__ == "__main__":
    for row in measure():
        print(" | ".join(row))
