import numpy as np
import pytest
from numpy.testing import assert_allclose
from sklearn import metrics
from sklearn.calibration import calibration_curve

from logreg_core import InputError
from logreg_core.evaluation import evaluate


def drawn(seed):
    """Probabilities with no ties, some or many; the coarser ones include exactly 0 and 1."""
    random = np.random.default_rng(seed)
    p = random.random(random.integers(2, 300)).round([15, 2, 1, 0][seed % 4])
    y = (random.random(len(p)) < 0.1 + 0.7 * p).astype(int)
    y[:2] = 0, 1
    return p, y


@pytest.mark.parametrize("seed", range(12))
def test_scores_and_curves_are_scikit_learns(seed):
    p, y = drawn(seed)
    ours = evaluate(p, y)
    assert ours.auc == pytest.approx(metrics.roc_auc_score(y, p), abs=1e-12)
    assert ours.average_precision == pytest.approx(metrics.average_precision_score(y, p))
    assert ours.brier == pytest.approx(metrics.brier_score_loss(y, p))
    assert ours.log_loss == pytest.approx(metrics.log_loss(y, p))
    assert_allclose(ours.roc, metrics.roc_curve(y, p, drop_intermediate=False)[:2])
    precision, recall, thresholds = metrics.precision_recall_curve(y, p)
    assert_allclose(ours.precision_recall, (precision[-2::-1], recall[-2::-1]))
    assert_allclose(ours.thresholds, thresholds[::-1])
    bins = ours.calibration()
    assert_allclose((bins.observed, bins.predicted), calibration_curve(y, p, n_bins=10))
    assert bins.rows.sum() == len(y)


@pytest.mark.parametrize("seed", range(8))
def test_counts_match_a_search(seed):
    p, y = drawn(seed)
    ours, thresholds = evaluate(p, y), np.append(p, [0, 0.5, 1])
    called = p >= thresholds[:, None]
    expected = np.column_stack([called @ y, called @ (1 - y), ~called @ y, ~called @ (1 - y)])
    assert (ours.counts(thresholds) == expected).all()


def test_one_class_has_no_curve():
    zeros, ones = evaluate([-0.0, 0, 1], [0, 0, 0]), evaluate([0, 1], [1, 1])
    assert zeros.auc is zeros.roc is zeros.average_precision is ones.auc is None
    assert zeros.thresholds.tolist() == [1, 0]
    assert (ones.average_precision, ones.brier) == (1, 0.5)
    assert ones.log_loss == pytest.approx(metrics.log_loss([1, 1], [0, 1], labels=[0, 1]))


@pytest.mark.parametrize(
    ("p", "y", "cause"),
    [
        ([0.5, 1.5], [0, 1], "not_probabilities"),
        ([0.5, np.nan], [0, 1], "not_finite_numbers"),
        ([[0.5, 0.5], [0.2, 0.8]], [0, 1], "wrong_shape"),
        ([0.5], [0, 1], "wrong_shape"),
        ([], [], "no_rows"),
    ],
)
def test_bad_input_names_its_cause(p, y, cause):
    with pytest.raises(InputError) as refusal:
        evaluate(p, y)
    assert refusal.value.cause == cause
