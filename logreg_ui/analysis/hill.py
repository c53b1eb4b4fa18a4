"""A ball on the loss along one parameter: every place it can stand, and where a step takes it."""

from math import ceil, floor, log2
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from logreg_core.board import plain_step
from logreg_core.numerics.arrays import Array, finite, quietly
from logreg_core.rounding import round_above
from logreg_ui.analysis.cache import remember
from logreg_ui.analysis.slopes import Place, Section

# What a step does. Each is a sentence, `hill.<name>`, in the catalogue.
OUTCOMES = ("down", "across", "up", "level")
# The hill reaches at least as far each way as changes a typical row's z by this much.
REACH = 2.5
FARTHEST = 1e150
LEVEL = 1e-6


class Stops(NamedTuple):
    """One entry for each place, in order."""

    value: Array
    loss: Array
    slope: Array
    landing: Array  # the value after one step
    landing_loss: Array
    outcome: NDArray[np.intp]  # its place in OUTCOMES


class Hill(NamedTuple):
    which: int
    stops: Stops
    ball: int  # the stop that it stands on


class _Slope(NamedTuple):
    """What `plain_step` asks of its rows."""

    values: Array

    def gradient(self, parameters: Array) -> Array:
        return self.values


@quietly
def hill_of(place: Place, which: int, ball: float | None) -> Hill:
    """With no `ball`, it stands where the run does."""
    which = min(which, len(place.parameters) - 1)
    own = float(np.clip(place.parameters[which], -FARTHEST, FARTHEST))
    ball = own if ball is None else float(np.clip(ball, -FARTHEST, FARTHEST))
    section, rate = place.section(which), place.analysis.work.settings.rate
    bottom, reach = remember(("bottom", place.key, which), lambda: _frame(section, own))
    # The axis holds still, unless a step has thrown the ball off it.
    reach *= 2.0 ** ceil(log2(np.clip(abs(ball - bottom) / reach, 1, 1e300)))

    def everywhere() -> Stops:
        grain = round_above(reach / (250 if len(section.input) <= 10_000 else 50))
        first, last = floor((bottom - reach) / grain), ceil((bottom + reach) / grain)
        return _stops(section, grain * (float(first) + np.arange(last - first + 1)), rate)

    stops = remember(("hill", place.key, which, reach, rate), everywhere)
    index, here = int(stops.value.searchsorted(ball)), _stops(section, np.array([ball]), rate)
    merged = (np.insert(each, index, one) for each, one in zip(stops, here, strict=True))
    return Hill(which, Stops._make(merged), index)


def _frame(section: Section, own: float) -> tuple[float, float]:
    """The lowest place, or where the loss levels out; and a distance that shows the hill."""
    sizes = np.abs(section.input[section.input != 0])
    reach = float(np.clip(REACH / sizes.mean(), 1 / FARTHEST, FARTHEST)) if len(sizes) else REACH

    def slope(value: float) -> float:
        return float(section.slopes(np.array([value]))[0])

    def still_falls(distance: float) -> bool:
        return distance < FARTHEST and -way * slope(own + way * distance) * reach > 1e-4

    way, near, far = -float(np.sign(slope(own))), 0.0, reach
    while still_falls(far):
        near, far = far, 4 * far
    for _ in range(10):
        middle = (near + far) / 2
        near, far = (middle, far) if still_falls(middle) else (near, middle)
    return own + way * near, max(reach, 1.3 * near, 1e-9 * abs(own))


def _stops(section: Section, values: Array, rate: float) -> Stops:
    loss, slope = section.losses(values), section.slopes(values)
    landing = finite(plain_step(_Slope(slope), values, np.array(rate), {})[0])
    after, turned = section.losses(landing), np.sign(section.slopes(landing)) * slope < 0
    conditions = {
        "level": np.abs(after - loss) <= LEVEL * loss,
        "up": after > loss,
        "across": turned,
    }
    outcome = np.select(list(conditions.values()), list(map(OUTCOMES.index, conditions)))
    return Stops(values, loss, slope, landing, after, outcome)
