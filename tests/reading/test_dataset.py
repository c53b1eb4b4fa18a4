import csv
import json
from pathlib import Path

import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from logreg_core.errors import InputError
from logreg_core.reading.api import read_dataset
from logreg_core.reading.dataset import make_dataset, read_inputs, written
from logreg_core.reading.decisions import CLOCK, Classes, Reading
from logreg_core.reading.guess import guess_classes, guess_readings
from logreg_core.reading.table import Table

ROOT = Path(__file__).parents[2]
CASES = ROOT / "tests" / "cases"
PENGUINS = ROOT / "logreg_ui" / "work" / "data" / "penguins.csv"
FITS = json.loads((CASES / "fits" / "expected.json").read_text(encoding="utf-8"))


def guessed(table, inputs, outcome):
    readings = guess_readings(table)
    return make_dataset(table, inputs, outcome, readings, guess_classes(table, outcome, readings))


def dataset(*cells, beside=""):
    """One input with these cells, an outcome of all 1, and a column that is not in use."""
    table = Table.from_rows(["x", "y", "other"], [[cell, "1", beside] for cell in cells])
    return guessed(table, [0], 1)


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
    flights = read_dataset(ROOT / "logreg_ui" / "work" / "data" / "challenger.csv")
    assert (flights.X.shape, flights.y.sum(), causes(flights)) == ((23, 1), 7, [(4, "missing")])
    penguins = read_dataset(PENGUINS)
    assert (penguins.X.shape, penguins.labels) == ((333, 2), ("female", "male"))


def test_each_skipped_row_has_its_first_problem():
    lines = ["1,0", ",", "x,", "n/a,1", '"1,234",1', "2,maybe", "3,", "4,1"]
    data = guessed(Table.from_rows(["x", "y"], list(csv.reader(lines))), [0], 1)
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
        (["1.234", "2"], {}, 1.234, None),
        (["1.234", "2.5", "2,5"], {}, 1.234, None),
        (["1,234"], {"beside": "2,5"}, 1.234, "comma"),
        (["1,234", "2.5"], {"beside": "2,5"}, 1234, "point"),
        (["3.125", "2.875", "3,5"], {}, 3.125, None),
        (["1.450", "2.100", "980,5"], {}, 1450, "comma"),
        (["1.450", "2.100", "1.980,5"], {}, 1450, "comma"),
        (["3"], {"beside": "2,5"}, 3, "comma"),
    ],
)
def test_the_column_and_then_the_table_settle_the_decimal_mark(cells, options, value, style):
    data = dataset(*cells, **options)
    assert (data.X[0, 0], data.inputs[0].reading.decimal, data.skipped) == (value, style, ())


def test_mixed_styles_settle_nothing():
    data = dataset("1,234", "2.5", "1,5")
    assert (data.X.tolist(), causes(data)) == ([[2.5], [1.5]], [(1, "ambiguous_number")])


def test_one_stray_comma_in_another_column_multiplies_nothing():
    data = read_dataset(b"a;b;y\n3.125;1;0\n2.875;3,5;1\n3.250;2;0\n")
    assert data.X[:, 0].tolist() == [3.125, 2.875, 3.25]


@pytest.mark.parametrize(
    ("cells", "values"),
    [
        ("85점|62 점|70", [85, 62, 70]),
        ("5 h|2,5 h|NA|1h", [5, 2.5, 1]),
        ("8 / 10|10/10|7.5 / 10", [8, 10, 7.5]),
        ("1:30|0:45:00|2", [1.5, 0.75, 2]),
        ("85%|0.07|1%", [85, 7, 1]),
        ("0.5%|0.6|2%", [0.5, 0.6, 2]),
        ("5 h|30 min|2|3", [2, 3]),
    ],
)
def test_a_unit_is_dropped_only_if_the_column_shares_it(cells, values):
    assert dataset(*cells.split("|")).X[:, 0].tolist() == values


READINGS = st.builds(
    Reading,
    decimal=st.sampled_from([None, "point", "comma"]),
    unit=st.sampled_from(["", "h", "/ 10", "점", "e", CLOCK]),
) | st.just(Reading(fractions=True))


@settings(deadline=None, derandomize=True)
@given(st.floats(allow_nan=False, allow_infinity=False) | st.just(1.234), READINGS)
def test_a_written_number_reads_back_exactly(value, reading):
    table = Table.from_rows("xy", [[written(value, reading), "1"]])
    assert make_dataset(table, [0], 1, [reading, Reading()], Classes(("1",))).X.tolist() == [
        [value]
    ]


def test_categories_agree_with_pandas():
    frame = pd.read_csv(PENGUINS).dropna()
    data = read_dataset(PENGUINS, ["species", frame.columns[2]], "sex")
    expected = pd.get_dummies(frame["species"], prefix_sep=" = ", prefix="species", drop_first=True)
    assert data.input_names == (*expected.columns, frame.columns[2])
    assert data.X[:, :2].tolist() == expected.to_numpy(float).tolist()
    assert data.inputs[0].counts == tuple(frame["species"].value_counts().sort_index())


WARDS = Table.from_columns(
    ["ward", "dose", "y"],
    [["10", "2", "2.0", "None", "7", "", "9"], ["1", "0", "-999", "3", "0.0", "5", "x"], "0101011"],
)


def wards(ward=Reading("category"), dose=Reading()):  # noqa: B008
    return make_dataset(WARDS, [0, 1], 2, [ward, dose, Reading()], Classes(("1",), ("0",)))


def test_only_labels_of_usable_rows_get_a_column_and_the_reference_comes_first():
    assert wards().inputs[0].labels == ("2", "7", "10", "None")
    data = wards(Reading("category", reference="none"))
    assert (data.inputs[0].labels, data.inputs[0].counts) == (
        ("None", "2", "7", "10"),
        (1, 2, 1, 1),
    )
    assert (data.X[0].tolist(), data.inputs[1].span) == ([0, 0, 1, 1], slice(3, 4))


def test_values_can_be_declared_missing():
    data = wards(Reading("category", missing=("none",)), Reading(missing=("0", "−999", "X")))
    assert data.rows.tolist() == [0]
    assert [row for row, cause in causes(data) if cause == "declared_missing"] == [2, 3, 4, 5, 7]


def test_new_rows_are_read_through_the_same_decisions():
    new = Table.from_rows(
        "abc", [["7.0", "2", ""], ["", "", "note"], ["9", "1", ""], ["2", "", ""]]
    )
    X, rows, skipped = read_inputs(new, wards().inputs)
    assert (X.tolist(), rows.tolist()) == ([[1, 0, 0, 2]], [0])
    assert skipped == ((3, "unknown_label", 0, "9"), (4, "missing", 1, ""))


@pytest.mark.parametrize(
    ("counts", "cases", "bad"),
    [
        ("cases", [(0, 1), (0, 1), (1, 0), (2, 0)], [4]),
        ("failures", [(0, 0), (0, 0), (0, 1), (1, 0), (2, 0), *[(2, 1)] * 2], [4]),
        ("trials", [(0, 0), (0, 1), (1, 0)], [3, 4]),
    ],
)
def test_a_row_can_stand_for_several_cases(counts, cases, bad):
    table = Table.from_columns("xyn", ["56789", "10200", ["2", "1", "1", "1.5", "0"]])
    classes = Classes(("1",), ("0", "2"), counts=counts, count_column=2)
    data = make_dataset(table, [0], 1, [Reading()] * 3, classes)
    assert list(zip(data.rows, data.y, strict=True)) == cases
    assert data.X[:, 0].tolist() == [5 + row for row, _ in cases]
    assert causes(data) == [(row, "not_a_count") for row in bad]


def test_too_many_cases_or_labels_name_their_column():
    with pytest.raises(InputError, match=r"too many cases \(column: 'n'"):
        read_dataset(b"x,y,n\n1,0,1e308\n2,1,1e308", count="n")
    names = "".join(f"s{i},{i % 2}\n" for i in range(202))
    with pytest.raises(InputError, match=r"too many labels \(column: 'who', count: 202"):
        read_dataset(f"who,y\n{names}".encode(), "who")


GRADES = b"ward,grade,score,n\n1,A,12,2\n2,C,10,1\n3,b,9.5,0\n1,F,3,1\n"


def test_the_keywords_for_categories_labels_cut_offs_and_counts():
    data = read_dataset(GRADES, "ward", "grade", categories="ward", positive=["a", "B"])
    assert (data.input_names, data.y.tolist()) == (("ward = 2", "ward = 3"), [1, 0, 1, 0])
    data = read_dataset(GRADES, "ward", "score", cutoff=10, count="n")
    assert (data.y.tolist(), data.labels) == ([1, 1, 1, 0], ("< 10", "≥ 10"))
    with pytest.raises(InputError, match="which labels"):
        read_dataset(GRADES, "ward", "grade", positive="A")


@pytest.mark.parametrize("cells", ["1o", "abc", "2 1o", "2 x", "1o 2o", "2 ab cd", "2 no", "x"])
def test_typos_do_not_make_a_text_column(cells):
    data = dataset(*cells.split())
    assert data.inputs[0].labels == ()
    assert {cause for _, cause in causes(data)} == {"not_a_number"}


def test_an_empty_table_gives_an_empty_dataset():
    data = dataset()
    assert (data.X.shape, data.y.shape, data.labels, data.nbytes) == ((0, 1), (0,), ("", ""), 0)


def test_arrays_are_read_only():
    with pytest.raises(ValueError, match="read-only"):
        dataset("1").X[0, 0] = 2


CELLS = st.sampled_from(["", " ", "0", "1", "1,234", "2,5", "yes", "-", "+", "none"]) | st.text()


@settings(deadline=None, derandomize=True)
@given(st.lists(st.lists(CELLS, min_size=3, max_size=3), max_size=6))
def test_every_row_is_used_or_skipped_or_blank(rows):
    data = guessed(Table.from_rows("abc", rows), [0, 1], 2)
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
        ("4;0\n5;1\n6;2", {}, "third_label", {"row": 5, "column": "y", "cell": "2"}),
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


@pytest.mark.parametrize("rows", [b"1,1\n2,\n", b"1,no\n2,\n3,\n"])
def test_one_blank_or_blanks_beside_a_no_are_missing_values(rows):
    assert len(read_dataset(b"x,y\n" + rows).y) == 1


def test_no_usable_rows():
    with pytest.raises(InputError, match=r"no usable rows \(column: 'x', reason: 'missing'"):
        read_dataset(b"x,y\n,1\n")


def test_genotypes_keep_their_case():
    data = read_dataset(b"gene,ill\nAA,no\nAa,yes\naa,yes\nAA ,yes\nAB,no\nab,no", "gene")
    assert data.inputs[0].labels == ("AA", "Aa", "aa", "AB")
    assert data.inputs[0].counts == (2, 1, 1, 2)
