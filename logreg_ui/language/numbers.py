"""Numbers as they are written on the screen. A browser test holds `web/chart` to the same."""

import math

from logreg_ui.language.trusted import Trusted

_SUBSCRIPTS = str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉")
_SUPERSCRIPTS = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")


def number(value: float, digits: int = 4) -> Trusted:
    """A number to so many significant digits, with a true minus sign."""
    if not math.isfinite(value):
        return Trusted("–")
    whole = 10**digits <= abs(value) < 1e15
    written = f"{value:.0f}" if whole else f"{value + 0.0:.{digits}g}"
    mantissa, _, exponent = written.partition("e")
    return Trusted((f"{mantissa}e{int(exponent)}" if exponent else mantissa).replace("-", "−"))


def fixed(value: float, places: int = 3) -> Trusted:
    """A number to so many decimal places, unless that would hide it or run off the line."""
    if value != 0 and not 10**-places <= abs(value) < 1e7:
        return number(value, 3)
    return Trusted(f"{value + 0.0:.{places}f}".replace("-", "−"))


def typed_form(value: float) -> str:
    """A number as it would be typed, which reads back as exactly the same number."""
    written = repr(float(value)).removesuffix(".0")
    # A fourth decimal keeps 1.234 from looking like a thousand and more.
    unclear = abs(value) >= 1 and len(written.partition(".")[2]) == 3 and "e" not in written
    return f"{written}0" if unclear else written


def subscript(index: int) -> str:
    return str(index).translate(_SUBSCRIPTS)


def superscript(power: int) -> str:
    """Nothing for a power of 1."""
    return "" if power == 1 else str(power).translate(_SUPERSCRIPTS)
