import csv
import io
import re
from dataclasses import replace
from xml.etree import ElementTree as Xml

import numpy as np
import pytest
import statsmodels.api as sm
from scipy.special import logit

from logreg_core.numerics import firth_search
from logreg_ui.analysis import calculator
from logreg_ui.analysis.analysis import Analysis
from logreg_ui.analysis.odds_ratios import comparisons
from logreg_ui.analysis.report import Report
from logreg_ui.analysis.report_tables import tables
from logreg_ui.analysis.report_words import cautions, ratio_text, sentences
from logreg_ui.analysis.slices import held_values
from logreg_ui.exports.report_data import predictions_csv
from logreg_ui.exports.report_html import report_html
from logreg_ui.figures.forest import forest
from logreg_ui.language.texts import plain
from logreg_ui.work.schema import Holdout
from logreg_ui.work.view import View
from tests.pages.reports import LABELS, NAMES, WORKS, mixed, with_settings
from tests.pages.visitor import Visitor
from tests.works import example, work_of


def report_of(work):
    return Report(Analysis(work))


def said(work):
    report = report_of(work)
    return sentences(report, comparisons(report, View()), plain)


def opened(work, code="en"):
    return Visitor(work, "report", code).open_everything()


def rows_in(file):
    return list(csv.DictReader(io.StringIO(file.decode("utf-8-sig"), newline="")))


@pytest.mark.parametrize(
    ("name", "result", "differs"),
    [("nine", "best", True), ("surprise", "descent", True), ("surprise", "best", False)],
)
def test_predictions_say_when_other_pages_use_another_model(name, result, differs):
    visitor = opened(example(name).but(result=result))
    captions = [caption.value for caption in visitor.app.caption]
    assert (visitor.says("export.other_model") in captions) == differs


def test_berkeley_has_the_answers_of_r():
    visitor = opened(example("berkeley"))
    assert re.search(r"`male`.*`female`.* 0\.90 times.*other way: 1\.84", visitor.screen)
    weights, tests, whole = visitor.tables
    male = [cells[0] for cells in weights.values()]
    assert male[:6] == ["Gender = male", "−0.0998701", "0.0808465", "−1.235", "0.2167", "0.9050"]
    assert list(zip(*tests.values(), strict=True)) == [
        ("Gender", "1.5312", "1", "0.2159"),
        ("Department", "763.4027", "5", "< 0.0001"),
    ]
    assert [cell for [cell] in whole.values()][:5] == [
        *("4,526", "0"),
        *("5187.488", "6044.341", "5201.488"),
    ]


def test_a_step_rescales_the_ratio_and_is_kept_in_the_view():
    visitor = opened(example("penguins").with_columns((2, 4, 0), 5))
    assert re.search(rf"higher by 1000,.* {np.exp(6.32037):.0f} times", visitor.screen)
    assert visitor.tables[1]["χ²"][2] == "3.3137"
    visitor.type("report.step_of", "100", name="Body mass (g)")
    assert re.search(r"higher by 100,.* 1\.88 times", visitor.screen)
    visitor.type("report.step_of", "0", name="Body mass (g)")
    assert visitor.warnings and visitor.workspace.view.steps == ((1, 100),)
    visitor.type("report.step_of", "1e308", name="Bill depth (mm)").check_numbers()


@pytest.mark.parametrize("name", WORKS)
def test_every_kind_of_model_shows_only_what_it_has(name):
    visitor, report = opened(WORKS[name], "ko" if len(name) % 2 else "en"), report_of(WORKS[name])
    visitor.check_numbers()
    assert ("p" in visitor.tables[0]) == (len(visitor.tables) == 3) == (report.kind == "exact")
    assert all(build() for build in visitor.files.values())
    assert {"report.html", "predictions.csv", "report_data.csv", "report.R"} <= set(visitor.files)


@pytest.mark.parametrize(
    "work",
    [
        WORKS["curved"],
        WORKS["penalised"],
        WORKS["quasi"],
        WORKS["hostile"],
        with_settings(mixed(), standardize=True).but(degree=2, dropped=((1, 1), (0, 2))),
        mixed().but(degree=2, dropped=((1, 0), (0, 1), (2, 0), (0, 2))),
    ],
)
def test_each_ratio_is_that_of_the_two_cases_that_it_names(work):
    report = report_of(work)
    typical = held_values(report.analysis, View())
    found = comparisons(report, View(steps=((3, 250),)))
    assert {each.position for each in found} == set(typical)
    for each in found:
        start, to = (
            logit(calculator.predicted(report, typical | {each.position: x}).values[0])
            for x in (each.start, each.to)
        )
        assert each.adjusted.log == pytest.approx(to - start, abs=1e-7)


def test_alone_is_a_fit_to_that_input_and_the_training_rows_only():
    report = report_of(mixed().but(holdout=Holdout(kind="last")))
    X, y = report.analysis.data.X[:120], report.analysis.data.y[:120]
    for each in comparisons(report, View()):
        span = report.analysis.data.inputs[each.position].span
        alone = sm.Logit(y, sm.add_constant(X[:, span])).fit(disp=False)
        row, step = (1, each.to) if each.shape == "step" else (int(each.to), 1)
        assert each.alone.ends == pytest.approx(alone.conf_int()[row] * step, abs=1e-6)


def test_two_valued_numbers_are_compared_and_never_stepped():
    rows = [(0, 1, 0), (0, 2, 1), (1, 1, 1), (1, 2, 0), (1, 1, 0), (0, 1, 1), (1, 2, 1)]
    smokes, sex = said(work_of(rows, ["smokes", "sex", "ill"]))
    assert "smokes is 1 rather than 0" in smokes and "sex is 2 rather than 1" in sex


def test_inputs_without_a_ratio_say_why():
    *_, months, fee, wing = said(WORKS["redundant"])
    assert months == plain("ratio.redundant", name="months")
    assert fee == plain("ratio.constant", name="fee")
    assert wing == plain("ratio.partly_redundant", name="wing")
    without_mass = mixed().but(degree=2, dropped=((0, 1), (1, 1), (0, 2)))
    assert said(without_mass)[3] == plain("ratio.switched_off", name="mass")


def test_cautions_name_the_separating_inputs_and_the_rarer_class():
    separated, scarce = cautions(report_of(example("nine")), plain)
    assert "Study hours" in separated and "Review hours" not in separated
    assert scarce == plain("report.scarce", count=4, label="Passed = 0", needed=20)
    assert cautions(report_of(WORKS["quasi"]), plain)[0].startswith(
        plain("report.quasi", names="rare")
    )
    assert cautions(report_of(example("berkeley")), plain) == []


def test_a_fit_that_did_not_converge_gives_way_to_firths():
    report = report_of(example("surprise"))
    vars(report.analysis)["best"] = replace(report.analysis.best, converged=False)
    assert report.kind == "firth"
    assert cautions(report, plain)[0].startswith(plain("report.not_found"))


@pytest.mark.parametrize("l2", [0, 0.1])
def test_the_table_speaks_of_intervals_only_if_it_has_them(l2):
    table = tables(report_of(example("surprise", l2=l2)), plain)[0]
    assert (plain("summary.intervals") in table.note) == (plain("summary.wald") in table.columns)


@pytest.mark.parametrize("name", ["berkeley", "surprise"])
def test_only_counted_rows_explain_their_deviance(name):
    note = tables(report_of(example(name)), plain)[-1].note
    assert (plain("summary.by_case") in note) == (name == "berkeley")


def test_removing_the_penalty_brings_the_tests_back():
    visitor = opened(example("surprise", l2=0.1))
    assert list(visitor.tables[0]) == ["Term", "Estimate", "Odds ratio"]
    assert visitor.click("report.no_penalty").tables[0]["p"] == ["0.1568", "0.1903"]


def test_the_calculator_answers_and_warns_of_extrapolation():
    visitor, warning = opened(example("challenger")), "this far in"
    assert warning not in visitor.screen
    [field] = [each for each in visitor.app.text_input if each.label.startswith("`Temp")]
    field.set_value("31")
    screen = visitor.run().screen
    assert warning in screen and ": > 0.999" in screen and "0.482 to > 0.999" in screen


@pytest.mark.parametrize(("seconds", "has_table"), [(0.01, True), (0.001, False)])
def test_a_table_too_large_for_firth_still_names_its_cause(seconds, has_table, monkeypatch):
    monkeypatch.setattr(firth_search, "SECONDS", seconds)
    visitor = opened(work_of([(x * seconds, x % 3, int(x > 4)) for x in range(10)]))
    assert "by `x`" in visitor.screen
    assert [plain("summary.wald") in table for table in visitor.tables[:1]] == [True] * has_table


@pytest.mark.parametrize("unit", [1e-300, 1e-9, 1e300])
def test_any_unit_gives_finite_words_and_a_plot(unit):
    work = work_of([(x * unit, 5, y) for x, y in enumerate([0, 0, 1, 0, 1, 1, 1])])
    opened(work).check_numbers()
    plot = forest(Analysis(work), comparisons(report_of(work), View()))
    assert plot.ticks[0] == "1" and 2 <= len(plot.ticks) <= 9


def test_a_ratio_is_never_rounded_to_one_or_overflows():
    logs = [0, 1e-5, -0.1, np.log(0.0366), np.log(123.4), 30, -1e4]
    expected = ["1.00", "1.00001", "0.90", "0.037", "123", "1.1e13", "exp(−10000)"]
    assert list(map(ratio_text, logs)) == expected


def test_the_file_is_small_and_complete_and_holds_only_text():
    html = report_html(report_of(WORKS["hostile"]), View())
    page = Xml.fromstring(html)
    known = "html head meta title style body h1 h2 p small section table tr th td"
    assert {node.tag for node in page.iter()} == {
        *known.split(),
        *["svg", "rect", "text", "path", "circle"],
    }
    assert not {"src", "href"} & {name for node in page.iter() for name in node.attrib}
    assert NAMES[1] in "".join(page.itertext()) and len(html) < 30_000
    assert len(page.findall(".//table")) == 3 and len(page.findall(".//circle")) == 7


def test_predictions_cover_every_row_and_say_what_it_was_used_for(monkeypatch):
    monkeypatch.setattr("logreg_ui.exports.report_data.ROWS_AT_ONCE", 7)
    work = mixed(NAMES, LABELS).but(degree=2, holdout=Holdout(kind="last"))
    work = work.but(table=work.table.with_cells({(0, 0): "", (1, 4): ""}))
    report = report_of(work)
    file = predictions_csv(report, 0.3)
    *_, roles, chances, classes = zip(*(row.values() for row in rows_in(file)), strict=True)
    assert roles == ("left out",) * 2 + ("training",) * 118 + ("held out",) * 40
    assert chances[0] == classes[0] == "" and 0 < float(chances[1]) < 1
    expected = report.analysis.rows_at(np.arange(158)).probabilities(report.parameters)
    assert np.array(chances[2:], float) == pytest.approx(expected)
    assert (np.array(classes[2:], int) == (expected >= 0.3)).all()
    assert not re.search(r'(^|,)"?=', file.decode("utf-8-sig"), re.MULTILINE)


def test_a_counted_row_is_predicted_once():
    report = report_of(example("berkeley").but(holdout=Holdout(kind="random")))
    rows = rows_in(predictions_csv(report, 0.5))
    assert len(rows) == 24 and rows[0]["Used for"] == plain("export.both")
