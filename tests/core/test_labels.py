import pytest

from logreg_core.reading.labels import MISSING, THIRD, Labels
from logreg_core.reading.table import as_cells

PAIRS = """0/1 1/2 −1/+1 2/10 no/yes FALSE/TRUE Fail/Pass F/P N/Y X/O 불합격/합격 실패/성공 nein/ja
    rejected/admitted waiting/admitted cat/dog F/M -/+ none/some"""


def read(*cells, positive=None):
    labels = Labels.read(as_cells(cells), positive)
    return labels.texts, labels.codes.tolist()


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


def test_otherwise_the_two_commonest_win():
    assert read("a", "b", "b", "c", "c")[1] == [THIRD, 0, 0, 1, 1]


def test_one_label_gets_its_usual_partner():
    assert read("1") == (("0", "1"), [1])
    assert read("Fail") == (("Fail", "pass"), [0])
    assert read("cat") == (("cat", ""), [0])
    assert read() == (("", ""), [])


def test_positive_swaps_the_classes():
    assert read("no", "yes", positive="NO") == (("yes", "no"), [1, 0])
    assert read("0", "1", positive="0.0") == (("1", "0"), [1, 0])
    assert read("no", "yes", positive="maybe") == (("no", "yes"), [0, 1])
