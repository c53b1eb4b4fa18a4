"""A bounded amount goes to the browser, and it hides no bounce."""

import numpy as np
import pytest

from logreg_ui.analysis import timeline
from logreg_ui.analysis.analysis import Analysis
from logreg_ui.analysis.traces import TRACE_EPOCHS, trace_of
from tests.works import example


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


@pytest.mark.parametrize("count", [8, 100, 240])
@pytest.mark.parametrize("last", [0, 7, 8, 9, 100, 101, 241, 2_001, 200_000])
def test_spread_out_epochs_are_even_and_odd_in_turn(last, count):
    epochs = timeline.spread_out(last, count)
    assert (epochs[0], epochs[-1], len(epochs)) == (0, last, min(count, last + 1))
    assert (np.diff(epochs) > 0).all() and (np.diff(epochs[:-1]) % 2 == 1).all()


def test_an_alternating_loss_shows_in_the_frames_and_the_trace():
    run = Analysis(example("nine_two_fail", rate=0.09)).run()
    frames = run.loss[timeline.schedule(run.epochs, 9)[0]]
    assert set(frames[-40:].round(4)) == {0.5556, 0.5736}
    trace = trace_of(run)
    late = trace.epochs > 40_000
    assert set(trace.low[late].round(4)) == {0.5556}
    assert set(trace.high[late].round(4)) == {0.5736}


def test_the_trace_holds_every_epoch():
    run = Analysis(example("seven_classic")).run()
    trace = trace_of(run)
    assert len(trace.epochs) <= TRACE_EPOCHS
    assert trace.high[:5].round(3).tolist() == [0.693, 1.989, 0.614, 1.705, 4.320]
    bucket = np.searchsorted(trace.epochs, np.arange(run.epochs + 1))
    assert ((trace.low[bucket] <= run.loss) & (run.loss <= trace.high[bucket])).all()
