"""Each kind of misreading, and overruling what is guessed about a file's rows."""

import json

import pytest

from logreg_core import InputError, read_dataset
from logreg_core.reading.files.layout import (
    NO_HEADER,
    ROW_NAMES,
    UNNAMED,
    Layout,
    cut_table,
    make_plan,
)
from logreg_core.reading.reader import read_grid
from tests.driver import ROOT

CASES = ROOT / "tests" / "cases" / "reading"
EXPECTED = json.loads((CASES / "expected.json").read_text(encoding="utf-8"))
ASKED = {
    "grouped_counts.csv": "counted_rows",
    "no_two_valued_outcome.csv": "which_labels",
    "stray_comma_in_every_row.csv": "row_too_long",
    "tick_or_blank.csv": "mark_or_blank",
}
# Here the guess is another sensible choice of inputs.
NAMED = ("none_is_a_category.csv", "real_rows_taken_for_total.csv")


@pytest.mark.parametrize("name", sorted(EXPECTED.keys() - ASKED.keys()))
def test_each_kind_of_file_reads_right(name):
    expected = {key: value for key, value in EXPECTED[name].items() if key != "or_ask"}
    data = read_dataset(CASES / name, expected["inputs"] if name in NAMED else None)
    inputs = [each.name for each in data.inputs]
    got = {"outcome": data.outcome_name, "inputs": inputs, "X": data.X.tolist(), "y": list(data.y)}
    assert {key: got[key] for key in expected} == expected


@pytest.mark.parametrize("name", ASKED)
def test_the_other_kinds_ask(name):
    with pytest.raises(InputError) as raised:
        read_dataset(CASES / name)
    assert raised.value.cause == ASKED[name] and "or_ask" in EXPECTED[name]


def test_counts_are_noticed_beside_row_names():
    lines = [f"{i},{i % 2},{i // 2},{7 * i}" for i in range(4)]
    with pytest.raises(InputError, match="counted rows"):
        read_dataset("\n".join([",male,survived,Freq", *lines]).encode())


def plan(text, **layout):
    return make_plan(read_grid(text.encode()), Layout(**layout))


def rows(text, **layout):
    table = cut_table(plan(text, **layout)).table
    return ["|".join(row) for row in (table.names, *map(table.row, range(table.n_rows)))]


CLASS = "name,hours,passed\nAna,2,0\nBo,5,1\nCy,3,1\nDi,7,0\n"
WORDED = CLASS.replace(",0\n", ",no\n").replace(",1\n", ",yes\n")


@pytest.mark.parametrize(
    ("text", "lines"),
    [
        (CLASS + "Total,17,2\nMean,4.3,0.5\nMax,7,1", [6, 7, 8]),
        (CLASS + ",17,2", [6]),
        (WORDED + "Class average,4.25,", [6]),
        (CLASS + "Subtotal,17,2\nEd,1,0\nFlo,8,1\nSubtotal,9,1\nTotal,26,3", [6, 9, 10]),
        (CLASS + "Max,6,1", []),
        (CLASS + "Min,,0", []),
        (WORDED + "Max,7,yes", []),
        (WORDED + "Average,4.25,yes", []),
        (CLASS + "Average,9,1\nAverage,1,", []),
        (CLASS + ",4,1", []),
    ],
)
def test_a_summary_needs_evidence_beyond_its_first_word(text, lines):
    assert [(row.line, row.reason) for row in plan(text).listed] == [(n, "summary") for n in lines]


REPORT = 'Spring\n\nhours,passed,remark\nh,0/1,text\n2,0,"two\nlines"\n5,1,\nTotal,1,\nSource: us\n'


def test_rows_that_are_left_out_are_listed_with_their_lines():
    assert read_dataset(REPORT.encode()).left_out == (
        (1, "title", ("Spring",)),
        (4, "heading", ("h", "0/1", "text")),
        (8, "summary", ("Total", "1", "")),
        (9, "note", ("Source: us",)),
    )


def test_every_guess_about_the_rows_can_be_overruled():
    assert rows(REPORT, kept={8}, dropped={5})[1:] == ["5|1|", "Total|1|"]
    assert rows(REPORT, header=4)[::2] == ["h|0/1|text", "5|1|"]
    assert rows(CLASS, header=NO_HEADER)[1] == "name|hours|passed"
    assert rows("1,2\n3,0\n4,1", header=1) == ["1|2", "3|0", "4|1"]
    assert rows("x,5,7\ny,0,1", sideways=True) == ["x|y", "5|0", "7|1"]
    assert len(rows((CASES / "sideways_table.csv").read_text(), sideways=False)) == 3


def test_a_wide_table_of_few_students_is_not_turned():
    text = "name,q1,q2,q3,q4,q5,q6,y\nAna,1,0,1,1,0,1,1\nBo,0,0,1,1,0,1,0\nCy,1,1,1,0,0,1,1"
    assert not plan(text).sideways


def test_the_user_says_what_an_extra_cell_is():
    text = "income,bought\n32,000,0\n58,500,1\n950,1"
    assert rows(text, extra_cell=0) == ["income|bought", "32,000|0", "58,500|1", "950|1"]
    assert rows(text, extra_cell=ROW_NAMES)[:2] == ["index|income|bought", "32|000|0"]
    assert rows(text, extra_cell=UNNAMED)[:2] == ["income|bought|x3", "32|000|0"]
    assert rows(text, dropped={2, 3}) == ["income|bought", "950|1"]
