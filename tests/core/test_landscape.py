import numpy as np
import pytest
from numpy.testing import assert_allclose
from scipy.optimize import brentq

from logreg_core import gradient, loss
from logreg_core.landscape import best_bias, losses
from tests.core.worked_examples import LAST_TWO_FAIL, NINE, PENGUINS, simulated

pytestmark = pytest.mark.filterwarnings("error")
RARE = simulated(3_000, 2)[0], np.arange(3_000) == 7


@pytest.mark.parametrize("data", [NINE, LAST_TWO_FAIL, PENGUINS, RARE])
@pytest.mark.parametrize("size", [0, 0.01, 1, 100])
def test_no_bias_beats_the_best_bias(data, size):
    weights = size * np.random.default_rng(0).normal(size=(12, 2))
    for vector, bias in zip(weights, best_bias(*data, weights), strict=True):
        root = brentq(lambda b, w=vector: gradient(*data, w, b)[-1], -1e7, 1e7, maxiter=500)
        assert loss(*data, vector, bias) <= loss(*data, vector, root) + 1e-9
        if size < 1:  # otherwise the loss can be flat over a whole range of biases
            assert bias == pytest.approx(root, abs=1e-6)


def test_losses_take_a_penalty_for_each_weight():
    vectors = np.random.default_rng(0).normal(size=(200, 3))
    expected = [loss(*PENGUINS, v[:2], v[2]) + v[0] ** 2 + 3 * v[1] ** 2 for v in vectors]
    assert_allclose(losses(*PENGUINS, vectors, [2, 6]), expected, rtol=1e-12)


def test_huge_parameters_give_finite_heights():
    vectors = np.array([[1e308, -1e308, 0], [-1e308, -1e308, 1e308], [1e200, 0, 0]])
    heights = losses(*NINE, vectors, 1)
    assert np.isfinite(heights).all() and heights.min() > 1e300
    assert np.isfinite(best_bias(*NINE, vectors[:, :2])).all()
