"""What each method's record says about its step is what the step does."""

import re

import numpy as np
import pytest
from numpy.testing import assert_allclose
from scipy.special import expit

from logreg_core import descend
from logreg_core.descent import working_units
from logreg_core.inspection import rounding_shows, worked_step
from logreg_core.methods import METHODS
from tests.core.worked_examples import CHALLENGER, LAST_TWO_FAIL, NINE, PENGUINS, SEVEN, SURPRISE

TO_PYTHON = {
    "−H⁻¹·g": "-solve(H, g)",
    "−": "-",
    "·": "*",
    "√": "sqrt",
    "²": "**2",
    "ᵗ": "**t",
    "10⁻⁸": "1e-8",
}


@pytest.mark.parametrize("name", METHODS)
@pytest.mark.parametrize("standardize", [False, True])
def test_the_formulas_on_paper_give_the_runs_next_state(name, standardize):
    run = descend(*LAST_TWO_FAIL, 0.05, 4, method=name, l2=0.1, standardize=standardize)
    step = worked_step(run, *LAST_TWO_FAIL, 2)
    known = {
        "θ": step.old,
        "g": step.gradient,
        "η": 0.05,
        "sqrt": np.sqrt,
        "solve": np.linalg.solve,
    }
    known |= step.remembered | {given: step.working.get(given) for given in "tHs"}
    for symbol, formula in METHODS[name].working.items():
        python = re.sub("|".join(TO_PYTHON), lambda found: TO_PYTHON[found[0]], formula)
        known[symbol] = eval(python, {}, known)
        assert_allclose(known[symbol], step.new if symbol == "θ" else step.working[symbol])
    assert_allclose(run.scaling.to_data(step.new), run.parameters[3])


@np.errstate(all="ignore")
def by_script(run, X, y, epochs):
    way, units = METHODS[run.method], working_units(X, run.method, False, run.scaling)
    X, sign = np.column_stack([units.inputs(X), np.ones(len(y))]), 2 * y - 1
    l2 = np.append(units.penalty(run.l2, run.scaling), 0)
    names = {"np": np, "X": X, "y": y, "l2": l2, "rate": run.rate, "sigmoid": expit}
    names["loss"] = lambda w: np.logaddexp(0, -sign * (X @ w)).mean() + l2 @ w**2 / 2
    names["w"] = units.from_data(run.parameters[0])
    exec(way.script_setup, names)
    for _ in range(epochs):
        w = names["w"]
        names["g"] = -X.T @ (sign * expit(-sign * (X @ w))) / len(y) + l2 * w
        exec(way.script_step, names)
    return units.to_data(names["w"])


@pytest.mark.parametrize("name", METHODS)
@pytest.mark.parametrize("data", [NINE, SURPRISE, CHALLENGER, PENGUINS])
def test_the_scripts_lines_take_the_same_steps(name, data):
    for seed, l2 in enumerate([0, 0.01, 0, 0.01, 1]):
        settings = {"standardize": name != "newton", "start": "random" if seed else "zero"}
        run = descend(*data, 0.1, 25, method=name, l2=l2, seed=seed, **settings)
        for epochs in (3, run.epochs):
            assert_allclose(by_script(run, *data, epochs), run.parameters[epochs], rtol=1e-6)


def test_newtons_lines_hold_where_every_row_is_sure_and_wrong():
    run = descend(*CHALLENGER, 1, 5, method="newton", start="random", seed=21, l2=0.01)
    assert_allclose(by_script(run, *CHALLENGER, 5), run.parameters[5], rtol=1e-7)


def test_rounding_shows_only_in_a_chaotic_run():
    assert rounding_shows(descend(*NINE, 1, 20_000), *NINE)
    even = [1, 2, 3, 3, 4, 5], [0, 0, 0, 1, 1, 1]  # the bias's gradient is only rounding
    assert rounding_shows(descend(*even, 0.001, 40, method="adam", standardize=True), *even)
    assert not rounding_shows(descend(*NINE, 0.05, 20_000), *NINE)
    assert not rounding_shows(descend(*SEVEN), *SEVEN)  # though its loss rises 89 times
    assert not rounding_shows(descend(*SURPRISE, 0.1, 200, batch=2, method="adam"), *SURPRISE)
