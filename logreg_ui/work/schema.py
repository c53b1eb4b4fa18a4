"""The schema: what a user has made (the work) and where they are looking (the view)."""

from typing import Annotated, Any, Literal, Self

from pydantic import BaseModel, ConfigDict, Field, ValidationError, model_validator

from logreg_core import InputError
from logreg_core.limits import LIMITS
from logreg_core.reading.numerals import Decimal
from logreg_core.reading.table import Table

MOST_PINS = 4
MOST_NEW_ROWS = 100

Method = Literal["plain", "momentum", "adam", "newton"]
Gradient = Literal["analytic", "numerical"]
Topic = Literal["loss", "derivation", "check", "squares", "step"]
Overlay = Literal["misses", "bracket", "best"]
Column = Annotated[int, Field(ge=0)]
Parameters = Annotated[tuple[float, ...], Field(min_length=2, max_length=3)]


class Value(BaseModel):
    """Immutable, and valid from birth."""

    model_config = ConfigDict(
        frozen=True, extra="forbid", allow_inf_nan=False, arbitrary_types_allowed=True
    )

    def but(self, **changes: Any) -> Self:
        """A copy with some fields changed, or an `InputError` naming the bound that was passed."""
        try:
            return type(self)(**{**dict(self), **changes})
        except ValidationError as error:
            bounds = error.errors()[0].get("ctx", {})
            if "gt" in bounds:
                raise InputError("not_above", limit=bounds["gt"]) from error
            if "ge" in bounds:
                raise InputError("below_least", limit=bounds["ge"]) from error
            if "le" in bounds:
                raise InputError("above_most", limit=bounds["le"]) from error
            raise InputError("invalid_value") from error


class Settings(Value):
    """The keyword arguments of `descend`."""

    rate: float = Field(default=0.05, gt=0)
    epochs: int = Field(default=20_000, ge=1, le=LIMITS["epochs"])
    start: Literal["zero", "random"] | Parameters = "zero"
    seed: int = Field(default=0, ge=0, le=2**32 - 1)
    standardize: bool = False
    gradient: Gradient = "analytic"
    method: Method = "plain"
    l2: float = Field(default=0.0, ge=0, le=1_000_000)

    def without_typed_start(self) -> Self:
        return self if isinstance(self.start, str) else self.but(start="zero")


class Work(Value):
    """Everything that undo steps through."""

    table: Table
    # Rows to predict for. They have the table's columns, so they follow a change of inputs.
    new_rows: Table
    inputs: tuple[Column, ...] = Field(min_length=1, max_length=2)
    outcome: Column
    positive: str | None = None
    decimal: Decimal | None = None
    example: str | None = Field(default=None, max_length=40)
    title: str = Field(default="", max_length=80)
    settings: Settings = Settings()
    pins: tuple[Settings, ...] = Field(default=(), max_length=MOST_PINS)

    @property
    def columns(self) -> tuple[int, ...]:
        """The columns in use: the inputs, then the outcome."""
        return (*self.inputs, self.outcome)

    @model_validator(mode="after")
    def _parts_agree(self) -> Self:
        width = len(self.table.names)
        if len(set(self.columns)) != len(self.columns) or max(self.columns) >= width:
            raise ValueError("the columns in use must be different columns of the table")
        if len(self.new_rows.names) != width or self.new_rows.n_rows > MOST_NEW_ROWS:
            raise ValueError("the new rows must be few, and as wide as the table")
        for settings in (self.settings, *self.pins):
            if not isinstance(settings.start, str) and len(settings.start) != len(self.columns):
                raise ValueError("a typed start has one number for each input, and the bias")
        return self

    def with_columns(self, inputs: tuple[int, ...], outcome: int) -> Self:
        """Use other columns. A typed start belonged to the old ones, so it goes."""
        return self.but(
            inputs=inputs,
            outcome=outcome,
            positive=self.positive if outcome == self.outcome else None,
            settings=self.settings.without_typed_start(),
            pins=tuple(pin.without_typed_start() for pin in self.pins),
        )

    def only_columns_in_use(self) -> Self:
        """The work without the columns, such as people's names, that the model never reads."""
        return self.but(
            table=self.table.select(self.columns),
            new_rows=self.new_rows.select(self.columns),
            inputs=tuple(range(len(self.inputs))),
            outcome=len(self.inputs),
        )


class View(Value):
    """Slider positions and the like. Shared and kept, but not undone."""

    epoch: int | None = Field(default=0, ge=0, le=LIMITS["epochs"])  # None follows the run's end
    curve: tuple[float, float] | None = None  # a and b; None suits them to the data
    curve_input: int = Field(default=0, ge=0, le=1)
    overlays: tuple[Overlay, ...] = Field(default=("misses",), max_length=3)
    bracket: float | None = None
    threshold: float = Field(default=0.5, ge=0.01, le=0.99)
    probe: tuple[float, ...] | None = Field(default=None, max_length=2)
    topic: Topic = "loss"
    step: int = Field(default=0, ge=0, le=20)  # of the derivation
    demonstration: Literal["outlier", "stall"] = "outlier"
    outlier: int = Field(default=0, ge=0, le=100)  # how far the far-away student has gone
    lesson: str | None = Field(default=None, max_length=40)  # set only in what is shared

    def for_other_data(self) -> Self:
        """Forget the positions that were measured in the old data's units."""
        return self.but(epoch=0, curve=None, curve_input=0, bracket=None, probe=None)


def blank_like(table: Table) -> Table:
    return Table.from_rows(table.names, [])
