"""The decisions of a version 1 work, which stored none and guessed them each time it was read.

These are that version's guesses. They must not follow the reader's when those improve.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

import pyarrow as pa
import pyarrow.compute as pc

from logreg_core.reading.decisions import Classes, Decimal, Reading
from logreg_core.reading.guess import guess_readings
from logreg_core.reading.labels import LEANING, MISSING_MARKERS, PAIRS, keys_of, tally
from logreg_core.reading.numerals import Numerals
from logreg_core.reading.table import Cells, Table


def decisions(
    table: Table,
    inputs: Sequence[int],
    outcome: int,
    positive: str | None,
    decimal: Decimal | None,
) -> tuple[tuple[Reading, ...], Classes]:
    """The readings and classes that give the X and y which version 1 gave."""
    top = pa.concat_arrays([column[:1_000] for column in table.columns])
    table_style = Numerals.read(top.filter(pc.match_substring_regex(top, r"\d[.,]\d"))).style
    readings = [replace(r, decimal=decimal or r.decimal) for r in guess_readings(table)]
    for column in inputs:
        readings[column] = _reading(table.columns[column], decimal, table_style)
    readings[outcome] = replace(readings[outcome], missing=())

    labels = tally(table.columns[outcome])
    no, yes = _two_labels(_counts(table.columns[outcome]))
    if positive is not None and no and keys_of((positive,)) == (no,):
        no, yes = yes, no
    return tuple(readings), Classes(
        positive=(labels.text(yes),) if yes else (), negative=(labels.text(no),) if no else ()
    )


def _reading(cells: Cells, decimal: Decimal | None, table_style: Decimal | None) -> Reading:
    numerals = Numerals.read(cells)
    numbers = int(numerals.is_number.sum())
    if 3 * numbers < len(cells):
        counts = _counts(cells)
        pair = _two_labels(counts)
        texts = tuple(map(tally(cells).text, pair))
        labelled = counts[pair[0]] + counts[pair[1]]
        stray_letter = labelled == 1 and len(texts[0]) == 1
        slips = labelled <= 2 and any(text[:1].isdigit() for text in texts)
        mostly = labelled > max(2 * numbers, counts.total() - labelled)
        if all(texts) and mostly and not (stray_letter or slips):
            return Reading("category", reference=texts[0], labels=texts)
    proven = numerals.proofs("point") or numerals.proofs("comma")
    return Reading(decimal=decimal or (numerals.style if proven else table_style))


def _counts(cells: Cells) -> Counter[str]:
    counts = tally(cells).counts
    kept = counts.keys() - MISSING_MARKERS
    if kept == {"+"}:
        kept.add("-")
    elif len(kept) == 1 and kept.isdisjoint(LEANING):
        kept.add("none")
    return Counter({key: count for key, count in counts.items() if key in kept})


def _two_labels(counts: Counter[str]) -> tuple[str, str]:
    if known := [pair for pair in PAIRS if pair[0] in counts and pair[1] in counts]:
        return max(known, key=lambda pair: counts[pair[0]] + counts[pair[1]])
    match [key for key, _ in counts.most_common(2)]:
        case [first, second]:
            try:
                in_order = float(first) < float(second)
            except ValueError:
                in_order = (LEANING.get(first, 0), first) < (LEANING.get(second, 0), second)
            return (first, second) if in_order else (second, first)
        case [only]:
            return next((pair for pair in [*PAIRS, ("1", "2")] if only in pair), (only, ""))
        case _:
            return "", ""
