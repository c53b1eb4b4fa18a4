"""Round numbers: 1, 2 or 5 times a power of ten. Every argument is positive."""

from math import floor, log10


def round_numbers(low: float, high: float) -> list[float]:
    """Those from `low` to `high`, both included.

    >>> round_numbers(0.05, 3)
    [0.05, 0.1, 0.2, 0.5, 1.0, 2.0]
    """
    near = (number for power in range(_power(low), _power(high) + 2) for number in _decade(power))
    return [number for number in near if low <= number <= high]


def round_below(limit: float) -> float:
    """The largest that is less than `limit`.

    >>> round_below(0.3), round_below(0.2)
    (0.2, 0.1)
    """
    return max(number for number in _around(limit) if number < limit)


def round_above(least: float) -> float:
    """The smallest that is at least `least`.

    >>> round_above(51), round_above(50)
    (100.0, 50.0)
    """
    return min(number for number in _around(least) if number >= least)


def _around(value: float) -> list[float]:
    return [number for shift in (-1, 0, 1) for number in _decade(_power(value) + shift)]


def _power(value: float) -> int:
    return floor(log10(value))


def _decade(power: int) -> list[float]:
    return [float(f"{digit}e{power}") for digit in (1, 2, 5)]  # read from text, so 0.2 is 0.2
