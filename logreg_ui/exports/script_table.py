"""The lines of a script that hold the table, and turn it into the model's X and y.

The user's words appear only as string literals.
"""

import textwrap
from collections.abc import Iterator, Sequence
from itertools import groupby

import numpy as np

from logreg_ui.analysis.analysis import Analysis
from logreg_ui.language.texts import plain


def table_lines(analysis: Analysis) -> str:
    return "\n".join([*_rows(analysis), *_numbers(analysis), *_terms(analysis)])


def listed(values: Sequence[object]) -> str:
    """A list of numbers, on as many lines as it needs."""
    return textwrap.fill(repr(list(values)), 88, subsequent_indent="    ", break_on_hyphens=False)


def _outcomes(analysis: Analysis) -> Sequence[object]:
    labels = analysis.data.labels
    return labels if all(labels) and set(labels) != {"0", "1"} else (0, 1)


def _rows(analysis: Analysis) -> Iterator[str]:
    columns = [_cells(analysis, position) for position in range(analysis.inputs)]
    outcomes = _outcomes(analysis)
    cases = zip(*columns, (outcomes[label] for label in analysis.data.y), strict=True)
    counted = analysis.work.classes.counts != "none"
    rows = [[*case, len(list(same))] for case, same in groupby(cases)] if counted else cases
    yield f"# {plain('script.counted' if counted else 'script.data')}"
    yield "rows = ["
    yield from (f"    {list(row)!r}," for row in rows)
    yield "]"
    if counted:
        yield "rows = [row[:-1] for row in rows for _ in range(row[-1])]"


def _cells(analysis: Analysis, position: int) -> Sequence[object]:
    values: list[float] = analysis.values(position).tolist()
    if not analysis.is_category(position):
        return values
    labels = analysis.levels(position)
    return [labels[int(value)] for value in values]


def _numbers(analysis: Analysis) -> Iterator[str]:
    positions = range(analysis.inputs)
    if any(map(analysis.is_category, positions)):
        yield f"# {plain('script.categories')}"
        yield "X = np.array([["
        for i in positions:
            labelled = (f"row[{i}] == {label!r}" for label in analysis.levels(i)[1:])
            for cell in labelled if analysis.is_category(i) else [f"row[{i}]"]:
                yield f"    {cell},"
        yield "] for row in rows], dtype=float)"
    else:
        yield "X = np.array([row[:-1] for row in rows])"
    yield f"y = np.array([row[-1] == {_outcomes(analysis)[1]!r} for row in rows], dtype=float)"


def _terms(analysis: Analysis) -> Iterator[str]:
    features = analysis.features
    if features.are_the_inputs:
        return
    yield f"\n# {plain('script.terms')}"
    if features.standardized:
        centre, spread = (
            listed(x.tolist()) for x in (features.units.centre, features.units.spread)
        )
        yield f"X = (X - {centre}) / {spread}"
    yield f"powers = {listed(features.terms)}"
    yield "X = np.column_stack([np.prod(X**power, axis=1) for power in np.array(powers)])"


def held_out_lines(analysis: Analysis) -> str:
    held = np.flatnonzero(analysis.split.held)
    if not len(held):
        return ""
    in_a_row = len(held) == held[-1] - held[0] + 1
    places = f"np.arange({held[0]}, {held[-1] + 1})" if in_a_row else listed(held.tolist())
    return (
        f"\n# {plain('script.held_out')}\n"
        f"held = {places}\n"
        "X_held, y_held = X[held], y[held]\n"
        "X, y = np.delete(X, held, axis=0), np.delete(y, held)\n\n"
    )
