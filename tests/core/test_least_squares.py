import numpy as np
import pytest
from numpy.testing import assert_allclose
from sklearn.linear_model import LinearRegression

from logreg_core import descend, predict, probability
from logreg_core.board import central_differences
from logreg_core.least_squares import squared_error_descent, straight_line
from tests.core.worked_examples import PENGUINS, SEVEN


def test_straight_line_agrees_with_scikit_learn():
    oracle = LinearRegression().fit(*PENGUINS)
    assert_allclose(straight_line(*PENGUINS), [*oracle.coef_, oracle.intercept_])


@pytest.mark.parametrize(
    ("data", "line_cut", "sigmoid_cut"),
    [(SEVEN, 7.33, 6.78), ((np.append(SEVEN[0], 60), np.append(SEVEN[1], 1)), 4.67, 6.76)],
)
def test_a_far_student_drags_the_line_but_not_the_sigmoid(data, line_cut, sigmoid_cut):
    slope, intercept = straight_line(*data)
    a, b = descend(*data, 0.1, 2_000).parameters[-1]
    assert_allclose([(0.5 - intercept) / slope, -b / a], [line_cut, sigmoid_cut], atol=0.005)


def test_a_squared_error_step_follows_that_losss_slope():
    X, y = SEVEN

    def half_squares(vector):
        return np.mean((y - probability(X, *vector)) ** 2) / 2

    old, new = squared_error_descent(X, y, 0.1, 1, [0.2, -1])
    assert_allclose(new, old - 0.1 * central_differences(half_squares, old), atol=1e-7)


def test_squared_error_stalls_where_cross_entropy_recovers():
    X, y = SEVEN
    stalled = squared_error_descent(X, y, 0.1, 2_000, [-1, 0])[-1]
    recovered = descend(X, y, 0.1, 2_000, start=[-1, 0]).parameters[-1]
    assert [(predict(X, a, b) == y).sum() for a, b in (stalled, recovered)] == [3, 7]
