"""The column controls work on the visitor's work, or on the import dialog's draft."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Self

from logreg_ui.session.binding import action, bound, workspace
from logreg_ui.work.names import column_names
from logreg_ui.work.schema import Work

Edit = Callable[..., Work]  # takes a work first


@dataclass(frozen=True)
class Editor:
    work: Work
    # Takes a revision rather than its result: a cell edit may arrive together with the click.
    save: Callable[[Callable[[Work], Work]], None]
    key: str

    @classmethod
    def of_page(cls, work: Work) -> Self:
        return cls(work, workspace().revise, "data")

    @property
    def names(self) -> tuple[str, ...]:
        return column_names(self.work)

    def applying(self, edit: Edit, *first: Any) -> Callable[..., None]:
        """Saves `edit(work, *first, value)` for each value that it is given."""
        return lambda *value: self.save(lambda now: edit(now, *first, *value))

    def on_click(self, edit: Edit, *arguments: Any) -> Callable[[], None]:
        return action(self.applying(edit, *arguments))

    def tied(
        self, name: str, value: object, edit: Edit, *first: Any, **options: Any
    ) -> dict[str, Any]:
        """`bound`. A widget remembers options by their words, so new names make a new one."""
        key = f"{self.key}-{name}-{hash(self.names)}"
        return bound(key, value, self.applying(edit, *first), **options)
