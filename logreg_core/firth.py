"""Firth's estimate, which exists even when a line separates the classes.

It maximises   ln(likelihood) + ½·ln det(information),   where information = Σ p·(1 − p)·x·xᵀ.
As the weights grow every p nears 0 or 1 and the information vanishes, so the second term holds
them back.
"""

from itertools import islice
from math import inf, sqrt

import numpy as np

from logreg_core.numerics.arrays import Array, quietly
from logreg_core.numerics.firth_search import USUAL_PASSES, PenalisedLikelihood, Search, Spot
from logreg_core.numerics.newton import newton_steps
from logreg_core.numerics.objective import Objective

NORMAL_95 = 1.959963984540054
MOST_PLAIN_STEPS = 25


class FirthFit:
    def __init__(self, likelihood: PenalisedLikelihood, peak: Spot) -> None:
        self._likelihood, self._peak = likelihood, peak
        self.parameters: Array = likelihood.basis @ peak.parameters
        self.covariance: Array = likelihood.basis @ peak.covariance @ likelihood.basis.T
        self.interval_seconds = 2 * USUAL_PASSES * likelihood.seconds_a_pass
        self.loss = float(np.logaddexp(0, -peak.parameters @ likelihood.signed).mean())

    @property
    def nbytes(self) -> int:
        return self._likelihood.signed.nbytes

    def forget_rows(self) -> None:
        """Save their memory. From then on `intervals` refuses."""
        self._likelihood.signed = np.empty((len(self.parameters), 0))
        self._likelihood.seconds_a_pass = self.interval_seconds = inf

    @quietly
    def intervals(self, rows: Array) -> Array:
        """The 95% profile interval of row·parameters, for each of `rows`."""
        search = Search(self._likelihood, climbs=2 * len(rows))
        ends = [
            (-_upper_end(search, self._peak, -row), _upper_end(search, self._peak, row))
            for row in rows @ self._likelihood.basis
        ]
        return np.array(ends).reshape(-1, 2)


def firth_fit(X: Array, y: Array) -> FirthFit:
    """For inputs of moderate size, none of them redundant. `fit` prepares them."""
    return firth_peak(Objective(X, y))


@quietly
def firth_peak(objective: Objective) -> FirthFit:
    """The same from an `Objective`, which is used up."""
    # The plain fit's way up passes near the peak. Far-away rows can make several peaks.
    passed, last_loss = [], inf
    for newton in islice(newton_steps(objective, np.zeros(objective.size)), MOST_PLAIN_STEPS):
        passed.append(newton.point.parameters)
        if (last_loss - newton.point.loss) * objective.rows < 0.05 * objective.size:
            break
        last_loss = newton.point.loss
    likelihood = PenalisedLikelihood(objective.against)
    way = np.linalg.solve(likelihood.basis, np.transpose(passed)).T.astype(float)
    search = Search(likelihood, climbs=1)
    starts = [way[0], way[len(way) // 2], way[-1], 3 * way[-1]] if search.is_cheap else [way[-1]]
    peaks = [search.climb(start, tolerance=1e-20) for start in starts]
    # Rounding must not choose between two equal peaks, or the units would decide the answer.
    best = max(peaks, key=lambda peak: round(peak.height, 8))
    return FirthFit(likelihood, best if best.height > -inf else search.climb(way[0], 1e-20))


def _upper_end(search: Search, peak: Spot, row: Array) -> float:
    """The largest row·parameters at which the height can still be within 1.96²/2 of the peak's."""
    centre, walds_way = float(row @ peak.parameters), peak.covariance @ row
    target = centre + NORMAL_95 * sqrt(row @ walds_way)
    inside, beyond, ridge = peak, inf, walds_way

    def best_at_target(start: Array, direction: Array) -> Spot:
        start = start + direction * (target - row @ start) / (row @ direction)
        return search.climb(start, tolerance=1e-9, held=row)

    def distance(spot: Spot) -> float:
        """Nearly a straight line in the target, which suits Newton's method."""
        return sqrt(2 * max(peak.height - spot.height, 0))

    def newtons_target(spot: Spot) -> float:
        along = spot.covariance @ row
        fall = -(spot.slope @ along) / (row @ along)
        return float(target + (NORMAL_95 - distance(spot)) * distance(spot) / fall)

    while True:
        spot = best_at_target(inside.parameters, ridge)
        has_closed = beyond - target < 1e-7 * (target - centre)
        if has_closed or abs(distance(spot) - NORMAL_95) < 1e-4:
            # Another ridge may reach further than the one followed so far.
            scales = (0, 3) if search.is_cheap else ()
            rivals = [best_at_target(scale * peak.parameters, walds_way) for scale in scales]
            rival = min([spot, *rivals], key=distance)
            if distance(rival) > NORMAL_95 - 1e-3:
                return float(target) if has_closed else newtons_target(spot)
            spot, beyond, ridge = rival, inf, rival.covariance @ row
        elif distance(spot) < NORMAL_95:
            ridge = spot.parameters - inside.parameters

        inside, beyond = (spot, beyond) if distance(spot) < NORMAL_95 else (inside, target)
        least, most = float(row @ inside.parameters), min(beyond, centre + 4 * (target - centre))
        proposed = newtons_target(spot)
        target = proposed if distance(spot) and least < proposed < most else (least + most) / 2
