"""Runs in the form that the Descent scene draws: whole, at chosen epochs, and batch by batch."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from logreg_core import Run
from logreg_core.inspection import Batches, measure
from logreg_core.numerics.arrays import Array, finite, quietly
from logreg_core.status import SETTLED_WITHIN
from logreg_ui.analysis.loss_map import as_trained, has_map
from logreg_ui.analysis.traces import Trace, held_out_losses
from logreg_ui.figures.arrays import Cube, Matrix, Numbers, narrow
from logreg_ui.figures.scatter import Scatter

MOST_READ_OUT = 8
MOST_RINGED = 200
MOST_PATH_NUMBERS = 6_000


class Trail(NamedTuple):
    """A whole run: its loss, and its parameters in the units being trained."""

    epochs: Numbers
    low: Numbers
    high: Numbers
    held_out: Numbers | None
    path_epochs: Numbers
    path: Matrix  # a row for each axis of the map, or else for each parameter
    ending: Matrix  # the last model's coefficients


class RunStates(NamedTuple):
    coefficients: Cube
    place: Matrix  # across and up on the map, if there is one
    loss: Numbers


class DescentStates(NamedTuple):
    """Parallel arrays. All but `runs` are of the first run."""

    epochs: Numbers
    runs: Sequence[RunStates]
    parameters: Matrix  # those that are read out, in the data's units
    gradient: Matrix
    downhill: Matrix  # a direction on the map, or zeros
    right: Numbers
    held_out: Numbers | None


class BatchStates(NamedTuple):
    """One epoch, before its first step and after each."""

    coefficients: Cube
    place: Matrix
    rows: Sequence[Numbers]  # of each step, by their places among the drawn points


def read_out(run: Run) -> tuple[int, int]:
    """How many parameters, and how many of their slopes, there is room to print."""
    size = run.parameters.shape[1]
    return size * (size <= MOST_READ_OUT), size * has_map(run)


def trail_of(scatter: Scatter, first: Run, trace: Trace) -> Trail:
    """Every run is drawn in the units of the `first`."""
    path = as_trained(first, trace.parameters)[:, : 2 if has_map(first) else None]
    # An odd stride, since an even one shows only one side of a bounce.
    stride = path.size // MOST_PATH_NUMBERS + 1 | 1
    kept = np.append(np.arange(0, len(path) - 1, stride), len(path) - 1)
    return Trail(
        epochs=trace.epochs,
        low=narrow(trace.low),
        high=narrow(trace.high),
        held_out=trace.held_out_loss,
        path_epochs=trace.epochs[kept],
        path=narrow(path[kept].T),
        ending=scatter.slice.coefficients(trace.parameters[-1]),
    )


@quietly
def states_of(
    scatter: Scatter, first: Run, epochs: Numbers, runs: Sequence[tuple[Array, Array]]
) -> DescentStates:
    """`runs` holds each one's parameters and losses, with a row for each of the `epochs`."""
    X, y, _ = scatter.analysis.training
    parameters, loss = runs[0]
    measured = measure(replace(first, parameters=parameters, loss=loss), X, y, range(len(loss)))
    downhill = _place(first, measured.downhill).astype(float)
    # At the bottom the slope is next to nothing, and an arrow would only spin.
    sloped = loss > (0 if first.best.loss is None else first.best.loss + SETTLED_WITHIN)
    values, slopes = read_out(first)
    return DescentStates(
        epochs=epochs,
        runs=[
            RunStates(narrow(scatter.slice.coefficients(each)), _place(first, each), losses)
            for each, losses in runs
        ],
        parameters=parameters.T[:values],
        gradient=narrow(measured.gradient.T[:slopes]),
        downhill=narrow(finite(sloped * downhill / np.hypot.reduce(downhill))),
        right=measured.right,
        held_out=held_out_losses(scatter.analysis, parameters),
    )


def batch_states(scatter: Scatter, run: Run, batches: Batches) -> BatchStates:
    cases = scatter.analysis.training.cases
    drawn = [np.flatnonzero(np.isin(scatter.cases, cases[rows])) for rows in batches.rows]
    return BatchStates(
        coefficients=narrow(scatter.slice.coefficients(batches.parameters)),
        place=_place(run, batches.parameters),
        rows=[places[:: len(places) // MOST_RINGED + 1] for places in drawn],
    )


def _place(first: Run, parameters: Array) -> Matrix:
    return narrow(as_trained(first, parameters).T[: 2 * has_map(first)])
