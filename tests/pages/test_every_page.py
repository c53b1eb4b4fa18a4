"""Every page, on every kind of table and run."""

import json

import pytest

from logreg_core.reading.reader import read_table
from logreg_ui.analysis.analysis import Analysis
from logreg_ui.language.texts import CATALOGUES
from logreg_ui.routes import PAGES
from logreg_ui.work.examples import EXAMPLES
from logreg_ui.work.schema import Holdout
from tests.driver import ROOT
from tests.pages.visitor import Visitor
from tests.works import example, rows_of, simulated, work_of

FITS = ROOT / "tests" / "cases" / "fits"
CLASSES = [0, 0, 1, 0, 1, 1]


def from_file(name, case):
    table = read_table(FITS / name)
    names = [*case["features"], case["outcome"]]
    rows = rows_of(table.select([table.names.index(name) for name in names]))
    return work_of(rows, names, rate=1, standardize=True)


def with_columns(*columns, **settings):
    return work_of(list(zip(*columns, CLASSES, strict=True)), **settings)


def with_pins(work, *changes):
    return work.but(pins=tuple(work.settings.but(**change) for change in changes))


HUGE = [f"{i}e300" for i in range(1, 7)]
AWKWARD = {
    name: from_file(name, case)
    for name, case in json.loads((FITS / "expected.json").read_text()).items()
    if name != "one_class.csv"
} | {
    "constant input": with_columns([3] * 6),
    "all zero": with_columns([0] * 6, [0] * 6),
    "1e300": with_columns(HUGE),
    "1e300 standardised": with_columns(HUGE, range(6), standardize=True),
    "1e-300": with_columns([f"{i}e-300" for i in range(1, 7)], standardize=True),
    "text input": with_columns(["m", "f", "m", "m", "f", "f"], range(6)),
    "two rows": work_of([(1, 0), (2, 1)]),
    "sampled": simulated(2_200, epochs=20).but(holdout=Holdout(kind="last")),
    "degree 6 in batches": simulated(60, standardize=True, batch=8, l2=1e-4, epochs=30).but(
        degree=6, dropped=[(1, 0)], holdout=Holdout(kind="random")
    ),
    "every kind of input": example("penguins", epochs=50)
    .with_columns((0, 1, 2, 4), 5)
    .but(degree=2, holdout=Holdout(kind="random")),
    "diverged": example("nine", rate=1e6, l2=1, epochs=500),
    "diverged at once": example("seven", rate=1e308),
    "momentum": example("surprise", method="momentum", epochs=300, start="random"),
    "adam": example("nine", method="adam", epochs=300, gradient="numerical", l2=0.1),
    "newton": example("nine", method="newton"),
    "four pins": with_pins(
        example("seven", epochs=300),
        {"rate": 1e308},
        {"method": "newton"},
        {"epochs": 1},
        {"start": (1, -7), "standardize": True},
    ),
}


@pytest.mark.parametrize("code", CATALOGUES)
@pytest.mark.parametrize("name", EXAMPLES)
def test_every_example(name, code):
    visitor = Visitor(EXAMPLES[name], code=code)
    for page in visitor.tour():
        visitor.check_numbers()
        assert visitor.app.title[0].value == visitor.says(f"{page}.title")
        assert not visitor.app.info and not visitor.warnings
        named = CATALOGUES[code]["example"][name] in visitor.screen
        assert named or page in ("home", "lessons")
    assert visitor.work == EXAMPLES[name]


@pytest.mark.parametrize("name", AWKWARD)
def test_awkward_tables_and_runs(name):
    visitor = Visitor(AWKWARD[name])
    visitor.workspace.look(epoch=None)
    for page in visitor.tour():
        visitor.check_numbers(allow_infinite=True)
        assert len(visitor.app.info) == (name == "two rows" and page == "curves")  # no folds
        assert set(visitor.warnings) <= {visitor.says("export.rounding")}


@pytest.mark.parametrize(
    ("rows", "cause"),
    [
        ([], "table_empty"),
        ([("", ""), ("soon", 1)], "table_empty"),
        ([(1, "a"), (2, "b"), (3, "c")], "table_no_classes"),
        ([(1, 1)], "table_one_row"),
        ([(1, 1), (2, 1), ("", 0)], "table_one_class"),
    ],
)
def test_too_little_data_gets_a_plain_message(rows, cause):
    visitor = Visitor(work_of(rows, ["x", "y"]))
    message = visitor.says(f"error.{cause}", label="y = 1", name="y")
    for page in list(PAGES)[1:-1]:
        visitor.go(page).open_everything().check_numbers()
        assert [info.value for info in visitor.app.info] == [message], page
    assert visitor.go("data").sent_to("table-grid")["rows"] == len(rows)


def test_the_four_new_students():
    visitor = Visitor(EXAMPLES["nine_classic"], "boundary")
    [table] = visitor.tables
    assert table["p"] == ["0.1285", "0.0010", "1.0000", "0.6352"]
    assert [verdict[-1] for verdict in table["Prediction"]] == list("0011")
    assert [bool(note) for note in table["Note"]] == [True, False, True, True]
    [table] = visitor.drag("boundary", "look", threshold=0.7).tables
    assert [verdict[-1] for verdict in table["Prediction"]] == list("0010")


def test_the_diverged_cases_do_diverge():
    for name in ("diverged", "diverged at once"):
        assert Analysis(AWKWARD[name]).run().status == "diverged"


@pytest.mark.parametrize("code", CATALOGUES)
def test_the_browser_chooses_the_language_and_switching_keeps_the_work(code):
    visitor = Visitor(page="data", code=f"{code}-XX").pick_example("seven")
    assert visitor.workspace.language == code
    for other in set(CATALOGUES) - {code}:
        assert (
            visitor.switch_language(other).app.title[0].value == CATALOGUES[other]["data"]["title"]
        )
        assert visitor.work == EXAMPLES["seven"]


def test_an_unknown_language_gets_english():
    assert Visitor(page="lessons", code="tlh").workspace.language == "en"
