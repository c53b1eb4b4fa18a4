import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from logreg_core.errors import InputError
from logreg_core.limits import LIMITS
from logreg_core.reading.reader import read_table
from logreg_core.reading.table import Table, spreadsheet_text

TABLE = Table.from_rows(["a", "b"], [["1", "x"], ["2", "y"]])


def test_edits_give_new_tables():
    assert TABLE.with_cells({(0, 1): "z", (1, 1): ""}).column(1) == ["z", ""]
    assert TABLE.with_rows([["3", "z"]]).row(2) == ["3", "z"]
    assert TABLE.without_rows([0]).column(0) == ["2"]
    assert TABLE.without_rows([]) == TABLE
    assert TABLE.with_column("c").row(0) == ["1", "x", ""]
    assert TABLE.renamed(["p", "q"]).select([1]) == Table.from_columns(["q"], [["x", "y"]])
    assert TABLE.row(0) == ["1", "x"]


def test_an_edit_shares_the_other_columns():
    assert TABLE.with_cells({(0, 1): "z"}).columns[0] is TABLE.columns[0]


def test_equality_is_by_content():
    sliced = Table(TABLE.names, tuple(column[1:] for column in TABLE.columns))
    assert len({sliced, TABLE.without_rows([0])}) == 1
    assert TABLE.renamed(["a", "c"]) != TABLE
    assert Table.from_columns(["a"], [["1", "23"]]) != Table.from_columns(["a"], [["12", "3"]])


@pytest.mark.parametrize(
    ("names", "columns", "cause"),
    [
        (["a", "b"], [["1"], []], "ragged_table"),
        (["a", "b"], [["1"]], "ragged_table"),
        (["a"], [[""] * 100_001], "too_many_rows"),
        (["a"] * 201, [[]] * 201, "too_many_columns"),
        (["a"], [["x" * 1024] * (LIMITS["bytes"] // 1024)], "too_many_bytes"),
    ],
)
def test_refusals(names, columns, cause):
    with pytest.raises(InputError) as raised:
        Table.from_columns(names, columns)
    assert raised.value.cause == cause


def test_ragged_rows_are_refused():
    with pytest.raises(InputError, match="ragged"):
        TABLE.with_rows([["1", "2", "3"]])


def test_half_an_emoji_is_replaced():
    assert TABLE.with_cells({(0, 0): "a\ud83d"}).row(0) == ["a?", "x"]


@pytest.mark.parametrize("text", ["=1+1", "+x", "@x", "-x", "-1+1", " =1", "\t=1", "＝1", "'=1"])
def test_formulas_are_guarded(text):
    assert spreadsheet_text(text) == "'" + text


@pytest.mark.parametrize("text", ["-1", "+1", "-.5", "-1,5", "-1e-3", "-5%", "a=b", "'tis", ""])
def test_numbers_and_words_are_not_guarded(text):
    assert spreadsheet_text(text) == text


def test_the_download_has_a_byte_order_mark_and_guards():
    table = Table.from_rows(["=a", "합격"], [["-1", "@x"]])
    assert table.to_csv() == '\ufeff"\'=a","합격"\r\n-1,\'@x\r\n'.encode()


def test_guards_are_removed_from_a_download_that_was_saved_again():
    assert read_table(b"'=a,b\n-1,'@x\n") == Table.from_rows(["=a", "b"], [["-1", "@x"]])


CELLS = st.text("'=-1,;\" \n\r\t합a", max_size=4) | st.text(max_size=3) | st.just("Total")


@settings(deadline=None)
@given(st.data(), st.integers(1, 4))
def test_any_download_reads_back_the_same(data, width):
    row = st.lists(CELLS, min_size=width, max_size=width)
    table = Table.from_rows(data.draw(row), data.draw(st.lists(row, max_size=4)))
    assert read_table(table.to_csv()) == table
