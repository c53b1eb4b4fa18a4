"""Write down every state that a method goes through, with its loss."""

from collections.abc import Callable, Iterator
from itertools import islice
from time import monotonic
from typing import NamedTuple

import numpy as np

from logreg_core.numerics.arrays import BLOCK, Array
from logreg_core.numerics.objective import MANY_ROWS, Objective
from logreg_core.numerics.scaling import Scaling

PROGRESS_SECONDS = 0.05


class History(NamedTuple):
    parameters: Array  # in the data's units
    loss: Array
    overflowed: bool  # the next state was too large for a float


def record(
    states: Iterator[Array],
    count: int,
    objective: Objective,
    scaling: Scaling,
    progress: Callable[[float], None] | None,
) -> History:
    """The first `count` states, or as many as there are before the method ends or overflows."""
    parameters, loss = np.empty((count, objective.size)), np.empty(count)
    # A few milliseconds' worth at a time, so that the checks below cost next to nothing.
    work_each = objective.rows * (2 * objective.size if objective.numerical else 1)
    batch = min(max(8 * BLOCK // work_each, 1), 4_096)
    done, reported = 0, monotonic()
    while done < count:
        vectors, losses = _with_losses(islice(states, min(batch, count - done)), objective)
        if len(vectors) == 0:
            break
        part = slice(done, done + len(vectors))
        parameters[part], loss[part] = scaling.to_data(vectors), losses
        if not (np.isfinite(parameters[part]).all() and np.isfinite(losses).all()):
            done += int(np.argmin(np.isfinite(parameters[part]).all(axis=1) & np.isfinite(losses)))
            return History(parameters[:done], loss[:done], overflowed=True)
        done = part.stop
        if progress and monotonic() - reported >= PROGRESS_SECONDS:
            progress(done / count)
            reported = monotonic()
    return History(parameters[:done], loss[:done], overflowed=False)


def _with_losses(states: Iterator[Array], objective: Objective) -> tuple[Array, Array]:
    if objective.rows < MANY_ROWS:
        # Many states in each call to NumPy.
        vectors = np.frombuffer(b"".join(map(np.ndarray.tobytes, states)))
        vectors = vectors.reshape(-1, objective.size)
        return vectors, objective.losses(vectors)
    # One at a time, so that the method's next gradient comes from the same pass over the rows.
    pairs = [(state, objective.at(state).loss) for state in states]
    return np.array([state for state, _ in pairs]), np.array([loss for _, loss in pairs])
