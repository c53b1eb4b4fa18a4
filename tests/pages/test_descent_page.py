"""The Descent page's controls, and what its figure holds."""

import numpy as np
import pytest
from sklearn.metrics import log_loss

from logreg_ui.analysis.analysis import Analysis
from logreg_ui.analysis.race import runners_of
from logreg_ui.figures.descent import descent_figure
from logreg_ui.figures.loss_surface import loss_surface
from logreg_ui.figures.marks import Line
from logreg_ui.work.examples import EXAMPLES
from logreg_ui.work.view import View
from tests.pages.descents import ring, wide
from tests.pages.visitor import Visitor
from tests.works import example, work_of


def opened(work):
    return Visitor(work, "descent").open_everything()


def figure_of(work, **view):
    analysis = Analysis(work)
    runners = runners_of(analysis, [analysis.run(each) for each in analysis.race()])
    return descent_figure(analysis, runners, View(**view))


def test_each_setting_reaches_the_work_and_outlives_a_page_switch():
    visitor = opened(example("seven", epochs=20)).drag("descent", "rate", text=".5")
    visitor.type("settings.l2", "1/8").set("toggle", "settings.standardize", True)
    visitor.choose("settings.method", "momentum").choose("settings.gradient", "numerical")
    visitor.choose("settings.batch", "mini").type("settings.batch_size", "3")
    visitor.type("settings.seed", "7").choose("settings.order", False)
    visitor.choose("settings.start", "random").type("settings.epochs", "1,200")
    visitor.choose("holdout.kind", "random").go("sigmoid").go("descent")
    assert dict(visitor.work.settings) == {
        **{"rate": 0.5, "epochs": 1_200, "l2": 0.125, "standardize": True, "batch": 3},
        **{"method": "momentum", "gradient": "numerical", "start": "random", "seed": 7},
        "shuffle": False,
    }
    assert visitor.figures[0].rate.typed == "0.5" and visitor.work.holdout.kind == "random"


def test_a_typed_start_has_a_field_for_each_parameter():
    visitor = opened(example("berkeley", epochs=5)).choose("settings.start", "typed")
    next(field for field in visitor.app.text_input if field.label == "b").set_value("-1,5")
    assert visitor.run().work.settings.start == (0, 0, 0, 0, 0, 0, -1.5)


def test_a_bad_setting_is_explained_and_changes_nothing():
    visitor = opened(example("seven", epochs=20))
    work = visitor.work
    for field, typed, cause in [
        ("rate", "0", "not_above"),
        ("rate", "nan", "not_a_number"),
        ("rate", "1,234", "ambiguous_number"),
        ("epochs", "0", "below_least"),
        ("epochs", "2.5", "not_whole"),
        ("epochs", "1e300", "too_many_epochs"),
        ("l2", "1/0", "not_a_number"),
        ("l2", "1e9", "above_most"),
    ]:
        if field == "rate":
            visitor.drag("descent", "rate", text=typed)
        else:
            visitor.type(f"settings.{field}", typed)
            assert visitor.find("text_input", f"settings.{field}").value != typed
        assert (visitor.workspace.problem.cause, visitor.work) == (cause, work)
    assert not visitor.type("settings.epochs", "30").warnings


def test_pins_race_under_labels_that_say_what_differs():
    visitor = opened(example("surprise", rate=0.05, epochs=300)).click("compare.three_rates")
    labels = [lane.label for lane in visitor.figures[0].lanes]
    assert labels == ["rate 0.05", "rate 0.005", "rate 0.25"]
    visitor.drag("descent", "rate", text="0.2").click("compare.pin")
    visitor.drag("descent", "rate", text="0.03")
    assert len(visitor.figures[0].lanes) == 5 and visitor.find("button", "compare.pin").disabled
    visitor.app.button(key="unpin0").click()
    assert [pin.rate for pin in visitor.run().work.pins] == [0.05, 0.25, 0.2]


def test_three_rates_leave_a_way_back_to_the_pins_they_replace():
    work = example("surprise", epochs=50)
    work = work.but(pins=[work.settings.but(method="adam")])
    visitor = opened(work).click("compare.three_rates").drag("descent", "rate", text="0.2")
    assert len(visitor.work.pins) == 3
    assert visitor.click("compare.restore").work.pins == work.pins
    assert visitor.says("compare.restore") not in visitor.markdown


def test_three_rates_from_an_enormous_one_are_refused():
    visitor = opened(example("seven", rate=1e308)).click("compare.three_rates")
    assert visitor.workspace.problem and not visitor.work.pins


def test_a_race_of_unlike_losses_says_so():
    work = example("surprise", epochs=50, l2=0.1)
    titles = [
        figure_of(work.but(pins=[work.settings.but(**pin)])).panels[1].title
        for pin in ({"rate": 0.01}, {"l2": 0}, {"standardize": True})
    ]
    assert titles == ["Loss + penalty", *["Loss + each run's own penalty"] * 2]


def test_a_stalled_run_is_not_called_improving_in_a_race():
    work = example("surprise", rate=1e-20, epochs=200)
    figure = figure_of(work.but(pins=[work.settings.but(rate=0.01)]))
    assert [lane.outcome for lane in figure.lanes] == ["Stalled", "Still improving"]


def test_the_previous_run_stays_as_a_trace():
    visitor = Visitor(EXAMPLES["seven"], "descent")
    first = visitor.figures[0]
    assert first.previous is None
    previous = visitor.drag("descent", "rate", text="0.2").run().figures[0].previous
    assert np.array_equal(previous.low, first.lanes[0].trail.low)
    assert visitor.open_everything().type("settings.l2", "0.1").figures[0].previous is None


def test_any_epoch_can_be_reached_and_worked_by_hand():
    work = EXAMPLES["nine_classic"]
    visitor = Visitor(work, "descent").drag("descent", "jump", text="54,321")
    near = visitor.figures[0].near
    assert near.runs[0].loss[list(near.epochs).index(54_321)] == Analysis(work).run().loss[54_321]
    visitor.drag("descent", "jump", text="80002")
    assert visitor.warnings == [visitor.says("error.past_the_end", last=80_001)]
    view = visitor.click("descent.by_hand").workspace.view
    assert (visitor.page, view.topic, view.epoch) == ("gradient", "step", 54_321)


@pytest.mark.parametrize("name", ["seven", "nine", "challenger", "penguins"])
def test_a_click_on_the_map_starts_from_there(name):
    visitor = Visitor(example(name, epochs=5), "descent").drag("descent", "start", x=0.5, y=-2)
    assert visitor.figures[0].lanes[0].trail.path[:, 0] == pytest.approx([0.5, -2], rel=1e-3)


@pytest.mark.parametrize("name", ["surprise", "challenger", "penguins"])
def test_standardising_rounds_the_valley_on_the_screen(name):
    def elongation(standardize):
        work = example(name, standardize=standardize, method="newton", epochs=30)
        panel = figure_of(work).panels[2]
        lowest = next(mark for mark in panel.marks if isinstance(mark, Line))
        shares = [lowest.x / np.ptp(panel.x.range), lowest.y / np.ptp(panel.y.range)]
        least, most = np.linalg.eigvalsh(np.cov(shares))
        return np.sqrt(most / least)

    assert elongation(True) < elongation(False) / 1.4


def test_the_surface_passes_under_the_path():
    analysis = Analysis(example("surprise", standardize=True, epochs=200))
    surface, path, ball = loss_surface(analysis, runners_of(analysis, [analysis.run()]), 30)["data"]
    column, row = (np.abs(surface[axis] - ball[axis]).argmin() for axis in "xy")
    assert surface["z"][row, column] == pytest.approx(ball["z"][0], abs=0.02)
    assert path["z"][-1] == analysis.run().loss[-1]


def test_the_held_out_loss_is_drawn_through_its_lowest_point():
    analysis = Analysis(ring(degree=6, epochs=3_000))
    held, trail = analysis.held_out, figure_of(analysis.work).lanes[0].trail
    z = analysis.run().weights @ held.X.T + analysis.run().bias[:, None]
    lowest = (np.logaddexp(0, z) - held.y * z).mean(axis=1).argmin()
    assert 0 < trail.epochs[trail.held_out.argmin()] == lowest < 3_000
    p = held.probabilities(analysis.run().parameters[lowest])
    assert trail.held_out.min() == pytest.approx(log_loss(held.y, p))


def test_many_weights_are_drawn_against_the_epoch():
    work = wide(4)
    figure = figure_of(work)
    trail = figure.lanes[0].trail
    assert figure.lists["weights"][-2:] == ["w₄: input 3", "b"]
    assert pytest.approx(Analysis(work).run().parameters[trail.path_epochs]) == trail.path.T


def test_early_epochs_show_each_batch():
    figure = figure_of(example("seven", batch=3, shuffle=False))
    first = figure.batches[0]
    assert [rows.tolist() for rows in first.rows] == [[0, 1, 2], [3, 4, 5], [6]]
    # The first step: rate 0.1 × the mean of x·(y − p) over the three students who failed.
    assert first.place[:, 1] == pytest.approx([-0.2, -0.05])
    assert first.place[:, -1] == pytest.approx(figure.timeline.runs[0].place[:, 1])
    assert figure.seconds[1] > 1.5


def test_the_training_log():
    visitor = opened(EXAMPLES["nine_classic"])
    log = visitor.type("log.every", "400").tables[0]
    assert log["Epoch"][:2] + log["Epoch"][-2:] == ["0", "400", "80,000", "80,001"]
    assert float(log["Summed loss"][-1]) == pytest.approx(0.07323, abs=1e-5)
    assert log["w₁"][-1] == "2.281445"
    assert len(visitor.type("log.every", "1").tables[0]["Epoch"]) <= 2_002


@pytest.mark.parametrize(
    "work",
    [
        example("nine", rate=1e308, epochs=50),
        example("nine", rate=1e300, epochs=50, batch=2, method="momentum"),
        example("surprise", rate=5e-324, epochs=1),
        example("seven", start=(1e200, -1e200), epochs=3, standardize=True),
        work_of([(1e300, 0), (-1e300, 1), (2, 0), (3, 1)]),
        work_of([(1e-300, 5, 0), (2e-300, 5, 1), (3e-300, 5, 0)], standardize=True),
        ring(degree=6, rate=1e200),
    ],
)
@pytest.mark.filterwarnings("error::RuntimeWarning")
def test_extreme_runs_still_draw(work):
    visitor = opened(work)
    parcel = visitor.figures[0].rate.parcel
    visitor.workspace.look(loss_surface=True)
    visitor.drag("sweep", "want", names=list(parcel[:2])).check_numbers()
    assert visitor.sent_to("sweep")["parcel"]["runs"]
