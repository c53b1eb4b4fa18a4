"""Turn a caller's arguments into clean arrays and numbers, or say what is wrong with them."""

from collections.abc import Collection
from numbers import Integral
from typing import Literal, TypeAlias

import numpy as np
from numpy.typing import ArrayLike

from logreg_core.board import Indices
from logreg_core.errors import InputError
from logreg_core.limits import check_limit
from logreg_core.numerics.arrays import Array

# "K" keeps the order in which X came, for a caller that makes its own copy.
Order: TypeAlias = Literal["F", "K"]


def as_numbers(name: str, values: ArrayLike, *, allow_infinite: bool = False) -> Array:
    try:
        if np.iscomplexobj(values):
            raise TypeError
        array = np.asarray(values, dtype=np.float64)
    except (TypeError, ValueError, OverflowError):
        raise InputError("not_finite_numbers", name=name) from None
    if np.isnan(array).any() if allow_infinite else not np.isfinite(array).all():
        raise InputError("not_finite_numbers", name=name)
    return array


def as_vector(name: str, values: ArrayLike, length: int) -> Array:
    vector = np.atleast_1d(as_numbers(name, values))
    if vector.shape != (length,):
        raise InputError("wrong_shape", name=name, shape=vector.shape)
    return vector


def as_number(name: str, value: ArrayLike, low: float = -np.inf, high: float = np.inf) -> float:
    number = float(as_vector(name, value, 1)[0])
    if not low <= number <= high:
        raise InputError("bad_setting", name=name, value=value)
    return number


def as_positive(name: str, value: float) -> float:
    return as_number(name, value, low=float(np.finfo(float).smallest_subnormal))


def as_count(name: str, value: object, high: float = np.inf, *, low: int = 0) -> int:
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    if isinstance(value, bool) or not isinstance(value, Integral) or not low <= int(value) <= high:
        raise InputError("bad_setting", name=name, value=value)
    return int(value)


def as_epochs(epochs: ArrayLike, last: int) -> Indices:
    chosen = np.atleast_1d(as_numbers("epochs", epochs))
    if chosen.ndim != 1 or ((chosen < 0) | (chosen > last) | (chosen % 1 != 0)).any():
        raise InputError("bad_setting", name="epochs", value=epochs)
    return chosen.astype(np.intp)


def check_choice(name: str, value: object, choices: Collection[str]) -> None:
    if not isinstance(value, str) or value not in choices:
        raise InputError("bad_setting", name=name, value=value)


def as_inputs(X: ArrayLike, order: Order = "F") -> Array:
    """X as (rows, inputs), stored column by column because the sums run down the columns."""
    inputs = as_numbers("X", X)
    if inputs.ndim == 1:
        inputs = inputs[:, None]
    if inputs.ndim != 2 or inputs.shape[1] == 0:
        raise InputError("wrong_shape", name="X", shape=inputs.shape)
    return np.asarray(inputs, order=order)


def as_outcomes(y: ArrayLike) -> Array:
    outcomes = as_numbers("y", y)
    if not ((outcomes == 0) | (outcomes == 1)).all():
        raise InputError("not_zero_or_one")
    return outcomes


def as_rows(X: ArrayLike, y: ArrayLike, order: Order = "F") -> tuple[Array, Array]:
    inputs, outcomes = as_inputs(X, order), as_outcomes(y)
    if outcomes.shape not in ((len(inputs),), (len(inputs), 1)):
        raise InputError("wrong_shape", name="y", shape=outcomes.shape)
    if len(inputs) == 0:
        raise InputError("no_rows")
    return inputs, outcomes.ravel()


def as_training_rows(X: ArrayLike, y: ArrayLike, order: Order = "F") -> tuple[Array, Array]:
    """Rows that a model can learn from: within the limits, and of both classes."""
    inputs, outcomes = as_rows(X, y, order)
    check_limit("rows", inputs.shape[0])
    check_limit("columns", inputs.shape[1])
    if outcomes.min() == outcomes.max():
        raise InputError("one_class", label=int(outcomes[0]))
    return inputs, outcomes
