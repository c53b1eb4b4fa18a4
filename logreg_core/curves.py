"""Curved boundaries: the same model, given the inputs' powers and products as more inputs."""

from collections.abc import Sequence
from itertools import combinations_with_replacement
from math import comb

import numpy as np
from numpy.typing import ArrayLike

from logreg_core.errors import InputError
from logreg_core.limits import LIMITS, check_limit
from logreg_core.numerics.arrays import Array, quietly
from logreg_core.numerics.checks import as_count, as_inputs


def powers(inputs: int, degree: int) -> tuple[tuple[int, ...], ...]:
    """The exponents of each term up to a degree, lowest degree first, without the constant.

    >>> powers(2, 2)  # x₁, x₂, x₁², x₁x₂, x₂²
    ((1, 0), (0, 1), (2, 0), (1, 1), (0, 2))
    """
    inputs, degree = as_count("inputs", inputs), as_count("degree", degree)
    if degree == 0:
        raise InputError("bad_setting", name="degree", value=degree)
    check_limit("columns", inputs)
    if degree > (highest := highest_degree(inputs, LIMITS["columns"])):
        raise InputError("degree_too_high", limit=LIMITS["columns"], degree=highest)
    return tuple(
        tuple(map(factors.count, range(inputs)))
        for size in range(1, degree + 1)
        for factors in combinations_with_replacement(range(inputs), size)
    )


def highest_degree(inputs: int, most_terms: int) -> int:
    """The highest degree at which these inputs have no more than so many terms.

    >>> highest_degree(2, 100), highest_degree(5, 100)
    (12, 3)
    """
    degree = 0
    while degree < most_terms and comb(inputs + degree + 1, inputs) - 1 <= most_terms:
        degree += 1
    return degree


@quietly
def monomials(X: Array, powers: Sequence[Sequence[int]]) -> Array:
    """A column for each term: the product of the inputs, each raised to its exponent."""
    terms = np.ones((len(X), len(powers)), order="F")
    for term, exponents in zip(terms.T, powers, strict=True):
        for column, exponent in zip(X.T, exponents, strict=True):
            for _ in range(exponent):  # many times quicker than column ** exponent
                term *= column
    return terms


def polynomial(X: ArrayLike, degree: int) -> Array:
    """Every power and product of the inputs up to a degree, in the order of `powers`.

    >>> polynomial([[2, 3]], 2)
    array([[2., 3., 4., 6., 9.]])
    """
    X = as_inputs(X)
    terms = monomials(X, powers(X.shape[1], degree))
    if not np.isfinite(terms).all():
        raise InputError("powers_too_large")
    return terms
