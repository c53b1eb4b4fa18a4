import csv
import json
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from logreg_core.errors import InputError
from logreg_core.reading.dataset import make_dataset, read_dataset
from logreg_core.reading.table import Table

ROOT = Path(__file__).parents[2]
CASES = ROOT / "tests" / "cases"
FITS = json.loads((CASES / "fits" / "expected.json").read_text(encoding="utf-8"))


def dataset(*cells, beside="", **options):
    """One input with these cells, an outcome of all 1, and a column that is not in use."""
    table = Table.from_rows(["x", "y", "other"], [[cell, "1", beside] for cell in cells])
    return make_dataset(table, [0], 1, **options)


def causes(data):
    return [(skipped.row, skipped.cause) for skipped in data.skipped]


@pytest.mark.parametrize("path", sorted((CASES / "files").iterdir()), ids=lambda path: path.name)
def test_every_file_reads_as_the_clean_one(path):
    data = read_dataset(path)
    assert data.X.T.tolist() == [
        [2.5, 4, 6, 8, 10, 12, 14, 16, 18],
        [4, 11, 6.5, 5, 7, 16, 8, 3, 7],
    ]
    assert data.y.tolist() == [0, 0, 0, 0, 1, 1, 1, 0, 0]
    assert len(data.skipped) == (3 if path.name == "missing_values.csv" else 0)


@pytest.mark.parametrize("name", FITS)
def test_numbers_are_read_exactly(name):
    case, path = FITS[name], CASES / "fits" / name
    rows = list(csv.DictReader(path.read_text().splitlines()))
    data = read_dataset(path, case["features"], case["outcome"])
    assert data.X.tolist() == [[float(row[x]) for x in case["features"]] for row in rows]
    assert data.y.tolist() == [row[case["outcome"]] == data.labels[1] for row in rows]
    assert data.labels[1] == (case["positive_label"] or "1")


def test_the_shipped_examples():
    flights = read_dataset(ROOT / "logreg_ui" / "data" / "challenger.csv")
    assert (flights.X.shape, flights.y.sum(), causes(flights)) == ((23, 1), 7, [(4, "missing")])
    penguins = read_dataset(ROOT / "logreg_ui" / "data" / "penguins.csv")
    assert (penguins.X.shape, penguins.labels) == ((333, 2), ("female", "male"))


def test_each_skipped_row_has_its_first_problem():
    lines = ["1,0", ",", "x,", "n/a,1", '"1,234",1', "2,maybe", "3,", "4,1"]
    data = make_dataset(Table.from_rows(["x", "y"], list(csv.reader(lines))), [0], 1)
    assert data.rows.tolist() == [0, 7]
    assert data.skipped == (
        (3, "not_a_number", 0, "x"),
        (4, "missing", 0, "n/a"),
        (5, "ambiguous_number", 0, "1,234"),
        (6, "third_label", 1, "maybe"),
        (7, "missing", 1, ""),
    )


@pytest.mark.parametrize(
    ("cells", "options", "value", "style"),
    [
        (["1,234", "2.5"], {}, 1234, "point"),
        (["1,234", "1,000,000"], {}, 1234, "point"),
        (["1,234", "2,5"], {}, 1.234, "comma"),
        (["1.234", "2,5"], {}, 1234, "comma"),
        (["1.234", "2"], {}, 1.234, "point"),
        (["1.234", "2.5", "2,5"], {}, 1.234, "point"),
        (["1,234"], {"beside": "2,5"}, 1.234, "comma"),
        (["1,234", "2.5"], {"beside": "2,5"}, 1234, "point"),
        (["1,234"], {"decimal": "comma"}, 1.234, "comma"),
        (["3"], {"beside": "2,5"}, 3, "comma"),
    ],
)
def test_the_column_and_then_the_table_settle_the_decimal_mark(cells, options, value, style):
    data = dataset(*cells, **options)
    assert (data.X[0, 0], data.decimals, data.skipped) == (value, (style,), ())


def test_mixed_styles_settle_nothing():
    data = dataset("1,234", "2.5", "1,5")
    assert (data.X.tolist(), causes(data)) == ([[2.5], [1.5]], [(1, "ambiguous_number")])


def test_a_two_valued_text_column_is_an_input():
    data = dataset("M", "f", "F", "", "m", "other")
    assert (data.X[:, 0].tolist(), data.input_labels) == ([1, 0, 0, 1], (("f", "M"),))
    assert causes(data) == [(4, "missing"), (6, "third_label")]


@pytest.mark.parametrize("cells", ["1o", "abc", "2 1o", "2 x", "1o 2o", "2 ab cd", "2 no", "x"])
def test_typos_do_not_make_a_text_column(cells):
    data = dataset(*cells.split())
    assert data.input_labels == (None,)
    assert {cause for _, cause in causes(data)} == {"not_a_number"}


def test_an_empty_table_gives_an_empty_dataset():
    data = dataset()
    assert (data.X.shape, data.y.shape, data.labels, data.nbytes) == ((0, 1), (0,), ("", ""), 0)


def test_arrays_are_read_only():
    with pytest.raises(ValueError, match="read-only"):
        dataset("1").X[0, 0] = 2


CELLS = st.sampled_from(["", " ", "0", "1", "1,234", "2,5", "yes", "-", "+", "none"]) | st.text()


@settings(deadline=None)
@given(st.lists(st.lists(CELLS, min_size=3, max_size=3), max_size=6), st.none() | CELLS)
def test_every_row_is_used_or_skipped_or_blank(rows, positive):
    data = make_dataset(Table.from_rows("abc", rows), [0, 1], 2, positive=positive)
    listed = [*data.rows, *(skipped.row - 1 for skipped in data.skipped)]
    assert len(set(listed)) == len(listed)
    assert all(i in listed or not "".join(row).strip() for i, row in enumerate(rows))


def test_columns_and_class_one_by_name():
    text = b"a,b,c,d\n1,2,3,no\n4,5,6,yes\n"
    assert read_dataset(text, ["c", "a", "b"]).X.tolist() == [[3, 1, 2], [6, 4, 5]]
    data = read_dataset(text, "B", "d", positive="No")
    assert (data.input_names, data.labels, data.y.tolist()) == (("b",), ("yes", "no"), [1, 0])


@pytest.mark.parametrize(
    ("last_row", "options", "cause", "details"),
    [
        ("1,234;1", {}, "ambiguous_number", {"row": 3, "column": "x", "cell": "1,234"}),
        ("5;2", {}, "third_label", {"row": 3, "column": "y", "cell": "2"}),
        ("", {"inputs": "z"}, "unknown_name", {"name": "z", "choices": "x, y"}),
        ("", {"positive": "z"}, "unknown_name", {"name": "z", "choices": "0, 1"}),
        ("", {"decimal": ","}, "unknown_name", {"name": ",", "choices": "point, comma"}),
        ("", {"inputs": "y", "outcome": "y"}, "outcome_is_input", {"name": "y"}),
    ],
)
def test_what_needs_a_decision_is_raised(last_row, options, cause, details):
    with pytest.raises(InputError) as raised:
        read_dataset(f"x;y\n1;0\n2;1\n{last_row}".encode(), **options)
    assert (raised.value.cause, raised.value.details) == (cause, details)


def test_no_usable_rows():
    with pytest.raises(InputError, match="no usable rows"):
        read_dataset(b"x,y\n1,\n")
