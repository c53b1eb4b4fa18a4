"""Work that is not on the screen, in its stored form."""

from dataclasses import dataclass
from typing import Self

from logreg_ui import stored
from logreg_ui.work.examples import is_built_in
from logreg_ui.work.names import TableName
from logreg_ui.work.schema import Work
from logreg_ui.work.view import View


def is_own(work: Work) -> bool:
    """Whether the table holds anything that the app could not make again."""
    return work.table.n_rows > 0 and not is_built_in(work)


def encode_origin(origin: Work, work: Work) -> str:
    """Its stored form, without the table if that is the work's too."""
    if origin.table == work.table and is_own(work):
        return stored.head(stored.state_of(origin, None)[0])
    return stored.encode(origin)


def decode_origin(token: str, work_token: str) -> Work:
    lacks_table = token.count(".") == 1
    return stored.decode(f"{token}.{work_token.rpartition('.')[2]}" if lacks_table else token)[0]


@dataclass(frozen=True)
class Shelved:
    token: str
    origin: str  # what Reset returns to
    digest: str
    name: TableName
    rows: int
    is_own: bool

    @classmethod
    def of(cls, work: Work, view: View, origin: Work) -> Self:
        tokens = stored.encode(work, view), encode_origin(origin, work)
        table = work.table
        return cls(*tokens, table.digest, TableName.of(work), table.n_rows, is_own(work))

    @classmethod
    def from_text(cls, text: str) -> Self:
        token, _, origin = text.partition("~")
        return cls.of(*stored.decode(token), decode_origin(origin or token, token))

    @property
    def text(self) -> str:
        return f"{self.token}~{self.origin}"

    @property
    def nbytes(self) -> int:
        return len(self.token) + len(self.origin)

    def opened(self) -> tuple[Work, View, Work]:
        """The work, its view and its origin."""
        work, view = stored.decode(self.token)
        origin = decode_origin(self.origin, self.token)
        return work, view, origin.but(table=work.table) if origin.table == work.table else origin
