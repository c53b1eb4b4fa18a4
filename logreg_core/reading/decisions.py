"""How a table's columns are read. Guessed once, in `guess`, and from then on only stored."""

from dataclasses import dataclass
from typing import Literal

Decimal = Literal["point", "comma"]
Counts = Literal["none", "cases", "failures", "trials"]

CLOCK = "h:mm"  # the unit of a column in which 1:30 is one and a half


@dataclass(frozen=True)
class Reading:
    """How the cells of one column become numbers or labels."""

    kind: Literal["number", "category"] = "number"
    decimal: Decimal | None = None  # without one, 1.234 has a decimal point and 1,234 is unclear
    unit: str = ""  # dropped from the end of a number
    missing: tuple[str, ...] = ()  # values that mean "no value", besides NA and its like
    reference: str | None = None  # the label that the others are compared with
    labels: tuple[str, ...] = ()  # if there are any, the only labels, whether used or not
    fractions: bool = False  # whether 0.62 stands for 62%


@dataclass(frozen=True)
class Classes:
    """What the outcome column means.

    It holds labels, or scores if there is a `cutoff`. With `counts` of "cases", each row stands
    for as many cases as its count column says. With "failures" or "trials" the outcome column
    holds the number of successes, and the count column that other number.
    """

    positive: tuple[str, ...] = ()
    negative: tuple[str, ...] = ()
    cutoff: float | None = None  # class 1 from this score up
    counts: Counts = "none"
    count_column: int | None = None

    @property
    def of_successes(self) -> bool:
        return self.counts in ("failures", "trials") and self.count_column is not None

    @property
    def of_labels(self) -> bool:
        return self.cutoff is None and not self.of_successes
