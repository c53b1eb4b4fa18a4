"""What a column holds: numbers or two labels, an input, the outcome, or only an identifier."""

import re

import numpy as np

from logreg_core.errors import InputError
from logreg_core.reading.labels import THIRD, Labels, is_missing
from logreg_core.reading.numerals import Numerals
from logreg_core.reading.table import Cells, Table

_SAMPLE_ROWS = 1_000

_OUTCOME_NAME = re.compile(
    r"^y$|\b(outcome|result|label|target|class|response|status|pass(ed)?|fail(ed)?|success"
    r"|admit(ted)?|survived|churn(ed)?|default|diagnosis|bestanden|ergebnis)\b|합격|결과|정답"
)
_IDENTIFIER_NAME = re.compile(
    r"(index|idx|row|rownames?|row names?|obs|student|subject|participant|patient|case|roll|num"
    r"|date|날짜|n°|#|unnamed \d+|학생|순번|연번|학번)( \d+)?"
    r"|(.* )?(id|no|nr|number|name)|id .*|(student|user|passenger)id|.*(번호|이름|성명)"
)


def text_labels(cells: Cells, numerals: Numerals) -> Labels | None:
    """The labels of a two-valued text column; None for any other, such as mistyped numbers."""
    numbers = int(numerals.is_number.sum())
    if 3 * numbers >= len(cells):
        return None
    labels = Labels.read(cells)
    labelled = labels.count(0, 1)
    # A lone x, or 1o and 2o, is likelier a slip than a label.
    stray_letter = labelled == 1 and len(labels.texts[0]) == 1
    slips = labelled <= 2 and any(text[:1].isdigit() for text in labels.texts)
    if not all(labels.texts) or stray_letter or slips:
        return None
    return labels if labelled > max(2 * numbers, labels.count(THIRD)) else None


def guess_columns(table: Table) -> tuple[tuple[int, ...], int]:
    """The likeliest one or two inputs, and the likeliest outcome."""
    if len(table.names) < 2:
        raise InputError("too_few_columns")
    outcome = guess_outcome(table)
    return guess_inputs(table, outcome), outcome


def guess_outcome(table: Table, inputs: tuple[int, ...] = ()) -> int:
    """A column of two labels, by its name, then its labels, then as far right as possible."""

    def merit(column: int) -> tuple[int, ...]:
        labels = Labels.read(_sample(table.columns[column]))
        named = _OUTCOME_NAME.search(_words(table.names[column])) is not None
        both = bool(labels.count(0) and labels.count(1))
        if not _two_valued(labels):
            return False, named, column
        return True, named, both, labels.known, not labels.count(THIRD), column

    others = [column for column in range(len(table.names)) if column not in inputs]
    if not others:
        raise InputError("too_few_columns")
    return max(others, key=merit)


def guess_inputs(table: Table, outcome: int) -> tuple[int, ...]:
    """The best two usable columns, or failing that the least bad one."""
    others = [column for column in range(len(table.names)) if column != outcome]
    if not others:
        raise InputError("too_few_columns")
    merits = {column: _input_merit(table.names[column], table.columns[column]) for column in others}
    ranked = sorted(others, key=lambda column: -merits[column])
    return tuple(sorted(column for column in ranked[:2] if merits[column] > 0)) or (ranked[0],)


def has_outcome(table: Table) -> bool:
    """Whether the table has something to predict, unlike a workbook's cover or notes."""
    return table.n_rows > 2 and any(_two_valued(Labels.read(_sample(c))) for c in table.columns)


def _input_merit(name: str, column: Cells) -> int:
    """Above 0 for a column worth using."""
    cells = _sample(column)
    numerals = Numerals.read(cells)
    numbers = numerals.values("point")[numerals.is_number]
    distinct = len(np.unique(numbers))
    if text_labels(cells, numerals):
        return 1 if len(cells) > 2 else -1
    if _IDENTIFIER_NAME.fullmatch(_words(name)):
        return 0 if distinct else -2
    if not len(cells):
        return 1
    words = cells.filter(~numerals.is_number).to_pylist()
    if not distinct or len(numbers) < sum(not is_missing(word) for word in words):
        return -2
    if distinct == 1 and len(cells) > 1:
        return -1
    # 1, 2, 3, ... may number the rows or be hours of study, so it is used only when needed.
    steps = np.diff(Numerals.read(column[:_SAMPLE_ROWS]).point.clip(-1e300, 1e300))
    return 2 if (steps == 1).all() else 3


def _two_valued(labels: Labels) -> bool:
    """Two labels, allowing for some stray cells."""
    return all(labels.texts) and labels.count(0, 1) > 3 * labels.count(THIRD)


def _sample(cells: Cells) -> Cells:
    """Cells from all over the column, since tables are often sorted by their outcome."""
    if len(cells) <= _SAMPLE_ROWS:
        return cells
    # Not every nth cell, which would meet only one of two alternating labels.
    return cells.take(np.random.default_rng(0).choice(len(cells), _SAMPLE_ROWS, replace=False))


def _words(name: str) -> str:
    """The name as lower-case words: studentID and Student_Id are both "student id"."""
    return " ".join(re.sub(r"(?<=[a-z])(?=[A-Z])|[-_.:/()?]", " ", name).lower().split())
