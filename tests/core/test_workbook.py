import datetime
import io
import re
import zipfile

import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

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
    row = [0.125, 1700000001000, datetime.date(2024, 1, 2), "#DIV/0!", None]
    table = read_table(workbook(marks=[list("abcde"), row]))
    assert table.row(0) == ["0.125", "1700000001000", "2024-01-02", "#DIV/0!", ""]


def test_far_away_formatting_is_harmless():
    assert read_table(edited(with_row('<row r="1048576"><c r="XFD1048576" s="0"/></row>'))) == TABLE


def test_cells_need_not_give_their_places():
    assert read_table(edited((r' r="\w+"', ""))) == TABLE


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ('<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>', "rows"),
        ('<row r="9000"><c r="XFD9000"><v>1</v></c></row>', "columns"),
        ('<row r="100000"><c r="GR100000"><v>1</v></c></row>', "bytes"),
        ('<row r="1048576">' + "<c/>" * 9000 + "<c><v>1</v></c></row>", "rows"),
        (" " * LIMITS["bytes"], "bytes"),
    ],
    ids=["far corner", "wide", "sparse", "no places", "large once unpacked"],
)
def test_a_small_file_that_would_load_huge_is_refused(row, cause):
    with pytest.raises(InputError, match=f"too many {cause}"):
        read_table(edited(with_row(row)))


def test_shared_text_counts_each_time_it_is_used():
    shared = f'<sst uniqueCount="4000000000"><si><t>{"x" * 30_000}</t></si></sst>'
    row = '<row><c t="s"><v>0</v></c><c><v>1</v></c></row>'
    assert read_table(edited(with_row(row), shared=shared)).row(-1) == ["x" * 30_000, "1"]
    with pytest.raises(InputError, match="too many bytes"):
        read_table(edited(with_row(row * 1_000), shared=shared))


@settings(deadline=None, max_examples=50)
@given(st.integers(4, len(BOOK)), st.binary(max_size=4))
def test_a_damaged_workbook_gives_a_table_or_an_input_error(place, noise):
    try:
        read_table(BOOK[:place] + noise + BOOK[place + 2 :])
    except InputError as error:
        assert error.cause in ("unreadable_file", "too_many_bytes", "no_table")
