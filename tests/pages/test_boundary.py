"""New rows, the inputs on show, and the surface."""

import numpy as np
import pytest
import statsmodels.formula.api as smf
from pandas import DataFrame, read_csv

from logreg_core.reading.table import Table
from logreg_ui.analysis.analysis import Analysis
from logreg_ui.analysis.predictions import predict_new_rows
from logreg_ui.figures.boundary import boundary_figure
from logreg_ui.figures.scatter import Scatter
from logreg_ui.figures.surface import surface_figure
from logreg_ui.work.examples import EXAMPLES
from logreg_ui.work.view import View
from tests.driver import ROOT
from tests.pages.grid import Grid
from tests.pages.visitor import Visitor
from tests.works import work_of

PENGUINS = EXAMPLES["penguins"].with_columns((2, 4, 0), 5)


@pytest.fixture(scope="module")
def oracle():
    table = read_csv(ROOT / "logreg_ui/work/data/penguins.csv").dropna()
    table["male"] = (table.sex == "male").astype(int)
    return smf.logit("male ~ bill_depth_mm + body_mass_g + species", table).fit(disp=False)


def penguins(depth, mass, species):
    return DataFrame({"bill_depth_mm": depth, "body_mass_g": mass, "species": species})


@pytest.mark.parametrize(
    ("column", "cell", "expected"),
    [
        (["2,5", "1.234"], "1.234", 1234),
        (["2,5", "3"], "1,234", 1.234),
        (["2.5", "3"], "1.234", 1.234),
        (["1,250,000", "3"], "50,000", 50_000),
        (["no tutor", "with tutor"], "WITH  Tutor", 1),
        (["no tutor", "with tutor"], "two tutors", "unknown_label"),
    ],
)
def test_a_new_row_is_read_as_its_column_is(column, cell, expected):
    work = work_of([(value, i % 2) for i, value in enumerate(column)])
    work = work.but(new_rows=Table.from_rows(work.table.names, [[cell, ""]]))
    predictions, skipped = predict_new_rows(Analysis(work), np.zeros(2))
    assert (skipped[0].cause if len(skipped) else predictions[0].values[0]) == expected


def test_new_rows_take_labels_and_flag_extrapolation(oracle):
    me = Visitor(PENGUINS, "boundary")
    grid = Grid(me, "new")
    grid.type(0, 2, "gentoo")
    grid.add(25, 3000, "Chinstrap")
    [results] = me.tables
    expected = oracle.predict(penguins([15, 25], [4500, 3000], ["Gentoo", "Chinstrap"]))
    assert [float(p) for p in results["p"]] == pytest.approx(expected, abs=6e-5)
    assert [name[:2] for name in results["#"]] == ["#1", "#3"]
    assert [bool(note) for note in results["Note"]] == [False, True]
    assert "#2" in me.screen, "the row with no species is explained"


def test_a_mistake_is_judged_on_all_of_a_rows_inputs(oracle):
    figure = boundary_figure(Analysis(PENGUINS), View(shown=(0,)))
    [points] = [mark for mark in figure.panels[0].marks if getattr(mark, "rows", None) is not None]
    assert points.z == pytest.approx(oracle.fittedvalues.to_numpy(), abs=1e-6)


def test_the_surface_follows_the_held_input(oracle):
    analysis = Analysis(PENGUINS)
    scatter = Scatter.of(analysis, View(held=((2, "Gentoo"),)))
    sheet = surface_figure(scatter, analysis.model.parameters, 0.5)["data"][0]
    expected = oracle.predict(penguins(sheet["x"], sheet["y"][20], "Gentoo"))
    assert sheet["z"][20] == pytest.approx(expected, abs=1e-6)


def test_the_picker_changes_the_picture_and_appears_only_when_needed():
    assert "slice" not in [each.key for each in Visitor(None, "boundary").app.get("popover")]
    me = Visitor(PENGUINS, "boundary").open_everything()
    assert me.figures[0].panels[0].slice.kind == "plane"
    me.set("selectbox", "slice.second", 2)
    [depth] = me.figures[0].panels
    assert [name for name, _ in depth.slice.groups] == ["Adelie", "Chinstrap", "Gentoo"]

    next(field for field in me.app.text_input if "Body mass" in field.label).set_value("9000")
    assert me.run().figures[0].panels[0].note == "Held at: Body mass (g) = 9000"
    assert me.figures[0].is_held_outside
