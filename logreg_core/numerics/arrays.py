"""The few things that every file does with arrays."""

from collections.abc import Callable, Iterator
from functools import wraps
from typing import ParamSpec, TypeAlias, TypeVar

import numpy as np
from numpy.typing import ArrayLike, NDArray

from logreg_core.board import Array as Array

Mask: TypeAlias = NDArray[np.bool_]

# This many numbers at a time stay in the processor's cache, and keep memory bounded.
BLOCK = 32_768

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")


def quietly(function: Callable[Arguments, Result]) -> Callable[Arguments, Result]:
    """Silence NumPy's overflow warnings in a function that deals with overflow itself."""

    @wraps(function)
    def quiet(*args: Arguments.args, **kwargs: Arguments.kwargs) -> Result:
        with np.errstate(all="ignore"):
            return function(*args, **kwargs)

    return quiet


def finite(values: ArrayLike) -> Array:
    """Replace whatever overflowed by the largest float, and NaN by zero."""
    array = np.asarray(values, dtype=np.float64)
    return array if np.isfinite(array).all() else np.nan_to_num(array)


def read_only(array: Array) -> Array:
    array.flags.writeable = False
    return array


def blocks(count: int, numbers_each: int) -> Iterator[slice]:
    """Cut `count` items into slices of about BLOCK numbers."""
    size = max(BLOCK // numbers_each, 1)
    return (slice(first, first + size) for first in range(0, count, size))


def with_ones(X: Array) -> Array:
    """The bias is just the weight of one more input, which is always 1."""
    design = np.empty((len(X), X.shape[1] + 1), order="F")
    design[:, -1] = 1
    for part in blocks(len(X), design.shape[1]):  # turning rows into columns is slow out of cache
        design[part, :-1] = X[part]
    return design
