import numpy as np
import pytest
from numpy.testing import assert_allclose

from logreg_core import InputError, descend
from logreg_core.board import Rows, batches, train
from logreg_core.inspection import epoch_batches, worked_step
from logreg_core.methods import METHODS
from logreg_core.remedy import find_remedy
from logreg_core.sweep import sweep_rates
from tests.core.worked_examples import LAST_TWO_FAIL, PENGUINS, SEVEN, SURPRISE, simulated

pytestmark = pytest.mark.filterwarnings("error")
WITH_A_RATE = ["plain", "momentum", "adam"]


@pytest.mark.parametrize(
    ("batch", "end"), [(1, [1.906804, -12.951254]), (3, [1.244536, -8.351732])]
)
def test_seven_students_in_order(batch, end):
    run = descend(*SEVEN, 0.05, 2_001, batch=batch, shuffle=False)
    assert_allclose(run.parameters[-1], end, atol=1e-6)
    assert (run.status, run.epochs) == ("no_best_fit", 2_001)


@pytest.mark.parametrize("method", WITH_A_RATE)
@pytest.mark.parametrize("batch", [None, 1, 4])
def test_descend_is_the_loop_on_the_board(method, batch):
    X, y = simulated(10, 2)
    rows, random, way = Rows(X, y, 0.1), np.random.default_rng(5), METHODS[method]
    epochs = (map(rows.take, batches(10, batch or 10, random)) for _ in range(40))
    expected = [state for state, _ in train(epochs, way.step, np.zeros(3), 0.05, way.memory)]
    run = descend(X, y, 0.05, 40, method=method, l2=0.1, batch=batch, seed=5)
    assert_allclose(run.parameters[1:], expected, atol=1e-10)
    assert_allclose(run.loss[1:], [rows.loss(state) for state in expected])


def test_a_batch_of_every_row_and_newton_use_no_batches():
    whole = descend(*SURPRISE, 0.1, 50, batch=7)
    assert whole.batch is descend(*SURPRISE, 0.1, 5, batch=2, method="newton").batch is None
    assert (whole.parameters == descend(*SURPRISE, 0.1, 50).parameters).all()
    with pytest.raises(InputError, match="bad setting"):
        descend(*SURPRISE, batch=0)


@pytest.mark.parametrize("method", WITH_A_RATE)
def test_any_epochs_batches_lead_to_the_next_even_in_a_chaotic_run(method):
    run = descend(*LAST_TWO_FAIL, 2, 1_500, method=method, batch=4, seed=3, standardize=True)
    assert len(run.checkpoints) > 2
    for epoch in (0, run.checkpoints[1].epoch, 1_499):
        steps = epoch_batches(run, *LAST_TWO_FAIL, epoch)
        assert [len(rows) for rows in steps.rows] == [4, 4, 1]
        assert sorted(np.concatenate(steps.rows)) == list(range(9))
        assert_allclose(steps.parameters[[0, -1]], run.parameters[epoch : epoch + 2], rtol=1e-12)
        second = worked_step(run, *LAST_TWO_FAIL, epoch, batch=1)
        assert second.rows.tolist() == steps.rows[1].tolist()
        assert_allclose(run.scaling.to_data(second.new), steps.parameters[2])


@pytest.mark.parametrize("shuffle", [False, True])
@pytest.mark.parametrize(
    ("data", "rate", "epochs", "batch", "status"),
    [
        (SURPRISE, 0.2, 1_000, 1, "noisy"),
        (PENGUINS, 0.5, 300, 16, "noisy"),
        (SURPRISE, 0.001, 300, 2, "improving"),
        (SURPRISE, 1e-9, 300, 2, "improving"),
        (SURPRISE, 100, 300, 2, "bouncing"),
        (PENGUINS, 30, 300, 300, "bouncing"),
    ],
)
def test_noise_is_not_bouncing(data, rate, epochs, batch, status, shuffle):
    settings = {
        "rate": rate,
        "epochs": epochs,
        "batch": batch,
        "shuffle": shuffle,
        "standardize": True,
    }
    run = descend(*data, **settings)
    assert run.status == status
    change = find_remedy(*data, run, settings, 5_000)
    if status == "noisy":
        assert change is None
    else:
        assert descend(*data, **settings | change).status in ("noisy", "settled")


def test_noise_that_drifts_is_not_progress():
    runs = (
        descend(*SURPRISE, 0.1, 1_000, batch=1, standardize=True, seed=seed) for seed in range(12)
    )
    assert {run.status for run in runs} == {"noisy"}


@pytest.mark.parametrize("method", WITH_A_RATE)
@pytest.mark.parametrize(
    "settings",
    [{}, {"batch": 4, "seed": 2, "start": "random"}, {"gradient": "numerical", "l2": 0.1}],
)
def test_a_sweep_is_a_run_at_each_rate(method, settings):
    settings = settings | {"method": method, "standardize": True}
    rates, at = [0.001, 0.03, 0.3], [0, 1, 2, 7, 90, 150]
    sweep = sweep_rates(*LAST_TWO_FAIL, rates, 150, at, **settings)
    for index, rate in enumerate(rates):
        run = descend(*LAST_TWO_FAIL, rate, 150, **settings)
        assert sweep.status[index] == run.status
        assert_allclose(sweep.parameters[index], run.parameters[at], atol=1e-6)
        assert_allclose(sweep.loss[index], run.loss[at])
        assert_allclose(sweep.low[index, 4], run.loss[8:91].min())
        assert_allclose(sweep.high[index, 5], run.loss[91:].max())


def test_a_diverging_rate_harms_no_other():
    rates, at = [0.05, 2.1, 5, 1e308], [0, 100, 3_000, 6_000]
    sweep = sweep_rates(*SURPRISE, rates, 6_000, at, l2=1)
    assert sweep.status[1:] == ("diverged",) * 3
    for index, rate in enumerate(rates):
        run = descend(*SURPRISE, rate, 6_000, l2=1)
        assert sweep.epochs[index] == run.epochs
        assert_allclose(sweep.parameters[index], run.parameters[np.minimum(at, run.epochs)])
    assert np.isfinite([sweep.loss, sweep.low, sweep.high]).all()


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"rates": []}, "bad_setting"),
        ({"rates": [0]}, "bad_setting"),
        ({"at": []}, "bad_setting"),
        ({"at": [11]}, "bad_setting"),
        ({"method": "newton"}, "bad_setting"),
        ({"epochs": 200_000, "batch": 1, "rates": np.ones(200)}, "over_budget"),
    ],
)
def test_bad_sweeps(change, cause):
    with pytest.raises(InputError) as raised:
        sweep_rates(*SURPRISE, **{"rates": [0.1], "epochs": 10, "at": [10]} | change)
    assert raised.value.cause == cause
