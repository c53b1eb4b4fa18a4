"""One column's cells through its `Reading`: a value for each, or the cause of its having none."""

from dataclasses import dataclass
from typing import Literal, get_args

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray

from logreg_core.reading.decisions import CLOCK, Reading
from logreg_core.reading.labels import MISSING_MARKERS, is_missing, keys_of, tally
from logreg_core.reading.memo import by_column
from logreg_core.reading.numerals import Numerals
from logreg_core.reading.table import Cells, as_cells

Cause = Literal[
    "missing",
    "declared_missing",
    "not_a_number",
    "ambiguous_number",
    "third_label",
    "unknown_label",
    "not_a_count",
]
CAUSES: tuple[Cause, ...] = get_args(Cause)
FAULT = {cause: code for code, cause in enumerate(CAUSES, start=1)}
Faults = NDArray[np.int8]  # for each cell 0, or its cause's code in FAULT

# A number and then a word, as in 85점 and 5 km/h, or a total, as in 8 / 10.
_LETTER = r"A-Za-z°µ\x{c0}-\x{1fff}\x{3040}-\x{d7ff}"  # \pL would take milliseconds to compile
WITH_UNIT = (
    rf"^\s*[-+−]?[\d.,]*\d\s*(?P<unit>[{_LETTER}][{_LETTER}/²³.]{{0,11}}|/\s*\d+(?:[.,]\d+)?)\s*$"
)
CLOCK_PATTERN = r"^\s*(?P<hours>\d{1,6}):(?P<minutes>[0-5]\d)(?::(?P<seconds>[0-5]\d))?\s*$"


@dataclass(frozen=True)
class Numbers:
    values: NDArray[np.float64]  # NaN where there is a fault
    faults: Faults

    @property
    def nbytes(self) -> int:
        return self.values.nbytes + self.faults.nbytes


@by_column
def numbers(cells: Cells, reading: Reading) -> Numbers:
    """The column as numbers, whatever the reading's kind."""
    numerals = numerals_of(cells, reading.unit)
    values = numerals.values(reading.decimal)
    if reading.fractions:
        fraction = (np.abs(values) <= 1) & ~has_percent_sign(cells)
        values[fraction] = np.round(100 * values[fraction], 12)
    faults = np.zeros(len(cells), dtype=np.int8)
    faults[np.isnan(values)] = FAULT["ambiguous_number"]
    words = cells.filter(~numerals.is_number).dictionary_encode()
    absent = np.array([is_missing(word) for word in words.dictionary.to_pylist()], dtype=bool)
    causes = np.where(absent, FAULT["missing"], FAULT["not_a_number"])
    faults[~numerals.is_number] = causes[np.asarray(words.indices)]
    if reading.missing:
        codes = numerals_of(as_cells(reading.missing), reading.unit).values(reading.decimal)
        declared = np.isin(values, codes)
        unread = np.isnan(values)
        declared[unread] = tally(cells.filter(unread)).among(keys_of(reading.missing))
        faults[declared], values[declared] = FAULT["declared_missing"], np.nan
    values.flags.writeable = faults.flags.writeable = False
    return Numbers(values, faults)


def label_faults(
    cells: Cells, reading: Reading, admitted: tuple[str, ...] | None, otherwise: Cause
) -> Faults:
    """Which cells hold no label, or, if only some are `admitted`, another one."""
    labels = tally(cells)
    faults = dict.fromkeys(MISSING_MARKERS - {"none"}, FAULT["missing"])
    if admitted is not None:
        faults["none"] = FAULT["missing" if otherwise == "third_label" else otherwise]
        faults |= dict.fromkeys(keys_of(admitted), 0)
    faults |= dict.fromkeys(keys_of(reading.missing), FAULT["declared_missing"])
    other = 0 if admitted is None else FAULT[otherwise]
    return np.array([faults.get(key, other) for key in labels.keys], dtype=np.int8)[labels.codes]


def numerals_of(cells: Cells, unit: str) -> Numerals:
    """The numbers that are left once a unit is dropped. A cell need not have the unit."""
    if unit == CLOCK:
        parts = pc.extract_regex(cells, CLOCK_PATTERN)
        times = np.asarray(parts.is_valid())
        hours, minutes, seconds = (
            np.asarray(pc.utf8_lpad(part, 1, "0").cast(pa.float64()))
            for part in parts.drop_null().flatten()
        )
        numerals = Numerals.read(cells)
        numerals.point[times] = numerals.comma[times] = hours + minutes / 60 + seconds / 3600
        return numerals
    if unit:
        spaced = r"\s*".join(rf"\x{{{ord(letter):x}}}" for letter in "".join(unit.split())[:40])
        cells = pc.replace_substring_regex(cells, rf"\s*{spaced}\s*$", "", max_replacements=1)
    return Numerals.read(cells)


def has_percent_sign(cells: Cells) -> NDArray[np.bool_]:
    return np.asarray(pc.match_substring_regex(cells, "[%％]"))


def is_blank(cells: Cells) -> NDArray[np.bool_]:
    return np.asarray(pc.equal(pc.utf8_trim_whitespace(cells), ""))


def written(value: float, reading: Reading) -> str:
    """A number as a column writes it. It reads back exactly.

    >>> written(1450.0, Reading()), written(1.25, Reading(decimal="comma", unit="kg"))
    ('1450', '1,25 kg')
    """
    text = repr(float(value) + 0.0).removesuffix(".0")
    if reading.decimal == "comma":
        text = text.replace(".", ",")
    if reading.fractions:
        return f"{text}%"
    return text if reading.unit in ("", CLOCK) else f"{text} {reading.unit}"
