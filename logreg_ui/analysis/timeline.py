"""Which epochs of a run go to the browser, so that a bounded amount hides no bounce."""

import numpy as np
from numpy.typing import NDArray

from logreg_core.numerics.arrays import Array

Epochs = NDArray[np.int64]

PLAY_SECONDS = 15.0
FIRST_EPOCHS_PER_SECOND = 3.0
MOST_FRAMES = 1_300
NEIGHBOURS = 20


def _most_frames(rows: int) -> int:
    """Each frame's gradient and accuracy take a pass over every row."""
    return int(np.clip(20_000_000 // max(rows, 1), 200, MOST_FRAMES))


def most_states(rows: int) -> int:
    """The most epochs that a page measures: the frames, and those around the pause."""
    return _most_frames(rows) + 2 * NEIGHBOURS + 1


def schedule(last: int, rows: int, most: int = MOST_FRAMES) -> tuple[Epochs, Array]:
    """The epochs to play, and the second at which each appears: one by one, then ever faster.

    Once epochs are skipped they come in adjacent pairs, even then odd. An even stride would
    show only one side of an alternating loss.
    """
    if last <= FIRST_EPOCHS_PER_SECOND * PLAY_SECONDS:
        epochs = np.arange(last + 1)
        return epochs, epochs / FIRST_EPOCHS_PER_SECOND

    # epoch(t) = first·(e^(growth·t) − 1) / growth, with the growth that ends on time.
    growths = np.geomspace(1e-4, 2, 400)
    reached = FIRST_EPOCHS_PER_SECOND * np.expm1(growths * PLAY_SECONDS) / growths
    growth = np.interp(np.log(last), np.log(reached), growths)
    ticks = np.linspace(0, PLAY_SECONDS, min(_most_frames(rows), most) // 2)
    ideal = last * np.expm1(growth * ticks) / np.expm1(growth * PLAY_SECONDS)
    evens = 2 * (ideal // 2).astype(np.int64)
    epochs = np.unique(np.minimum(np.concatenate([evens, evens + 1, [last - 1, last]]), last))

    seconds = np.log1p(epochs / last * np.expm1(growth * PLAY_SECONDS)) / growth
    # The two of a pair are due at nearly the same moment; give each its share of the time.
    seconds[1:-1:2] = (seconds[:-2:2] + seconds[2::2]) / 2
    return epochs, seconds


def neighbourhood(epoch: int, last: int) -> Epochs:
    return np.arange(max(epoch - NEIGHBOURS, 0), min(epoch + NEIGHBOURS, last) + 1)


def spread_out(last: int, count: int) -> Epochs:
    """At most `count` epochs, evenly along a logarithmic axis, even and odd in turn."""
    if last < count:
        return np.arange(last + 1)
    places = np.arange(count - 1)
    # On top of 0, 1, 2…, so that no two coincide; and by twos, so that the parity is kept.
    ahead = np.geomspace(1, last + 2 - count, count)[:-1] - 1
    return np.append(places + 2 * (ahead // 2).astype(np.int64), last)
