import doctest

import numpy as np
import pytest
import statsmodels.api as sm
from numpy.testing import assert_allclose
from scipy.optimize import brute

from logreg_core import InputError
from logreg_core.numerics import nested
from logreg_core.summary import likelihood_ratios, summarize
from tests.core.worked_examples import (
    EXPECTED_FITS,
    FIT_CASES,
    NINE,
    ROOT,
    SEVEN,
    SURPRISE,
    simulated,
)


def reference(X, y):
    return sm.Logit(y, np.column_stack([X, np.ones(len(y))])).fit(disp=False, tol=1e-12)


def penalised_likelihood(parameters, X, y):
    design = np.column_stack([X, np.ones(len(y))])
    z = design @ parameters
    variances = np.exp(-np.logaddexp(0, z) - np.logaddexp(0, -z))
    information = design.T * variances @ design
    return (y * z - np.logaddexp(0, z)).sum() + np.linalg.slogdet(information)[1] / 2


def test_the_documented_examples_run():
    path = str(ROOT / "docs" / "statistics.md")
    results = doctest.testfile(path, module_relative=False, encoding="utf-8")
    assert results.attempted > 0
    assert results.failed == 0


@pytest.mark.parametrize(("rows", "inputs"), [(40, 1), (200, 3), (3000, 12)])
def test_the_table_is_statsmodels(rows, inputs):
    X, y = simulated(rows, inputs)
    ours, theirs = summarize(X, y), reference(X, y)
    assert_allclose(ours.estimates, theirs.params, rtol=1e-7)
    assert_allclose(ours.errors, theirs.bse, rtol=1e-6)
    assert_allclose(ours.z, theirs.tvalues, rtol=1e-6)
    assert_allclose(ours.p_values, theirs.pvalues, atol=1e-7)
    assert_allclose(ours.intervals, theirs.conf_int(), atol=1e-6)
    assert_allclose(
        [ours.deviance, ours.null_deviance, ours.aic, ours.mcfadden],
        [-2 * theirs.llf, -2 * theirs.llnull, theirs.aic, theirs.prsquared],
        rtol=1e-6,
    )
    predicted = theirs.get_prediction(theirs.model.exog[:5])
    expected = np.column_stack([predicted.predicted, predicted.conf_int()])
    assert_allclose(ours.probabilities(X[:5]), expected, atol=1e-7)


@pytest.mark.parametrize("rounds", [1, nested.MOST_ROUNDS])
@pytest.mark.parametrize("seed", range(6))
def test_likelihood_ratios_are_those_of_refits(seed, rounds, monkeypatch):
    monkeypatch.setattr(nested, "MOST_ROUNDS", rounds)
    X, y = simulated(80, 4, seed)
    groups = [[0], [1], [2, 3], [0, 1, 2, 3]]
    for group, test in zip(groups, likelihood_ratios(X, y, groups), strict=True):
        rise = 2 * (reference(X, y).llf - reference(np.delete(X, group, axis=1), y).llf)
        assert test.statistic == pytest.approx(rise, abs=1e-7)
        assert test.degrees_of_freedom == len(group)


@pytest.mark.parametrize("name", [n for n in FIT_CASES if "se" in EXPECTED_FITS[n]])
def test_hard_tables_keep_their_digits(name):
    case, (X, y) = EXPECTED_FITS[name], FIT_CASES[name]
    table, terms = summarize(X, y), [*case["features"], "intercept"]
    assert_allclose(table.estimates, [case["coef"].get(term, 0) for term in terms], rtol=1e-7)
    assert_allclose(table.errors, [case["se"].get(term, 0) for term in terms], rtol=1e-6)
    assert table.aic == pytest.approx(table.deviance + 2 * len(case["coef"]))
    tests = likelihood_ratios(X, y, [[column] for column in range(X.shape[1])])
    for column in table.redundant:
        assert (tests[column], table.p_values[column]) == ((0, 0, 1), 1)


def test_a_timestamp_has_the_band_of_the_same_table_in_plain_units():
    X, y = simulated(60, 1)
    X = X.round(2)
    for firth in (False, True):
        plain = summarize(X, y, firth).probabilities(X[:3])
        stamps = 1.7e12 + X * 100
        assert_allclose(summarize(stamps, y, firth).probabilities(stamps[:3]), plain, atol=1e-6)


def test_firth_gives_the_answers_of_brglm2():
    seven = summarize(*SEVEN, firth=True)
    assert_allclose(seven.estimates, [0.534480, -3.771221], atol=1e-6)
    assert seven.errors[0] == pytest.approx(0.375405, abs=1e-6)
    assert_allclose(seven.intervals[0], [0.03565, 2.95107], atol=1e-5)
    assert seven.z is seven.p_values is None
    nine = summarize(*NINE, firth=True)
    assert_allclose(nine.estimates, [0.376149, 0.079744, -4.167602], atol=1e-6)


def test_firth_adds_a_half_to_each_cell_of_a_two_by_two_table():
    x, y = np.repeat([0, 0, 1], [4, 6, 5]), np.repeat([0, 1, 1], [4, 6, 5])
    table = summarize(x, y, firth=True)
    assert_allclose(np.exp(table.estimates), [5.5 / 0.5 / (6.5 / 4.5), 6.5 / 4.5])


@pytest.mark.parametrize("seed", range(6))
def test_a_profile_interval_ends_where_the_penalised_likelihood_has_fallen_enough(seed):
    X, y = simulated(25, 2, seed)
    if seed % 2:
        y = (X[:, 0] > np.median(X[:, 0])).astype(int)
    table = summarize(X, y, firth=True)
    peak = penalised_likelihood(table.estimates, X, y)

    def fall(rest, column, end):
        return 2 * (peak - penalised_likelihood(np.insert(rest, column, end), X, y))

    for column, ends in enumerate(table.intervals):
        box = np.delete(table.intervals, column, axis=0)
        for end in ends:
            least = fall(brute(fall, box, (column, end)), column, end)
            assert least == pytest.approx(3.841459, abs=1e-4)


@pytest.mark.parametrize("unit", [1e-200, 1e-9, 1e200])
def test_firth_is_the_same_in_any_units_and_beside_redundant_inputs(unit):
    (X, y), plain = NINE, summarize(*NINE, firth=True)
    table = summarize(np.column_stack([X, X.sum(axis=1), np.ones(9)]) * unit, y, firth=True)
    assert table.redundant == (2, 3)
    assert_allclose(table.intervals[:2] * unit, plain.intervals[:2], rtol=1e-6)
    assert not table.intervals[2:4].any()


@pytest.mark.parametrize("name", FIT_CASES)
def test_firth_answers_every_hard_table(name):
    table = summarize(*FIT_CASES[name], firth=True)
    low, high = table.intervals.T
    assert ((low < table.estimates) & (table.estimates < high) == (table.errors > 0)).all()


def test_constant_inputs_leave_the_bias():
    table = summarize([5, 5, 5, 5], [0, 1, 1, 1], firth=True)
    assert_allclose(table.estimates, [0, np.log(3.5 / 1.5)])
    assert table.intervals[1, 0] < 0 < table.intervals[1, 1]


def test_refusals_name_their_cause():
    large = summarize(*simulated(20_000, 40), firth=True)
    for cause, call in {
        "separated": lambda: summarize(*SEVEN),
        "firth_too_slow": lambda: large.intervals,
        "wrong_shape": lambda: large.probabilities([1, 2]),
        "bad_setting": lambda: likelihood_ratios(*SURPRISE, [[1]]),
    }.items():
        with pytest.raises(InputError) as refusal:
            call()
        assert refusal.value.cause == cause
    rough = large.combinations(np.eye(41), wald=True)
    assert_allclose(rough[:, 2], large.estimates + 1.959964 * large.errors, atol=1e-6)
