"""What a column holds, in brief, so that a typo or a code such as -999 stands out."""

from typing import NamedTuple

import numpy as np

from logreg_core.reading.cells import label_faults, numbers
from logreg_core.reading.decisions import Reading
from logreg_core.reading.labels import in_order, keys_of, tally
from logreg_core.reading.memo import by_column
from logreg_core.reading.table import Cells

ENDS = 3


class Spread(NamedTuple):
    ends: tuple[tuple[float, int], ...]  # the lowest and highest values, with how often they occur
    distinct: int
    median: float | None
    whole: bool  # whether they could all be counts
    unread: int


@by_column
def spread(cells: Cells, reading: Reading) -> Spread:
    read = numbers(cells, reading)
    known = np.sort(read.values[read.faults == 0])
    values, counts = np.unique(known, return_counts=True)
    ends = slice(None) if len(values) <= 2 * ENDS else np.r_[:ENDS, -ENDS:0]
    return Spread(
        ends=tuple(zip(values[ends].tolist(), counts[ends].tolist(), strict=True)),
        distinct=len(values),
        median=float(known[len(known) // 2]) if len(known) else None,
        whole=bool(len(values) and values[0] >= 0 and (values % 1 == 0).all()),
        unread=len(cells) - len(known),
    )


def label_counts(cells: Cells, reading: Reading) -> dict[str, int]:
    """How many cells have each label, in the labels' order."""
    labels = tally(cells)
    usable = label_faults(cells, reading, reading.labels or None, "third_label") == 0
    counts = np.bincount(labels.codes[usable], minlength=len(labels.keys)).tolist()
    found = {key: (text, n) for key, text, n in zip(labels.keys, labels.texts, counts, strict=True)}
    return dict(found[key] for key in in_order([key for key in found if found[key][1]]))


def spellings(cells: Cells) -> list[list[str]]:
    """The different texts that are read as one label, such as the genotypes AA, Aa and aa."""
    texts = tuple(dict.fromkeys(text.strip() for text in cells.unique().to_pylist()))
    groups: dict[str, list[str]] = {}
    for key, text in zip(keys_of(texts), texts, strict=True):
        groups.setdefault(key, []).append(text)
    return [group for group in groups.values() if len(group) > 1]
