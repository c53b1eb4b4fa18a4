"""The sheets of an ods workbook.

Calamine would load them all at once, unmeasured, and it knows neither merged nor hidden cells.
"""

import re
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from logreg_core.limits import check_limit
from logreg_core.reading.files.grid import WIDEST, Grid, Row
from logreg_core.reading.files.sheets import Merge, cell_text, check_area, sheet_grid

_TABLE, _OFFICE, _STYLE, _TEXT = (
    f"{{urn:oasis:names:tc:opendocument:xmlns:{name}:1.0}}"
    for name in ("table", "office", "style", "text")
)
_MOST_ELEMENTS = 500_000  # more than 20 MB of real cells have; each can take 500 bytes


class Ods:
    def __init__(self, content: bytes) -> None:
        if content.count(b"<") - content.count(b"</") > _MOST_ELEMENTS:
            check_limit("bytes", 500 * _MOST_ELEMENTS)
        root = ElementTree.fromstring(content)
        self._sheets = {
            sheet.get(f"{_TABLE}name", ""): sheet
            for sheet in root.iterfind(f".//{_OFFICE}spreadsheet/{_TABLE}table")
        }
        hiding = {
            style.get(f"{_STYLE}name")
            for style in root.iterfind(f".//{_STYLE}table-properties[@{_TABLE}display='false']/..")
        }
        self.names = list(self._sheets)
        self.visible = [
            name
            for name in self.names
            if self._sheets[name].get(f"{_TABLE}style-name") not in hiding
        ]

    def read(self, name: str) -> Grid:
        rows: list[Row] = []
        merges: list[Merge] = []
        top = area = 0
        for element in self._sheets[name].iter(f"{_TABLE}table-row"):
            row: Row = []
            left, height = 0, _count(element, "rows-repeated")
            for cell in element:
                width = _count(cell, "columns-repeated")
                if text := _cell_text(cell):
                    area += height * (left + width - len(row))
                    check_area(name, max(area, top + height), top + height, left + width)
                    row += [""] * (left - len(row)) + [text] * width
                    down, across = _count(cell, "rows-spanned"), _count(cell, "columns-spanned")
                    if down * across > 1:
                        merges.append(Merge(top, top + down, left, left + across))
                left += width
            if row:
                rows += [[] for _ in range(top - len(rows))] + [list(row) for _ in range(height)]
            top += height
        return sheet_grid(name, rows, merges, _hidden_columns(self._sheets[name]))


def _count(element: Element, what: str) -> int:
    return max(int(element.get(f"{_TABLE}number-{what}", 1)), 1)


def _cell_text(cell: Element) -> str:
    kind = cell.get(f"{_OFFICE}value-type")
    if kind in ("float", "percentage", "currency"):
        return cell_text(float(cell.attrib[f"{_OFFICE}value"]))
    if kind == "time":  # PT01H30M00S
        return ":".join(re.findall(r"\d+", cell.attrib[f"{_OFFICE}time-value"])[:3])
    if kind in ("boolean", "date"):
        return cell.attrib[f"{_OFFICE}{kind}-value"].upper().replace("T00:00:00", "")
    for space in cell.iter(f"{_TEXT}s"):
        space.text = " "
    return "\n".join("".join(line.itertext()) for line in cell.iterfind(f"{_TEXT}p"))


def _hidden_columns(sheet: Element) -> list[int]:
    shown: list[bool] = []
    for column in sheet.iter(f"{_TABLE}table-column"):
        repeats = min(_count(column, "columns-repeated"), WIDEST - len(shown))
        shown += [column.get(f"{_TABLE}visibility", "visible") == "visible"] * repeats
    return [column for column, is_shown in enumerate(shown) if not is_shown]
