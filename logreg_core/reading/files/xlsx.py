"""The sheets of an xlsx workbook, each measured before it is loaded."""

import io
import re
import zipfile
from xml.etree import ElementTree

from python_calamine import CalamineWorkbook, CellError, SheetTypeEnum, SheetVisibleEnum

from logreg_core.limits import check_limit
from logreg_core.reading.files.grid import WIDEST, Grid
from logreg_core.reading.files.sheets import Merge, cell_text, check_area, sheet_grid

_TAG = rb"<(?:\w+:)?"
_PLACED_CELL = re.compile(_TAG + rb"""c\s(?>[^<>]*?\br\s*=\s*["']([A-Za-z]+)(\d+))[^<>]*(?<!/)>""")
_UNPLACED_CELL = re.compile(_TAG + rb"c(?=[\s/>])(?![^<>]*\sr\s*=)")
_MARKUP = re.compile(rb"<[^<>]*>")
_ROW = re.compile(_TAG + rb"""row\b(?:[^<>]*?\sr\s*=\s*["'](\d+))?""")
_SHARED_TEXT = re.compile(_TAG + rb"""c\s(?>[^<>]*?\bt=["']s["'])[^<>]*>\s*""" + _TAG + rb"v>(\d+)")
_HIDDEN_COLUMNS = re.compile(_TAG + rb"""col\s[^<>]*?\bhidden=["'](?:1|true)[^<>]*""")


class Xlsx:
    def __init__(self, parts: dict[str, bytes]) -> None:
        self._parts = parts
        self._paths = _sheet_paths(parts)
        sheets = self._open(None).sheets_metadata
        self.names = [sheet.name for sheet in sheets if sheet.typ == SheetTypeEnum.WorkSheet]
        shown = {sheet.name for sheet in sheets if sheet.visible == SheetVisibleEnum.Visible}
        self.visible = [name for name in self.names if name in shown]

    def read(self, name: str) -> Grid:
        xml = self._parts[self._paths[name]]
        # Calamine fills in a sheet's whole used range, and ends the process if memory runs out.
        height, width = _used_range(xml)
        check_area(name, height * width, height, width)
        self._check_shared_text(xml)
        sheet = self._open(name).get_sheet_by_name(name, load_merged_cells=True)
        rows = [
            [cell.value if isinstance(cell, CellError) else cell_text(cell) for cell in row]
            for row in sheet.to_python(skip_empty_area=False, preserve_errors=True)
        ]
        merges = [
            Merge(top, bottom + 1, left, right + 1)
            for (top, left), (bottom, right) in sheet.merged_cell_ranges
        ]
        return sheet_grid(name, rows, merges, _hidden_columns(xml))

    def _open(self, name: str | None) -> CalamineWorkbook:
        """Pack the parts again without other sheets, so that calamine sees what was measured."""
        packed = io.BytesIO()
        with zipfile.ZipFile(packed, "w") as archive:
            for path, xml in self._parts.items():
                if (name and path == self._paths[name]) or not re.search(_TAG + b"sheetData", xml):
                    archive.writestr(path, xml)
        packed.seek(0)
        return CalamineWorkbook.from_filelike(packed)

    def _check_shared_text(self, xml: bytes) -> None:
        """Calamine copies a shared text into every cell that refers to it."""
        shared = b"".join(x for path, x in self._parts.items() if "sharedstrings" in path.lower())
        lengths = [len(_MARKUP.sub(b"", item)) for item in re.split(_TAG + rb"si\b", shared)[1:]]
        check_limit("bytes", sum(lengths[int(index)] for index in _SHARED_TEXT.findall(xml)))


def _sheet_paths(parts: dict[str, bytes]) -> dict[str, str]:
    """The part that holds each sheet."""
    paths = {path.lower().replace("\\", "/"): path for path in parts}
    links = ElementTree.fromstring(parts[paths["xl/_rels/workbook.xml.rels"]])
    targets = {link.get("Id"): link.get("Target", "").lower() for link in links}
    book = ElementTree.fromstring(parts[paths["xl/workbook.xml"]])
    return {
        sheet.get("name", ""): paths.get("xl/" + re.sub("^/?xl/", "", targets.get(link, "")), "")
        for sheet in book.iterfind(".//{*}sheet")
        for key, link in sheet.attrib.items()
        if key.endswith("}id")
    }


def _hidden_columns(xml: bytes) -> set[int]:
    hidden: set[int] = set()
    for tag in _HIDDEN_COLUMNS.findall(xml)[:WIDEST]:
        ends = [int(number) for number in re.findall(rb"""\bm(?:in|ax)=["'](\d+)""", tag)]
        hidden.update(range(min(ends) - 1, min(max(ends), WIDEST)))
    return hidden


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
