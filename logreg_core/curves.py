"""Curved boundaries: the same model, given the inputs' powers and products as more inputs."""

from collections.abc import Sequence
from itertools import combinations_with_replacement
from math import comb

import numpy as np
from numpy.typing import ArrayLike

from logreg_core.errors import InputError
from logreg_core.exact import fit
from logreg_core.limits import LIMITS, check_limit
from logreg_core.numerics.arrays import Array, finite, quietly
from logreg_core.numerics.checks import as_count, as_inputs, as_number, as_numbers, as_training_rows
from logreg_core.numerics.objective import Objective
from logreg_core.numerics.path import Progress, follow
from logreg_core.numerics.scaling import centred, training_units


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


@quietly
def penalty_path(
    X: ArrayLike,
    y: ArrayLike,
    l2s: ArrayLike,
    *,
    standardize: bool = False,
    progress: Progress = None,
) -> Array:
    """The parameters of `fit` at each penalty, as (penalties, parameters), in the order given.

    Separated rows have no best fit at l2 = 0. They get `Fit.separator` instead. `progress` is as
    in `descend`.

    >>> penalty_path([2, 4, 6, 8, 10, 12, 14], [0, 0, 1, 0, 1, 1, 1], [0, 1, 10]).round(3)
    array([[ 0.625, -4.361],
           [ 0.347, -2.362],
           [ 0.103, -0.527]])
    """
    X, y = as_training_rows(X, y)
    l2s = np.atleast_1d(as_numbers("l2s", l2s))
    if l2s.ndim != 1:
        raise InputError("wrong_shape", name="l2s", shape=l2s.shape)
    as_number("l2s", l2s.min(initial=0), low=0)

    path = np.empty((len(l2s), X.shape[1] + 1))
    path[l2s > 0] = _penalised(X, y, l2s[l2s > 0], standardize, progress)
    if not l2s.all():
        path[l2s == 0] = fit(X, y).usable
    return path


def _penalised(X: Array, y: Array, l2s: Array, standardize: bool, progress: Progress) -> Array:
    scaling = centred(X)
    objective = Objective(scaling.inputs(X), y, scaling.penalty(1, training_units(X, standardize)))
    rising, places = np.unique(l2s, return_inverse=True)
    path = follow(objective, rising[::-1], progress)[::-1]
    return finite(scaling.to_data(path[places]))
