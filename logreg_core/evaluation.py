"""How good are some probabilities? Sort the rows by p once, and every score is a running count."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from logreg_core.errors import InputError
from logreg_core.numerics.arrays import Array
from logreg_core.numerics.checks import as_count, as_numbers, as_rows

# A p of 0 for a row of class 1 counts as this, as in scikit-learn, so that the loss stays finite.
LEAST_P = float(np.finfo(float).eps)


class Calibration(NamedTuple):
    """One entry for each bin of p that holds rows."""

    predicted: Array  # the mean p
    observed: Array  # the share of class 1
    rows: NDArray[np.int64]


@dataclass(frozen=True, eq=False)
class Evaluation:
    """A row is called class 1 when its p reaches the threshold. Whatever does not exist is None."""

    thresholds: Array  # every distinct p, highest first
    # The rows called class 1: none at first, then at each threshold. So these are one longer.
    true_positives: NDArray[np.int64]
    false_positives: NDArray[np.int64]
    brier: float
    log_loss: float

    @property
    def positives(self) -> int:
        return int(self.true_positives[-1])

    @property
    def negatives(self) -> int:
        return int(self.false_positives[-1])

    @property
    def roc(self) -> tuple[Array, Array] | None:
        """The false and the true positive rates, from (0, 0) to (1, 1)."""
        if not (self.positives and self.negatives):
            return None
        return self.false_positives / self.negatives, self.true_positives / self.positives

    @property
    def precision_recall(self) -> tuple[Array, Array] | None:
        """The precision and the recall at each of `thresholds`."""
        if not self.positives:
            return None
        found, false_alarms = self.true_positives[1:], self.false_positives[1:]
        return found / (found + false_alarms), found / self.positives

    @property
    def auc(self) -> float | None:
        """The chance that a row of class 1 has a higher p than one of class 0. A tie is half."""
        if not (self.positives and self.negatives):
            return None
        pairs = np.trapezoid(self.true_positives, self.false_positives)
        return float(pairs) / (self.positives * self.negatives)

    @property
    def average_precision(self) -> float | None:
        if (curve := self.precision_recall) is None:
            return None
        return float(curve[0] @ np.diff(self.true_positives)) / self.positives

    def counts(self, thresholds: ArrayLike) -> NDArray[np.int64]:
        """True positives, false positives, false negatives and true negatives, on the last axis."""
        below = self.thresholds[::-1].searchsorted(as_numbers("thresholds", thresholds))
        reached = len(self.thresholds) - below
        found, false_alarms = self.true_positives[reached], self.false_positives[reached]
        cells = found, false_alarms, self.positives - found, self.negatives - false_alarms
        return np.stack(cells, axis=-1)

    def calibration(self, bins: int = 10) -> Calibration:
        """Is p right on average? The bins are of equal width, and hold their upper edge."""
        edges = np.linspace(0, 1, max(as_count("bins", bins, high=10_000), 1) + 1)
        bin_of = edges[1:-1].searchsorted(self.thresholds)
        ones = np.diff(self.true_positives)
        rows = ones + np.diff(self.false_positives)
        sums = np.array([np.bincount(bin_of, of) for of in (rows * self.thresholds, ones, rows)])
        total_p, total_ones, total_rows = sums[:, sums[2] > 0]
        return Calibration(total_p / total_rows, total_ones / total_rows, total_rows.astype(int))


def evaluate(p: ArrayLike, y: ArrayLike) -> Evaluation:
    """Score the probabilities `p` against the outcomes `y`.

    >>> scores = evaluate([0.1, 0.4, 0.35, 0.8], [0, 0, 1, 1])
    >>> scores.auc, scores.counts(0.5).tolist()
    (0.75, [1, 0, 1, 2])
    """
    column, y = as_rows(as_numbers("p", p), y)
    if column.shape[1] != 1:
        raise InputError("wrong_shape", name="p", shape=column.shape)
    p = column[:, 0]
    if p.min() < 0 or p.max() > 1:
        raise InputError("not_probabilities")

    # Positive floats sort as their bits do. With y as one more bit, a plain sort carries it along,
    # several times as fast as sorting indices would.
    bits = np.sort(p.view(np.uint64) << 1 | (y == 1))[::-1]
    falling_p, ones_so_far = (bits >> 1).view(np.float64), (bits & 1).view(np.int64).cumsum()
    last_of_ties = np.flatnonzero(np.append(falling_p[1:] != falling_p[:-1], True))
    found = ones_so_far[last_of_ties]

    given_to_truth = np.abs(1 - y - p).clip(LEAST_P, 1 - LEAST_P)
    return Evaluation(
        thresholds=falling_p[last_of_ties],
        true_positives=np.append(0, found),
        false_positives=np.append(0, last_of_ties + 1 - found),
        brier=float(np.square(y - p).mean()),
        log_loss=float(-np.log(given_to_truth).mean()),
    )
