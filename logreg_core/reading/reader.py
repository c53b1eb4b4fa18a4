"""From a file's bytes to its cells, and on to a table of text."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from logreg_core.errors import InputError
from logreg_core.limits import LIMITS, check_limit
from logreg_core.reading.files.grid import Grid
from logreg_core.reading.files.layout import cut_table, make_plan
from logreg_core.reading.files.ods import Ods
from logreg_core.reading.files.sheets import Workbook, unpack
from logreg_core.reading.files.text import read_text
from logreg_core.reading.files.xls import Xls
from logreg_core.reading.files.xlsx import Xlsx
from logreg_core.reading.roles import has_outcome
from logreg_core.reading.table import Table

Source = bytes | str | Path

_ZIP, _XLS = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_MOST_SHEETS_TRIED = 20


def read_table(source: Source, *, sheet: str | None = None, encoding: str | None = None) -> Table:
    """Read a text file or a workbook, given as bytes or as a path, guessing its layout."""
    return cut_table(make_plan(read_grid(source, sheet=sheet, encoding=encoding))).table


def read_grid(
    source: Source,
    *,
    sheet: str | None = None,
    encoding: str | None = None,
    separator: str | None = None,
) -> Grid:
    """All the cells of a text file, or of one sheet."""
    data = _file_bytes(source) if isinstance(source, str | Path) else bytes(source)
    check_limit("bytes", len(data))
    if not is_workbook(data):
        return read_text(data, encoding, separator)
    with _damage_as_input_error():
        book = _open(data)
        if sheet is None:
            return _likeliest_sheet(book)
        if sheet not in book.names:
            raise InputError("unknown_name", name=sheet, choices=", ".join(book.names))
        return book.read(sheet)


def is_workbook(data: bytes) -> bool:
    return data.startswith((_ZIP, _XLS))


def sheet_names(data: bytes) -> tuple[str, ...]:
    """The visible sheets of a workbook; none for a text file."""
    if not is_workbook(data):
        return ()
    with _damage_as_input_error():
        return tuple(_open(data).visible)


def _file_bytes(path: str | Path) -> bytes:
    try:
        with Path(path).open("rb") as file:
            return file.read(LIMITS["bytes"] + 1)
    except (OSError, ValueError) as error:
        raise InputError("cannot_open_file", path=str(path)) from error


def _open(data: bytes) -> Workbook:
    if data.startswith(_XLS):
        return Xls(data)
    parts = unpack(data)
    return Ods(parts["content.xml"]) if "content.xml" in parts else Xlsx(parts)


def _likeliest_sheet(book: Workbook) -> Grid:
    """The first with an outcome, or else the largest. One that is refused spoils no other."""
    largest, most, refusal = None, -1, None
    for name in book.visible[:_MOST_SHEETS_TRIED]:
        try:
            grid = book.read(name)
            table = cut_table(make_plan(grid)).table
        except InputError as error:
            refusal = refusal or (None if error.cause == "no_table" else error)
            continue
        if len(table.names) > 1 and has_outcome(table):
            return grid
        if (size := table.n_rows * (len(table.names) - 1)) > most:
            largest, most = grid, size
    # The refused sheet is likelier to be the one that was meant than a cover with a few cells.
    if largest is None or (refusal and most < 5):
        raise refusal or InputError("no_table")
    return largest


@contextmanager
def _damage_as_input_error() -> Iterator[None]:
    try:
        yield
    except (InputError, KeyboardInterrupt, SystemExit):
        raise
    except BaseException as error:  # a panic inside calamine is not an Exception
        raise InputError("unreadable_file") from error
