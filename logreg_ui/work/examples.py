"""The tables that ship with the app, each with settings that suit it."""

from collections.abc import Sequence
from pathlib import Path

from logreg_core.reading.reader import read_table
from logreg_core.reading.table import Table
from logreg_ui.language.texts import plain, words
from logreg_ui.work.schema import Settings, Work

DATA = Path(__file__).with_name("data")
DEFAULT = "nine"


def _example(
    name: str,
    table: Table,
    new_rows: Sequence[Sequence[object]],
    settings: Settings,
    columns: tuple[int, ...] = (),
) -> Work:
    *inputs, outcome = columns or range(len(table.names))
    cells = [dict(zip(inputs, map(str, row), strict=True)) for row in new_rows]
    rows = [[row.get(column, "") for column in range(len(table.names))] for row in cells]
    return Work(
        table=table,
        new_rows=Table.from_rows(table.names, rows),
        inputs=tuple(inputs),
        outcome=outcome,
        example=name,
        settings=settings,
    )


def _typed(**columns: str) -> Table:
    return Table.from_columns(list(columns), [cells.split() for cells in columns.values()])


def _nine(name: str, passed: str, settings: Settings) -> Work:
    table = _typed(study="2 4 6 8 10 12 14 16 18", review="4 11 6 5 7 16 8 3 7", passed=passed)
    return _example(name, table, [(3, 17), (5, 8), (7, 21), (12, 0)], settings)


def _seven(name: str, passed: str, settings: Settings) -> Work:
    table = _typed(study="2 4 6 8 10 12 14", passed=passed)
    return _example(name, table, [(5,), (7,), (20,)], settings)


_STANDARDIZED = Settings(rate=1.0, epochs=2_000, standardize=True)
_CHALLENGER = read_table(DATA / "challenger.csv").renamed(("temperature", "damage"))
_PENGUINS = read_table(DATA / "penguins.csv")

EXAMPLES = {
    str(work.example): work
    for work in (
        _nine("nine", "0 0 0 0 1 1 1 1 1", Settings(rate=0.05, epochs=20_000)),
        _nine("nine_classic", "0 0 0 0 1 1 1 1 1", Settings(rate=0.09, epochs=80_001)),
        _nine("nine_two_fail", "0 0 0 0 1 1 1 0 0", Settings(rate=0.05, epochs=80_001)),
        _seven("seven", "0 0 0 1 1 1 1", Settings(rate=0.1, epochs=2_000)),
        _seven("seven_classic", "0 0 0 1 1 1 1", Settings(rate=0.5, epochs=2_001)),
        _seven("surprise", "0 0 1 0 1 1 1", Settings(rate=0.1, epochs=20_000)),
        _example("challenger", _CHALLENGER, [(31,), (65,)], _STANDARDIZED),
        _example("penguins", _PENGUINS, [(15, 4500), (19, 4000)], _STANDARDIZED, (2, 4, 5)),
    )
}


def column_names(work: Work) -> tuple[str, ...]:
    """The table's headings. An example's are translated, until the user renames them."""
    translated = words("column") if work.example else {}
    return tuple(translated.get(name, name) for name in work.table.names)


def data_name(work: Work) -> str:
    if work.example not in EXAMPLES:
        return work.title or plain("app.own_table")
    name = plain(f"example.{work.example}")
    original = EXAMPLES[work.example].table
    untouched = all(
        any(work.table.columns[used].equals(column) for column in original.columns)
        for used in work.columns
    )
    return name if untouched else plain("app.edited", name=name)


def credit(work: Work) -> str | None:
    return words("credit").get(work.example or "")


def is_about_students(work: Work) -> bool:
    return work.example is not None and credit(work) is None
