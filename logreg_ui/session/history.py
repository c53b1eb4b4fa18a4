"""The steps that Undo goes back through."""

from collections.abc import Iterable
from typing import NamedTuple

from logreg_ui.work.schema import Work

MOST_STEPS = 100
MOST_BYTES = 32 * 2**20


class Step(NamedTuple):
    work: Work
    origin: Work
    turned: bool  # the next work is on another table, rather than an edit of this one


def column_sizes(works: Iterable[Work]) -> dict[int, int]:
    """The bytes of each distinct column. Works share the columns that they did not change."""
    return {id(column): column.nbytes for work in works for column in work.table.columns}


def within_bounds(past: list[Step]) -> list[Step]:
    """The latest steps that fit, and always the last."""
    sizes: dict[int, int] = {}
    kept: list[Step] = []
    for step in reversed(past[-MOST_STEPS:]):
        sizes |= column_sizes((step.work, step.origin))
        if kept and sum(sizes.values()) > MOST_BYTES:
            break
        kept.append(step)
    return kept[::-1]
