"""Labels: which cells spell the same one, which mean "no value", and which mean yes."""

import math
import re
import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache

import numpy as np
import pyarrow.compute as pc
from numpy.typing import NDArray

from logreg_core.reading.memo import by_column
from logreg_core.reading.numerals import Numerals
from logreg_core.reading.table import Cells, as_cells

_MARKERS = """na n/a n.a. n.a #n/a <na> nan null none nil missing - -- --- – — ? . \\n
    k.a. #nv 결측 결측치"""
MISSING_MARKERS = frozenset({"", *_MARKERS.split()})

# Class 0, then class 1. A label's first pair gives its usual partner.
_KNOWN_PAIRS = """0/1 -1/1 no/yes n/y false/true f/t fail/pass failed/passed f/p x/o ×/○ ✗/✓ -/+
    failure/success negative/positive neg/pos rejected/accepted rejected/admitted reject/accept
    denied/approved lose/win loss/win lost/won bad/good off/on incorrect/correct wrong/right
    불합격/합격 불합/합 탈락/합격 탈락/통과 실패/성공 아니오/예 아니요/네 거짓/참 음성/양성 무/유
    없음/있음 미이수/이수 nein/ja falsch/wahr durchgefallen/bestanden non/oui faux/vrai no/sí no/si
    não/sim falso/verdadero nee/ja нет/да 否/是 不合格/合格 いいえ/はい"""
PAIRS = [(no, yes) for no, yes in (pair.split("/") for pair in _KNOWN_PAIRS.split())]
LEANING = {no: -1 for no, _ in PAIRS} | {yes: 1 for _, yes in PAIRS}
# What turns a label into its opposite: not hired, incomplete, nonsmoker, 미취업.
_NEGATION = re.compile(
    r"(didnot|not|non|no|un|in|im|ir|dis|nicht|kein|не|불|미|비|무|不|未|非)[-_]?"
)
_DENIAL = re.compile(
    r"^(none$|not|never|did(not|n['’]t)|do(es)?(not|n['’]t))|않|못|없|안[함됨]|아님"
)
_GENOTYPE = re.compile(r"(?:([a-z])\1){1,4}", re.IGNORECASE)


def fold(text: str) -> str:
    """Text without its case, spacing or character width."""
    return "".join(unicodedata.normalize("NFKC", text).casefold().split())


def is_missing(text: str) -> bool:
    return fold(text) in MISSING_MARKERS


@lru_cache(maxsize=256)
def keys_of(labels: tuple[str, ...]) -> tuple[str, ...]:
    """What makes two texts the same label: 1.0 is 1, and PASS is pass."""
    return tuple(_keys(as_cells(labels))) if labels else ()


@dataclass(frozen=True)
class Tally:
    """The different labels of a column, in the order in which they first appear."""

    keys: list[str]
    texts: list[str]  # each one's first spelling
    codes: NDArray[np.int32]  # for each cell, its label's place in those lists

    @property
    def counts(self) -> dict[str, int]:
        return dict(zip(self.keys, np.bincount(self.codes).tolist(), strict=True))

    @property
    def nbytes(self) -> int:
        return self.codes.nbytes + 2 * sum(60 + len(key) for key in self.keys)

    def text(self, key: str) -> str:
        return self.texts[self.keys.index(key)] if key in self.keys else key

    def among(self, keys: Iterable[str]) -> NDArray[np.bool_]:
        """Which cells hold one of these labels."""
        wanted = set(keys)
        return np.array([key in wanted for key in self.keys], dtype=bool)[self.codes]


@by_column
def tally(cells: Cells) -> Tally:
    distinct = cells.dictionary_encode()
    keys = _keys(distinct.dictionary)
    spellings: dict[str, str] = {}
    for key, text in zip(keys, distinct.dictionary.to_pylist(), strict=True):
        spellings.setdefault(key, text.strip())
    place = {key: i for i, key in enumerate(spellings)}
    codes = np.array([place[key] for key in keys], dtype=np.int32)
    return Tally(list(spellings), list(spellings.values()), codes[np.asarray(distinct.indices)])


def present(counts: Mapping[str, int]) -> dict[str, int]:
    """The counts without the markers for "no value", but for - beside + and none beside some."""
    others = counts.keys() - MISSING_MARKERS
    words = any(key not in LEANING and not _is_number(key) for key in others)
    kept = others | ({"-"} if others == {"+"} else {"none"} if words else set())
    return {key: count for key, count in counts.items() if key in kept}


def in_order(keys: Sequence[str]) -> list[str]:
    """Numbers by size and then words by the alphabet. Of just two labels, the no comes first."""
    ordered = sorted(keys, key=lambda key: (0, float(key), "") if _is_number(key) else (1, 0, key))
    if len(ordered) != 2 or all(map(_is_number, ordered)):
        return ordered
    first, second = ordered
    return [second, first] if _leaning(first, second) > _leaning(second, first) else ordered


def familiar_pair(counts: Mapping[str, int]) -> tuple[str, str] | None:
    """The commonest pair such as no and yes among some labels."""
    pairs = [pair for pair in PAIRS if pair[0] in counts and pair[1] in counts]
    return max(pairs, key=lambda pair: counts[pair[0]] + counts[pair[1]], default=None)


def usual_partner(label: str) -> str:
    """The other half of a familiar label's pair, or else ""."""
    (key,) = keys_of((label,))
    return next((no if key == yes else yes for no, yes in PAIRS if key in (no, yes)), "")


def _leaning(key: str, other: str) -> int:
    """Above 0 for a yes and below 0 for a no."""
    if key in LEANING:
        return LEANING[key]
    if key.endswith(other) and _NEGATION.fullmatch(key.removesuffix(other)):
        return -2
    return -1 if _DENIAL.search(key) else 0


def _is_number(key: str) -> bool:
    return re.fullmatch(r"-?[0-9]+(\.[0-9]+)?(e[-+][0-9]+)?", key) is not None


def _word_key(text: str) -> str:
    """Case is ignored, but for a genotype's: AA, Aa and aa are three labels."""
    written = text.strip()
    return f"{fold(text)} {written}" if _GENOTYPE.fullmatch(written) else fold(text)


def _keys(cells: Cells) -> list[str]:
    # As a label, 1,000 is a formatted 1 far more often than it is a thousand.
    numbers = Numerals.read(pc.replace_substring(cells, ",", ".")).point
    return [
        _word_key(text) if math.isnan(number) else repr(number + 0.0).removesuffix(".0")
        for text, number in zip(cells.to_pylist(), numbers.tolist(), strict=True)
    ]
