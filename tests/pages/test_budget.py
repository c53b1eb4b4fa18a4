"""A page never computes for longer than its budget."""

import re

import pytest

from logreg_core import InputError
from logreg_core.limits import BUDGET_SECONDS
from logreg_ui.analysis import budget
from logreg_ui.analysis.analysis import Analysis
from logreg_ui.work.examples import EXAMPLES
from tests.pages.visitor import Visitor
from tests.works import example, simulated


def test_the_refusal_names_the_largest_epochs():
    analysis = Analysis(simulated(10_000, epochs=200_000))
    with pytest.raises(InputError, match="over budget") as refusal:
        budget.check_budget(analysis, analysis.race())
    most = refusal.value.details["epochs"]
    allowed, refused = ([analysis.work.settings.but(epochs=n)] for n in (most, most + 1))
    assert budget.page_seconds(analysis, allowed) <= BUDGET_SECONDS
    assert budget.page_seconds(analysis, refused) > BUDGET_SECONDS
    visitor = Visitor(analysis.work)
    for page in ("data", "descent", "boundary"):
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
    assert [lane.epochs for lane in visitor.figures[0].lanes] == [most, most, 100]


def test_a_refusal_never_offers_zero_epochs():
    work = simulated(100_000, batch=1, gradient="numerical")
    work = work.but(pins=tuple(work.settings.but(rate=rate) for rate in (1, 2, 3, 4)))
    visitor = Visitor(work, "descent")
    assert visitor.app.info[0].value == visitor.says("error.too_many_runs")
    assert visitor.says("app.use_epochs", epochs=0) not in visitor.markdown


def test_batches_and_terms_cost_what_they_add():
    work = example("penguins")
    plain = budget.most_epochs(Analysis(work))
    assert budget.most_epochs(Analysis(example("penguins", batch=1))) < plain / 10
    seconds = [budget.page_seconds(Analysis(work.but(degree=d)), [work.settings]) for d in (1, 6)]
    assert seconds[0] < seconds[1]
