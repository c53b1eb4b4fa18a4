"""Run the training loop a stretch at a time, and write down every state with its loss."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from copy import copy
from dataclasses import dataclass
from itertools import chain, count, islice, repeat
from time import monotonic
from typing import NamedTuple, TypeAlias

import numpy as np

from logreg_core.board import Array, Indices, Memory, batches, train
from logreg_core.methods import Method
from logreg_core.numerics.arrays import BLOCK
from logreg_core.numerics.newton import LOSS_ROUNDING
from logreg_core.numerics.objective import Batch, Objective
from logreg_core.numerics.scaling import Scaling

Progress: TypeAlias = Callable[[float], None]

PROGRESS_SECONDS = 0.05
# The calls to NumPy in one step take as long as the arithmetic for this many rows.
ROWS_A_STEP = 64


class Checkpoint(NamedTuple):
    """Enough to take the same steps again from this epoch."""

    epoch: int
    parameters: Array  # in the course's units
    memory: Memory
    shuffler: np.random.BitGenerator | None  # never drawn from, only copied


class Stretch(NamedTuple):
    """Some epochs in a row. With many rates at once, both arrays have an axis for them."""

    parameters: Array  # in the data's units
    loss: Array  # NaN where anything has overflowed
    end: Checkpoint


@dataclass(frozen=True, eq=False)
class Course:
    """A table and a way down its loss."""

    objective: Objective
    units: Scaling
    method: Method
    batch: int | None

    @property
    def steps(self) -> int:
        """In each epoch."""
        return -(-self.objective.rows // self.batch) if self.batch else 1

    def stretches(
        self, start: Checkpoint, rate: Array, epochs: int, progress: Progress | None = None
    ) -> Iterator[Stretch]:
        """The start, then a few milliseconds of epochs at a time, until the method stops."""
        random = _generator(start)
        states = train(self._epochs(random), self.method.step, start.parameters, rate, start.memory)
        stretch, reported = self._stretch([start.parameters], start), monotonic()
        yield stretch
        length = self._epochs_at_a_time(rate.size)
        while (done := stretch.end.epoch) < epochs:
            vectors = [(latest := state)[0] for state in islice(states, min(length, epochs - done))]
            memory = {name: latest[1][name] for name in self.method.memory}
            shuffler = None if random is None else copy(random.bit_generator)
            end = Checkpoint(done + len(vectors), vectors[-1], memory, shuffler)
            before, stretch = stretch, self._stretch(vectors, end)
            yield stretch
            if not self.method.has_rate and before.loss[-1] - stretch.loss[-1] <= LOSS_ROUNDING:
                return
            if progress and monotonic() - reported >= PROGRESS_SECONDS:
                progress(end.epoch / epochs)
                reported = monotonic()

    def replay(
        self, start: Checkpoint, rate: Array, epoch: int
    ) -> tuple[list[Indices], Iterator[tuple[Array, Memory]]]:
        """The batches that lead on from `epoch`, and the state before and after each."""
        *_, last = self.stretches(start, rate, epoch)
        at, rows = last.end, self.objective.rows
        parts = list(batches(rows, self.batch or rows, _generator(at)))
        tables = map(self.objective.take, parts) if self.batch else [self.objective]
        # An epoch of no batches tells the start. Then each batch stands as an epoch of its own.
        singly = chain([[]], ([table] for table in tables))
        return parts, train(singly, self.method.step, at.parameters, rate, at.memory)

    def _epochs(self, random: np.random.Generator | None) -> Iterator[Iterable[Batch]]:
        whole, size = self.objective, self.batch
        if size is None:
            return repeat([whole])
        return (map(whole.take, batches(whole.rows, size, random)) for _ in count())

    def _epochs_at_a_time(self, rates: int) -> int:
        passes = 2 * self.objective.size if self.objective.numerical else 1
        work = passes * self.objective.rows * rates + self.steps * ROWS_A_STEP
        return max(8 * BLOCK // work, 1) if self.method.has_rate else 1

    def _stretch(self, vectors: Sequence[Array], end: Checkpoint) -> Stretch:
        states = np.array(vectors)
        loss = self.objective.losses(states.reshape(-1, self.objective.size))
        parameters = self.units.to_data(states)
        loss = loss.reshape(states.shape[:-1])
        if not (np.isfinite(parameters).all() and np.isfinite(loss).all()):
            loss[~(np.isfinite(parameters).all(axis=-1) & np.isfinite(loss))] = np.nan
        return Stretch(parameters, loss, end)


def _generator(at: Checkpoint) -> np.random.Generator | None:
    return None if at.shuffler is None else np.random.Generator(copy(at.shuffler))
