"""Polynomial terms and the penalty's path, beside scikit-learn."""

import numpy as np
import pytest
from sklearn.linear_model import LogisticRegression
from sklearn.preprocessing import PolynomialFeatures, scale

from logreg_core import InputError, fit, predict
from logreg_core.curves import highest_degree, penalty_path, polynomial, powers

L2S = np.logspace(1, -6, 41)


def disc(rows, seed=0, blur=0.3):
    random = np.random.default_rng(seed)
    X = random.uniform(-2, 2, (rows, 2))
    return X, (np.hypot(*X.T) + blur * random.normal(size=rows) < 1.4).astype(float)


def sklearn_path(X, y, l2s):
    model = LogisticRegression(solver="newton-cholesky", warm_start=True, tol=1e-12, max_iter=500)
    fits = (model.set_params(C=1 / (l2 * len(y))).fit(X, y) for l2 in l2s)
    return np.array([np.append(fitted.coef_, fitted.intercept_) for fitted in fits])


@pytest.mark.parametrize(("inputs", "degree"), [(1, 1), (1, 6), (2, 6), (3, 4), (12, 2)])
def test_terms_are_scikit_learns(inputs, degree):
    X = np.random.default_rng(1).normal(size=(7, inputs))
    theirs = PolynomialFeatures(degree, include_bias=False).fit(X)
    assert np.array_equal(powers(inputs, degree), theirs.powers_)
    np.testing.assert_allclose(polynomial(X, degree), theirs.transform(X), rtol=1e-13)


@pytest.mark.parametrize(("inputs", "degree", "highest"), [(2, 10**9, 18), (100, 6, 1), (5, 5, 4)])
def test_too_many_terms_are_refused_with_the_highest_degree(inputs, degree, highest):
    with pytest.raises(InputError) as refusal:
        powers(inputs, degree)
    assert (refusal.value.cause, refusal.value.details["degree"]) == ("degree_too_high", highest)
    assert len(powers(inputs, highest)) <= 200


def test_the_highest_degree_may_use_every_place():
    assert [highest_degree(2, most) for most in (1, 2, 26, 27)] == [0, 1, 5, 6]


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: polynomial([1, 2], 0), "bad_setting"),
        (lambda: polynomial([1, 2], 2.5), "bad_setting"),
        (lambda: polynomial([1e200, 2], 2), "powers_too_large"),
        (lambda: penalty_path([1, 2], [0, 1], [1, -1]), "bad_setting"),
        (lambda: penalty_path([1, 2], [0, 1], [np.nan]), "not_finite_numbers"),
        (lambda: penalty_path([1, 2], [0, 1], [[1], [2]]), "wrong_shape"),
        (lambda: penalty_path([1, 2], [1, 1], [1]), "one_class"),
    ],
)
def test_bad_arguments_are_refused(call, cause):
    with pytest.raises(InputError) as refusal:
        call()
    assert refusal.value.cause == cause


@pytest.mark.parametrize(("rows", "blur"), [(30, 0), (200, 0), (200, 0.3), (2_000, 0.3)])
def test_the_path_is_scikit_learns(rows, blur):
    X, y = disc(rows, blur=blur)
    terms = polynomial(scale(X), 6)
    np.testing.assert_allclose(
        penalty_path(terms, y, L2S), sklearn_path(terms, y, L2S), atol=1e-5, rtol=0
    )


@pytest.mark.parametrize("seed", range(40))
def test_each_stop_is_the_fit_whatever_the_order_and_units(seed):
    random = np.random.default_rng(seed)
    X, y = disc(random.integers(20, 120), seed, blur=random.choice([0, 0.5]))
    X = polynomial(X, random.integers(1, 5))
    X = np.column_stack([X, X[:, 0], np.ones(len(X))])  # a repeated input, and a constant one
    X *= 10 ** random.uniform(-1, 2, X.shape[1])
    l2s = random.choice(10 ** random.uniform(-7, 6, 8), 8)
    standardize = bool(seed % 2)
    for l2, parameters in zip(l2s, penalty_path(X, y, l2s, standardize=standardize), strict=True):
        best = fit(X, y, l2=l2, standardize=standardize)
        ours, exact = (X @ found[:-1] + found[-1] for found in (parameters, best.parameters))
        np.testing.assert_allclose(ours, exact, rtol=1e-5, atol=1e-5)


def test_no_penalty_gives_the_best_fit():
    X, y = disc(100)
    assert np.array_equal(penalty_path(X, y, [1, 0])[1], fit(X, y).parameters)


@pytest.mark.parametrize("l2", [0, 1e-300, 1e-30, 1e-12])
def test_separated_rows_are_separated_at_a_vanishing_penalty(l2):
    X, y = disc(150, blur=0)
    terms = polynomial(X, 6)
    (parameters,) = penalty_path(terms, y, [l2])
    assert np.array_equal(predict(terms, parameters[:-1], parameters[-1]), y)


def test_no_penalties_give_no_rows():
    assert penalty_path([1, 2], [0, 1], []).shape == (0, 2)
