"""The Gradient page, as it reads on the screen."""

import re

import numpy as np
import pytest
from scipy.special import expit

from logreg_core import gradient, loss
from logreg_ui.analysis.analysis import Analysis
from logreg_ui.analysis.hill import OUTCOMES, hill_of
from logreg_ui.analysis.slopes import Place
from logreg_ui.analysis.squares import as_hours, cut_offs, squared_error_fate, with_outlier
from logreg_ui.figures.losses import losses_figure
from logreg_ui.teaching.arithmetic import in_numbers
from logreg_ui.work.schema import Holdout
from tests.pages.visitor import Visitor
from tests.works import example, work_of


def at(work, **view):
    visitor = Visitor(work, "gradient")
    visitor.workspace.look(**view)
    return visitor.run()


def value(written):
    return float(written.replace("−", "-"))


def bold(text):
    return [value(each) for each in re.findall(r"= \*\*(.+?)\*\*", text)]


def check_sums(lines):
    """Work out each side of a line that is all numbers. Gives how many there were."""
    checked = 0
    for line in lines:
        for side in line.split(" = ")[1:-1]:
            if re.fullmatch(r"[-\d.e−+×/() ]+", side) and "**" in line:
                worked = eval(side.replace("−", "-").replace("×", "*"))
                assert worked == pytest.approx(bold(line)[-1], rel=5e-3, abs=2e-4), line
                checked += 1
    return checked


# The hill


def test_the_page_opens_on_the_hill_and_a_step_is_the_runs_own():
    visitor = Visitor(example("seven"), "gradient")
    [hill] = visitor.figures
    assert (hill.scene, hill.value[hill.ball]) == ("hill", 0)
    assert (hill.loss[hill.ball], hill.slope[hill.ball]) == pytest.approx((np.log(2), -16 / 7))
    assert visitor.drag("hill", "step").workspace.view.ball == pytest.approx(1.6 / 7)
    [moved] = visitor.figures
    assert moved.panels[0].x == hill.panels[0].x
    assert visitor.drag("hill", "rate", text="1/4").work.settings.rate == 0.25


@pytest.mark.parametrize("which", [0, 2])
@pytest.mark.parametrize("rate", [0.001, 0.05, 30])
def test_the_hill_is_the_loss_that_is_trained_and_its_sentences_hold(which, rate):
    analysis = Analysis(example("nine_two_fail", l2=0.2, rate=rate, start=(0.2, 0.4, -5.0)))
    X, y, _ = analysis.training
    stops = hill_of(Place.at(analysis, 0), which, None).stops
    assert stops.slope[0] < 0 < stops.slope[-1]

    def by_formula(place):
        *weights, bias = np.where(np.arange(3) == which, place, [0.2, 0.4, -5])
        return loss(X, y, weights, bias, 0.2), gradient(X, y, weights, bias, 0.2)[which]

    for place, height, slope, landing, after, outcome in list(zip(*stops, strict=True))[::20]:
        assert (height, slope) == pytest.approx(by_formula(place))
        new_height, new_slope = by_formula(place - rate * slope)
        assert (landing, after) == pytest.approx((place - rate * slope, new_height))
        expected = "up" if new_height > height else "across" if new_slope * slope < 0 else "down"
        assert OUTCOMES[outcome] == expected or abs(new_height - height) < 1e-6 * height


@pytest.mark.parametrize(
    "work",
    [
        example("seven", rate=1e300, l2=1),
        work_of([(0, 0), (0, 1), (0, 1), (1, 1)]),
        work_of([(5, 0), (5, 1)]),
        work_of([(1e300, 0), (-1e300, 1), (3, 1)]),
    ],
)
def test_the_ball_stays_on_the_axis_whatever_the_table(work):
    visitor = Visitor(work, "gradient")
    for _ in range(3):
        [hill] = visitor.drag("hill", "step").figures
        low, high = hill.panels[0].x.range
        assert low <= hill.value[hill.ball] <= high and low < high
        visitor.check_numbers()


# Every topic tells the same numbers


def test_the_penalty_is_in_every_topic():
    work = example("surprise", l2=1 / 7, epochs=3_000)
    analysis = Analysis(work)
    lines = in_numbers(Place.at(analysis, 2_000))
    assert bold(lines["loss"][0]) == [0.3797]
    assert bold(lines["result"][0]) == pytest.approx([-0.00011], abs=1e-5)
    assert bold(at(work, topic="step", epoch=2_000).screen)[0] == pytest.approx(-0.00011, abs=1e-5)
    near = losses_figure(analysis, analysis.run(), 2_000).near
    assert (near.loss[20], near.mean[20]) == pytest.approx((0.3797, 0.3596), abs=1e-4)


def test_a_runaway_penalty_leaves_the_mean_and_the_next_step_true():
    analysis = Analysis(example("nine", rate=1e6, l2=1))
    (X, y, _), run = analysis.training, analysis.run()
    mean = losses_figure(analysis, run, None).near.mean[-1]
    assert mean == pytest.approx(loss(X, y, run.weights[-1], run.bias[-1]))
    _, stops, ball = hill_of(Place.at(analysis, None), 0, None)
    assert stops.landing[ball] == pytest.approx(stops.value[ball] - 1e6 * stops.slope[ball])
    assert OUTCOMES[stops.outcome[ball]] == "up"


@pytest.mark.parametrize("name", ["seven", "nine", "penguins"])
@pytest.mark.parametrize("settings", [{}, {"l2": 0.3, "standardize": True}])
def test_the_derivations_sums_add_up(name, settings):
    lines = in_numbers(Place.at(Analysis(example(name, epochs=20, **settings)), 3))
    assert check_sums(line for step in lines.values() for line in step) >= 6
    [z, p] = map(bold, lines["model"])
    assert p == pytest.approx(expit(z), rel=2e-3)


def test_the_derivation_goes_a_step_at_a_time_and_names_every_input():
    visitor = at(example("nine"), topic="derivation")
    assert "z = w_1 x_1 + w_2 x_2 + b" in visitor.app.latex[0].value
    assert "product" in visitor.click("derivation.next").app.latex[0].value
    assert bold(visitor.screen) == pytest.approx([0.5**9], rel=1e-3)
    for _ in range(9):
        visitor.click("derivation.next")
    assert visitor.find("button", "derivation.next").disabled


def test_held_out_rows_take_no_part():
    rows = [(2, 0), (4, 1), (6, 0), (8, 1), (10, 1), (3, 0), (9, 1), (5, 0)] * 2
    split = work_of([*rows, (900, 0), (800, 0), (-700, 1), (-600, 1)], standardize=True)
    split = split.but(holdout=Holdout(kind="last", share=0.2))
    held, alone = Analysis(split), Analysis(work_of(rows, standardize=True))
    assert len(held.training.y) == 16
    assert in_numbers(Place.at(held, 5)) == in_numbers(Place.at(alone, 5))
    assert np.allclose(as_hours(held).x, as_hours(alone).x)
    assert np.allclose(*(losses_figure(each, each.run(), 0).design for each in (held, alone)))
    assert np.allclose(*(hill_of(Place.at(each, 5), 0, None).stops for each in (held, alone)))
    assert at(split, topic="step").tables == at(alone.work, topic="step").tables


def test_both_ways_to_the_slope_agree():
    [table] = at(example("seven"), topic="check", epoch=1).tables
    x = np.arange(2, 16, 2)
    error = (x > 7) - expit(1.6 / 7 * x + 0.05 / 7)
    slope = [-np.mean(x * error), -np.mean(error)]
    _, formula, differences, _ = table.values()
    assert [*map(value, formula)] == pytest.approx(slope, abs=1e-9)
    assert [*map(value, differences)] == pytest.approx(slope, abs=1e-6) and formula != differences


# Least squares


def test_squared_error_is_said_to_stall_only_where_it_does():
    fates = [squared_error_fate(Analysis(example(name))) for name in ("seven", "penguins")]
    assert fates == ["stalls", "recovers"]


def test_a_far_row_moves_the_lines_cut_off_but_not_the_sigmoids():
    analysis = Analysis(example("seven"))
    hours, models = as_hours(analysis), with_outlier(analysis)
    assert hours.x == pytest.approx(range(2, 16, 2))
    for extra, pair in (([], models[0]), ([60], models[-1])):
        a, b = np.polyfit([*hours.x, *extra], [*hours.y, *[1] * len(extra)], 1)
        assert cut_offs(hours, *pair) == pytest.approx([(0.5 - b) / a, 7])


def test_a_table_of_labels_borrows_the_seven_students():
    visitor = at(example("berkeley"), topic="squares")
    assert visitor.says("squares.no_numbers") in visitor.markdown


# One step


def test_the_first_step_of_the_seven_students():
    visitor = at(example("seven"), topic="step")
    assert bold(visitor.screen) == [-2.28571, -0.0714286, 0.228571, 0.00714286]
    assert "0.693 → 0.594" in visitor.screen
    [table] = visitor.tables
    assert table["p"][1:] == ["0.500"] * 7
    assert table["x(y − p)"] == ["2.28571", *(f"{n}.000" for n in ("−1", "−2", "−3", 4, 5, 6, 7))]


@pytest.mark.parametrize(
    "settings",
    [
        {"standardize": True, "l2": 0.3, "start": "random"},
        {"gradient": "numerical"},
        {"method": "momentum", "gradient": "numerical"},
        {"method": "adam", "standardize": True},
        {"method": "newton", "l2": 0.1},
    ],
    ids=str,
)
def test_the_worked_step_is_the_runs_own(settings):
    analysis = Analysis(example("nine_two_fail", epochs=50, **settings))
    X, y, states = analysis.data.X, analysis.data.y, analysis.run().parameters[2:4]
    if settings.get("standardize"):
        weights, bias = states[:, :-1], states[:, -1]
        states = np.column_stack([weights * X.std(axis=0), bias + weights @ X.mean(axis=0)])
        X = (X - X.mean(axis=0)) / X.std(axis=0)
    old, new = states
    slope = gradient(X, y, old[:-1], old[-1], settings.get("l2", 0))

    visitor = at(analysis.work, topic="step", epoch=2)
    if "method" in settings:
        names, *columns = visitor.tables[1].values()
        rows = np.array([[*map(value, column)] for column in columns]).T
        shown = [rows[[name.startswith("g =") for name in names].index(True)], rows[-1]]
    else:
        shown = np.reshape(bold(visitor.screen), (2, -1))
        assert check_sums(visitor.screen.split("\n")) >= 5
    assert np.allclose(shown, [slope, new], rtol=1e-5)


def test_the_worked_step_follows_the_batches():
    work = example("seven", batch=3, shuffle=False, epochs=5)
    visitor = at(work, topic="step")
    for rows in (["1", "2", "3"], ["4", "5", "6"], ["7"]):
        assert visitor.tables[0]["#"][1:] == rows
        *_, a, b = bold(visitor.screen)
        visitor.click("step.next_batch")
    assert [a, b] == pytest.approx(Analysis(work).run().parameters[1], rel=1e-5)
    assert (visitor.workspace.view.epoch, visitor.workspace.view.batch) == (1, 0)
    assert visitor.type("step.batch", "4", batches=3).workspace.problem.cause == "no_such_batch"


def test_counted_rows_stand_once_with_their_labels():
    table, _ = at(example("berkeley", epochs=5), topic="step").tables
    columns = {heading.strip(): cells[1:] for heading, cells in table.items()}
    counts = [int(count) for count in columns["Cases"]]
    assert (len(counts), sum(counts), set(columns["Department"])) == (24, 4_526, set("ABCDEF"))
    mean = np.average([*map(value, columns["y − p"])], weights=counts)
    assert mean == pytest.approx(value(table["y − p"][0]), abs=1e-3)


def test_the_last_epoch_has_no_step():
    visitor = at(example("seven"), topic="step").type("player.epoch", "2000")
    assert visitor.says("step.ended") in visitor.markdown
    assert visitor.type("player.epoch", "2001").workspace.problem.cause == "past_the_end"
