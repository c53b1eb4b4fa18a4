import pytest

from logreg_core.reading.dataset import make_dataset
from logreg_core.reading.guess import guess_classes, guess_readings
from logreg_core.reading.table import Table

MISSING, THIRD = "missing", "third_label"

PAIRS = """0/1 1/2 −1/+1 2/10 no/yes FALSE/TRUE Fail/Pass F/P N/Y X/O 불합격/합격 실패/성공 nein/ja
    rejected/admitted waiting/admitted cat/dog F/M -/+ none/some
    not_hired/hired incomplete/complete unemployed/employed non-smoker/smoker
    미취업/취업 none/mild didn't_buy/bought 구매안함/구매"""


def read(*cells):
    """The two labels, and each cell's class or the cause of its having none."""
    table = Table.from_rows("xy", [["1", cell] for cell in cells])
    readings = guess_readings(table)
    data = make_dataset(table, [0], 1, readings, guess_classes(table, 1, readings))
    codes = dict(zip(data.rows, data.y, strict=True)) | {s.row - 1: s.cause for s in data.skipped}
    return data.labels, [codes[row] for row in sorted(codes)]


@pytest.mark.parametrize("pair", PAIRS.split())
def test_class_one_does_not_depend_on_the_order(pair):
    no, yes = pair.split("/")
    assert read(no, yes) == ((no, yes), [0, 1])
    assert read(yes, no) == ((no, yes), [1, 0])


def test_spellings_of_one_label_agree():
    assert read("Pass ", "PASS", "ｐａｓｓ", "fail")[1] == [1, 1, 1, 0]
    assert read("1.0", "1", "+1", "1,0", "0", "-0.0")[1] == [1, 1, 1, 1, 0, 0]
    assert read("불 합격", "불합격", "합격")[1] == [0, 0, 1]


def test_missing_markers_are_not_labels():
    assert read("1", "", "NA", "-", "None", "?")[1] == [1, *[MISSING] * 5]


def test_a_known_pair_wins_over_frequency():
    assert read("absent", "absent", "yes", "no")[1] == [THIRD, THIRD, 1, 0]


def test_a_rare_third_label_is_a_slip_and_a_common_one_is_a_question():
    assert read("dgo", *["cat", "dog"] * 6)[1] == [THIRD, *[0, 1] * 6]
    assert read("a", "b", "b", "c", "c")[1] == [THIRD] * 5


def test_one_label_gets_its_usual_partner():
    assert read("1") == (("0", "1"), [1])
    assert read("Fail") == (("Fail", "pass"), [0])
    assert read("cat") == (("cat", ""), [0])
    assert read() == (("", ""), [])
