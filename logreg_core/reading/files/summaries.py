"""Rows that speak about the cases without being one: totals, averages and notes."""

import re
from collections.abc import Sequence
from typing import Literal

import numpy as np
import pyarrow.compute as pc
from numpy.typing import NDArray

from logreg_core.reading.files.grid import MARGIN, Row, are_numbers
from logreg_core.reading.labels import is_missing
from logreg_core.reading.numerals import Numerals
from logreg_core.reading.table import Cells, as_cells, sample

_SUMMARY = re.compile(
    r"(\w+ )?((sub)?totals?|sum|averages?|avg|mean|median|count|std|stdev|sd|deviation|possible"
    r"|summe|gesamt|mittelwert|durchschnitt|moyenne"
    r"|합 ?계|총 ?계|총합|소계|계|평 ?균|표준 ?편차|만점|배점"
    r"|(?P<extreme>max(imum)?|min(imum)?|highest|lowest|최[대소고저][값점]?|최[댓솟]값))"
    r"( (score|points))? ?(:|\.|\(.*\))?",
    re.IGNORECASE,
)
_NOTE = re.compile(r"[#*※]|(notes?|source|출처|비고|주)\b.*:", re.IGNORECASE)
_SUBTOTAL = r"(?i)^(.* )?(sub ?total|total|소계|합계)$"


def find_asides(columns: Sequence[Cells]) -> dict[int, Literal["summary", "note"]]:
    """The places of such rows among those under the header. A first word alone is no evidence."""
    height = len(columns[0])
    if height < 2:
        return {}
    body = _Body(columns)
    asides: dict[int, Literal["summary", "note"]] = {}
    suspects = set(
        np.flatnonzero(pc.match_substring_regex(columns[0], _SUBTOTAL))[:MARGIN].tolist()
    )
    for places in (range(height - 1, 0, -1), range(height - 1)):
        for place in places[:MARGIN]:
            row = body.row(place)
            if places.step < 0 and body.is_note(row):
                asides[place] = "note"
            elif _SUMMARY.fullmatch(_first_word(row)) or (place == height - 1 and not row[0]):
                suspects.add(place)
            else:
                break
    cases = np.ones(height, dtype=bool)
    cases[[*suspects, *asides]] = False
    proven = {place for place in suspects if body.is_summary(place, cases)}
    # A word that some case has, such as a diet called Average, is a label wherever it stands.
    labels = {_first_word(body.row(place)) for place in suspects - proven}
    return asides | {p: "summary" for p in proven if _first_word(body.row(p)) not in labels}


class _Body:
    """The rows under the header, and what is usual in each column."""

    def __init__(self, columns: Sequence[Cells]) -> None:
        self.columns = columns
        self._values: dict[int, Numerals] = {}
        self.samples: list[Row] = [sample(cells, 100).to_pylist() for cells in columns]
        self.numeric = [
            any(flags) and 2 * sum(flags) >= sum(map(bool, cells)) - 2
            for cells, flags in zip(self.samples, are_numbers(self.samples), strict=True)
        ]

    def row(self, place: int) -> Row:
        return [cells[place].as_py() for cells in self.columns]

    def is_note(self, row: Row) -> bool:
        """A lone name is a student without marks; a lone word under numbers is a remark."""
        word, (flags,) = _first_word(row), are_numbers([row])
        if not word or any(flags) or len(row) < 2:
            return False
        remark = self.numeric[row.index(word)] and not is_missing(word)
        return len({*row} - {""}) == 1 and (remark or _NOTE.match(word) is not None)

    def is_summary(self, place: int, cases: NDArray[np.bool_]) -> bool:
        row = self.row(place)
        named = _SUMMARY.fullmatch(_first_word(row))
        first = row.index(_first_word(row)) if named else 0
        others = [(c, cell) for c, cell in enumerate(row) if c != first]
        if not cases.any():
            return False
        if named and self.numeric[first]:
            return True
        if any(not self.numeric[c] and cell and self._among(c, cell, cases) for c, cell in others):
            return False
        lacks = any(not cell and not self._among(c, "", cases) for c, cell in others)
        if named and not named["extreme"] and lacks:
            return True
        figures = [(c, cell) for c, cell in others if self.numeric[c] and cell]
        if len(figures) == 1 and any(self.numeric[c] and not cell for c, cell in others):
            return False  # one number can match by chance
        if not named and (len(figures) < 2 or self._among(0, "", cases)):
            return False
        # A subtotal is of the cases since the last row that was none.
        group = cases.copy()
        group[: np.flatnonzero(~cases[:place]).max(initial=0)] = group[place:] = False
        agree = [
            self._sums_up(c, cell, cases, bool(named)) or self._sums_up(c, cell, group, bool(named))
            for c, cell in figures[:6]
        ]
        return sum(agree) > 2 / 3 * len(agree)

    def _among(self, column: int, cell: str, cases: NDArray[np.bool_]) -> bool:
        return bool(np.asarray(pc.equal(self.columns[column], cell))[cases].any())

    def _sums_up(self, column: int, cell: str, rows: NDArray[np.bool_], named: bool) -> bool:
        """Whether a cell is some statistic of these rows, to as many decimals as it has."""
        if column not in self._values:
            self._values[column] = Numerals.read(self.columns[column])
        style = self._values[column].style or "point"
        values = self._values[column].values(style)[rows]
        values = values[np.abs(values) < 1e100]
        if len(values) < 2:
            return False
        figures = [values.sum(), values.mean()]
        if named:
            figures += [*np.percentile(values, [0, 50, 100]), values.std(ddof=1), len(values)]
        decimals = len(re.sub(r"^[^.,]*[.,]?|\D", "", cell))
        slack = 0.51 * 10.0**-decimals if decimals or np.ptp(values) > 10 else 0
        stated = Numerals.read(as_cells([cell])).values(style)[0]
        return bool(np.isclose(figures, stated, rtol=1e-9, atol=slack).any())


def _first_word(row: Row) -> str:
    return next(filter(None, row), "")
