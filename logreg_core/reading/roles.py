"""Guess what each column is for: an input, the outcome, a count, or only an identifier."""

import re
from collections.abc import Collection, Mapping, Sequence

import numpy as np

from logreg_core.errors import InputError
from logreg_core.reading.cells import FAULT, numbers
from logreg_core.reading.decisions import Reading
from logreg_core.reading.labels import LEANING, familiar_pair, in_order, present, tally
from logreg_core.reading.table import Cells, Table, sample

_MOST_GUESSED_LABELS = 20

_OUTCOME_NAME = re.compile(
    r"^y$|\b(outcome|result|label|target|class|response|status|pass(ed)?|fail(ed)?|success"
    r"|admit(ted)?|survived|churn(ed)?|default|diagnosis|bestanden|ergebnis)\b|합격|결과|정답"
)
_IDENTIFIER_NAME = re.compile(
    r"(index|idx|row|rownames?|row names?|obs|student|subject|participant|patient|case|roll|num"
    r"|date|날짜|n°|#|unnamed \d+|학생|순번|연번|학번)( \d+)?"
    r"|(.* )?(id|no|nr|number|name)|id .*|(student|user|passenger)id|.*(번호|이름|성명)"
)
_COUNT_NAME = re.compile(r"n|counts?|freq(uency)?|cases|anzahl|häufigkeit|빈도|도수|인원 ?수?|건수")
_FAILURES_NAME = re.compile(
    r"(?!.*(total|trial|전체))"
    r"(no$|.*(control|fail|reject|alive|surviv|below|healthy|\bno[nt]\b|실패|불합격|대조|생존))"
)


def guess_columns(
    table: Table, readings: Sequence[Reading], hidden: Collection[int] = ()
) -> tuple[tuple[int, ...], int]:
    """The likeliest one or two inputs, and the likeliest outcome."""
    if len(table.names) < 2:
        raise InputError("too_few_columns")
    outcome = guess_outcome(table, hidden=hidden)
    count = guess_count_column(table, outcome, readings)
    avoided = [*hidden] if count is None else [*hidden, count]
    return guess_inputs(table, outcome, readings, avoided), outcome


def guess_outcome(table: Table, taken: Collection[int] = (), hidden: Collection[int] = ()) -> int:
    """A column of two labels, by its name, then its labels, then as far right as possible."""

    def merit(column: int) -> tuple[int, ...]:
        counts = present(tally(sample(table.columns[column])).counts)
        named = _OUTCOME_NAME.search(_words(table.names[column])) is not None
        if not _two_valued(counts):
            return False, named, 1 < len(counts) <= _MOST_GUESSED_LABELS, column
        pure = len(counts) <= 2
        known = familiar_pair(counts) is not None
        return True, pure or known, named, len(counts) > 1, known, pure, column

    others = [column for column in range(len(table.names)) if column not in taken]
    if not others:
        raise InputError("too_few_columns")
    return max(others, key=lambda column: (column not in hidden, merit(column)))


def guess_inputs(
    table: Table, outcome: int, readings: Sequence[Reading], avoided: Collection[int] = ()
) -> tuple[int, ...]:
    """The best two usable columns, or failing that the least bad one."""
    merits = {
        column: -3 if column in avoided else input_merit(table, column, readings[column])
        for column in range(len(table.names))
        if column != outcome
    }
    if not merits:
        raise InputError("too_few_columns")
    ranked = sorted(merits, key=lambda column: -merits[column])
    return tuple(sorted(column for column in ranked[:2] if merits[column] > 1)) or (ranked[0],)


def guess_count_column(table: Table, outcome: int, readings: Sequence[Reading]) -> int | None:
    """A column named like a count, in a table that has one row for each kind of case."""
    described = [
        i for i, name in enumerate(table.names) if not _IDENTIFIER_NAME.fullmatch(_words(name))
    ]
    for column, name in enumerate(table.names):
        if column == outcome or not _COUNT_NAME.fullmatch(_words(name)) or table.n_rows < 4:
            continue
        counts = numbers(table.columns[column], readings[column]).values
        inputs = [table.columns[i] for i in described if i not in (column, outcome)]
        if inputs and (counts >= 0).all() and (counts % 1 == 0).all():
            once_each = _kinds([*inputs, table.columns[outcome]]) == table.n_rows
            if once_each and _kinds(inputs) <= 0.75 * table.n_rows:
                return column
    return None


def is_outcome_name(name: str) -> bool:
    return _OUTCOME_NAME.fullmatch(_words(name)) is not None


def is_failures_name(name: str) -> bool:
    """Whether a column beside the successes is named as the other cases, and not as all of them."""
    return _FAILURES_NAME.match(_words(name)) is not None


def has_outcome(table: Table) -> bool:
    """Whether the table has something to predict, unlike a workbook's cover or notes."""
    tallies = (tally(sample(cells)) for cells in table.columns)
    return table.n_rows > 2 and any(_two_valued(present(labels.counts)) for labels in tallies)


def two_labels(counts: Mapping[str, int]) -> tuple[str, str] | None:
    """Class 0 and class 1, if two labels have nearly all the cells."""
    pair = familiar_pair(counts) or in_order(sorted(counts, key=lambda key: -counts[key])[:2])
    if len(pair) < 2:
        return None
    held = counts[pair[0]] + counts[pair[1]]
    if familiar_pair(counts):  # "absent" beside no and yes is plain, but 2 beside 0 and 1 is not
        room = held / 3 if pair[1] == "1" else held + 1
    else:
        room = min(held / 10, counts[pair[0]], counts[pair[1]])
    return (pair[0], pair[1]) if sum(counts.values()) - held < room else None


def input_merit(table: Table, column: int, reading: Reading) -> int:
    """Above 1 for a column worth using unasked, and below 0 for one that tells a model nothing."""
    cells = sample(table.columns[column])
    identifier = _IDENTIFIER_NAME.fullmatch(_words(table.names[column]))
    if reading.kind == "category":
        counts = present(tally(cells).counts)
        if len(counts) == 2 and len(cells) > 2:
            return 2
        grouping = 2 < len(counts) <= min(_MOST_GUESSED_LABELS, 0.75 * len(cells))
        return 1 if grouping and not identifier else -2
    read = numbers(cells, reading)
    distinct = len(np.unique(read.values[read.faults == 0]))
    unclear = (read.faults == FAULT["ambiguous_number"]).sum()  # numbers, once the user has said
    if identifier:
        return 0 if distinct else -2
    if not len(cells):
        return 2
    if (read.faults == 0).sum() + unclear < max(1, (read.faults == FAULT["not_a_number"]).sum()):
        return -2
    if distinct == 1 and len(cells) > 1 and not unclear:
        return -1
    # 1, 2, 3, ... may number the rows or be hours of study, so it is used only when needed.
    first = numbers(table.columns[column][: len(cells)], reading).values
    return 3 if (np.diff(first.clip(-1e300, 1e300)) == 1).all() else 4


def _two_valued(counts: Mapping[str, int]) -> bool:
    """Two labels, allowing for some stray cells, or just one that is half of a familiar pair."""
    return two_labels(counts) is not None or (len(counts) == 1 and counts.keys() <= LEANING.keys())


def _kinds(columns: Sequence[Cells]) -> int:
    """How many different rows some columns have."""
    codes = [np.asarray(cells.dictionary_encode().indices) for cells in columns]
    return len(np.unique(np.column_stack(codes), axis=0))


def _words(name: str) -> str:
    """The name as lower-case words: studentID and Student_Id are both "student id"."""
    return " ".join(re.sub(r"(?<=[a-z])(?=[A-Z])|[-_.:/()?]", " ", name).lower().split())
