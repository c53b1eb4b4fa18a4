"""What a work, its columns and its labels are called in the visitor's language."""

from typing import NamedTuple, Self

from logreg_ui.language.texts import plain, words
from logreg_ui.work.examples import EXAMPLES, source_table
from logreg_ui.work.schema import Work


class TableName(NamedTuple):
    """Enough to name a table in any language, without holding on to it."""

    key: str | None  # in the catalogue, for one of the app's own
    title: str
    edited: bool

    @classmethod
    def of(cls, work: Work) -> Self:
        source = source_table(work)
        if source is None:
            return cls(None, work.title, edited=False)
        key = f"shape.{work.shape.name}" if work.shape else f"example.{work.example}"
        # A link of format 1 holds only the columns in use.
        edited = not all(work.table.columns[used] in source.columns for used in work.columns)
        return cls(key, "", edited)

    def in_words(self) -> str:
        name = plain(self.key) if self.key else self.title or plain("app.own_table")
        return plain("app.edited", name=name) if self.edited else name


def data_name(work: Work) -> str:
    return TableName.of(work).in_words()


def credit(work: Work) -> str | None:
    return words("credit").get(work.example or "") if work.example in EXAMPLES else None


def column_names(work: Work) -> tuple[str, ...]:
    """The table's headings. The app's own are translated, until the user renames them."""
    known = words("column")
    return tuple(
        known.get(name, name) if column in work.translated else name
        for column, name in enumerate(work.table.names)
    )


def label_in_words(work: Work, column: int, label: str) -> str:
    return _labels(work, column).get(label, label)


def label_as_stored(work: Work, column: int, typed: str) -> str:
    """Undo `label_in_words`, so that typing a translated label makes no new one."""
    stored = {shown: label for label, shown in _labels(work, column).items()}
    return stored.get(typed.strip(), typed)


def _labels(work: Work, column: int) -> dict[str, str]:
    if column not in work.translated:
        return {}
    # Some languages have other words for an animal's sex.
    return words("label") | (words("animal") if work.example == "penguins" else {})
