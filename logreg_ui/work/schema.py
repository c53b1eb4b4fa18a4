"""What a user has made: a table, the decisions on how it reads, and the model asked of it."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Annotated, Any, Literal, Self

from pydantic import Field, model_validator

from logreg_core.limits import LIMITS
from logreg_core.reading.dataset import MOST_MODEL_COLUMNS
from logreg_core.reading.decisions import Classes, Reading
from logreg_core.reading.guess import guess_classes, guess_readings, settle
from logreg_core.reading.table import Table
from logreg_ui.work.shapes import NAMES as SHAPES
from logreg_ui.work.value import Value

MOST_PINS = 4
MOST_NEW_ROWS = 100
HIGHEST_DEGREE = 6

Method = Literal["plain", "momentum", "adam", "newton"]
Gradient = Literal["analytic", "numerical"]
Result = Literal["descent", "best"]
Column = Annotated[int, Field(ge=0)]
Seed = Annotated[int, Field(ge=0, le=2**32 - 1)]
Parameters = Annotated[tuple[float, ...], Field(min_length=2, max_length=MOST_MODEL_COLUMNS + 1)]


class Settings(Value):
    """The keyword arguments of `descend`."""

    rate: float = Field(default=0.05, gt=0)
    epochs: int = Field(default=20_000, ge=1, le=LIMITS["epochs"])
    start: Literal["zero", "random"] | Parameters = "zero"
    seed: Seed = 0
    standardize: bool = False
    gradient: Gradient = "analytic"
    method: Method = "plain"
    l2: float = Field(default=0.0, ge=0, le=1_000_000)
    batch: int | None = Field(default=None, ge=1, le=LIMITS["rows"])
    shuffle: bool = True


class Holdout(Value):
    """The rows that are kept back to test the model on."""

    kind: Literal["none", "random", "last"] = "none"
    share: float = Field(default=0.25, ge=0.05, le=0.5)
    seed: Seed = 0


class Shape(Value):
    """The arguments of `shape_table`."""

    name: str = Field(pattern=f"^({'|'.join(SHAPES)})$")
    rows: int = Field(ge=20, le=2_000)
    noise: float = Field(ge=0, le=1)
    seed: Seed = 0


class Work(Value):
    """Everything that undo steps through."""

    table: Table
    # Rows to predict for. They have the table's columns, so they follow a change of inputs.
    new_rows: Table
    readings: tuple[Reading, ...]  # one for each column
    inputs: tuple[Column, ...] = Field(min_length=1, max_length=MOST_MODEL_COLUMNS)
    outcome: Column
    classes: Classes

    # Where the table came from.
    example: str | None = Field(default=None, max_length=40)
    shape: Shape | None = None
    title: str = Field(default="", max_length=80)
    translated: tuple[Column, ...] = ()  # columns that still have the name the app gave them

    degree: int = Field(default=1, ge=1, le=HIGHEST_DEGREE)
    dropped: tuple[tuple[int, ...], ...] = ()  # terms switched off: a power for each numeric input
    holdout: Holdout = Holdout()
    settings: Settings = Settings()
    pins: tuple[Settings, ...] = Field(default=(), max_length=MOST_PINS)
    result: Result = "descent"  # the model that the result pages show

    @property
    def columns(self) -> tuple[int, ...]:
        """The columns in use: the inputs, the outcome, and any column of counts."""
        counts = self.classes.count_column
        return (*self.inputs, self.outcome, *([] if counts is None else [counts]))

    @model_validator(mode="after")
    def _parts_agree(self) -> Self:
        width, used = len(self.table.names), self.columns
        if len(set(used)) != len(used) or not {*used, *self.translated} <= {*range(width)}:
            raise ValueError("the columns in use must be different columns of the table")
        if len(self.new_rows.names) != width or self.new_rows.n_rows > MOST_NEW_ROWS:
            raise ValueError("the new rows must be few, and as wide as the table")
        if len(self.readings) != width:
            raise ValueError("each column has one reading")
        return self

    def settled(self) -> Self:
        """Make the decisions that were open for want of cells. None is ever made twice."""
        readings, classes = settle(self.table, self.outcome, self.readings, self.classes)
        return self.but(readings=readings, classes=classes)

    def with_columns(
        self, inputs: Sequence[int], outcome: int, classes: Classes | None = None
    ) -> Self:
        """Use other columns. A typed start and dropped terms belonged to the old ones."""
        if classes is None:
            same = outcome == self.outcome and self.classes.count_column not in inputs
            classes = self.classes if same else guess_classes(self.table, outcome, self.readings)
        if classes.count_column in inputs:
            classes = replace(classes, counts="none", count_column=None)
        changed = self.but(inputs=inputs, outcome=outcome, classes=classes, dropped=())
        return changed.without_typed_starts()

    def with_new_column(self, name: str) -> Self:
        return self.but(
            table=self.table.with_column(name),
            new_rows=self.new_rows.with_column(name),
            readings=(*self.readings, Reading()),
        )

    def renamed(self, column: int, name: str) -> Self:
        names = [name if i == column else old for i, old in enumerate(self.table.names)]
        return self.but(
            table=self.table.renamed(names),
            new_rows=self.new_rows.renamed(names),
            translated=[other for other in self.translated if other != column],
        )

    def without_typed_starts(self) -> Self:
        settings, *pins = (
            run if isinstance(run.start, str) else run.but(start="zero")
            for run in (self.settings, *self.pins)
        )
        return self.but(settings=settings, pins=pins)

    def only_columns_in_use(self) -> Self:
        """The work without the columns, such as people's names, that the model never reads."""
        used, counts = self.columns, self.classes.count_column
        return self.but(
            table=self.table.select(used),
            new_rows=self.new_rows.select(used),
            readings=[self.readings[column] for column in used],
            inputs=range(len(self.inputs)),
            outcome=len(self.inputs),
            classes=replace(self.classes, count_column=None if counts is None else len(used) - 1),
            translated=[i for i, column in enumerate(used) if column in self.translated],
        )


def new_work(table: Table, inputs: Sequence[int], outcome: int, /, **fields: Any) -> Work:
    """Work on a table that has just arrived. Decisions that are not given are guessed, once."""
    readings = fields.pop("readings", None) or guess_readings(table)
    classes = fields.pop("classes", None) or guess_classes(table, outcome, readings)
    fields.setdefault("new_rows", Table.from_rows(table.names, []))
    return Work(
        table=table,
        readings=readings,
        inputs=tuple(inputs),
        outcome=outcome,
        classes=classes,
        **fields,
    )
