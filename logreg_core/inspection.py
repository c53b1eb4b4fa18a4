"""Look inside a finished run: its gradients, its batches, and one step row by row."""

from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice

import numpy as np
from numpy.typing import ArrayLike, NDArray

from logreg_core.board import Indices, Memory, Rows, central_differences, score, sigmoid
from logreg_core.descent import Run, descend
from logreg_core.errors import InputError
from logreg_core.evaluation import evaluate
from logreg_core.methods import METHODS
from logreg_core.numerics.arrays import Array, blocks, finite, quietly
from logreg_core.numerics.checks import as_count, as_epochs, as_rows
from logreg_core.numerics.objective import Objective
from logreg_core.numerics.plan import Plan
from logreg_core.numerics.scaling import Scaling


@dataclass(frozen=True, eq=False)
class Measurements:
    """One row for each epoch asked about, in the data's units."""

    gradient: Array  # of the run's own loss, penalty included
    downhill: Array  # the way a plain step goes; not −gradient if the run was standardised
    right: NDArray[np.int64]  # how many rows are classed right at a threshold of 0.5


@dataclass(frozen=True, eq=False)
class Batches:
    """The steps of one epoch."""

    rows: list[Indices]  # of each step
    parameters: Array  # before the first step, then after each, in the data's units


@dataclass(frozen=True, eq=False)
class WorkedStep:
    """One update as it would be done on paper, in the units being trained."""

    rows: Indices  # those that the step uses, to which the next five belong
    x: Array
    y: Array
    z: Array
    p: Array
    error: Array  # y − p
    means: Array  # of each input's terms, then of the error
    penalty: Array  # l2·w, then 0 for the bias
    gradient: Array  # penalty − means, or the central differences if the run used those
    nudged: Array | None  # those differences' losses: (parameters, up and down)
    old: Array
    new: Array | None  # None at the last epoch
    remembered: Memory  # what the method brought to the step
    working: Memory  # the values of its formulas
    loss_before: float  # over all the rows
    loss_after: float | None

    @property
    def terms(self) -> Array:
        """x·(y − p)."""
        return self.x * self.error[:, None]


@quietly
def measure(run: Run, X: ArrayLike, y: ArrayLike, epochs: ArrayLike) -> Measurements:
    X, y = _rows_of(run, X, y)
    states = finite(run.scaling.from_data(run.parameters[as_epochs(epochs, run.epochs)]))
    objective, is_class_1 = Objective(X, y, run.l2, units=run.scaling), y == 1
    gradient, right = np.empty_like(states), np.empty(len(states), dtype=np.int64)
    for part in blocks(len(states), len(y)):
        misses = sigmoid(-finite(objective.margins(states[part])))
        gradient[part] = objective.gradient(states[part], misses)
        right[part] = ((misses < 0.5) | (misses == 0.5) & is_class_1).sum(axis=1)
    gradient = finite(gradient)
    return Measurements(
        gradient=finite(run.scaling.gradient_to_data(gradient)),
        downhill=finite(run.scaling.to_data(-gradient)),
        right=right,
    )


@quietly
def epoch_batches(run: Run, X: ArrayLike, y: ArrayLike, epoch: int) -> Batches:
    """The steps that lead from `epoch` to the next."""
    epoch = as_count("epoch", epoch, high=run.epochs)
    rows, states, units = _replay(run, *_rows_of(run, X, y), epoch)
    parameters = finite(units.to_data(np.array([state for state, _ in states])))
    parameters[0] = run.parameters[epoch]
    return Batches(rows, parameters)


@quietly
def worked_step(run: Run, X: ArrayLike, y: ArrayLike, epoch: int, batch: int = 0) -> WorkedStep:
    """The first step on from `epoch`, or a later one if the epoch has several batches."""
    X, y = _rows_of(run, X, y)
    epoch = as_count("epoch", epoch, high=run.epochs)
    parts, states, units = _replay(run, X, y, epoch)
    batch = as_count("batch", batch, high=len(parts) - 1)
    (old, remembered), (new, working) = islice(states, batch, batch + 2)

    table = Rows(run.scaling.inputs(X), y, run.l2)
    if not METHODS[run.method].has_rate:
        old, new, jump = run.scaling.from_data(units.to_data(np.array([old, new, working["d"]])))
        objective = Objective(table.X, y, run.l2)
        working = working | {"d": finite(jump), "H": finite(objective.hessian(objective.at(old)))}
    old, new = finite(old), finite(new)

    rows = table.take(parts[batch]) if run.batch else table
    z = finite(score(rows.X, old))
    heights: list[float] = []

    def noted_loss(parameters: Array) -> float:
        heights.append(rows.loss(parameters))
        return heights[-1]

    gradient = central_differences(noted_loss, old) if run.numerical else rows.gradient(old)
    is_last = epoch == run.epochs
    return WorkedStep(
        rows=parts[batch],
        x=rows.X,
        y=rows.y,
        z=z,
        p=sigmoid(z),
        error=rows.y - sigmoid(z),
        means=finite(-Rows(rows.X, rows.y).gradient(old)),
        penalty=finite(np.append(run.l2 * old[:-1], 0)),
        gradient=finite(gradient),
        nudged=finite(heights).reshape(-1, 2) if run.numerical else None,
        old=old,
        new=None if is_last else new,
        remembered={name: remembered[name] for name in METHODS[run.method].memory},
        working=working,
        loss_before=float(finite(table.loss(old))),
        loss_after=None if is_last else float(finite(table.loss(new))),
    )


def rounding_shows(run: Run, X: ArrayLike, y: ArrayLike, digits: int = 6) -> bool:
    """Whether the run is so chaotic that another program, rounding otherwise, ends elsewhere.

    It is run again with every input and the bias changed in about its fifteenth digit.
    """
    X, y = _rows_of(run, X, y)
    if run.status == "diverged":
        return True
    noise = np.random.default_rng(0).uniform(-1, 1, X.shape) * (X - run.scaling.centre)

    def end(nudge: float) -> Array:
        settings = run.keywords
        settings["start"] = np.append(run.weights[0], run.bias[0] + nudge)
        again = descend(X + nudge * noise, y, run.rate, run.epochs, **settings)
        return np.append(again.parameters[-1], again.loss[-1])

    # Adam can blow up a gradient that is zero but for rounding, and its sign then decides the run.
    nudges = (1e-14, -1e-14) if METHODS[run.method].ripples else (1e-14,)
    own = np.append(run.parameters[-1], run.loss[-1])
    return any(not np.allclose(own, end(nudge), 10.0**-digits, 1e-12) for nudge in nudges)


def confusion_counts(p: ArrayLike, y: ArrayLike, thresholds: ArrayLike) -> NDArray[np.int64]:
    """For each threshold: true positives, false positives, false negatives, true negatives.

    >>> confusion_counts([0.2, 0.5, 0.9], [0, 0, 1], [0.5, 0.6]).tolist()
    [[1, 1, 0, 1], [1, 0, 0, 2]]
    """
    return evaluate(p, y).counts(np.ravel(thresholds))


def _rows_of(run: Run, X: ArrayLike, y: ArrayLike) -> tuple[Array, Array]:
    X, y = as_rows(X, y)
    if X.shape[1] != run.weights.shape[1]:
        raise InputError("wrong_shape", name="X", shape=X.shape)
    return X, y


def _replay(
    run: Run, X: Array, y: Array, epoch: int
) -> tuple[list[Indices], Iterator[tuple[Array, Memory]], Scaling]:
    course = Plan(X, y, epoch, **run.keywords).course
    start = run.checkpoints[bisect_right(run.checkpoints, epoch, key=lambda at: at.epoch) - 1]
    return *course.replay(start, np.array(run.rate), epoch), course.units
