"""Numbers as people write them, with a decimal point or a decimal comma.

Each cell is read both ways. Most have one reading, or two that agree. The rest, such as 1,234,
take the style of the cells around them.
"""

import re
from dataclasses import dataclass
from functools import cached_property
from typing import Self

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray

from logreg_core.errors import InputError
from logreg_core.reading.decisions import Decimal
from logreg_core.reading.table import Cells, as_cells

# Not Unicode normalisation, which would turn 10³ into 103.
_TO_ASCII = (
    {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)}  # full-width forms
    | {zero + digit: ord("0") + digit for zero in (0x660, 0x6F0, 0x966) for digit in range(10)}
    | dict.fromkeys(map(ord, "−–‐‑"), "-")
    | dict.fromkeys(map(ord, "\u00a0\u2009\u202f\u3000'’"), " ")
    | dict.fromkeys(map(ord, "\u200b\u200e\u200f\ufeff"), "")
)
_WITH_UNIT = re.compile(r"([-+]?) ?(?:[$€£¥₩￦] ?)?([-+]?[\d.,][\d.,eE+ -]*?) ?[%$€£¥₩￦]?")
# Most cells are like this, and need no second look. Three decimals could be thousands.
_SIMPLE = r"^-?\d{1,20}(\.(\d\d?|\d{4,}))?$"
_SPACED_THOUSANDS = re.compile(r"[-+]?\d{1,3}( \d{3})+([.,]\d*)?")


@dataclass(frozen=True)
class Numerals:
    """The value of each cell in each style, or NaN where it has none."""

    point: NDArray[np.float64]
    comma: NDArray[np.float64]

    @classmethod
    def read(cls, cells: Cells) -> Self:
        point, comma = np.full((2, len(cells)), np.nan)
        simple = np.asarray(pc.match_substring_regex(cells, _SIMPLE))
        point[simple] = np.asarray(cells.filter(simple).cast(pa.float64()))
        whole = simple & ~np.asarray(pc.match_substring(cells, "."))
        comma[whole] = point[whole]
        if not simple.all():
            others = cells.filter(~simple).dictionary_encode()
            texts, places = _without_ornament(others.dictionary), np.asarray(others.indices)
            point[~simple] = _values(texts, mark=".", group=",")[places]
            comma[~simple] = _values(texts, mark=",", group=".")[places]
        return cls(point, comma)

    @cached_property
    def is_number(self) -> NDArray[np.bool_]:
        return ~(np.isnan(self.point) & np.isnan(self.comma))

    @cached_property
    def two_ways(self) -> NDArray[np.bool_]:
        """The cells, such as 1.234, whose value depends on the style."""
        return np.abs(self.point - self.comma) > 0

    def proofs(self, style: Decimal) -> int:
        """How many cells prove a style, by having no reading in the other."""
        return int(np.isnan(self.comma if style == "point" else self.point)[self.is_number].sum())

    @property
    def style(self) -> Decimal | None:
        """The style that some cells prove and none contradicts."""
        point, comma = bool(self.proofs("point")), bool(self.proofs("comma"))
        return None if point == comma else "point" if point else "comma"

    def values(self, style: Decimal | None) -> NDArray[np.float64]:
        """The numbers. With no style, 1.234 is read as Python would, and 1,234 is NaN."""
        first, second = (self.comma, self.point) if style == "comma" else (self.point, self.comma)
        values = np.where(np.isnan(first), second, first)
        if style is None:
            values[np.abs(self.point) > np.abs(self.comma)] = np.nan
        return values


def parse_number(text: str, decimal: Decimal | None = None) -> float:
    """Read one typed value. `decimal` settles only what could be read either way.

    >>> parse_number("1,5"), parse_number("1,234", decimal="point")
    (1.5, 1234.0)
    """
    numerals = Numerals.read(as_cells([text]))
    value = float(numerals.values(decimal)[0])
    if np.isnan(value):
        raise InputError("ambiguous_number" if numerals.is_number[0] else "not_a_number", cell=text)
    return value


def _without_ornament(cells: Cells) -> Cells:
    """Turn $1 234 into 1234. Only cells that could be such a number are looked at one by one."""
    ornate = pc.and_not(
        pc.match_substring_regex(cells, r"\p{Nd}"),
        pc.match_substring_regex(cells, r"^[-+0-9.,eE]*$|[a-df-zA-DF-Z:/]"),
    )
    plain = [_plain(text) for text in cells.filter(ornate).to_pylist()]
    return pc.replace_with_mask(cells, ornate, as_cells(plain)) if plain else cells


def _plain(text: str) -> str:
    """Only the sign, digits, marks and exponent of a number; "" for other text."""
    match = len(text) < 400 and _WITH_UNIT.fullmatch(text.translate(_TO_ASCII).strip())
    number = "".join(match.groups()) if match else ""
    return number.replace(" ", "") if _SPACED_THOUSANDS.fullmatch(number) else number


def _values(cells: Cells, mark: str, group: str) -> NDArray[np.float64]:
    ungrouped = rf"(\d+[{mark}]?\d*|[{mark}]\d+)([eE][-+]?\d+)?"
    # Thousands, or the lakhs of 12,34,567.
    grouped = rf"[1-9](\d?\d?([{group}]\d\d\d)+|\d?([{group}]\d\d)+[{group}]\d\d\d)([{mark}]\d*)?"
    valid = pc.match_substring_regex(cells, f"^[-+]?({ungrouped}|{grouped})$")
    digits = pc.replace_substring(pc.replace_substring(cells.filter(valid), group, ""), mark, ".")
    values = np.full(len(cells), np.nan)
    values[np.asarray(valid)] = np.asarray(digits.cast(pa.float64()))
    values[np.isinf(values)] = np.nan
    return values
