"""The sheets of an xls workbook. Unlike calamine, xlrd loads just one, without filling it out."""

import io

import xlrd

from logreg_core.reading.files.grid import Grid
from logreg_core.reading.files.sheets import Merge, cell_text, check_area, sheet_grid


class Xls:
    def __init__(self, data: bytes) -> None:
        self._book = xlrd.open_workbook(
            file_contents=data,
            logfile=io.StringIO(),
            on_demand=True,
            ragged_rows=True,
            formatting_info=True,  # for merged cells and hidden columns
        )
        self.names: list[str] = self._book.sheet_names()
        # The public way to ask whether a sheet is hidden loads it.
        hidden = zip(self.names, self._book._sheet_visibility, strict=True)
        self.visible = [name for name, is_hidden in hidden if not is_hidden]

    def read(self, name: str) -> Grid:
        sheet = self._book.sheet_by_name(name)
        self._book.unload_sheet(name)
        check_area(name, sum(map(sheet.row_len, range(sheet.nrows))), sheet.nrows, sheet.ncols)
        rows = [
            list(map(self._text, sheet.row_types(row), sheet.row_values(row)))
            for row in range(sheet.nrows)
        ]
        hidden = [column for column, info in sheet.colinfo_map.items() if info.hidden]
        return sheet_grid(name, rows, [Merge(*ends) for ends in sheet.merged_cells], hidden)

    def _text(self, kind: int, value: float) -> str:
        if kind == xlrd.XL_CELL_ERROR:
            return str(xlrd.error_text_from_code[value])
        if kind == xlrd.XL_CELL_DATE and 0 <= value < 2_958_466:  # up to the year 9999
            moment = xlrd.xldate_as_datetime(value, self._book.datemode)
            return str(moment.time() if value < 1 else moment).removesuffix(" 00:00:00")
        return cell_text(bool(value) if kind == xlrd.XL_CELL_BOOLEAN else value)
