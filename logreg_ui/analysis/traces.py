"""A whole run in a few hundred numbers, and what its held-out rows make of it."""

from typing import NamedTuple

import numpy as np

from logreg_core import Run
from logreg_core.inspection import Batches, epoch_batches
from logreg_core.landscape import losses
from logreg_core.numerics.arrays import Array
from logreg_ui.analysis import timeline
from logreg_ui.analysis.analysis import Analysis
from logreg_ui.analysis.cache import remember

TRACE_EPOCHS = 240
MOST_BATCHES_SHOWN = 24
MOST_EPOCHS_IN_BATCHES = 3


class Trace(NamedTuple):
    epochs: timeline.Epochs
    low: Array  # the least loss since the epoch before, so that no bounce is hidden
    high: Array
    parameters: Array  # at each of the epochs, in the data's units
    held_out_loss: Array | None


def held_out_losses(analysis: Analysis, parameters: Array) -> Array | None:
    """For each row of `parameters`. A penalty belongs to training, so none is added."""
    rows = analysis.held_out
    return None if rows is None else losses(rows.X, rows.y, parameters)


def held_out_history(analysis: Analysis, run: Run) -> Array | None:
    """At every epoch of the work's own run."""
    key = ("held-out history", analysis.key, analysis.work.settings)
    return remember(key, lambda: held_out_losses(analysis, run.parameters))


def trace_of(run: Run, held_out: Array | None = None) -> Trace:
    epochs = timeline.spread_out(run.epochs, TRACE_EPOCHS)
    if held_out is not None:
        epochs = np.union1d(epochs, held_out.argmin())
    since = np.append(0, epochs[:-1] + 1)
    return Trace(
        epochs,
        np.minimum.reduceat(run.loss, since),
        np.maximum.reduceat(run.loss, since),
        run.parameters[epochs],
        None if held_out is None else held_out[epochs],
    )


def early_batches(analysis: Analysis, run: Run) -> list[Batches]:
    """The steps of the first epochs, or the first steps of one epoch that has very many."""
    if run.batch is None:
        return []
    X, y, _ = analysis.training
    fitting = max(MOST_BATCHES_SHOWN // steps_per_epoch(analysis, run), 1)
    epochs = range(min(fitting, MOST_EPOCHS_IN_BATCHES, run.epochs))
    most = MOST_BATCHES_SHOWN
    whole = (epoch_batches(run, X, y, epoch) for epoch in epochs)
    return [Batches(each.rows[:most], each.parameters[: most + 1]) for each in whole]


def steps_per_epoch(analysis: Analysis, run: Run) -> int:
    rows = len(analysis.training.y)
    return -(-rows // (run.batch or rows))
