"""The two labels of a column, and which of them is class 1."""

import math
import unicodedata
from collections import Counter
from dataclasses import dataclass
from typing import Self

import numpy as np
import pyarrow.compute as pc
from numpy.typing import NDArray

from logreg_core.reading.numerals import Numerals
from logreg_core.reading.table import Cells, as_cells

MISSING, THIRD = -1, -2  # the codes of cells that are in neither class

_MISSING_MARKERS = """na n/a n.a. n.a #n/a <na> nan null none nil missing - -- --- – — ? . \\n
    k.a. #nv 결측 결측치"""
_MISSING = {"", *_MISSING_MARKERS.split()}

# Class 0, then class 1. A label's first pair gives its usual partner.
_KNOWN_PAIRS = """0/1 -1/1 no/yes n/y false/true f/t fail/pass failed/passed f/p x/o ×/○ ✗/✓ -/+
    failure/success negative/positive neg/pos rejected/accepted rejected/admitted reject/accept
    denied/approved lose/win loss/win lost/won bad/good off/on incorrect/correct wrong/right
    불합격/합격 불합/합 탈락/합격 탈락/통과 실패/성공 아니오/예 아니요/네 거짓/참 음성/양성 무/유
    없음/있음 미이수/이수 nein/ja falsch/wahr durchgefallen/bestanden non/oui faux/vrai no/sí no/si
    não/sim falso/verdadero nee/ja нет/да 否/是 不合格/合格 いいえ/はい"""
_PAIRS = [(no, yes) for no, yes in (pair.split("/") for pair in _KNOWN_PAIRS.split())]
_LEANING = {no: -1 for no, _ in _PAIRS} | {yes: 1 for _, yes in _PAIRS}


def fold(text: str) -> str:
    """Text without its case, spacing or character width."""
    return "".join(unicodedata.normalize("NFKC", text).casefold().split())


def is_missing(text: str) -> bool:
    return fold(text) in _MISSING


def same_label(first: str, second: str) -> bool:
    # str() lets a caller write positive=1.
    return len(set(_keys(as_cells([str(first), str(second)])))) == 1


@dataclass(frozen=True)
class Labels:
    """A column read as two classes."""

    texts: tuple[str, str]  # for class 0 and class 1; "" if unknown
    codes: NDArray[np.int8]  # for each cell: 0, 1, MISSING or THIRD
    known: bool  # whether they are a familiar pair, such as no and yes

    @classmethod
    def read(cls, cells: Cells, positive: str | None = None) -> Self:
        """`positive` makes that label class 1, if it is one of the two."""
        distinct = cells.dictionary_encode()
        indices = np.asarray(distinct.indices)
        keys = _keys(distinct.dictionary)
        counts: Counter[str] = Counter()
        spellings: dict[str, str] = {}
        for key, text, count in zip(
            keys, distinct.dictionary.to_pylist(), np.bincount(indices).tolist(), strict=True
        ):
            counts[key] += count
            spellings.setdefault(key, text.strip())
        missing = _missing_among(set(counts))
        no, yes = _two_labels(Counter({k: n for k, n in counts.items() if k not in missing}))
        known = _LEANING.get(no) == -1 and _LEANING.get(yes) == 1
        if positive is not None and no and same_label(positive, no):
            no, yes = yes, no
        code_of = {no: 0, yes: 1} | dict.fromkeys(missing, MISSING)
        codes = np.array([code_of.get(key, THIRD) for key in keys], dtype=np.int8)
        return cls((spellings.get(no, no), spellings.get(yes, yes)), codes[indices], known)

    def count(self, *codes: int) -> int:
        return sum(int((self.codes == code).sum()) for code in codes)


def _keys(cells: Cells) -> list[str]:
    """What makes two cells the same label: 1.0 is 1, and PASS is pass."""
    # As a label, 1,000 is a formatted 1 far more often than it is a thousand.
    numbers = Numerals.read(pc.replace_substring(cells, ",", ".")).point
    return [
        fold(text) if math.isnan(number) else repr(number + 0.0).removesuffix(".0")
        for text, number in zip(cells.to_pylist(), numbers.tolist(), strict=True)
    ]


def _missing_among(keys: set[str]) -> set[str]:
    """The markers of a missing value, less those that are labels here: -/+ and none/some."""
    others = keys - _MISSING
    if others == {"+"}:
        return _MISSING - {"-"}
    if len(others) == 1 and others.isdisjoint(_LEANING):
        return _MISSING - {"none"}
    return _MISSING


def _two_labels(counts: Counter[str]) -> tuple[str, str]:
    """A known pair if there is one, or else the two commonest labels. Class 0 comes first."""
    if known := [pair for pair in _PAIRS if pair[0] in counts and pair[1] in counts]:
        return max(known, key=lambda pair: counts[pair[0]] + counts[pair[1]])
    match [key for key, _ in counts.most_common(2)]:
        case [first, second]:
            try:
                in_order = float(first) < float(second)
            except ValueError:
                in_order = (_LEANING.get(first, 0), first) < (_LEANING.get(second, 0), second)
            return (first, second) if in_order else (second, first)
        case [only]:
            return next((pair for pair in [*_PAIRS, ("1", "2")] if only in pair), (only, ""))
        case _:
            return "", ""
