"""A bounded amount goes to the browser, and it hides no bounce."""

import json

import numpy as np
import pytest

from logreg_ui.analysis import timeline
from logreg_ui.analysis.analysis import Analysis
from tests.pages.visitor import Visitor, example


@pytest.mark.parametrize("rows", [9, 100_000])
@pytest.mark.parametrize("last", [0, 1, 45, 46, 47, 100, 2_001, 20_000, 80_001, 200_000])
def test_the_schedule(last, rows):
    epochs, seconds = timeline.schedule(last, rows)
    assert (epochs[0], epochs[-1], seconds[0]) == (0, last, 0)
    assert (np.diff(epochs) > 0).all() and (np.diff(seconds) > 0).all()
    assert (
        len(epochs) + len(timeline.neighbourhood(last, last)) <= timeline.most_states(rows) < 2_000
    )
    assert seconds[-1] == pytest.approx(min(last / 3, 15))
    assert list(epochs[:11]) == list(range(min(last, 10) + 1))
    assert (np.diff(seconds[:3]) > 0.1).all()
    # Both sides of an alternating loss are shown all the way.
    parity = epochs % 2
    assert not ((parity[:-2] == parity[1:-1]) & (parity[1:-1] == parity[2:])).any()


def test_an_alternating_loss_shows_in_the_frames_and_the_envelope():
    run = Analysis(example("nine_two_fail", rate=0.09)).run()
    frames = timeline.states_of(run, timeline.schedule(run.epochs, 9)[0])["loss"]
    assert set(frames[-40:].round(4)) == {0.5556, 0.5736}
    band = timeline.envelope(run)
    late = (band["x"] > 40_000) & (band["x"] < run.epochs)
    assert set(band["low"][late].round(4)) == {0.5556}
    assert set(band["high"][late].round(4)) == {0.5736}


def test_the_envelope_holds_every_epoch():
    run = Analysis(example("seven_classic")).run()
    band = timeline.envelope(run)
    assert len(band["x"]) <= timeline.ENVELOPE_BUCKETS
    assert band["high"][:5].round(3).tolist() == [0.693, 1.989, 0.614, 1.705, 4.320]
    bucket = np.searchsorted(band["x"], np.arange(run.epochs + 1), side="right") - 1
    assert ((band["low"][bucket] <= run.loss) & (run.loss <= band["high"][bucket])).all()


@pytest.mark.parametrize("epochs", [2_001, 200_000])
def test_what_is_sent_is_bounded(epochs):
    sent = Visitor(example("nine", epochs=epochs), "descent").sent_to("descent")
    assert len(json.dumps(sent)) <= 400_000
