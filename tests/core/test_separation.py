from types import SimpleNamespace

import numpy as np
import pytest
import scipy.optimize
from numpy.testing import assert_allclose

from logreg_core import InputError, descend, fit, polynomial, probability
from logreg_core.numerics import optimum
from logreg_core.separating import separating_inputs
from tests.core.worked_examples import NINE, SEVEN, SURPRISE

pytestmark = pytest.mark.filterwarnings("error")


def margins(X, y, line):
    return (np.reshape(X, (len(y), -1)) @ line[:-1] + line[-1]) * (2 * np.asarray(y) - 1)


def rows_that_can_be_cleared(X, y):
    """The textbook programme: give as many rows as possible a margin of 1, and none less than 0."""
    signed = np.column_stack([X, np.ones(len(y))]) * (2 * y - 1)[:, None]
    rows, size = signed.shape
    solved = scipy.optimize.linprog(
        np.append(np.zeros(size), -np.ones(rows)),
        np.hstack([-signed, np.eye(rows)]),
        np.zeros(rows),
        bounds=[(None, None)] * size + [(0, 1)] * rows,
    )
    return solved.x[size:] > 0.5


def test_the_separator_of_the_seven_students_is_midway_and_gentle():
    assert_allclose(fit(*SEVEN).separator, [3, -21])
    assert fit(*SURPRISE).separator is None


def test_a_far_row_does_not_flatten_or_sharpen_the_separator():
    x, y = [1, 2, 3, 4, 5, 6, 7, 8, 9, 9_999], [0] * 5 + [1] * 5
    assert_allclose(fit(x, y).separator, [6, -33])


@pytest.mark.parametrize("by_programme", [False, True])
def test_tied_rows_and_separators_on_small_grids(by_programme, monkeypatch):
    if by_programme:
        monkeypatch.setattr(optimum, "PATIENCE", 0)
    random, seen = np.random.default_rng(1), set()
    for _ in range(120):
        rows, inputs = random.integers(4, 18), random.integers(1, 6)
        X = random.integers(0, 3, (rows, inputs)).astype(float)
        y = np.append([0, 1], random.integers(0, 2, rows - 2))
        clear = rows_that_can_be_cleared(X, y)
        X = (X + random.choice([0, 50], inputs)) * random.choice([1, 0.1, 3e9], inputs)
        best = fit(X, y)
        seen.add(best.separation)
        assert (best.separation != "none") == clear.any()
        if clear.any():
            assert best.tied.tolist() == np.flatnonzero(~clear).tolist()
            assert margins(X, y, best.separator)[clear].min() > 0
    assert seen == {"none", "quasi", "complete"}


def test_empty_cells_among_a_hundred_dummies():
    random = np.random.default_rng(0)
    group = np.arange(2_020) % 101
    y = (random.random(len(group)) < 0.5).astype(int)
    y[group == 7], y[group == 60] = 0, 1
    X = np.eye(101)[group][:, 1:]
    best = fit(X, y)
    assert (best.separation, separating_inputs(X, y, best)) == ("quasi", (6, 59))
    p = probability(X, best.separator[:-1], best.separator[-1])
    shares = np.bincount(group, y)[group] / 20
    assert_allclose(p[best.tied], shares[best.tied], atol=1e-8)
    assert len(best.tied) == 1_980
    assert np.abs(p - y)[(group == 7) | (group == 60)].max() < 0.05


def test_a_ring_at_degree_six():
    points = np.random.default_rng(0).normal(size=(2_000, 2))
    X, y = polynomial(points, 6), (np.square(points).sum(axis=1) < 1.4).astype(int)
    best = fit(X, y)
    assert best.separation == "complete"
    assert margins(X, y, best.separator).min() > 0
    assert fit(np.vstack([X, X[:1]]), np.append(y, 1 - y[0])).separation != "complete"


def test_the_inputs_responsible():
    assert separating_inputs(*NINE, fit(*NINE)) == (0,)
    assert separating_inputs(*SURPRISE, fit(*SURPRISE)) == ()
    X = np.random.default_rng(0).normal(size=(200, 5))
    y = X[:, 1] + X[:, 3] > 0
    assert separating_inputs(X, y, fit(X, y)) == (1, 3)


def test_a_solver_failure_is_no_verdict(monkeypatch):
    failed = SimpleNamespace(success=False, x=None)
    monkeypatch.setattr(scipy.optimize, "linprog", lambda *_, **__: failed)
    with pytest.raises(InputError, match="separation undecided"):
        fit(np.append(SURPRISE[0], 1e100), np.append(SURPRISE[1], 1))


def test_a_run_knows_whether_it_has_found_the_line():
    assert not descend(*SEVEN, 0.1, 10).separates
    assert descend(*SEVEN, 0.1, 2_000).separates
    assert descend([1, 2, 3, 3, 4, 5], [0, 0, 0, 1, 1, 1], 0.5, 500).separates
