"""The controls of the Sigmoid, Gradient and Descent pages."""

import re

import pytest

from logreg_core import InputError
from logreg_core.limits import BUDGET_SECONDS
from logreg_ui.analysis import budget
from logreg_ui.analysis.analysis import Analysis
from logreg_ui.teaching.derivation import STEPS
from logreg_ui.work.examples import EXAMPLES
from tests.pages.visitor import Visitor, example, simulated


def test_each_setting_reaches_the_work_and_outlives_a_page_switch():
    visitor = Visitor(EXAMPLES["seven"], "descent")
    visitor.type("settings.rate", ".5").type("settings.epochs", "1,200").type("settings.l2", "1e-3")
    visitor.set("toggle", "settings.standardize", True).choose("settings.method", "momentum")
    visitor.choose("settings.gradient", "numerical").choose("settings.start", "random")
    visitor.type("settings.seed", "7").go("sigmoid").go("descent")
    assert dict(visitor.work.settings) == {
        **{"rate": 0.5, "epochs": 1_200, "l2": 0.001, "standardize": True},
        **{"method": "momentum", "gradient": "numerical", "start": "random", "seed": 7},
    }
    assert visitor.find("text_input", "settings.rate").value == "0.5"

    visitor.choose("settings.start", "typed")
    next(field for field in visitor.app.text_input if field.label == "b").set_value("-1,5")
    assert visitor.run().work.settings.start == (0, -1.5)


@pytest.mark.parametrize(
    ("field", "typed", "cause"),
    [
        ("rate", "0", "not_above"),
        ("rate", "fast", "not_a_number"),
        ("rate", "nan", "not_a_number"),
        ("rate", "", "not_a_number"),
        ("rate", "1,234", "ambiguous_number"),
        ("epochs", "0", "below_least"),
        ("epochs", "2.5", "not_whole"),
        ("epochs", "200001", "too_many_epochs"),
        ("epochs", "1e300", "too_many_epochs"),
        ("l2", "-1", "below_least"),
        ("l2", "1e9", "above_most"),
    ],
)
def test_a_bad_setting_is_explained_and_changes_nothing(field, typed, cause):
    visitor = Visitor(EXAMPLES["seven"], "descent")
    before = visitor.find("text_input", f"settings.{field}").value
    visitor.type(f"settings.{field}", typed)
    assert visitor.workspace.problem.cause == cause and len(visitor.warnings) == 1
    assert visitor.work == EXAMPLES["seven"]
    assert visitor.find("text_input", f"settings.{field}").value == before
    assert not visitor.type("settings.rate", "0.2").warnings


@pytest.mark.parametrize(
    ("work", "status", "mended"),
    [
        (example("surprise", rate=0.01, epochs=2_000), "improving", "settled"),
        (example("surprise", rate=0.5, epochs=2_000), "bouncing", "settled"),
        (example("surprise", rate=1e308), "diverged", "settled"),
        (example("penguins", standardize=False, epochs=200), "bouncing", "settled"),
        (example("seven", rate=0.5, epochs=100), "bouncing", "no_best_fit"),
        (example("nine"), "no_best_fit", "settled"),
    ],
)
def test_each_status_has_a_remedy_that_works(work, status, mended):
    visitor = Visitor(work, "descent")
    assert f"**{visitor.says(f'status.{status}')}.**" in visitor.screen
    visitor.click(f"status.remedy_{status}")
    assert f"**{visitor.says(f'status.{mended}')}.**" in visitor.screen
    assert ("remedy" in [button.key for button in visitor.app.button]) == (mended != "settled")
    assert visitor.work.table == work.table and len(visitor.workspace.past) == 1


def test_early_bouncing_is_explained():
    visitor = Visitor(EXAMPLES["seven_classic"], "descent")
    assert visitor.says("status.bounced", rises=89, epoch=168) in visitor.screen


def test_the_refusal_names_the_largest_epochs():
    analysis = Analysis(simulated(10_000, epochs=200_000))
    with pytest.raises(InputError, match="over budget") as refusal:
        budget.check_budget(analysis, analysis.race())
    most = refusal.value.details["epochs"]
    allowed, refused = ([analysis.work.settings.but(epochs=n)] for n in (most, most + 1))
    assert budget.page_seconds(analysis, allowed) <= BUDGET_SECONDS
    assert budget.page_seconds(analysis, refused) > BUDGET_SECONDS
    visitor = Visitor(analysis.work)
    for page in ("home", "data", "gradient", "descent", "boundary"):
        assert visitor.go(page).app.info[0].value == visitor.says("error.over_budget", epochs=most)
        assert visitor.find("button", "app.use_epochs", epochs=most)


def test_the_refusals_button_brings_every_run_within_the_budget(monkeypatch):
    # Each epoch is made to look dear, so that the longest run allowed is a short one.
    monkeypatch.setattr(budget, "run_seconds", lambda rows, inputs, epochs, **_: epochs / 100)
    work = EXAMPLES["seven"]
    work = work.but(pins=(work.settings.but(rate=0.2), work.settings.but(epochs=100)))
    visitor = Visitor(work, "descent")
    [button] = [button for button in visitor.app.button if re.match(r"Use \d", button.label)]
    most = int(button.label.split()[1])
    assert 400 < most < 450 and not visitor.figures
    visitor.click("app.use_epochs", epochs=most)
    assert [runner["epochs"] for runner in visitor.figures[0]["runners"]] == [most, most, 100]


def test_a_refusal_never_offers_zero_epochs():
    work = simulated(100_000, method="adam", gradient="numerical")
    work = work.but(pins=tuple(work.settings.but(rate=rate) for rate in (1, 2, 3, 4)))
    visitor = Visitor(work, "descent")
    assert visitor.app.info[0].value == visitor.says("error.too_many_runs")
    assert visitor.says("app.use_epochs", epochs=0) not in visitor.markdown


def test_pins_race_under_labels_that_say_what_differs():
    visitor = Visitor(example("surprise", epochs=300), "descent").click("compare.three_rates")
    labels = [runner["label"] for runner in visitor.figures[0]["runners"]]
    assert labels == ["rate 0.1", "rate 0.01", "rate 0.5"]
    visitor.type("settings.rate", "0.2").click("compare.pin").type("settings.rate", "0.3")
    assert len(visitor.figures[0]["runners"]) == 5
    assert visitor.find("button", "compare.pin").disabled
    visitor.app.button(key="unpin0").click()
    assert [pin.rate for pin in visitor.run().work.pins] == [0.1, 0.5, 0.2]


def test_three_rates_from_an_enormous_one():
    visitor = Visitor(example("seven", rate=1e308), "descent").click("compare.three_rates")
    assert visitor.work.pins or visitor.warnings


def test_the_previous_run_stays_as_a_trace():
    visitor = Visitor(EXAMPLES["seven"], "descent")

    def labels():
        return [mark.get("label") for mark in visitor.figures[0]["panels"][1]["marks"]]

    assert "Previous run" not in labels()
    visitor.type("settings.rate", "0.2").run()
    assert "Previous run" in labels()


def test_any_epoch_can_be_reached_and_worked_by_hand():
    work = EXAMPLES["nine_classic"]
    visitor = Visitor(work, "descent").drag("descent", "jump", text="54,321")
    near = visitor.figures[0]["near"]
    at = list(near["epochs"]).index(54_321)
    assert near["runs"][0]["loss"][at] == Analysis(work).run().loss[54_321]
    visitor.drag("descent", "jump", text="80002")
    assert visitor.warnings == [visitor.says("error.past_the_end", last=80_001)]
    visitor.click("descent.by_hand")
    assert (visitor.page, visitor.workspace.view.topic) == ("gradient", "step")
    assert visitor.find("text_input", "player.epoch").value == "54321"


@pytest.mark.parametrize("name", ["seven", "nine"])
def test_a_click_on_the_contours_sets_the_start(name):
    visitor = Visitor(example(name, epochs=50), "descent").drag("descent", "start", x=0.5, y=-2)
    start = visitor.work.settings.start
    assert start[:2] == (0.5, -2) and len(start) == len(visitor.work.columns)


def test_the_training_log():
    visitor = Visitor(EXAMPLES["nine_classic"], "descent").open_everything()
    log = visitor.type("log.every", "400").tables[0]
    assert log["Epoch"][:2] + log["Epoch"][-2:] == ["0", "400", "80,000", "80,001"]
    assert float(log["Summed loss"][-1]) == pytest.approx(0.07323, abs=1e-5)
    assert log["w₁"][-1] == "2.281445"
    assert len(visitor.type("log.every", "1").tables[0]["Epoch"]) <= 2_002


def test_typed_values_bend_the_sigmoid():
    visitor = Visitor(EXAMPLES["seven"], "sigmoid")
    visitor.drag("sigmoid", "type", which=0, text="1,5").drag(
        "sigmoid", "type", which=1, text="-10"
    )
    assert visitor.figures[0]["curve"] == [1.5, -10] and visitor.figures[0]["exact"]["right"] == 7
    assert visitor.drag("sigmoid", "type", which=0, text="steep").warnings
    for a in ("0", "-3", "1e308"):
        visitor.drag("sigmoid", "type", which=0, text=a).check_numbers(allow_infinite=True)


def test_the_derivation_goes_a_step_at_a_time():
    visitor = Visitor(EXAMPLES["seven"], "gradient").choose("gradient.topic", "derivation")
    for place, formulas in enumerate(STEPS.values(), 1):
        shown = [latex.value for latex in visitor.app.latex]
        assert all(formula in each for formula, each in zip(formulas, shown, strict=True))
        if place < len(STEPS):
            visitor.click("derivation.next")
    assert visitor.find("button", "derivation.next").disabled


def test_a_setting_can_be_a_fraction():
    visitor = Visitor(page="descent").type("settings.l2", "1/8")
    assert visitor.work.settings.l2 == 0.125
    assert visitor.type("settings.l2", "1/0").warnings and visitor.work.settings.l2 == 0.125
