"""From a dataset's columns to the model's: powers and products of the numeric inputs.

It is fitted once, on the training rows. Held-out rows, new rows and pictures all go through it.
"""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np

from logreg_core import InputError
from logreg_core.curves import highest_degree, monomials, powers
from logreg_core.numerics.arrays import Array, finite, quietly
from logreg_core.numerics.scaling import Scaling, training_units
from logreg_core.reading.dataset import MOST_MODEL_COLUMNS
from logreg_ui.language.numbers import superscript

Term = tuple[int, ...]  # a power for each column of the dataset


@dataclass(frozen=True, eq=False)
class Features:
    terms: tuple[Term, ...]  # one for each column of the model
    units: Scaling  # the dataset's columns are put in these before they are multiplied
    standardized: bool  # whether that changes them, so that the weights are not in their units

    @classmethod
    def fitted(
        cls,
        X: Array,
        numeric: Sequence[int],
        degree: int,
        dropped: Collection[tuple[int, ...]],
        standardize: bool,
    ) -> Self:
        """`numeric` are the columns of X that get powers; `dropped` holds powers of those."""
        width = X.shape[1]
        highest = highest_degree(len(numeric), MOST_MODEL_COLUMNS - width + len(numeric))
        if numeric and degree > highest:
            raise InputError("degree_too_high", limit=MOST_MODEL_COLUMNS, degree=highest)

        def spread_out(exponents: tuple[int, ...]) -> Term:
            given = dict(zip(numeric, exponents, strict=True))
            return tuple(given.get(column, 0) for column in range(width))

        linear = [tuple(int(i == column) for i in range(width)) for column in range(width)]
        higher = powers(len(numeric), degree)[len(numeric) :] if numeric else ()
        off = {spread_out(term) for term in dropped if len(term) == len(numeric)}
        terms = [term for term in (*linear, *map(spread_out, higher)) if term not in off] or linear

        centre, spread = np.zeros(width), np.ones(width)
        standardized = standardize and len(X) > 0 and any(sum(term) > 1 for term in terms)
        if standardized:
            units = training_units(X[:, numeric], standardize=True)
            centre[list(numeric)], spread[list(numeric)] = units.centre, units.spread
        return cls(tuple(terms), Scaling(centre, spread), standardized)

    @property
    def degree(self) -> int:
        return max(map(sum, self.terms), default=1)

    @property
    def are_the_inputs(self) -> bool:
        """Whether the model's columns are simply the dataset's."""
        return self.degree == 1 and len(self.terms) == len(self.units.centre)

    @quietly
    def __call__(self, X: Array) -> Array:
        if self.are_the_inputs:
            return X
        return finite(monomials(self.units.inputs(X), self.terms))

    def written(self, names: Sequence[str], times: str) -> tuple[str, ...]:
        """Each term, given what the dataset's columns are called: x₁²x₂, or age² × mass."""
        return tuple(
            times.join(
                n + superscript(power) for n, power in zip(names, term, strict=True) if power
            )
            for term in self.terms
        )
