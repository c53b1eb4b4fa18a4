import dataclasses
import tracemalloc

import numpy as np
import pytest
from hypothesis import given, reject, settings
from hypothesis import strategies as st
from numpy.testing import assert_allclose

from logreg_core import InputError, descend, fit, gradient, loss, predict, probability
from logreg_core.cost import largest_epochs, run_seconds
from logreg_core.inspection import measure, worked_step
from logreg_core.limits import LIMITS
from logreg_core.numerics import history
from tests.core.worked_examples import (
    FIT_CASES,
    LAST_TWO_FAIL,
    METHODS,
    NEW_STUDENTS,
    NINE,
    PENGUINS,
    SEVEN,
    SURPRISE,
    simulated,
)

pytestmark = pytest.mark.filterwarnings("error")
CLASSIC = [2.281445, 1.062616, -26.822747]


def new_students(run):
    return predict(NEW_STUDENTS, run.weights[-1], run.bias[-1]).tolist()


def test_opening_settings():
    run = descend(*NINE, 0.05, 20_000)
    assert_allclose(run.parameters[-1], [1.319900, 0.342890, -13.860838], atol=1e-6)
    assert run.loss[-1] == pytest.approx(0.042001, abs=1e-6)
    assert (run.status, run.rises, run.last_rise) == ("no_best_fit", 0, None)
    assert new_students(run) == [0, 0, 1, 1]


def test_classic_recipe_for_nine_students():
    run = descend(*NINE, 0.09, 80_001)
    assert_allclose(run.parameters[-1], CLASSIC, atol=1e-6)
    assert 9 * run.loss[-1] == pytest.approx(0.07323, abs=1e-5)
    p = probability(NEW_STUDENTS, run.weights[-1], run.bias[-1])
    assert_allclose(p, [0.1285, 0.0010, 1, 0.6352], atol=1e-4)
    assert (run.status, run.epochs) == ("no_best_fit", 80_001)


def test_classic_recipe_as_traditionally_written():
    run = descend(*NINE, 0.09, 80_001, start="random", gradient="numerical")
    assert_allclose(run.parameters[-1], CLASSIC, atol=0.02)
    assert new_students(run) == [0, 0, 1, 1]


def test_classic_recipe_for_seven_students():
    run = descend(*SEVEN)
    assert_allclose(run.parameters[-1], [2.038573, -14.104758], atol=1e-6)
    assert run.loss[-1] == pytest.approx(0.036021, abs=1e-6)
    assert_allclose(run.loss[:5], [0.693, 1.989, 0.614, 1.705, 4.320], atol=1e-3)
    assert (run.status, run.rises, run.last_rise) == ("no_best_fit", 89, 168)


@pytest.mark.parametrize(
    ("data", "rate", "epochs", "pair"),
    [(LAST_TWO_FAIL, 0.09, 80_001, [0.5556, 0.5736]), (SURPRISE, 0.5, 2_000, [0.4466, 0.5773])],
)
def test_an_alternating_loss_is_bouncing(data, rate, epochs, pair):
    run = descend(*data, rate, epochs)
    assert_allclose(sorted(run.loss[-2:]), pair, atol=1e-4)
    assert run.status == "bouncing"
    if data is LAST_TWO_FAIL:
        assert new_students(run) == [1, 0, 1, 0]


def test_slow_runs_are_improving():
    crawl, nearly = descend(*SURPRISE, 0.01, 2_000), descend(*SURPRISE, 0.1, 2_000)
    assert crawl.status == nearly.status == "improving"
    assert crawl.loss[-1] == pytest.approx(0.420238, abs=1e-6)
    assert nearly.loss[-1] - nearly.best.loss == pytest.approx(0.0002, abs=5e-5)
    assert nearly.weights[-1] / nearly.best.weights == pytest.approx(0.97, abs=0.005)


def test_standardising_arrives_in_78_epochs():
    run = descend(*SURPRISE, 0.5, 2_000, standardize=True)
    assert (run.status, np.argmax(run.loss - run.best.loss < 0.001)) == ("settled", 78)
    assert_allclose(run.parameters[-1], [0.62533944, -4.36141802], atol=1e-6)


@pytest.mark.parametrize(
    ("data", "method", "rate", "epochs", "status"),
    [
        (LAST_TWO_FAIL, "plain", 0.05, 80_001, "settled"),
        (SURPRISE, "plain", 0.1, 20_000, "settled"),
        (SEVEN, "plain", 0.5, 100, "bouncing"),
        (SEVEN, "plain", 1e308, 100, "diverged"),
        (SURPRISE, "plain", 0.1, 0, "improving"),
        (SURPRISE, "momentum", 0.1, 2_000, "settled"),
        (SURPRISE, "momentum", 50, 2_000, "bouncing"),
        (LAST_TWO_FAIL, "momentum", 0.5, 2_000, "bouncing"),
        (SURPRISE, "adam", 0.1, 2_000, "settled"),
        (SURPRISE, "adam", 50, 2_000, "bouncing"),
        (PENGUINS, "adam", 0.1, 1_000, "bouncing"),
        (SEVEN, "adam", 0.1, 2_000, "no_best_fit"),
        (SURPRISE, "plain", 5, 5, "bouncing"),  # 0.69, 20, 1.2, 49, 28, 6.8
        (SURPRISE, "newton", 1, 2, "improving"),
    ],
)
def test_status(data, method, rate, epochs, status):
    assert descend(*data, rate, epochs, method=method).status == status


@pytest.mark.parametrize("method", ["plain", "momentum", "adam"])
def test_a_run_that_ends_above_its_start_is_never_improving(method):
    runs = [
        descend(*SURPRISE, rate, epochs, method=method)
        for rate in (0.5, 5, 500)
        for epochs in range(1, 40)
    ]
    assert {run.status for run in runs if run.loss[-1] > run.loss[0] + 0.01} == {"bouncing"}


@pytest.mark.parametrize("method", ["momentum", "adam"])
def test_dying_ripples_are_not_bouncing_wherever_the_run_is_cut(method):
    runs = [
        descend(*SURPRISE, 0.5, epochs, method=method, standardize=True)
        for epochs in range(5, 200, 5)
    ]
    assert any(run.last_rise == run.epochs for run in runs)
    assert {run.status for run in runs} == {"improving", "settled"}


# Two rows, x = 1 of class 0 and x = 3 of class 1. At zero, p = ½ and the gradient is (−½, 0).
PAIR = [1, 3], [0, 1]
# At (0.05, 0), p = (0.512497, 0.537430).
SECOND_GRADIENT = np.array([(0.512497 - 3 * 0.462570) / 2, (0.512497 - 0.462570) / 2])


def test_plain_steps_by_hand():
    expected = [[0, 0], [0.05, 0], [0.05, 0] - 0.1 * SECOND_GRADIENT]
    assert_allclose(descend(*PAIR, 0.1, 2).parameters, expected, atol=1e-6)


def test_momentum_steps_by_hand():
    expected = [[0, 0], [0.05, 0], [0.05 + 0.9 * 0.05, 0] - 0.1 * SECOND_GRADIENT]
    assert_allclose(descend(*PAIR, 0.1, 2, method="momentum").parameters, expected, atol=1e-6)


def test_adam_steps_by_hand():
    first = np.array([-0.5, 0])
    mean = (0.09 * first + 0.1 * SECOND_GRADIENT) / (1 - 0.9**2)
    square = (0.000999 * first**2 + 0.001 * SECOND_GRADIENT**2) / (1 - 0.999**2)
    expected = [[0, 0], [0.05, 0], [0.05, 0] - 0.05 * mean / np.sqrt(square)]
    assert_allclose(descend(*PAIR, 0.05, 2, method="adam").parameters, expected, atol=1e-6)


def test_newton_step_by_hand():
    # The Hessian at zero is ¼·[[5, 2], [2, 1]], whose inverse is 4·[[1, −2], [−2, 5]].
    assert_allclose(descend(*PAIR, 99, 1, method="newton").parameters[1], [2, -4])


@pytest.mark.parametrize("method", METHODS)
@pytest.mark.parametrize("slopes", ["analytic", "numerical"])
@pytest.mark.parametrize("l2", [0, 0.05])
def test_every_method_reaches_the_best_fit(method, slopes, l2):
    rate = 0.05 if method == "adam" else 1
    run = descend(
        *LAST_TWO_FAIL, rate, 600, method=method, gradient=slopes, l2=l2, standardize=True
    )
    assert (run.status, run.epochs) == ("settled", 600)
    best = fit(*LAST_TWO_FAIL, l2=l2, standardize=True)
    assert_allclose(run.parameters[-1], best.parameters, atol=1e-4)


@pytest.mark.parametrize("name", FIT_CASES)
def test_newton_ends_cleanly_on_awkward_tables(name):
    run = descend(*FIT_CASES[name], epochs=1_000, method="newton")
    assert run.rises == 0
    if run.best.separation == "none":
        assert (run.status, run.epochs) == ("settled", 1_000)
    else:
        assert run.status == "no_best_fit"
        assert run.epochs < 100


@pytest.mark.parametrize("start", [[50, 0], [-1_000, 5], [0, 800]])
def test_newton_comes_back_from_where_there_is_no_curvature(start):
    assert descend(*SURPRISE, epochs=50, method="newton", start=start).status == "settled"


@pytest.mark.parametrize("rows", [20, 3_000])
def test_the_history_is_that_of_the_textbook_loop(rows):
    X, y = simulated(rows, 3)
    run = descend(X, y, 0.1, 120, start="random", seed=4, l2=0.3)
    parameters = np.random.default_rng(4).random(4)
    for epoch in range(121):
        assert_allclose(run.parameters[epoch], parameters, atol=1e-12)
        assert run.loss[epoch] == pytest.approx(loss(X, y, parameters[:3], parameters[3], 0.3))
        parameters = parameters - 0.1 * gradient(X, y, parameters[:3], parameters[3], 0.3)


def test_a_standardised_run_starts_and_reports_in_the_datas_units():
    X, y = np.column_stack([SURPRISE[0], np.full(7, 0.1)]), SURPRISE[1]
    run = descend(X, y, 1, 500, start=[0.3, 2, -1], standardize=True)
    assert run.parameters[0].tolist() == [0.3, 2, -1]
    for epoch in (0, 1, 500):
        assert run.loss[epoch] == pytest.approx(loss(X, y, run.weights[epoch], run.bias[epoch]))
    assert run.status == "settled"


def test_a_diverging_run_ends_at_its_last_finite_state():
    run = descend(*SURPRISE, 5, 5_000, l2=1)  # each epoch multiplies the weight by about −4
    assert run.status == "diverged"
    assert np.finfo(float).max / 17 < run.loss[-1] < np.inf


def test_a_run_cannot_be_changed_and_leaves_its_arguments_alone():
    X, start = SEVEN[0].copy(), np.array([1.0, 2.0])
    run = descend(X, SEVEN[1], epochs=3, start=start)
    assert not any(a.flags.writeable for a in (run.weights, run.bias, run.loss, run.penalty))
    with pytest.raises(dataclasses.FrozenInstanceError):
        run.status = "settled"
    assert X.flags.writeable and start.flags.writeable
    assert (SEVEN[0] == X).all() and start.tolist() == [1, 2]


def test_progress_is_reported_and_can_stop_the_run(monkeypatch):
    monkeypatch.setattr(history, "PROGRESS_SECONDS", 0)
    fractions = []

    def stop_half_way(fraction):
        fractions.append(fraction)
        if fraction > 0.5:
            raise TimeoutError

    with pytest.raises(TimeoutError):
        descend(*NINE, 0.05, 20_000, progress=stop_half_way)
    assert 0 < fractions[0] < fractions[1] < fractions[-1] < 1


def test_memory_does_not_grow_with_rows_times_epochs():
    X, y = simulated(1_500, 2)
    tracemalloc.start()
    descend(X, y, 0.1, 3_000)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert peak < 8 * 1_500 * 3_000 / 10


def test_a_run_past_the_budget_is_refused_with_the_most_allowed():
    X, y = simulated(100_000, 2)

    def begun(_):
        raise TimeoutError

    with pytest.raises(InputError, match="over budget") as raised:
        descend(X, y, epochs=200_000)
    most = raised.value.details["epochs"]
    assert 5_000 <= most < 6_000
    with pytest.raises(InputError, match="over budget"):
        descend(X, y, epochs=most + 1)
    with pytest.raises(TimeoutError):
        descend(X, y, epochs=most, progress=begun)


def test_largest_epochs():
    assert largest_epochs(lambda epochs: 1 + epochs / 8, seconds=3) == 16
    assert largest_epochs(lambda epochs: 11) == 0
    assert largest_epochs(lambda epochs: run_seconds(9, 2, epochs)) == LIMITS["epochs"]


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"X": [], "y": []}, "no_rows"),
        ({"y": [1] * 7}, "one_class"),
        ({"y": [0, 1]}, "wrong_shape"),
        ({"X": np.zeros(100_001), "y": np.zeros(100_001)}, "too_many_rows"),
        ({"epochs": 200_001}, "too_many_epochs"),
        ({"epochs": -1}, "bad_setting"),
        ({"epochs": 2.5}, "bad_setting"),
        ({"rate": 0}, "bad_setting"),
        ({"rate": np.nan}, "not_finite_numbers"),
        ({"l2": -0.1}, "bad_setting"),
        ({"method": "magic"}, "bad_setting"),
        ({"gradient": None}, "bad_setting"),
        ({"seed": -1}, "bad_setting"),
        ({"start": "middle"}, "bad_setting"),
        ({"start": [1, 2, 3]}, "wrong_shape"),
        ({"start": [1e308, 0]}, "start_too_large"),
    ],
)
def test_bad_arguments(change, cause):
    with pytest.raises(InputError) as raised:
        descend(**{"X": SEVEN[0], "y": SEVEN[1]} | change)
    assert raised.value.cause == cause


any_number = st.floats(allow_nan=False, allow_infinity=False)


@settings(max_examples=80, deadline=None, derandomize=True, database=None)
@given(
    X=st.lists(st.tuples(any_number, any_number), min_size=2, max_size=6),
    rate=st.floats(min_value=0, exclude_min=True, allow_infinity=False),
    method=st.sampled_from(METHODS),
    slopes=st.sampled_from(["analytic", "numerical"]),
    l2=st.sampled_from([0, 1e-300, 0.1, 1e6]),
    standardize=st.booleans(),
)
def test_nothing_is_ever_nan_or_infinite(X, rate, method, slopes, l2, standardize):
    y = np.arange(len(X)) % 2
    try:
        run = descend(
            X, y, rate, 12, method=method, gradient=slopes, l2=l2, standardize=standardize
        )
    except InputError as error:  # a gap of 1e-27 beside values of 1 is too fine to draw a line in
        assert error.cause == "separation_undecided"
        reject()
    for result in (run, run.best, measure(run, X, y, [0, run.epochs]), worked_step(run, X, y, 0)):
        for name, value in vars(result).items():
            assert not isinstance(value, float | np.ndarray) or np.isfinite(value).all(), name
