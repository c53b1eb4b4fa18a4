import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from logreg_core.errors import InputError
from logreg_core.limits import LIMITS
from logreg_core.reading.dataset import make_dataset
from logreg_core.reading.files.encoding import ENCODINGS
from logreg_core.reading.guess import guess_classes, guess_columns, guess_readings
from logreg_core.reading.reader import read_table, sheet_names

NAMES = ["study", "review", "passed"]
ROWS = [["2.5", "4", "0"], ["4", "11", "0"], ["10", "7", "1"], ["12", "16", "1"]]
HEADER = "study,review,passed\n"
BODY = "2.5,4,0\n4,11,0\n10,7,1\n12,16,1\n"
CSV = HEADER + BODY

SAME_TABLE = {
    **{
        f"separator {mark!r}": CSV.replace(",", mark) for mark in ["\t", ";", "|", " ", "   ", ", "]
    },
    **{f"line end {end!r}": CSV.replace("\n", end) for end in ["\r\n", "\r", "\r\r\n", ",\n"]},
    "stated separator": "sep=:\n" + CSV.replace(",", ":"),
    "quoted": '\ufeff"' + CSV.strip().replace(",", '","').replace("\n", '"\r\n"') + '"\r\n',
    "title": "Results, spring; class 3\n\n" + CSV,
    "facts above": "Teacher,Kim,\nYear,2024,\n,,\n" + CSV,
    "long preamble": "# a comment\n" * 30 + CSV,
    "units below": HEADER + "h,h,yes/no\n" + BODY,
    "questions below": HEADER + "How long?,And then?,Did you pass?\n" + BODY,
    "rows in quotes": "".join(f'"{line}"\n' for line in CSV.split()),
    "groups above": "Hours,Hours,Result\n" + CSV,
    "blank column": "," + CSV.replace(",", ",,").replace("\n", "\n,"),
    "blank rows": CSV.replace("\n", "\n , ,\n\n"),
    "footer": CSV + "Total,38,2\n평균,9.5,0.5\n\nSource: the office\n",
    "code fence": f"```csv\n{CSV}```\n",
    "markdown": "| study | review | passed |\n|---|--:|---|\n"
    + "".join(f"| {' | '.join(row)} |\n" for row in ROWS),
}


def read(text, **options):
    table = read_table(text.encode() if isinstance(text, str) else text, **options)
    return [list(table.names), *map(table.row, range(table.n_rows))]


def refusal(data, **options):
    with pytest.raises(InputError) as raised:
        read_table(data, **options)
    return raised.value.cause, raised.value.details


@pytest.mark.parametrize("kind", SAME_TABLE)
def test_one_table_written_many_ways(kind):
    assert read(SAME_TABLE[kind]) == [NAMES, *ROWS]


@pytest.mark.parametrize("separator", [";", "\t", " "])
def test_decimal_commas_are_not_separators(separator):
    text = "2,5_4,5_ja\n3,5_1,5_nein\n".replace("_", separator)
    assert read(text)[1:] == [["2,5", "4,5", "ja"], ["3,5", "1,5", "nein"]]


@pytest.mark.parametrize(
    "stamp", ["3/2/2026 3:01:1{} PM", "2026. 3. 2 오후 3:01:1{}", "2026-03-0{} 9"]
)
@pytest.mark.parametrize("header", ["when,hours,passed\n", ""])
@pytest.mark.parametrize("mark", ",;\t")
def test_the_spaces_of_a_timestamp_are_not_separators(stamp, header, mark):
    rows = [[stamp.format(i), str(3 * i), "yes" if i % 2 else "no"] for i in range(1, 7)]
    assert read((header + "\n".join(map(",".join, rows))).replace(",", mark))[1:] == rows


def test_aligned_columns_may_have_spaces_in_their_names():
    text = "study hours   passed\n        2.5        0\n         10        1\n"
    assert read(text) == [["study hours", "passed"], ["2.5", "0"], ["10", "1"]]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "cp949"])
@pytest.mark.parametrize("header", ["x1,x2,합격", "a,b,c", "공부,복습,결과"])
@pytest.mark.parametrize("labels", [("합격", "불합격"), ("예", "아니오"), ("1", "0")])
def test_korean_text_is_detected(encoding, header, labels):
    lines = [header, *[f"{i},{i}.5,{labels[i % 2]}" for i in range(30)]]
    assert read("\n".join(lines).encode(encoding)) == [line.split(",") for line in lines]


@pytest.mark.parametrize("name", ["Übung", "Größe", "durée", "año", "°C", "Prüfung"])
def test_western_text_is_detected(name):
    assert read(f"{name};y\n1;0\n2;1\n".encode("cp1252"))[0] == [name, "y"]


@pytest.mark.parametrize(
    ("encoding", "header", "no", "yes"),
    [
        ("cp1251", "часы,сдал", "нет", "да"),
        ("cp1251", "hours,result", "незачёт", "зачёт"),
        ("cp932", "hours,result", "不合格", "合格"),
        ("cp932", "勉強時間,結果", "いいえ", "はい"),
        ("gb18030", "学习时间,是否通过", "否", "是"),
        ("gb18030", "hours,result", "不及格", "及格"),
        ("cp1252", "durée,réussi", "échec", "succès"),
    ],
)
def test_other_languages_are_detected(encoding, header, no, yes):
    lines = [header, *[f"{i},{(no, yes)[i % 2]}" for i in range(30)]]
    assert read("\n".join(lines).encode(encoding)) == [line.split(",") for line in lines]


WORDS = {"cp949": "합격", "cp932": "合格", "gb18030": "及格", "big5": "及格", "cp1250": "úspěch"}
WORDS |= {"cp1251": "зачёт", "cp1253": "επιτυχία", "cp1254": "başarı"}


@pytest.mark.parametrize("encoding", ENCODINGS)
def test_each_encoding_on_offer_can_be_named(encoding):
    word = WORDS.get(encoding, "réussi")
    assert read(f"x,{word}\n1,0".encode(encoding), encoding=encoding)[0] == ["x", word]


def test_text_far_down_a_file_counts_for_its_encoding():
    assert read_table(b"a,b\n" + b"123456,0\n" * 30_000 + "1,é".encode()).row(-1) == ["1", "é"]


def test_an_encoding_can_be_named():
    assert read("часы,y\n1,0".encode("cp1251"), encoding="cp1251")[0] == ["часы", "y"]
    assert read(CSV.encode("utf-8-sig"), encoding="utf-8")[0] == NAMES
    for name in ["utf-8", "klingon", "hex"]:
        assert refusal(b"\xff,b", encoding=name) == ("wrong_encoding", {"encoding": name})


@pytest.mark.parametrize(
    ("text", "names", "n_rows"),
    [
        (BODY, "x1,x2,y", 4),
        ("Results\n5,,1\n" + BODY, "x1,x2,y", 5),
        ("n/a,n/a,1\n" + BODY, "x1,x2,y", 5),
        ("2.5x,4,0\n" + BODY, "x1,x2,y", 5),
        ("0,2.5\n1,4\n1,7\n0,9\n", "y,x1", 4),
        ("Kim,2,fail\nLee,5,pass\nOh,7,pass\n", "x1,x2,y", 3),
        ("a,a,a 2\n" + BODY, "a,a 3,a 2", 4),
        ("a,,b\n" + BODY, "a,x2,b", 4),
        ('"study\nhours",b,c\n' + BODY, "study hours,b,c", 4),
        ("2023,2024,passed\n" + BODY, "2023,2024,passed", 4),
        ("1,2,passed\n" + BODY, "1,2,passed", 4),
        (",a,y\n0,5,1\n1,7,0\n", "index,a,y", 2),
        (",y\n0,1\n1,0\n", "index,y", 2),
        ('"a" "y"\n"1" 5 1\n"2" 7 0\n', "index,a,y", 2),
        ("     a  y\n0  5.5  1\n1  7.0  0\n", "index,a,y", 2),
        ("24h,48h,alive\n" + BODY, "24h,48h,alive", 4),
        ("p,x,s\ne,x,s\ne,b,y\np,x,y\n", "x1,x2,y", 4),
        ("Maths,spring,room B\n" + CSV, HEADER.strip(), 4),
        ("a;y\n1;0;late\n1;1;ill\n", "a,y,x3", 2),
        ("smokes,ill\nyes,no\nno,no\n", "smokes,ill", 2),
        ("Class,3A\nhours,y\n1,0\n2,1\n", "hours,y", 2),
        (HEADER + "absent,absent,fail\n2,3,pass\n4,5,fail\n", HEADER.strip(), 3),
        (HEADER + "5,,\n" + BODY, HEADER.strip(), 5),
        (HEADER + "1,2\n", HEADER.strip(), 1),
        (HEADER, HEADER.strip(), 0),
        ("name,hours,y\nKim,2,0\nMax,5,1\nLee,,\n", "name,hours,y", 3),
    ],
)
def test_names_and_rows(text, names, n_rows):
    header, *rows = read(text)
    assert (",".join(header), len(rows)) == (names, n_rows)


def test_short_rows_are_filled_and_side_notes_kept():
    assert read(CSV + "3,4\n5,6,1,was ill\n")[-2:] == [
        ["3", "4", "", ""],
        ["5", "6", "1", "was ill"],
    ]


def test_a_row_shifted_by_a_decimal_comma_is_named():
    assert refusal(f"{CSV}6,1,0,1\n".encode()) == (
        "row_too_long",
        {"line": 6, "count": 1, "columns": 3},
    )


def test_an_unclosed_quote_is_named():
    assert refusal(f'{HEADER}"1,2,0\n{BODY}'.encode()) == ("broken_quotes", {"line": 2})


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "no_table"),
        (b",,\n \n", "no_table"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(500), "unreadable_file"),
        (b"%PDF-1.7\n", "unreadable_file"),
        (b"PK\x03\x04 cut short", "unreadable_file"),
        (b"1" * (LIMITS["bytes"] + 1), "too_many_bytes"),
        (b"a,b\n" + b"1,0\n" * 100_001, "too_many_rows"),
        (b"1,0\n" * 1_000_000, "too_many_rows"),
        (b"a,b\n1," + b"x" * 140_000, "cell_too_long"),
        (b"x" * LIMITS["bytes"], "cell_too_long"),
        (b"1," * (LIMITS["bytes"] // 2), "too_many_columns"),
        (b'a,b\n"' + b"1,0\n" * 50_000, "broken_quotes"),
        (b"study hours passed\n2 0\n5 1\n", "header_too_long"),
        (b"1," * 201, "too_many_columns"),
        (CSV.encode() * 50 + b"1," * 100_000, "too_many_columns"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_refusals(data, cause):
    assert refusal(data)[0] == cause


def test_the_largest_tables_are_read():
    assert read_table(b"Title\na,b\n" + b"1,0\n" * 100_000 + b"Total,0\n").n_rows == 100_000
    assert len(read_table(b"1," * 200).names) == 200


def test_paths(tmp_path):
    path = tmp_path / "marks.csv"
    assert refusal(path) == ("cannot_open_file", {"path": str(path)})
    path.write_text(CSV)
    assert read_table(path) == read_table(str(path)) == read_table(CSV.encode())
    assert sheet_names(CSV.encode()) == ()


PIECES = [*',;\t |"\n\n\r-.01259', "a", "합", "yes", "n/a", "Total", "sep=", "\ufeff", "1e308", "²"]
TABLE_LIKE = st.lists(st.sampled_from(PIECES), max_size=40).map(lambda p: "".join(p).encode())


@settings(deadline=None, max_examples=200)
@given(st.binary() | TABLE_LIKE)
def test_any_bytes_give_a_table_or_an_input_error(data):
    try:
        table = read_table(data)
        readings = guess_readings(table)
        inputs, outcome = guess_columns(table, readings)
    except InputError:
        return
    classes = guess_classes(table, outcome, readings)
    assert len(make_dataset(table, inputs, outcome, readings, classes).y) <= table.n_rows
