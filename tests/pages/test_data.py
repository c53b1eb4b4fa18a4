"""The Data page's picture and examples, and Home's class."""

import random
import re

import numpy as np
import pytest

from logreg_core import InputError
from logreg_core.reading.decisions import Classes, Reading
from logreg_ui.analysis.analysis import Analysis
from logreg_ui.analysis.point_edits import PointEdits, axes_of, can_follow, tools
from logreg_ui.analysis.slices import slice_of
from logreg_ui.language.texts import CATALOGUES
from logreg_ui.session.sheet import table_id
from logreg_ui.widgets.home import CLASS
from logreg_ui.work.examples import EXAMPLES
from logreg_ui.work.schema import Holdout
from logreg_ui.work.view import View
from tests.pages.grid import Grid
from tests.pages.visitor import Visitor
from tests.works import example, rows_of, simulated, work_of

SEVEN = example("seven", epochs=50)
PENGUINS = EXAMPLES["penguins"]


def edits_of(work, view=None):
    analysis = Analysis(work)
    return PointEdits(analysis, axes_of(slice_of(analysis, view or View())))


def point(row, *values, label):
    return {"row": row, "values": list(values), "label": label}


def on_picture(visitor, name, key="points", **details):
    return visitor.drag(key, name, **{"table": table_id(visitor.workspace), **details})


def test_edits_on_the_picture_are_written_as_the_table_is():
    work = work_of([("1,5", "2 kg", "fail"), ("2,5", "3 kg", "pass")])
    edits, second = edits_of(work), point(1, 2.5, 3, label=1)
    assert edits.add([3.25, 4], 0).table.row(2) == ["3,25", "4 kg", "fail"]
    assert edits.move(second, [-4, 0.5]).table.row(1) == ["-4", "0,5 kg", "pass"]
    assert edits.flip(second).table.row(1) == ["2,5", "3 kg", "fail"]
    assert rows_of(edits.remove(second).table) == [["1,5", "2 kg", "fail"]]


def test_a_point_is_found_by_its_values_when_its_row_has_moved():
    edits = edits_of(work_of([(1, 0), (2, 0), (2, 0), (3, 1)]))
    assert edits.flip(point(0, 3, label=1)).table.column(1) == ["0"] * 4
    assert edits.flip(point(2, 2, label=0)).table.column(1) == ["0", "0", "1", "1"]
    with pytest.raises(InputError, match="point is gone"):
        edits.remove(point(0, 9, label=0))


@pytest.mark.parametrize("value", [1.234, -12.345, 0.125, 1e-7, 1.5e20, 1700000001000])
@pytest.mark.parametrize(
    "reading", [Reading(), Reading(decimal="comma"), Reading(unit="%", fractions=True)]
)
def test_a_placed_point_reads_back_where_it_was_put(value, reading):
    work = SEVEN.but(readings=(reading, SEVEN.readings[1]))
    data = Analysis(edits_of(work).add([value], 0)).data
    assert (data.X[-1, 0], data.y[-1], len(data.skipped)) == (value, 0, 0)


@pytest.mark.parametrize("only", [None, "0", "1", "2", "pass", "fail", "cat"])
@pytest.mark.parametrize("label", [0, 1])
def test_a_point_joins_the_class_asked_for_when_a_class_is_missing(only, label):
    work = work_of([(1, only)] if only else [], ["x", "y"])
    after = Analysis(edits_of(work).add([5], label).settled()).data
    assert after.y.tolist() == [*Analysis(work).data.y, label]


@pytest.mark.parametrize(
    ("work", "expected"),
    [
        (PENGUINS, "move add flip remove"),
        (PENGUINS.with_columns((2, 3, 4), 5), "move flip remove"),
        (PENGUINS.with_columns((0, 4), 5), "move flip remove"),
        (PENGUINS.with_columns((2, 3), 4, Classes(cutoff=4000)), "move remove"),
        (
            PENGUINS.with_columns((2,), 0, Classes(("Gentoo",), ("Adelie", "Chinstrap"))),
            "move remove",
        ),
        (PENGUINS.with_columns((0,), 5), ""),
        (EXAMPLES["berkeley"], ""),
        (simulated(2_001), ""),
    ],
    ids=["plain", "held", "groups", "scores", "three labels", "category", "counts", "sample"],
)
def test_an_edit_that_would_invent_a_cell_is_not_offered(work, expected):
    analysis = Analysis(work)
    assert tools(analysis, slice_of(analysis, View())) == expected.split()


@pytest.mark.parametrize(
    "work",
    [
        example("nine", epochs=300),
        EXAMPLES["nine"],
        EXAMPLES["nine_two_fail"],
        simulated(40).but(result="best", degree=2, holdout=Holdout(kind="random")),
        PENGUINS.with_columns((0, 2, 3, 4), 5),
    ],
    ids=["descent", "long descent", "longer", "curved and held out", "categories"],
)
def test_the_model_during_a_drag_is_the_model_after_it(work):
    edits, analysis = edits_of(work), Analysis(work)
    case = analysis.training.cases[0]
    values = [analysis.values(position)[case] for position in edits.axes]
    first = point(0, *values, label=analysis.data.y[case])
    to = [1.4 * value + 5 for value in values]
    after = Analysis(edits.move(first, to)).model.parameters
    assert can_follow(analysis)
    assert edits.model_if_moved(first, to) == pytest.approx(after, rel=0.01)
    assert after != pytest.approx(analysis.model.parameters, rel=0.02)


def test_a_drag_saves_nothing_until_it_ends_and_is_one_step():
    visitor = Visitor(SEVEN, "data")
    for x in (5, 7, 9):
        on_picture(visitor, "follow", point=point(1, 4, label=0), values=[x])
    assert visitor.work == SEVEN
    assert on_picture(visitor, "move", point=point(1, 4, label=0), values=[9]).rows[1][0] == "9"
    assert visitor.click("data.undo").work == SEVEN
    on_picture(visitor, "add", values=[5], label=1, table="another")
    assert (visitor.work, visitor.workspace.problem.cause) == (SEVEN, "table_was_replaced")


def test_the_axes_stay_through_edits_on_an_empty_picture():
    visitor = Visitor(work_of([], ["x", "u", "y"]), "data")

    def axes():
        [panel] = visitor.figures[-1].panels
        return panel.x.range, panel.y.range

    empty = axes()
    for place, label in (([3, 4], 1), ([5, 5], 0), ([4, 6], 1)):
        on_picture(visitor, "add", values=place, label=label)
        assert axes() == empty
    visitor.click("data.undo")
    assert (axes(), len(visitor.rows)) == (empty, 2)
    Grid(visitor).type(0, 0, "300")
    assert axes()[0][1] > 300


def test_random_edits_from_the_grid_and_the_picture_are_all_kept_and_undone():
    rng, visitor = random.Random(1), Visitor(SEVEN, "data")
    grid, history = Grid(visitor), [rows_of(SEVEN.table)]
    for step in range(50):
        rows, x = [list(row) for row in history[-1]], 100 + step
        row = rng.randrange(len(rows))
        match rng.choice(["type", "add", "remove", "point", "undo"]):
            case "type":
                rows[row][0] = rng.choice([f"{x}.5", f"x{x}"])
                grid.type(row, 0, rows[row][0])
            case "add":
                rows.append([str(x), "1"])
                grid.add(x, 1)
            case "remove" if len(rows) > 4:
                del rows[row]
                grid.remove(row)
            case "point":
                rows.append([str(x), "0"])
                on_picture(visitor, "add", values=[x], label=0)
            case "undo" if len(history) > 1:
                history.pop()
                rows = history.pop()
                grid.send("undo")
            case _:
                continue
        history.append(rows)
        assert visitor.rows == grid.shown["cells"] == rows


def test_the_gallery_opens_every_example_and_the_recipes_give_what_it_says():
    visitor = Visitor(SEVEN, "data")
    visitor.opened.add("examples")
    cards = {button.key for button in visitor.run().app.button}
    assert {f"card-{name}" for name in EXAMPLES} <= cards
    visitor.app.button("card-challenger").click()
    assert visitor.run().work == EXAMPLES["challenger"]

    for name in ("nine_classic", "seven_classic"):
        work = EXAMPLES[name]
        first_two = Analysis(work).model.parameters[:2].round(2)
        for catalogue in CATALOGUES.values():
            line = catalogue["gallery"][name].replace(",", "").replace("−", "-")
            said = set(map(float, re.findall(r"-?\d+(?:\.\d+)?", line)))
            assert said == {*first_two, work.settings.rate, work.settings.epochs}


def test_home_learns_a_class_of_its_own():
    mine = work_of([(1, 0), (2, 1), (3, 0)])
    visitor = Visitor(mine, "home")
    [figure] = visitor.figures
    analysis = Analysis(CLASS)
    right = [
        np.mean((analysis.training.probabilities(parameters) > 0.5) == analysis.data.y)
        for parameters in analysis.run().parameters[figure.opening.epochs[[0, -1]]]
    ]
    assert right[0] < 0.7 and right[1] == 1
    assert np.array_equal(figure.opening.coefficients[-1], figure.coefficients)

    on_picture(visitor, "add", "class", values=[11, 9], label=0)
    assert len(visitor.figures[-1].points.x) == len(figure.points.x) + 1
    assert (visitor.work, visitor.workspace.past) == (mine, [])
