"""The tables that ship with the app, each with settings that suit it.

Links name an unedited example instead of carrying it, so an example's cells never change.
"""

from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path
from typing import Any

from logreg_core.reading.decisions import Classes
from logreg_core.reading.table import Table
from logreg_ui.work.schema import Settings, Shape, Work, new_work
from logreg_ui.work.shapes import shape_table

DEFAULT = "nine"
GROUPS = {
    "students": ("nine", "nine_two_fail", "seven", "surprise", "sixty"),
    "recipes": ("nine_classic", "seven_classic"),
    "real": ("challenger", "penguins", "berkeley"),
}
# Standardised, a rate of 1 suits any units.
STANDARDIZED = Settings(rate=1.0, epochs=2_000, standardize=True)


def _example(
    name: str,
    table: Table,
    new_rows: Sequence[Sequence[object]],
    settings: Settings,
    columns: tuple[int, ...] = (),
    **fields: Any,
) -> Work:
    every = range(len(table.names))
    *inputs, outcome = columns or every
    cells = [dict(zip(inputs, map(str, row), strict=True)) for row in new_rows]
    return new_work(
        table,
        inputs,
        outcome,
        new_rows=Table.from_rows(table.names, [[row.get(c, "") for c in every] for row in cells]),
        example=name,
        translated=every,
        settings=settings,
        result="best" if name in GROUPS["real"] else "descent",
        **fields,
    )


def _typed(**columns: str) -> Table:
    return Table.from_columns(list(columns), [cells.split() for cells in columns.values()])


def _shipped(name: str) -> Table:
    # Not through the reader, whose guesses may change between releases.
    lines = (Path(__file__).with_name("data") / f"{name}.csv").read_text("utf-8").splitlines()
    names, *rows = (line.split(",") for line in lines)
    return Table.from_rows(names, rows)


def _nine(name: str, passed: str, settings: Settings) -> Work:
    table = _typed(study="2 4 6 8 10 12 14 16 18", review="4 11 6 5 7 16 8 3 7", passed=passed)
    return _example(name, table, [(3, 17), (5, 8), (7, 21), (12, 0)], settings)


def _seven(name: str, passed: str, settings: Settings) -> Work:
    table = _typed(study="2 4 6 8 10 12 14", passed=passed)
    return _example(name, table, [(5,), (7,), (20,)], settings)


_CHALLENGER = _shipped("challenger").renamed(("temperature", "damage"))
_ADMITTED = Classes(("admitted",), ("rejected",), counts="cases", count_column=3)

EXAMPLES = {
    str(work.example): work
    for work in (
        _nine("nine", "0 0 0 0 1 1 1 1 1", Settings(rate=0.05, epochs=20_000)),
        _nine("nine_classic", "0 0 0 0 1 1 1 1 1", Settings(rate=0.09, epochs=80_001)),
        _nine("nine_two_fail", "0 0 0 0 1 1 1 0 0", Settings(rate=0.05, epochs=80_001)),
        _seven("seven", "0 0 0 1 1 1 1", Settings(rate=0.1, epochs=2_000)),
        _seven("seven_classic", "0 0 0 1 1 1 1", Settings(rate=0.5, epochs=2_001)),
        _seven("surprise", "0 0 1 0 1 1 1", Settings(rate=0.1, epochs=20_000)),
        _example("sixty", _shipped("sixty"), [(6, 9), (13, 4)], STANDARDIZED, (0, 1, 3)),
        _example("challenger", _CHALLENGER, [(31,), (65,)], STANDARDIZED),
        _example(
            "penguins", _shipped("penguins"), [(15, 4500), (19, 4000)], STANDARDIZED, (2, 4, 5)
        ),
        _example("berkeley", _shipped("berkeley"), [], STANDARDIZED, (0, 1, 2), classes=_ADMITTED),
    )
}


@lru_cache(64)
def _shape_table(shape: Shape) -> Table:
    return shape_table(**dict(shape))


def source_table(work: Work) -> Table | None:
    """The app's own table that the work began as, if it did."""
    if work.shape:
        return _shape_table(work.shape)
    return EXAMPLES[work.example].table if work.example in EXAMPLES else None


def is_built_in(work: Work) -> bool:
    """Whether the cells are still exactly an example's or a shape's."""
    source = source_table(work)
    return source is not None and source.columns == work.table.columns


def is_about_students(work: Work) -> bool:
    return work.example is not None and work.example not in GROUPS["real"]
