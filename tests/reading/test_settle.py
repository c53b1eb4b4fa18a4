"""Decisions are made once. An edit never changes how another cell reads."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from logreg_core.reading.cells import numbers
from logreg_core.reading.dataset import make_dataset
from logreg_core.reading.decisions import Classes, Reading
from logreg_core.reading.guess import guess_classes, guess_readings, settle
from logreg_core.reading.outcome import class_cell
from logreg_core.reading.reader import read_table
from logreg_core.reading.table import Table
from logreg_ui.stored.version1_reading import decisions
from tests.driver import ROOT


def typed(*rows):
    """The decisions after typing these rows into an empty table, one at a time."""
    table, decided = Table.from_rows("xy", []), ((Reading(), Reading()), Classes())
    for row in rows:
        table = table.with_rows([row])
        decided = settle(table, 1, *decided)
    return table, decided


def test_flipping_the_only_cat_among_dogs_leaves_the_dogs_alone():
    table = Table.from_columns("xy", ["123", ["dog", "cat", "dog"]])
    readings = guess_readings(table)
    table, classes = table.with_cells({(1, 1): "dog"}), guess_classes(table, 1, readings)
    data = make_dataset(table, [0], 1, *settle(table, 1, readings, classes))
    assert (data.y.tolist(), data.labels) == ([1, 1, 1], ("cat", "dog"))


@pytest.mark.parametrize(("name", "cell"), [("comma", "50,000"), ("point", "50.000")])
def test_a_column_reads_the_same_without_the_column_that_settled_it(name, cell):
    whole = read_table(ROOT / "tests" / "cases" / "reading" / f"thousands_{name}.csv")
    readings = guess_readings(whole)
    table = whole.select([2, 4]).with_rows([[cell, whole.row(0)[4]]])
    decided = settle(table, 1, readings[2::2], guess_classes(whole, 4, readings))
    X = make_dataset(table, [0], 1, *decided).X
    assert (X[1, 0], X[-1, 0]) == (45_000 if name == "comma" else 1_450, 50_000)


def test_a_table_typed_from_nothing_gets_its_kinds_and_labels():
    table, decided = typed(["day", "pass"], ["night", "pass"], ["day", "no"])
    data = make_dataset(table, [0], 1, *decided)
    assert (data.X[:, 0].tolist(), data.y.tolist()) == ([0, 1, 0], [1, 1, 0])


@pytest.mark.parametrize("only", ["0", "1", "2", "pass", "fail", "cat", "f"])
@pytest.mark.parametrize("label", [0, 1])
def test_the_cell_for_a_class_joins_that_class(only, label):
    _, (_, classes) = typed(["1", only])
    table, decided = typed(["1", only], ["2", class_cell(label, classes)])
    assert make_dataset(table, [0], 1, *decided).y.tolist()[1:] == [label]


NUMBERS = st.sampled_from(
    ["", "7", "1.234", "1,234", "2,5", "3,5", "2.5", "0.5", "5 h", "50%", "a"]
)
LABELS = st.sampled_from(["", "0", "1", "2", "yes", "no", "cat", "dog", "None"])


@settings(deadline=None, derandomize=True, max_examples=60)
@given(st.lists(st.tuples(NUMBERS, LABELS), min_size=2, max_size=6))
def test_a_new_row_changes_no_value_that_a_cell_had(rows):
    def values(table, decided):
        (reading, _), classes = decided
        read = numbers(table.columns[0], reading)
        ones = make_dataset(
            table.with_cells({(i, 0): "1" for i in range(table.n_rows)}),
            [0],
            1,
            [Reading()] * 2,
            classes,
        )
        xs = {("x", i, x) for i, x in enumerate(read.values) if not read.faults[i]}
        return xs | {("y", *case) for case in zip(ones.rows, ones.y, strict=True)}

    assert values(*typed(*rows[:-1])) <= values(*typed(*rows))


@pytest.mark.parametrize(
    ("cells", "labels", "positive", "decimal", "X", "y"),
    [
        ("3.125 2.875 3,5", "0 1 0", None, None, [3125, 2875, 3.5], [0, 1, 0]),
        ("1,234 2 3", "a b b", "a", "comma", [1.234, 2, 3], [1, 0, 0]),
        ("m f m other", "hired nothired hired hired", None, None, [1, 0, 1], [0, 1, 0]),
        ("yes yes yes", "a b c", None, None, [1, 1], [0, 1]),
        ("85% 0.62 5h", "2 2 2", None, None, [85, 0.62], [1, 1]),
    ],
)
def test_version_1_keeps_its_own_guesses(cells, labels, positive, decimal, X, y):
    table = Table.from_columns("xy", [cells.split(), labels.split()])
    data = make_dataset(table, [0], 1, *decisions(table, [0], 1, positive, decimal))
    assert (data.X[:, 0].tolist(), data.y.tolist()) == (X, y)
