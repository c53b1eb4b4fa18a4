import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from logreg_core.errors import InputError
from logreg_core.reading.numerals import parse_number

NUMBERS = {
    0.5: [".5", ",5", "0,500", "+0.5", " 0.5 ", "５ｅ－１"],
    1.5: ["1,5", "1.50", "１．５", "1,5E0"],
    0.001: ["1e-3", "1E−3"],
    -3: ["−3", "–3", "-3.", "- 3", "-$3", "$-3"],
    1.234: ["1.234"],
    1234: ["1 234", "1\u00a0234", "1\u202f234", "1'234", "1,234.", "₩1234"],
    1234.5: ["1,234.5", "1.234,5", "1 234,5", "1 234,500", "$1,234.50", "1.234,50 €"],
    1234567: ["1,234,567", "1.234.567", "12,34,567"],
    85: ["85%", "85 %", "８５％"],
}


@pytest.mark.parametrize(("value", "texts"), NUMBERS.items())
def test_numbers_mean_what_they_say(value, texts):
    assert [parse_number(text) for text in texts] == [value] * len(texts)


@pytest.mark.parametrize(
    "text",
    [
        "",
        ".",
        "-",
        "nan",
        "inf",
        "1e999",
        "1_000",
        "0x10",
        "10³",
        "½",
        "1 2",
        "1,2,3",
        "--1",
        "1o",
        "1.2.2024",
        "2024-01-02",
        "10:30",
        "5 h",
        "<5",
        "1,23.4",
    ],
)
def test_other_text_is_not_a_number(text):
    with pytest.raises(InputError) as raised:
        parse_number(text)
    assert (raised.value.cause, raised.value.details) == ("not_a_number", {"cell": text})


@pytest.mark.parametrize("text", ["1,234", "-12,500", "$999,000"])
def test_two_readings_are_named(text):
    with pytest.raises(InputError) as raised:
        parse_number(text)
    assert (raised.value.cause, raised.value.details) == ("ambiguous_number", {"cell": text})


def test_the_decimal_style_settles_only_what_is_ambiguous():
    texts = ["1,234", "1.234", "1,5", "1.5"]
    assert [parse_number(text, "point") for text in texts] == [1234, 1.234, 1.5, 1.5]
    assert [parse_number(text, "comma") for text in texts] == [1.234, 1234, 1.5, 1.5]


@settings(deadline=None)
@given(st.floats(allow_nan=False, allow_infinity=False))
def test_every_double_reads_back_exactly(value):
    assert parse_number(repr(value)) == value
    assert parse_number(repr(value).replace(".", ","), "comma") == value
