import math

import numpy as np
import pandas as pd
import pytest
from numpy.testing import assert_allclose
from sklearn.metrics import log_loss

from logreg_core import InputError, cross_entropy, gradient, loss, predict, probability, sigmoid
from logreg_core.board import Rows
from logreg_core.model import numerical_gradient
from logreg_core.numerics.objective import Objective
from tests.core.worked_examples import NINE, SEVEN, simulated


def test_sigmoid_is_its_formula_and_keeps_tiny_probabilities():
    z = np.array([-700, -30, -1, 0, 2.5, 30])
    assert_allclose(sigmoid(z), 1 / (1 + np.exp(-z)), rtol=1e-14)


def test_cross_entropy_is_right_where_p_has_rounded_to_0_or_1():
    z, y = [-1e9, -1e9, 1e9, 1e9, 40], [0, 1, 0, 1, 1]
    assert_allclose(cross_entropy(z, y), [0, 1e9, 1e9, 0, math.exp(-40)], rtol=1e-14)


def test_loss_is_scikit_learns_plus_a_penalty_that_spares_the_bias():
    X, y = simulated(50, 2)
    expected = log_loss(y, 1 / (1 + np.exp(-X @ [0.3, -0.4] - 2)))
    assert loss(X, y, [0.3, -0.4], 2) == pytest.approx(expected)
    assert loss(X, y, [0.3, -0.4], 2, l2=4) == pytest.approx(expected + 2 * 0.25)


@pytest.mark.parametrize("l2", [0, 0.7])
@pytest.mark.parametrize("inputs", [1, 2, 5])
def test_gradient_agrees_with_finite_differences(inputs, l2):
    X, y = simulated(30, inputs)
    weights = np.linspace(-0.5, 0.4, inputs)
    expected = numerical_gradient(X, y, weights, 0.2, l2, step=1e-5)
    assert_allclose(gradient(X, y, weights, 0.2, l2), expected, atol=1e-8)


def test_central_differences_fail_at_both_ends():
    exact = gradient(*SEVEN, [0.3], -1)
    large, good, tiny = (
        np.abs(numerical_gradient(*SEVEN, [0.3], -1, step=step) - exact).max()
        for step in (0.1, 1e-5, 1e-14)
    )
    assert good < 1e-8 < 1e-4 < min(large, tiny)


@pytest.mark.filterwarnings("ignore:overflow")
@pytest.mark.parametrize("rows", [9, 300, 2_001, 40_000])
@pytest.mark.parametrize("size", [0.3, 500])
def test_every_quick_form_equals_the_plain_formulas(rows, size):
    X, y = simulated(rows, 2)
    vectors = size * np.random.default_rng(1).normal(size=(5, 3))
    objective = Objective(X, y, 0.2)
    expected = [Rows(X, y, 0.2).loss(vector) for vector in vectors]
    assert_allclose(objective.losses(vectors), expected, rtol=1e-12)
    assert_allclose([objective.at(vector).loss for vector in vectors], expected, rtol=1e-12)
    for vector in vectors:
        slope = gradient(X, y, vector[:2], vector[2], 0.2)
        assert_allclose(objective.gradient(vector), slope, rtol=1e-9)
        assert_allclose(objective.at(vector).gradient, slope, rtol=1e-9)


def test_a_tiny_loss_keeps_its_digits():
    X, y = SEVEN
    tiny = Objective(X, y).at(np.array([50.0, -350])).loss
    assert tiny == pytest.approx(2 * math.exp(-50) / 7, rel=1e-12, abs=0)


@pytest.mark.parametrize("inputs", [2, 6])
def test_hessian_is_the_slope_of_the_gradient(inputs):
    X, y = simulated(40, inputs)
    objective, place = Objective(X, y, 0.2), np.linspace(-0.2, 0.3, inputs + 1)
    slope = objective.gradient
    nudges = 1e-6 * np.eye(inputs + 1)
    expected = [(slope(place + nudge) - slope(place - nudge)) / 2e-6 for nudge in nudges]
    assert_allclose(objective.hessian(objective.at(place)), expected, atol=1e-7)


def test_a_probability_on_the_threshold_is_class_1():
    assert predict([6, 7, 8], 1, -7).tolist() == [0, 1, 1]
    assert predict([6, 7, 8], 1, -7, threshold=0.6).tolist() == [0, 0, 1]


def test_lists_and_data_frames_are_read_like_arrays():
    X, y = NINE
    expected = loss(X, y, [1, 0.3], -12)
    assert loss(pd.DataFrame(X), pd.Series(y == 1), (1, 0.3), -12) == expected
    assert loss(X.tolist(), y.tolist(), [1, 0.3], -12) == expected


@pytest.mark.filterwarnings("error")
def test_overflow_stays_finite():
    X, y, weights = [[1e300, 1e300], [-1e300, 1]], [0, 1], [1e300, -1e300]
    assert np.isfinite(probability(X, weights, 0)).all()
    assert np.isfinite([loss(X, y, weights, 0, 1), *gradient(X, y, weights, 0, 1e300)]).all()


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: sigmoid("high"), "not_finite_numbers"),
        (lambda: sigmoid([1j]), "not_finite_numbers"),
        (lambda: probability([[1, 2], [3]], [1, 1], 0), "not_finite_numbers"),
        (lambda: probability([1, np.nan], [1], 0), "not_finite_numbers"),
        (lambda: probability([1, 2], [1, 2], 0), "wrong_shape"),
        (lambda: cross_entropy([1, 2], [0, 1, 1]), "wrong_shape"),
        (lambda: loss([1, 2], [1, 2], [1], 0), "not_zero_or_one"),
        (lambda: loss([], [], [1], 0), "no_rows"),
        (lambda: loss([1, 2], [0, 1], [1], 0, l2=-1), "bad_setting"),
        (lambda: predict([1], [1], 0, threshold=1.5), "bad_setting"),
        (lambda: numerical_gradient([1], [1], [1], 0, step=0), "bad_setting"),
    ],
)
def test_bad_arguments(call, cause):
    with pytest.raises(InputError) as raised:
        call()
    assert raised.value.cause == cause
