"""The sweep behind the learning rate's slider: right, small, shared, and never in the way."""

import json
import threading
from unittest.mock import patch

import numpy as np
import pytest

from logreg_ui.analysis import rate_sweep, spare_time
from logreg_ui.analysis.analysis import Analysis
from logreg_ui.work.examples import EXAMPLES
from tests.pages.descents import ring, wide
from tests.pages.visitor import Visitor
from tests.works import example


def always_wanted():
    pass


def fetch(visitor):
    """Ask for the sweep, as the browser does after the first picture."""
    parcel = visitor.figures[0].rate.parcel
    return visitor.drag("sweep", "want", names=list(parcel[:2])).sent_to("sweep")["parcel"]


@pytest.mark.parametrize(
    "work",
    [
        example("surprise", epochs=400, start="random", seed=4, l2=0.01),
        example("challenger", epochs=400, method="momentum", batch=5),
        ring(epochs=400, method="adam"),
    ],
)
def test_a_stop_is_the_run_at_that_rate(work):
    analysis = Analysis(work)
    stops = rate_sweep.rate_stops(analysis, analysis.run())
    parameters, loss = rate_sweep.sweep_at(analysis, analysis.run(), 333, always_wanted)
    for stop in (0, 12):
        run = analysis.run(work.settings.but(rate=stops[stop]))
        assert parameters[stop] == pytest.approx(run.parameters[333], rel=1e-7)
        assert loss[stop] == pytest.approx(run.loss[333], rel=1e-7)


@pytest.mark.parametrize("name", ["surprise", "challenger", "sixty"])
def test_one_gesture_goes_from_crawling_through_settling_to_bouncing(name):
    analysis = Analysis(EXAMPLES[name])
    sweep = rate_sweep.whole_sweep(analysis, analysis.run(), always_wanted)
    assert list(dict.fromkeys(sweep.status)) == ["improving", "settled", "bouncing"]
    assert analysis.work.settings.rate in sweep.rates
    assert np.diff(np.log10(sweep.rates)) == pytest.approx(0.1, abs=0.03)


def test_it_comes_after_the_picture_and_only_once_for_any_rate_or_visitor():
    with patch.object(rate_sweep, "sweep_rates", wraps=rate_sweep.sweep_rates) as sweeps:
        visitor = Visitor(example("seven", epochs=137), "descent")
        assert not sweeps.called
        first = fetch(visitor)
        after = visitor.drag("descent", "rate", text="0.37").sent_to("sweep")["parcel"]
        assert after == first | {"runs": None, "pause": None} != first
        assert fetch(Visitor(example("seven", epochs=137, rate=2), "descent")) == first
    assert sweeps.call_count == 1
    changed = visitor.type("settings.epochs", "101").figures[0].rate.parcel
    assert changed.runs_name != first["runs_name"]


def test_a_large_table_answers_on_release_and_newton_has_no_rate():
    large = Visitor(EXAMPLES["berkeley"], "descent").figures[0].rate
    assert large.parcel is None and len(large.stops) == rate_sweep.STOPS
    assert Visitor(example("seven", method="newton"), "descent").figures[0].rate is None


@pytest.mark.parametrize(
    ("work", "most"),
    [
        (EXAMPLES["nine"], 400_000),
        (ring(rows=2_000, degree=6, epochs=200), 600_000),
        (wide(100, epochs=300), 600_000),
    ],
)
def test_what_is_sent_is_bounded(work, most):
    visitor = Visitor(work, "descent")
    assert len(json.dumps([visitor.sent_to("descent"), fetch(visitor)])) <= most


def test_spare_time_waits_for_pages_and_can_be_given_up():
    noted, drawn, checks = threading.Event(), threading.Event(), []
    page = threading.Thread(target=lambda: (spare_time.note_page(), noted.set(), drawn.wait(30)))
    page.start()
    noted.wait(30)

    def overtaken():
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt), spare_time.in_spare_time(overtaken):
        pytest.fail("the job began")

    def finish_the_page_soon():
        checks.append(page.is_alive())
        if len(checks) == 3:
            drawn.set()

    with spare_time.in_spare_time(finish_the_page_soon):
        assert checks[:3] == [True] * 3 and not page.is_alive()
