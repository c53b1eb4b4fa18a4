"""Made-up tables whose classes form a shape.

A link stores only a shape's name, rows, noise and seed, so these cells must never change. That is
why they come from `RandomState`, whose stream NumPy has frozen. Each row has its own random
numbers: more rows add to the points, and more noise scatters the same ones further.
"""

from collections.abc import Callable
from typing import TypeAlias

import numpy as np

from logreg_core.errors import InputError
from logreg_core.numerics.arrays import Array
from logreg_core.numerics.checks import as_count, as_number, check_choice
from logreg_core.reading.table import Table

FEWEST_ROWS, MOST_ROWS = 20, 2_000

# From each row's class and two numbers between 0 and 1, to where it stands without noise.
Placing: TypeAlias = Callable[[Array, Array, Array], Array]


def _polar(radius: Array, turns: Array) -> Array:
    return np.array([radius * np.cos(2 * np.pi * turns), radius * np.sin(2 * np.pi * turns)])


def _bell(u: Array, v: Array) -> Array:
    """Two standard normal numbers from two uniform ones (Box and Muller's method)."""
    return _polar(np.sqrt(-2 * np.log(1 - u)), v)


def _clouds(y: Array, u: Array, v: Array) -> Array:
    return np.outer([1.3, 1.0], 2 * y - 1) + 0.6 * _bell(u, v)


def _ring(y: Array, u: Array, v: Array) -> Array:
    return _polar(np.where(y, 1.4 * np.sqrt(u), 2.2 + 0.8 * u), v)


def _xor(y: Array, u: Array, v: Array) -> Array:
    side = np.where(np.arange(len(y)) % 4 < 2, 1, -1)
    return np.array([side * (0.2 + 2.6 * u), side * (2 * y - 1) * (0.2 + 2.6 * v)])


def _moons(y: Array, u: Array, v: Array) -> Array:
    across, up = _polar(1.8 + 0.4 * v, u / 2)
    return np.array([(1 - 2 * y) * (across - 1), (1 - 2 * y) * (1.4 * up - 0.8)])


def _spiral(y: Array, u: Array, v: Array) -> Array:
    along = u**0.7  # the outer turn is longer, so it gets more of the points
    return _polar(0.3 + 3.2 * along + 0.2 * (v - 0.5), 1.35 * along + y / 2)


def _rare(y: Array, u: Array, v: Array) -> Array:
    return np.where(y, 0.3 * _bell(u, v) + np.array([[1.3], [1.0]]), 1.1 * _bell(u, v))


def _hump(y: Array, u: Array, v: Array) -> Array:
    """Hours of study. Too few fail, and so do too many."""
    return np.array([np.where(y, 7 + 7 * u, 7 * u + 14 * (v < 0.5))])


# Each shape's placing, how far full noise scatters it, and in how many rows one is class 1.
_SHAPES: dict[str, tuple[Placing, float, int]] = {
    "clouds": (_clouds, 2.4, 2),
    "ring": (_ring, 1.4, 2),
    "xor": (_xor, 1.4, 2),
    "moons": (_moons, 1.6, 2),
    "spiral": (_spiral, 0.6, 2),
    "rare": (_rare, 1.0, 35),
    "hump": (_hump, 5.0, 2),
}
NAMES = tuple(_SHAPES)


def shape_table(name: str, rows: int, noise: float, seed: int) -> Table:
    """The inputs, then the outcome. `noise` runs from 0 to 1."""
    check_choice("name", name, NAMES)
    if as_count("rows", rows, MOST_ROWS) < FEWEST_ROWS:
        raise InputError("bad_setting", name="rows", value=rows)
    place, scatter, one_in = _SHAPES[name]
    random = np.random.RandomState(as_count("seed", seed, 2**32 - 1))
    u, v, *shake = random.random_sample((rows, 4)).T
    # Two rows of class 1 come early, so that even the smallest table can hold one out.
    y = ((np.arange(rows) % one_in == 1) | (np.arange(rows) == 3)).astype(float)
    inputs = place(y, u, v)
    inputs += as_number("noise", noise, 0, 1) * scatter * _bell(*shake)[: len(inputs)]
    if name == "hump":
        return Table.from_columns(["study", "passed"], [_cells(abs(inputs[0]), 1), _cells(y, 0)])
    return Table.from_columns(["x₁", "x₂", "y"], [*(_cells(x, 2) for x in inputs), _cells(y, 0)])


def _cells(numbers: Array, decimals: int) -> list[str]:
    return [f"{number:z.{decimals}f}" for number in numbers.tolist()]
