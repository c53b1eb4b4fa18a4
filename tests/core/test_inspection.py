import numpy as np
import pytest
from numpy.testing import assert_allclose
from sklearn.metrics import confusion_matrix

from logreg_core import InputError, descend, predict
from logreg_core.board import central_differences
from logreg_core.inspection import confusion_counts, measure, worked_step
from logreg_core.landscape import losses
from tests.core.worked_examples import NINE, SEVEN, SURPRISE, simulated


def test_the_first_step_of_the_seven_students():
    step = worked_step(descend(*SEVEN, 0.1, 5), *SEVEN, 0)
    assert step.error.tolist() == [-0.5] * 3 + [0.5] * 4
    assert step.terms[:, 0].tolist() == [-1, -2, -3, 4, 5, 6, 7]
    assert_allclose(step.gradient, [-2.286, -0.071], atol=1e-3)
    assert_allclose([step.loss_before, step.loss_after], [0.693, 0.594], atol=1e-3)


@pytest.mark.parametrize("standardize", [False, True])
@pytest.mark.parametrize("slopes", ["analytic", "numerical"])
@pytest.mark.parametrize("l2", [0, 0.3])
def test_a_worked_step_is_the_runs_own(standardize, slopes, l2):
    run = descend(*NINE, 0.05, 9, start="random", standardize=standardize, gradient=slopes, l2=l2)
    step = worked_step(run, *NINE, 4)
    assert_allclose(step.z, NINE[0] @ run.weights[4] + run.bias[4])
    assert_allclose(step.gradient, step.penalty - step.means, atol=1e-6)
    assert_allclose(step.new, step.old - 0.05 * step.gradient, rtol=0, atol=1e-12)
    last = worked_step(run, *NINE, 9)
    assert last.new is last.loss_after is None


@pytest.mark.parametrize("standardize", [False, True])
def test_measurements_are_in_the_datas_units(standardize):
    X, y = simulated(2_000, 2)
    run = descend(X, y, 0.1, 40, start="random", standardize=standardize, l2=0.2)
    measured = measure(run, X, y, np.arange(40))

    def slope(state):
        return central_differences(lambda vector: losses(X, y, [vector], run.penalty)[0], state)

    assert_allclose(measured.gradient, [slope(state) for state in run.parameters[:40]], atol=1e-6)
    assert_allclose(0.1 * measured.downhill, np.diff(run.parameters, axis=0), atol=1e-12)
    right = [(predict(X, state[:2], state[2]) == y).sum() for state in run.parameters[:40]]
    assert measured.right.tolist() == right


def test_accuracy_can_fall_while_the_loss_does():
    run = descend(*SURPRISE, 0.1, 2_000)
    assert measure(run, *SURPRISE, [100, 2_000]).right.tolist() == [6, 5]
    assert_allclose(run.loss[[100, 2_000]], [0.471, 0.356], atol=1e-3)


@pytest.mark.parametrize("epoch", [-1, 6, 0.5])
def test_an_epoch_outside_the_run_is_refused(epoch):
    run = descend(*SEVEN, 0.1, 5)
    for look in (measure, worked_step):
        with pytest.raises(InputError, match="bad setting"):
            look(run, *SEVEN, epoch)


def test_confusion_counts_agree_with_scikit_learn_on_ties_too():
    random = np.random.default_rng(0)
    p, y, thresholds = random.integers(0, 11, 200) / 10, random.integers(0, 2, 200), [0, 0.3, 1]
    for threshold, counts in zip(thresholds, confusion_counts(p, y, thresholds), strict=True):
        (tn, fp), (fn, tp) = confusion_matrix(y, p >= threshold)
        assert counts.tolist() == [tp, fp, fn, tn]
