"""The core's speed beside the usual ways: `python -m benchmarks.core`."""

from collections.abc import Callable
from functools import partial
from time import perf_counter

import numpy as np
from sklearn.linear_model import LogisticRegression
from statsmodels.discrete.discrete_model import Logit

from logreg_core import descend, fit
from logreg_core.numerics.arrays import Array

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
    for rows, repeats in ((1_000, 50), (10_000, 20), (100_000, 7)):
        X, y = simulated_class(rows)
        ours = quickest(partial(fit, X, y), repeats)
        for name, rival in rivals.items():
            theirs = quickest(partial(rival, X, y), repeats)
            table.append((f"`fit`, {rows:,} rows", name, "≥ 2×", f"{theirs / ours:.1f}×"))
    return table


def quickest(job: Callable[[], object], repeats: int) -> float:
    """The least of several timings, which is the one least disturbed by other work."""
    times = []
    for _ in range(repeats):
        began = perf_counter()
        job()
        times.append(perf_counter() - began)
    return min(times)


def simulated_class(rows: int) -> tuple[Array, Array]:
    """A new draw each time, and not from bell curves, which would suit the first guess of `fit`."""
    random = np.random.default_rng()
    X = np.column_stack([random.uniform(0, 20, rows), random.gamma(3, 2.5, rows)])
    return X, (random.logistic(size=rows) < X @ [0.5, 0.3] - 7).astype(float)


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
