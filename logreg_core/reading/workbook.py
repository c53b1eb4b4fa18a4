"""Sheets of an xlsx workbook, measured before they are loaded."""

import io
import re
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager

from python_calamine import CalamineWorkbook, CellError, SheetTypeEnum, SheetVisibleEnum

from logreg_core.errors import InputError
from logreg_core.limits import LIMITS, check_limit
from logreg_core.reading.roles import has_outcome
from logreg_core.reading.layout import find_table
from logreg_core.reading.table import Table

_BYTES_PER_CELL = 8  # less than any written cell takes, so only sparse sheets are refused for it
_TAG = rb"<(?:\w+:)?"
_PLACED_CELL = re.compile(_TAG + rb"""c\s(?>[^<>]*?\br\s*=\s*["']([A-Za-z]+)(\d+))[^<>]*(?<!/)>""")
_UNPLACED_CELL = re.compile(_TAG + rb"c(?=[\s/>])(?![^<>]*\sr\s*=)")
_MARKUP = re.compile(rb"<[^<>]*>")
_ROW = re.compile(_TAG + rb"""row\b(?:[^<>]*?\sr\s*=\s*["'](\d+))?""")
_SHARED_TEXT = re.compile(_TAG + rb"""c\s(?>[^<>]*?\bt=["']s["'])[^<>]*>\s*""" + _TAG + rb"v>(\d+)")


def is_workbook(data: bytes) -> bool:
    return data.startswith(b"PK\x03\x04")


def sheet_names(data: bytes) -> tuple[str, ...]:
    """The visible sheets of a workbook; none for a text file."""
    if not is_workbook(data):
        return ()
    with _damage_as_input_error():
        return _visible_sheets(_open(_unpack(data)))


def read_workbook(data: bytes, sheet: str | None) -> Table:
    """The named sheet, or else the first with an outcome, or else the largest."""
    with _damage_as_input_error():
        parts = _unpack(data)
        _check_loaded_size(parts)
        book = _open(parts)
        if sheet is not None:
            if sheet not in book.sheet_names:
                raise InputError("unknown_name", name=sheet, choices=", ".join(book.sheet_names))
            return _read_sheet(book, sheet)
        tables = []
        for name in _visible_sheets(book):
            try:
                tables.append(_read_sheet(book, name))
            except InputError as error:
                if error.cause != "no_table":
                    raise
            else:
                if len(tables[-1].names) > 1 and has_outcome(tables[-1]):
                    return tables[-1]
    if not tables:
        raise InputError("no_table")
    return max(tables, key=lambda table: table.n_rows * (len(table.names) - 1))


@contextmanager
def _damage_as_input_error() -> Iterator[None]:
    try:
        yield
    except (InputError, KeyboardInterrupt, SystemExit):
        raise
    except BaseException as error:  # a panic inside calamine is not an Exception
        raise InputError("unreadable_file") from error


def _unpack(data: bytes) -> dict[str, bytes]:
    check_limit("bytes", len(data))
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        check_limit("bytes", sum(part.file_size for part in archive.infolist()))
        return {
            part.filename: archive.open(part).read(part.file_size)
            for part in archive.infolist()
            if part.filename.lower().endswith((".xml", ".rels"))
        }


def _open(parts: dict[str, bytes]) -> CalamineWorkbook:
    """Pack the parts again, so that calamine sees only what was measured."""
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    packed.seek(0)
    return CalamineWorkbook.from_filelike(packed)


def _check_loaded_size(parts: dict[str, bytes]) -> None:
    """Calamine fills in a sheet's whole used range, and ends the process if memory runs out."""
    shared = b"".join(xml for name, xml in parts.items() if "sharedstrings" in name.lower())
    # It also copies a shared text into every cell that refers to it.
    lengths = [len(_MARKUP.sub(b"", item)) for item in re.split(_TAG + rb"si\b", shared)[1:]]
    area = text = 0
    for xml in parts.values():
        height, width = _used_range(xml)
        area += height * width
        if area * _BYTES_PER_CELL > LIMITS["bytes"]:
            check_limit("rows", height)
            check_limit("columns", width)
            check_limit("bytes", area * _BYTES_PER_CELL)
        text += sum(lengths[int(index)] for index in _SHARED_TEXT.findall(xml))
        check_limit("bytes", text)


def _used_range(xml: bytes) -> tuple[int, int]:
    """At least as many rows and columns as reach the last cell that has a value."""
    places = _PLACED_CELL.findall(xml)
    height = max((int(row) for _, row in places), default=0)
    width = max(map(_column_number, {letters for letters, _ in places}), default=0)
    if _UNPLACED_CELL.search(xml):  # such a cell follows the one before it
        pieces = _ROW.split(xml)
        numbers = pieces[1::2]
        height = max(height, *(int(number or 0) for number in numbers), 0) + numbers.count(None)
        width += max(len(_UNPLACED_CELL.findall(row)) for row in pieces[::2])
    return height, width


def _column_number(letters: bytes) -> int:
    return sum((letter - 64) * 26**place for place, letter in enumerate(letters.upper()[:-9:-1]))


def _visible_sheets(book: CalamineWorkbook) -> tuple[str, ...]:
    return tuple(
        sheet.name
        for sheet in book.sheets_metadata
        if sheet.typ == SheetTypeEnum.WorkSheet and sheet.visible == SheetVisibleEnum.Visible
    )


def _read_sheet(book: CalamineWorkbook, name: str) -> Table:
    sheet = book.get_sheet_by_name(name, load_merged_cells=False)
    rows = sheet.to_python(preserve_errors=True)
    return find_table([_cell_text(value) for value in row] for row in rows)


def _cell_text(value: object) -> str:
    if isinstance(value, float):
        return repr(value).removesuffix(".0")
    if isinstance(value, bool):
        return str(value).upper()
    return value.value if isinstance(value, CellError) else str(value)
