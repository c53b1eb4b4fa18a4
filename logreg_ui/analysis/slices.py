"""What a picture shows of a model: one or two inputs, with the others held still.

There z is a polynomial in the picture's own coordinates, or one number for each label. Its
coefficients are linear in the parameters, so one matrix serves every epoch of a run.
"""

from dataclasses import dataclass
from math import comb
from typing import Literal, NamedTuple

import numpy as np

from logreg_core.numerics.arrays import Array, finite, quietly
from logreg_ui.analysis.analysis import Analysis
from logreg_ui.analysis.cache import remember
from logreg_ui.work.view import View

# More curves than this cannot be told apart, so such a category is not shown unasked.
MOST_GROUPS = 8


class Basis(NamedTuple):
    """z = Σ c·uⁱ·vʲ, where u and v are (x − centre) / spread. With `levels`, z = c[round(x)]."""

    across: tuple[float, float] = (0.0, 1.0)
    up: tuple[float, float] = (0.0, 1.0)
    powers: tuple[tuple[int, int], ...] = ((1, 0), (0, 0))
    levels: int = 0


@dataclass(frozen=True, eq=False)
class Slice:
    """Inputs are named by their positions, and their values are as in `Analysis.values`."""

    across: int
    up: int | None  # a second numeric input
    group: int | None  # or else an input with a curve for each label
    held: dict[int, float]
    basis: Basis
    matrix: Array  # (curves, terms of the basis, parameters)

    @property
    def kind(self) -> Literal["plane", "curves"]:
        return "curves" if self.up is None else "plane"

    @property
    def shown(self) -> tuple[int, ...]:
        return tuple(each for each in (self.across, self.up, self.group) if each is not None)

    @quietly
    def coefficients(self, parameters: Array) -> Array:
        """From (…, parameters) to (…, curves, terms of the basis)."""
        return finite(np.tensordot(parameters, self.matrix, axes=(-1, -1)))


@quietly
def slice_of(analysis: Analysis, view: View) -> Slice:
    across, *second = _shown(analysis, view)
    held = {i: x for i, x in held_values(analysis, view).items() if i not in (across, *second)}
    group = second[0] if second and analysis.is_grouping(second[0]) else None
    up = second[0] if second and group is None else None
    places = [held]
    if group is not None:
        places = [held | {group: level} for level in range(len(analysis.levels(group)) or 1)]

    if analysis.is_grouping(across):
        levels = len(analysis.levels(across)) or 1
        basis = Basis(powers=(), levels=levels)
        matrix = [_at_levels(analysis, place, across, levels) for place in places]
    else:
        degree = analysis.features.degree
        powers = tuple(
            (total - j, j)
            for total in (*range(1, degree + 1), 0)
            for j in range(1 if up is None else total + 1)
        )
        basis = Basis(_frame(analysis, across), _frame(analysis, up), powers)
        matrix = [_expanded(analysis, place, across, up, basis) for place in places]
    return Slice(across, up, group, held, basis, finite(np.array(matrix)))


def held_values(analysis: Analysis, view: View) -> dict[int, float]:
    """Each input where the user has put it, or else at its median or its commonest label."""

    def typical(position: int) -> float:
        values = analysis.values(position)[~analysis.split.held]
        if not len(values):
            return 0.0
        if analysis.is_grouping(position):
            return float(np.bincount(values.astype(np.intp)).argmax())
        return float(np.partition(values, len(values) // 2)[len(values) // 2])

    positions = range(analysis.inputs)
    held = dict(remember(("typical", analysis.key), lambda: {i: typical(i) for i in positions}))
    for position, value in view.held:
        if position in held and value in analysis.levels(position):
            held[position] = analysis.levels(position).index(value)
        elif position in held and not (isinstance(value, str) or analysis.is_grouping(position)):
            held[position] = value
    return held


def dataset_row(analysis: Analysis, values: dict[int, float]) -> Array:
    """The dataset's columns for a case with these values. An input that is not given is 0."""
    row = np.zeros(analysis.data.X.shape[1])
    for position, value in values.items():
        span = analysis.data.inputs[position].span
        if not analysis.is_category(position):
            row[span.start] = value
        elif value >= 1:
            row[span.start + int(value) - 1] = 1
    return row


def _shown(analysis: Analysis, view: View) -> list[int]:
    """The inputs on show. Numbers come before labels, and many labels before few."""

    def rank(position: int) -> tuple[bool, int]:
        return analysis.is_grouping(position), -len(analysis.levels(position))

    shown = [i for i in dict.fromkeys(view.shown) if i < analysis.inputs]
    if not shown:
        first, *others = sorted(range(analysis.inputs), key=rank)
        shown = [first, *[i for i in others if len(analysis.levels(i)) <= MOST_GROUPS][:1]]
    return sorted(shown, key=lambda position: analysis.is_grouping(position))


def _frame(analysis: Analysis, position: int | None) -> tuple[float, float]:
    """The middle and half the width of an input's range, in which powers stay near 1."""
    if position is None:
        return 0.0, 1.0
    low, high = map(float, analysis.extent[position] / 2)
    return low + high, high - low or 1.0


def _at_levels(analysis: Analysis, place: dict[int, float], across: int, levels: int) -> Array:
    rows = [dataset_row(analysis, place | {across: level}) for level in range(levels)]
    return np.column_stack([analysis.features(np.array(rows)), np.ones(levels)])


def _expanded(
    analysis: Analysis, place: dict[int, float], across: int, up: int | None, basis: Basis
) -> Array:
    """Each of the model's terms, multiplied out in the picture's coordinates."""
    units, terms = analysis.features.units, analysis.features.terms
    scaled = units.inputs(dataset_row(analysis, place))
    columns = {p: analysis.data.inputs[p].span.start for p in (across, up) if p is not None}
    scaled[list(columns.values())] = 1

    def binomial(position: int | None, frame: tuple[float, float], term: int) -> list[float]:
        if position is None:
            return [1.0]
        column = columns[position]
        power = terms[term][column]
        offset, slope = np.array([frame[0] - units.centre[column], frame[1]]) / units.spread[column]
        return [comb(power, k) * slope**k * offset ** (power - k) for k in range(power + 1)]

    matrix = np.zeros((len(basis.powers), len(terms) + 1))
    matrix[-1, -1] = 1
    for term, held in enumerate(np.prod(scaled ** np.array(terms), axis=1)):
        for i, along in enumerate(binomial(across, basis.across, term)):
            for j, upward in enumerate(binomial(up, basis.up, term)):
                matrix[basis.powers.index((i, j)), term] = held * along * upward
    return matrix
