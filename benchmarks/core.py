"""The core's speed beside the usual ways: `python -m benchmarks.core`."""

import tracemalloc
from collections.abc import Callable, Iterator
from functools import partial
from time import perf_counter

import numpy as np
from sklearn.linear_model import LogisticRegression
from statsmodels.discrete.discrete_model import Logit

from logreg_core import descend, fit, polynomial
from logreg_core.numerics.arrays import Array
from logreg_core.sweep import sweep_rates

HOURS = np.array([range(2, 20, 2), [4, 11, 6, 5, 7, 16, 8, 3, 7]], dtype=float).T
PASSED = np.array([0, 0, 0, 0, 1, 1, 1, 1, 1], dtype=float)
RATE, EPOCHS = 0.09, 80_001


def measure() -> list[tuple[str, str, str, str]]:
    """Rows of (what, beside, target, measured ratio)."""
    loop = quickest(central_difference_loop, repeats=2)
    ours = quickest(lambda: descend(HOURS, PASSED, RATE, EPOCHS), repeats=7)
    what = f"`descend`, nine students, {EPOCHS:,} epochs"
    table = [(what, "plain NumPy central-difference loop", "≥ 20×", f"{loop / ours:.1f}×")]

    rivals = {"statsmodels `Logit`": statsmodels_fit, "scikit-learn `newton-cholesky`": sklearn_fit}
    for inputs in (2, 10, 25, 50):
        ratios: dict[str, list[float]] = {name: [] for name in rivals}
        for rows, repeats in ((1_000, 50), (10_000, 15), (100_000, 4)):
            X, y = simulated_class(rows, inputs)
            ours = quickest(partial(fit, X, y), repeats)
            for name, rival in rivals.items():
                ratios[name].append(quickest(partial(rival, X, y), repeats) / ours)
        what = f"`fit`, {inputs} inputs; 1,000, 10,000 and 100,000 rows"
        table += [
            (what, name, "≥ 2×", ", ".join(f"{ratio:.1f}×" for ratio in each))
            for name, each in ratios.items()
        ]
    return [*table, sweep_row(), *separated_rows()]


def sweep_row() -> tuple[str, str, str, str]:
    rates, epochs = np.geomspace(1e-3, 10, 41), 20_000
    together = quickest(lambda: sweep_rates(HOURS, PASSED, rates, epochs, [epochs]), repeats=3)
    one = quickest(lambda: descend(HOURS, PASSED, RATE, epochs), repeats=3)
    return (
        "`sweep_rates`, 41 rates, nine students",
        "one `descend`",
        "",
        f"{together / one:.1f}× the time",
    )


def separated_rows() -> Iterator[tuple[str, str, str, str]]:
    for what, X, y, verdict in separated_tables():
        tracemalloc.start()
        began, found = perf_counter(), fit(X, y).separation
        seconds, peak = perf_counter() - began, tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        if found != verdict:
            raise AssertionError(f"{what}: {found}, not {verdict}")
        yield f"`fit`, {what}", "", "≤ 10 s, ≤ 400 MB more", f"{seconds:.1f} s, {peak / 1e6:.0f} MB"


def separated_tables() -> Iterator[tuple[str, Array, Array, str]]:
    random, rows = np.random.default_rng(), 100_000
    points = random.normal(size=(rows, 2))
    yield (
        "a ring at degree 6, 100,000 × 27",
        polynomial(points, 6),
        (np.square(points).sum(axis=1) < 1.4) * 1.0,
        "complete",
    )

    X, y = random.normal(size=(rows, 200)), (random.random(rows) < 0.5) * 1.0
    X[:, 0] = y * (random.random(rows) < 0.1)
    yield "quasi-separated by one input, 100,000 × 200", X, y, "quasi"

    across, tied = random.normal(size=200), slice(3_000)
    X[tied] -= np.outer(X[tied] @ across / (across @ across), across)
    y[tied.stop :] = X[tied.stop :] @ across > 0
    yield "quasi-separated by all inputs, 100,000 × 200", X, y, "quasi"


def quickest(job: Callable[[], object], repeats: int) -> float:
    """The least of several timings, which is the one least disturbed by other work."""
    times = []
    for _ in range(repeats):
        began = perf_counter()
        job()
        times.append(perf_counter() - began)
    return min(times)


def simulated_class(rows: int, inputs: int) -> tuple[Array, Array]:
    """A new draw each time, and not from bell curves, which would suit the first guess of `fit`."""
    random = np.random.default_rng()
    kinds = (
        lambda: random.uniform(0, 20, rows),
        lambda: random.gamma(3, 2.5, rows),
        lambda: random.poisson(4, rows),
        lambda: random.random(rows) < 0.3,
    )
    X = np.column_stack([kinds[index % 4]() for index in range(inputs)])
    weights = random.choice([-2, 2], inputs) / np.sqrt(inputs) / X.std(axis=0)
    return X, (random.logistic(size=rows) < (X - X.mean(axis=0)) @ weights - 0.5).astype(float)


def central_difference_loop() -> Array:
    """The recipe as textbooks write it, with no history and no status."""

    def loss(parameters: Array) -> float:
        p = 1 / (1 + np.exp(-(HOURS @ parameters[:2] + parameters[2])))
        return float(-np.sum(PASSED * np.log(p + 1e-7) + (1 - PASSED) * np.log(1 - p + 1e-7)))

    parameters, gradient, nudges = np.zeros(3), np.zeros(3), 1e-4 * np.eye(3)
    for _ in range(EPOCHS):
        for index, nudge in enumerate(nudges):
            gradient[index] = (loss(parameters + nudge) - loss(parameters - nudge)) / 2e-4
        parameters -= RATE / len(PASSED) * gradient
    return parameters


def statsmodels_fit(X: Array, y: Array) -> object:
    return Logit(y, np.column_stack([X, np.ones(len(y))])).fit(disp=False).bse


def sklearn_fit(X: Array, y: Array) -> object:
    return LogisticRegression(C=np.inf, solver="newton-cholesky").fit(X, y)


if __name__ == "__main__":
    for row in measure():
        print(" | ".join(row))
