import pytest

from logreg_core import descend
from logreg_core.remedy import find_remedy
from tests.core.worked_examples import (
    CHALLENGER,
    FIT_CASES,
    LAST_TWO_FAIL,
    METHODS,
    NINE,
    PENGUINS,
    SEVEN,
    SURPRISE,
    simulated,
)

pytestmark = pytest.mark.filterwarnings("error")


def mend(data, max_epochs=200_000, **settings):
    """The remedy, checked by a run of our own."""
    run = descend(*data, **settings)
    change = find_remedy(*data, run, settings, max_epochs)
    if run.status in ("settled", "noisy"):
        assert change is None
        return None
    mended = descend(*data, **settings | change)
    if run.best.loss is None and not (run.status == "no_best_fit" and run.separates):
        assert (mended.status, mended.separates, mended.l2) == ("no_best_fit", True, 0)
    else:
        assert mended.status == "settled" or (mended.status == "noisy" and run.batch)
    assert change.get("epochs", 0) <= max_epochs
    assert all(new != settings.get(name) for name, new in change.items())
    return change


@pytest.mark.parametrize(
    ("data", "rate", "epochs", "changed"),
    [
        (NINE, 0.05, 20_000, {"l2", "standardize"}),
        (NINE, 0.09, 80_001, {"l2", "standardize"}),
        (SEVEN, 0.5, 2_001, {"l2", "epochs"}),
        (SEVEN, 0.5, 100, {"rate", "epochs"}),
        (SEVEN, 0.05, 10, {"epochs"}),
        (LAST_TWO_FAIL, 0.09, 80_001, {"rate"}),
        (SURPRISE, 0.01, 2_000, {"epochs"}),
        (SURPRISE, 0.1, 2_000, {"epochs"}),
        (SURPRISE, 0.5, 2_000, {"rate", "epochs"}),
        (SURPRISE, 1e308, 20_000, {"rate"}),
        (PENGUINS, 0.5, 2_000, {"standardize"}),
        (CHALLENGER, 0.5, 2_000, {"standardize"}),
    ],
)
def test_the_least_change_comes_first(data, rate, epochs, changed):
    assert set(mend(data, rate=rate, epochs=epochs)) == changed


def test_a_bouncing_run_gets_the_largest_round_rate_that_settles():
    assert mend(LAST_TWO_FAIL, rate=0.09, epochs=20_000) == {"rate": 0.05}


@pytest.mark.parametrize("method", METHODS)
@pytest.mark.parametrize("data", [NINE, SURPRISE, CHALLENGER, PENGUINS])
@pytest.mark.parametrize(("rate", "epochs"), [(0.001, 3), (50, 300)])
def test_every_method_can_be_mended(data, method, rate, epochs):
    mend(data, 5_000, rate=rate, epochs=epochs, method=method)


@pytest.mark.parametrize("name", FIT_CASES)
def test_awkward_tables_can_be_mended(name):
    mend(FIT_CASES[name], 20_000, rate=0.5, epochs=500)


def test_a_hopeless_start_is_dropped():
    assert mend(SURPRISE, 5_000, rate=0.1, epochs=1_000, start=(1e9, 0))["start"] == "zero"


def test_a_large_table_is_mended_within_its_epochs():
    mend(simulated(20_000, 2), 200, rate=30, epochs=20)


def test_newton_is_the_last_resort_and_then_there_is_none():
    assert mend(SURPRISE, 10, rate=0.1, epochs=10) == {"method": "newton"}
    settings = {"rate": 0.1, "epochs": 1}
    assert find_remedy(*SURPRISE, descend(*SURPRISE, **settings), settings, 1) is None


def test_the_penalty_for_the_opening_example_brings_no_bouncing():
    settings = {"rate": 0.05, "epochs": 20_000}
    assert descend(*NINE, **settings | mend(NINE, **settings)).rises == 0
