import pytest

from logreg_core.errors import InputError
from logreg_core.reading.guess import guess_columns, guess_readings
from logreg_core.reading.table import Table

COUNT, MARKS, OTHER, BITS = "1 2 3 4 5", "7 3 9 4 6", "5 8 1 2 9", "0 1 1 0 1"


def guess(**columns):
    table = Table.from_columns(list(columns), [cells.split() for cells in columns.values()])
    inputs, outcome = guess_columns(table, guess_readings(table))
    return [table.names[i] for i in (*inputs, outcome)]


@pytest.mark.parametrize("name", ["id", "No", "studentID", "student_no", "index", "학번", "번호"])
def test_identifiers_are_not_inputs(name):
    assert guess(**{name: OTHER}, hours=MARKS, y=BITS) == ["hours", "y"]


def test_a_counting_column_is_used_when_it_is_needed():
    assert guess(hours=COUNT, y=BITS) == ["hours", "y"]
    assert guess(hours=COUNT, review=MARKS, y=BITS) == ["hours", "review", "y"]
    assert guess(seat=COUNT, a=MARKS, b=OTHER, y=BITS) == ["a", "b", "y"]
    assert guess(hours="2 4 6 8 10", a=MARKS, b=OTHER, y=BITS) == ["hours", "a", "y"]
    assert guess(id=COUNT, y=BITS) == ["id", "y"]


def test_names_and_constants_are_not_inputs():
    assert guess(who="a b c d e", year="7 7 7 7 7", hours=MARKS, y=BITS) == ["hours", "y"]


def test_the_outcome_is_found_among_two_valued_columns():
    assert guess(passed=BITS, hours=MARKS, tutor=BITS) == ["hours", "tutor", "passed"]
    assert guess(a="y n n y y", hours=MARKS, sex="M F F M F") == ["hours", "sex", "a"]
    assert guess(a=BITS, hours=MARKS, b=BITS) == ["a", "hours", "b"]
    assert guess(a="0 1 1 0 2", hours=MARKS) == ["hours", "a"]


def test_any_two_columns_get_a_guess():
    assert guess(a="", b="", c="") == ["a", "b", "c"]
    assert guess(a="p q r s t", b=MARKS) == ["a", "b"]
    with pytest.raises(InputError, match="too few columns"):
        guess(a=MARKS)


def test_a_category_is_guessed_only_for_want_of_numbers():
    assert guess(track="a b c a b", hours=MARKS, y=BITS) == ["hours", "y"]
    assert guess(who="p q r s t", track="a b c a b", y=BITS) == ["track", "y"]


def test_an_outcome_with_three_labels_loses_to_one_with_two_whatever_its_name():
    assert guess(age=MARKS, income="lo hi hi lo lo", status="a b a b c")[-1] == "income"
