"""Firth's penalised likelihood on one table, and a climb up it that cannot run for long."""

from collections import deque
from math import inf
from typing import NamedTuple

import numpy as np
from scipy.special import expit

from logreg_core.board import Indices
from logreg_core.errors import InputError
from logreg_core.numerics.arrays import Array, blocks
from logreg_core.numerics.newton import invert

# The work allowed for the estimate, and again for each request for intervals. It is counted in
# passes over the rows, not by the clock, so that a table gets the same answer on any machine.
SECONDS = 5.0
USUAL_PASSES = 20  # for the estimate, or for one end of an interval


class Spot(NamedTuple):
    parameters: Array
    height: float  # the penalised log-likelihood
    slope: Array
    information: Array
    covariance: Array  # its inverse


class PenalisedLikelihood:
    """In a basis where the inputs are unrelated, which keeps the determinant's digits."""

    def __init__(self, against: Array) -> None:
        """It takes over an `Objective`'s rows, since a copy may be more than there is room for."""
        size, rows = against.shape
        # Only rounding can leave a direction with no length, since no input is redundant.
        lengths = against @ against.T * (1 + 1e-15 * size * np.eye(size))
        self.basis = np.linalg.inv(np.linalg.cholesky(lengths)).T
        self.signed = against
        for part in blocks(rows, size):
            self.signed[:, part] = -self.basis.T @ against[:, part]
        self.seconds_a_pass = 1e-4 + (rows + 10 * size) * (30 + 4 * size + 0.07 * size**2) * 1e-9

    def at(self, parameters: Array) -> Spot:
        margins, size = parameters @ self.signed, len(parameters)
        hits, misses = expit(margins), expit(-margins)
        # In a large separated table, most rows are too far from the line to add anything.
        near = np.flatnonzero(np.abs(margins) < 100)
        parts = [near[part] for part in blocks(len(near), min(size, 16))]

        def weighted(part: Indices) -> Array:
            return self.signed.take(part, axis=1) * np.sqrt(hits[part] * misses[part])

        information = sum((rows @ rows.T for rows in map(weighted, parts)), np.zeros((size, size)))
        try:
            root = np.linalg.inv(np.linalg.cholesky(information))
        except np.linalg.LinAlgError:  # too few rows are left with a p between 0 and 1
            return Spot(parameters, -inf, np.zeros(size), information, information)

        leverages = np.zeros_like(margins)
        for part in parts:
            leverages[part] = np.square(root @ weighted(part)).sum(axis=0)
        height = np.log(hits).sum() - np.log(root.diagonal()).sum()
        slope = self.signed @ (misses + leverages * (misses - 0.5))
        return Spot(parameters, float(height), slope, information, root.T @ root)


class Search:
    """Climbs that share one allowance of work."""

    def __init__(self, likelihood: PenalisedLikelihood, climbs: int) -> None:
        self._likelihood = likelihood
        self._passes_left = SECONDS / likelihood.seconds_a_pass
        if climbs * USUAL_PASSES > self._passes_left:
            raise InputError("firth_too_slow")
        # Whether there is time to look for a higher peak than the nearest.
        self.is_cheap = 30 * climbs * USUAL_PASSES < self._passes_left

    def climb(self, start: Array, tolerance: float, held: Array | None = None) -> Spot:
        """The nearest peak; with `held`, among the parameters with the same held·parameters."""
        free = np.eye(len(start)) if held is None else np.linalg.svd(held[None])[2][1:]
        past: deque[tuple[Array, Array]] = deque(maxlen=6)
        here = self._at(start)
        while here.height > -inf:
            slope = free @ here.slope
            step = _quasi_newton_step(slope, free @ here.information @ free.T, past)
            gain, rounding = step @ slope, 1e-13 * (1 + abs(here.height))
            if not gain > tolerance:
                break
            while (
                there := self._at(here.parameters + step @ free)
            ).height < here.height - rounding:
                step /= 4
                if step @ slope < rounding:
                    return here
            if step @ (bend := slope - free @ there.slope) > 0:
                past.append((step, bend))
            elif gain < rounding:
                break
            else:  # the slope got steeper, so the past steps mislead
                past.clear()
            here = there
        return here

    def _at(self, parameters: Array) -> Spot:
        self._passes_left -= 1
        if self._passes_left < 0:
            raise InputError("firth_too_slow")
        return self._likelihood.at(parameters)


def _quasi_newton_step(slope: Array, information: Array, past: deque[tuple[Array, Array]]) -> Array:
    """L-BFGS. The information leaves out the penalty's curvature; the past steps supply it."""
    shares = []
    for step, bend in reversed(past):
        shares.append(step @ slope / (step @ bend))
        slope = slope - shares[-1] * bend
    answer = invert(information)[0] @ slope
    for (step, bend), share in zip(past, reversed(shares), strict=True):
        answer += (share - bend @ answer / (step @ bend)) * step
    return answer
