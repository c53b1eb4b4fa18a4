import numpy as np
import pytest
from numpy.testing import assert_allclose
from scipy.optimize import linprog
from sklearn.linear_model import LogisticRegression
from statsmodels.discrete.discrete_model import Logit

from logreg_core import InputError, fit, gradient, loss
from logreg_core.exact import log_odds_intervals
from logreg_core.numerics import optimum
from logreg_core.numerics.objective import Objective
from logreg_core.numerics.separation import split_by_programme
from tests.core.worked_examples import (
    CHALLENGER,
    EXPECTED_FITS,
    FIT_CASES,
    LAST_TWO_FAIL,
    NINE,
    PENGUINS,
    SEVEN,
    SURPRISE,
    simulated,
)

pytestmark = pytest.mark.filterwarnings("error")


@pytest.mark.parametrize(
    ("data", "parameters", "errors"),
    [
        (SURPRISE, [0.62533944, -4.36141802], [0.44170125, 3.32987917]),
        (
            LAST_TWO_FAIL,
            [0.17251928, 0.45517119, -6.05412968],
            [0.18822158, 0.36809015, 4.23439635],
        ),
        (CHALLENGER, [-0.23216274, 15.04290165], [0.10823652, 7.37863638]),
        (PENGUINS, [2.02566190, 0.00527615, -56.77936547], [0.23751300, 0.00061915, 6.46579517]),
    ],
)
def test_worked_examples(data, parameters, errors):
    best = fit(*data)
    assert (best.separation, best.redundant) == ("none", ())
    assert_allclose([*best.weights, best.bias], parameters, rtol=0, atol=1e-8)
    assert_allclose([*best.weight_errors, best.bias_error], errors, atol=1e-8)


@pytest.mark.parametrize("data", [NINE, SEVEN])
def test_separated_data_has_no_best_fit(data):
    best = fit(*data)
    assert best.separation == "complete"
    assert {best.weights, best.bias, best.weight_errors, best.bias_error, best.loss} == {None}
    assert log_odds_intervals(best) is None


@pytest.mark.parametrize("name", FIT_CASES)
def test_awkward_tables(name):
    best, case = fit(*FIT_CASES[name]), EXPECTED_FITS[name]
    assert best.separation == case["separation"]
    assert [case["features"][index] for index in best.redundant] == case.get("dropped_columns", [])
    if "coef" not in case:
        assert best.parameters is None
        return
    terms = [*case["features"], "intercept"]
    assert_allclose(best.parameters, [case["coef"].get(term, 0) for term in terms], rtol=1e-7)
    assert_allclose(best.errors, [case["se"].get(term, 0) for term in terms], rtol=1e-6)


def test_one_class_is_refused_by_name():
    with pytest.raises(InputError, match="one class") as raised:
        fit(range(12), [1] * 12)
    assert raised.value.details == {"label": 1}


@pytest.mark.parametrize(("rows", "inputs"), [(40, 1), (200, 2), (500, 12), (40_000, 3)])
def test_agrees_with_statsmodels(rows, inputs):
    X, y = simulated(rows, inputs, seed=rows)
    best, oracle = fit(X, y), Logit(y, np.column_stack([X, np.ones(rows)])).fit(disp=False)
    assert_allclose(best.parameters, oracle.params, rtol=1e-8)
    assert_allclose(best.errors, oracle.bse, rtol=1e-6)
    assert best.loss == pytest.approx(-oracle.llf / rows, rel=1e-10)
    intervals = np.column_stack([oracle.params, oracle.conf_int()])[:-1]
    assert_allclose(log_odds_intervals(best), intervals, atol=1e-6)


@pytest.mark.parametrize("standardize", [False, True])
@pytest.mark.parametrize("data", [SURPRISE, NINE, PENGUINS, FIT_CASES["collinear_total.csv"]])
def test_a_penalty_of_one_over_n_is_scikit_learns_default(data, standardize):
    X, y = data
    best = fit(X, y, l2=1 / len(y), standardize=standardize)
    inputs = (X - X.mean(axis=0)) / X.std(axis=0) if standardize else X
    oracle = LogisticRegression(solver="newton-cholesky", tol=1e-12).fit(inputs, y)
    assert_allclose(X @ best.weights + best.bias, oracle.decision_function(inputs), atol=1e-6)
    assert (best.separation, best.errors) == (fit(X, y).separation, None)


def test_only_constant_inputs_leave_the_share_of_class_1():
    best = fit([5, 5, 5, 5], [0, 1, 1, 1])
    assert best.redundant == (0,)
    assert_allclose(best.parameters, [0, np.log(3)])


@pytest.mark.parametrize("far", [1e3, 1e9, 3.4e38, 1e100])
def test_a_far_row_on_its_own_side_changes_nothing(far):
    best = fit(np.append(SURPRISE[0], far), np.append(SURPRISE[1], 1))
    assert_allclose(best.parameters, fit(*SURPRISE).parameters)


@pytest.mark.parametrize("hair", [1e-3, 1e-7, 1e-11])
def test_a_hair_decides_the_verdict(hair):
    y = [0, 0, 0, 0, 1, 1, 1]
    verdicts = [fit([10, 31, 49, 50 + d, 50, 63, 96], y).separation for d in (-hair, 0, hair)]
    assert verdicts == ["complete", "quasi", "none"]


def textbook_verdict(X, y):
    signed = np.column_stack([X, np.ones(len(y))]) * (2 * y - 1)[:, None]
    rows, size = signed.shape
    if linprog(np.zeros(size), -signed, -np.ones(rows), bounds=(None, None)).success:
        return "complete"
    overlap = linprog(np.zeros(rows), A_eq=signed.T, b_eq=np.zeros(size), bounds=(1, None))
    return "none" if overlap.success else "quasi"


def test_verdicts_on_small_grids_in_any_units():
    random, seen = np.random.default_rng(0), set()
    for _ in range(120):
        rows, inputs = random.integers(3, 14), random.integers(1, 4)
        X = random.integers(0, 4, (rows, inputs)).astype(float)
        y = np.append([0, 1], random.integers(0, 2, rows - 2))
        expected = textbook_verdict(X, y)
        seen.add(expected)
        moved = (X + random.choice([0, 2_000], inputs)) * random.choice([0.1, 1e-7, 3e9], inputs)
        best = fit(moved, y)
        assert best.separation == expected
        if not best.redundant:
            assert (split_by_programme(Objective(X, y)) is None) == (expected == "none")
    assert seen == {"none", "quasi", "complete"}


def test_verdicts_on_the_largest_table():
    X = np.random.default_rng(0).integers(0, 40, (100_000, 2)) / 10
    total, coin = (10 * X).sum(axis=1).round(), np.arange(len(X)) % 2
    assert fit(X, total > 40).separation == "complete"
    y = np.where(total == 40, coin, total > 40)
    assert fit(X, y).separation == "quasi"
    y[np.argmax(total == 41)] = 0
    best = fit(X, y)
    assert best.separation == "none"
    assert_allclose(gradient(X, y, best.weights, best.bias), 0, atol=1e-10)


@pytest.mark.parametrize("inputs", [10, 50])
@pytest.mark.parametrize("rows", [1_000, 12_000])
def test_many_inputs_agree_with_statsmodels(rows, inputs):
    X, y = simulated(rows, inputs, seed=inputs)
    X[:, 0] = np.arange(rows) % 97 == 1  # rare enough for a sample to miss
    best, oracle = fit(X, y), Logit(y, np.column_stack([X, np.ones(rows)])).fit(disp=False)
    assert_allclose(best.parameters, oracle.params, rtol=1e-7)
    assert_allclose(best.errors, oracle.bse, rtol=1e-6)


def test_firth_gives_separated_data_an_estimate():
    best = fit(*SEVEN, firth=True)
    assert best.separation == "complete"
    assert_allclose(
        [*best.parameters, *best.weight_errors], [0.534480, -3.771221, 0.375405], atol=1e-6
    )
    with pytest.raises(InputError, match="bad setting"):
        fit(*SEVEN, firth=True, l2=0.1)


def test_a_fit_that_runs_out_of_steps_says_so(monkeypatch):
    monkeypatch.setattr(optimum, "MOST_STEPS", 1)
    best = fit(*FIT_CASES["newton_diverges.csv"])
    assert (best.separation, best.converged, best.errors) == ("none", False, None)
    assert best.loss == pytest.approx(
        loss(*FIT_CASES["newton_diverges.csv"], best.weights, best.bias)
    )
