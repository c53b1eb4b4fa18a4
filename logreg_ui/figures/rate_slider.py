"""What the learning rate's slider shows under the hand. It is sent apart from the figure."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from logreg_core import Run
from logreg_core.numerics.arrays import Array, quietly
from logreg_core.sweep import Sweep
from logreg_ui.analysis.traces import Trace, held_out_losses
from logreg_ui.analysis.verdicts import has_stalled, verdict_from
from logreg_ui.figures.arrays import Numbers
from logreg_ui.figures.descent_states import DescentStates, Trail, states_of, trail_of
from logreg_ui.figures.scatter import Scatter
from logreg_ui.language.texts import plain


class SweptRuns(NamedTuple):
    """An entry for each stop."""

    trails: Sequence[Trail]
    verdicts: Sequence[str]
    # A loss that climbs above its start can be chaotic. The sweep rounds otherwise than the run
    # does, so such a stop's digits are not shown until the hand lets go.
    wild: Numbers


class SweepParcel(NamedTuple):
    """Each part has a name, under which the browser keeps it, and is sent only when asked for."""

    runs_name: str
    pause_name: str
    runs: SweptRuns | None = None
    pause: DescentStates | None = None  # with a state for each stop, all at the paused epoch


class RateSlider(NamedTuple):
    stops: Numbers
    stop: int  # the nearest to the rate
    typed: str
    parcel: SweepParcel | None  # none where a sweep would take too long


@quietly
def swept_runs(scatter: Scatter, run: Run, sweep: Sweep) -> SweptRuns:
    analysis = scatter.analysis
    trails, verdicts = [], []
    for status, loss, low, high, parameters in zip(
        sweep.status, sweep.loss, sweep.low, sweep.high, sweep.parameters, strict=True
    ):
        trace = Trace(sweep.at, low, high, parameters, held_out_losses(analysis, parameters))
        trails.append(trail_of(scatter, run, trace))
        is_right = (analysis.training.probabilities(parameters[-1]) >= 0.5) == analysis.training.y
        separates = bool(np.delete(is_right, sweep.best.tied).all())
        verdict = verdict_from(status, sweep.best, separates)
        is_stuck = verdict == "improving" and has_stalled(sweep.at, loss)
        verdicts.append(plain(f"status.{'stalled' if is_stuck else verdict}"))
    return SweptRuns(trails, verdicts, sweep.high.max(axis=1) > sweep.loss[:, 0])


def swept_pause(
    scatter: Scatter, run: Run, epoch: int, parameters: Array, loss: Array
) -> DescentStates:
    return states_of(scatter, run, np.full(len(loss), epoch), [(parameters, loss)])
