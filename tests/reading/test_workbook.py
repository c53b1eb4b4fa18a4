import datetime
import io
import re
import zipfile

import openpyxl
import pytest
import xlwt
from hypothesis import given, settings
from hypothesis import strategies as st
from odf import opendocument
from odf import table as odf
from odf import text as odf_text

from logreg_core import read_dataset
from logreg_core.errors import InputError
from logreg_core.limits import LIMITS
from logreg_core.reading.reader import read_table, sheet_names

MARKS = [["hours", "합격"], [2.5, False], [4, False], [10, True]]
TABLE = read_table("hours,합격\n2.5,FALSE\n4,FALSE\n10,TRUE".encode())


def workbook(**sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        sheet.sheet_state = "hidden" if name == "hidden" else "visible"
        for row in rows:
            sheet.append(row)
    book.save(file := io.BytesIO())
    return file.getvalue()


BOOK = workbook(marks=MARKS)


def edited(*changes, shared=None):
    """BOOK with each (pattern, replacement) applied to its XML."""
    with (
        zipfile.ZipFile(io.BytesIO(BOOK)) as old,
        zipfile.ZipFile(file := io.BytesIO(), "w") as new,
    ):
        for name in old.namelist():
            xml = old.read(name).decode()
            for pattern, replacement in changes:
                xml = re.sub(pattern, replacement, xml)
            new.writestr(name, xml, zipfile.ZIP_DEFLATED)
        if shared:
            new.writestr("xl/sharedStrings.xml", shared)
    return file.getvalue()


def with_row(xml):
    return "</sheetData>", xml + "</sheetData>"


def test_the_default_sheet_is_the_first_with_a_table():
    cover = [["Teacher", "Kim"], ["Year", 2024]]
    data = workbook(empty=[], cover=cover, hidden=[[1, 0]] * 9, marks=MARKS, more=MARKS * 2)
    assert sheet_names(data) == ("empty", "cover", "marks", "more")
    assert read_table(data) == TABLE
    assert read_table(data, sheet="cover").row(-1) == ["Year", "2024"]
    with pytest.raises(InputError, match="unknown name"):
        read_table(data, sheet="other")
    with pytest.raises(InputError, match="no table"):
        read_table(data, sheet="empty")


def test_titles_margins_and_totals_are_left_out():
    rows = [["Spring"], [], *([None, *row] for row in MARKS), ["Total", 16.5]]
    assert read_table(workbook(marks=rows)) == TABLE


def test_cells_keep_their_values():
    row = [3.125, 1700000001000, datetime.date(2024, 1, 2), "#DIV/0!", None]
    table = read_table(workbook(marks=[list("abcde"), row]))
    assert table.row(0) == ["3.1250", "1700000001000", "2024-01-02", "#DIV/0!", ""]


def test_far_away_formatting_is_harmless():
    assert read_table(edited(with_row('<row r="1048576"><c r="XFD1048576" s="0"/></row>'))) == TABLE


def test_cells_need_not_give_their_places():
    assert read_table(edited((r' r="\w+"', ""))) == TABLE


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ('<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>', "far cell"),
        ('<row r="9000"><c r="XFD9000"><v>1</v></c></row>', "far cell"),
        ('<row r="100000"><c r="GR100000"><v>1</v></c></row>', "far cell"),
        ('<row r="1048576">' + "<c/>" * 9000 + "<c><v>1</v></c></row>", "far cell"),
        (" " * LIMITS["bytes"], "too many bytes"),
    ],
    ids=["far corner", "wide", "sparse", "no places", "large once unpacked"],
)
def test_a_small_file_that_would_load_huge_is_refused(row, cause):
    with pytest.raises(InputError, match=cause):
        read_table(edited(with_row(row)))


def test_shared_text_counts_each_time_it_is_used():
    shared = f'<sst uniqueCount="4000000000"><si><t>{"x" * 30_000}</t></si></sst>'
    row = '<row><c t="s"><v>0</v></c><c><v>1</v></c></row>'
    assert read_table(edited(with_row(row), shared=shared)).row(-1) == ["x" * 30_000, "1"]
    with pytest.raises(InputError, match="too many bytes"):
        read_table(edited(with_row(row * 1_000), shared=shared))


def as_xlsx(sheets, merged, hidden):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, cells in sheets.items():
        sheet = book.create_sheet(name)
        for (row, column), value in cells.items():
            sheet.cell(row + 1, column + 1, value)
    for top, bottom, column in merged:
        sheet.merge_cells(None, top + 1, column + 1, bottom + 1, column + 1)
    for column in hidden:
        sheet.column_dimensions["ABCDEF"[column]].hidden = True
    book.save(file := io.BytesIO())
    return file.getvalue()


def as_xls(sheets, merged, hidden):
    book = xlwt.Workbook()
    for name, cells in sheets.items():
        sheet = book.add_sheet(name)
        for place, value in cells.items():
            sheet.write(*place, value)
    for top, bottom, column in merged:
        sheet.merge(top, bottom, column, column)
    for column in hidden:
        sheet.col(column).hidden = True
    book.save(file := io.BytesIO())
    return file.getvalue()


def as_ods(sheets, merged, hidden):
    book = opendocument.OpenDocumentSpreadsheet()
    spans = {(top, column): bottom - top + 1 for top, bottom, column in merged}
    for name, cells in sheets.items():
        book.spreadsheet.addElement(sheet := odf.Table(name=name))
        for column in range(6):
            shown = "collapse" if column in hidden else "visible"
            sheet.addElement(odf.TableColumn(visibility=shown))
        last_row = last_column = -1
        for (row, column), value in sorted(cells.items()):
            if row > last_row + 1:
                sheet.addElement(odf.TableRow(numberrowsrepeated=row - last_row - 1))
            if row > last_row:
                sheet.addElement(line := odf.TableRow())
                last_column = -1
            if column > last_column + 1:
                line.addElement(odf.TableCell(numbercolumnsrepeated=column - last_column - 1))
            kind = {} if isinstance(value, str) else {"valuetype": "float", "value": value}
            if isinstance(value, bool):
                kind = {"valuetype": "boolean", "booleanvalue": str(value).lower()}
            cell = odf.TableCell(numberrowsspanned=spans.get((row, column), 1), **kind)
            cell.addElement(odf_text.P(text=value if isinstance(value, str) else "as shown"))
            line.addElement(cell)
            last_row, last_column = row, column
        # Spreadsheets write out the rest of the sheet as blank cells.
        sheet.addElement(rest := odf.TableRow(numberrowsrepeated=1_000_000))
        rest.addElement(odf.TableCell(numbercolumnsrepeated=1_000))
    book.write(file := io.BytesIO())
    return file.getvalue()


FORMATS = pytest.mark.parametrize("write", [as_xlsx, as_xls, as_ods])


def placed(rows, top=0, left=0):
    cells = ((r, c, value) for r, row in enumerate(rows) for c, value in enumerate(row))
    return {(top + r, left + c): value for r, c, value in cells if value is not None}


@FORMATS
def test_every_format_gives_the_same_table_and_lines(write):
    data = write({"marks": {(0, 0): "Spring"} | placed(MARKS, 3, 1)}, [], [])
    assert (read_table(data), sheet_names(data)) == (TABLE, ("marks",))
    assert read_dataset(data).left_out[0][:2] == (1, "title")


@FORMATS
def test_merged_cells_fill_their_range_and_hidden_columns_are_not_guessed(write):
    rows = [["key", "gpa", "result"], [71, 3.125, "pass"], [15, "3,5"], [43, 2.875, "fail"], [9, 2]]
    file = write({"marks": placed(rows, left=1)}, [(1, 2, 3), (3, 4, 3)], [1])
    data = read_dataset(file, decimal="comma")
    assert (data.input_names, data.y.tolist()) == (("gpa",), [1, 1, 0, 0])
    assert data.X[:, 0].tolist() == [3.125, 3.5, 2.875, 2]
    assert read_dataset(file, "key").X[0, 0] == 71


@FORMATS
def test_a_far_cell_on_another_sheet_spoils_nothing(write):
    data = write({"scratch": {(0, 0): "a", (65_000, 255): 1}, "marks": placed(MARKS)}, [], [])
    assert read_table(data) == read_table(data, sheet="marks") == TABLE


def test_an_ods_cell_repeated_over_the_whole_sheet_is_refused():
    book = opendocument.OpenDocumentSpreadsheet()
    book.spreadsheet.addElement(sheet := odf.Table(name="all"))
    sheet.addElement(row := odf.TableRow(numberrowsrepeated=1_000_000))
    row.addElement(odf.TableCell(numbercolumnsrepeated=1_000, valuetype="float", value=1))
    book.write(file := io.BytesIO())
    with pytest.raises(InputError, match="far cell"):
        read_table(file.getvalue())


WRITTEN = [write({"marks": placed(MARKS)}, [], []) for write in (as_xlsx, as_xls, as_ods)]


@settings(deadline=None, max_examples=60, derandomize=True)
@given(st.sampled_from(WRITTEN), st.floats(0, 1), st.binary(max_size=4))
def test_a_damaged_workbook_gives_a_table_or_an_input_error(book, share, noise):
    place = 4 + int(share * (len(book) - 4))
    try:
        read_table(book[:place] + noise + book[place + 2 :])
    except InputError as error:
        assert error.cause in ("unreadable_file", "too_many_bytes", "no_table")
