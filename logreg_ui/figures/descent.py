"""The three linked panels of the descent, for one run or a race."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from logreg_core.numerics.arrays import Array
from logreg_ui.analysis import timeline
from logreg_ui.analysis.analysis import Analysis, paused_epoch
from logreg_ui.analysis.cache import remember
from logreg_ui.analysis.loss_map import has_map
from logreg_ui.analysis.race import ARRIVED_WITHIN, Runner
from logreg_ui.analysis.traces import (
    Trace,
    early_batches,
    held_out_history,
    steps_per_epoch,
    trace_of,
)
from logreg_ui.analysis.verdicts import title_of
from logreg_ui.figures.arrays import Numbers, narrow
from logreg_ui.figures.chart import Figure, Panel
from logreg_ui.figures.contours import map_axes, map_panel, weights_panel
from logreg_ui.figures.descent_states import (
    BatchStates,
    DescentStates,
    Trail,
    batch_states,
    read_out,
    states_of,
    trail_of,
)
from logreg_ui.figures.loss_curve import RUN_DASHES, loss_name, loss_panel
from logreg_ui.figures.marks import Mark
from logreg_ui.figures.palette import SERIES_COLORS, Color
from logreg_ui.figures.rate_slider import RateSlider
from logreg_ui.figures.scatter import Scatter
from logreg_ui.language.texts import plain, words
from logreg_ui.work.view import View

# Of the models in all the frames. With many terms there are fewer frames.
MOST_COEFFICIENTS = 20_000
LEAST_FRAMES = 40
BATCH_SECONDS = 0.6
LONGEST_EPOCH_SECONDS = 7.0


class Lane(NamedTuple):
    """One run of the race."""

    label: str
    color: Color
    dash: Sequence[float]
    epochs: int
    trail: Trail
    outcome: str
    goal: str  # what its arriving means, if it did
    prize: str  # empty for those that did not win


@dataclass(frozen=True, kw_only=True)
class DescentFigure(Figure):
    scene = "descent"
    lanes: Sequence[Lane]
    previous: Trail | None
    timeline: DescentStates
    seconds: Numbers
    near: DescentStates
    epoch: int
    batches: Sequence[BatchStates]  # of the first epochs
    steps: int  # in an epoch
    scores: Numbers | None  # the drawn rows' z at `epoch`, where the picture cannot tell it
    rows: int
    digits: int
    rate: RateSlider | None = None
    autoplay: bool = False


def descent_figure(
    analysis: Analysis, runners: Sequence[Runner], view: View, previous: Trace | None = None
) -> DescentFigure:
    scatter, run = Scatter.of(analysis, view), runners[0].run
    last = max(runner.run.epochs for runner in runners)
    paused = paused_epoch(view.epoch, last)
    traces = [own_trace(analysis, runners[0]), *(trace_of(each.run) for each in runners[1:])]
    key = (analysis.key, analysis.race(), view.shown, view.held)

    def states(epochs: timeline.Epochs) -> DescentStates:
        # A run that has ended stays where it is.
        ends = [(each.run, np.minimum(epochs, each.run.epochs)) for each in runners]
        return states_of(scatter, run, epochs, [(r.parameters[at], r.loss[at]) for r, at in ends])

    def played() -> tuple[DescentStates, Array, list[BatchStates]]:
        each_frame = len(runners) * scatter.slice.matrix[..., 0].size
        frames = max(MOST_COEFFICIENTS // each_frame, LEAST_FRAMES)
        epochs, seconds = timeline.schedule(last, analysis.rows, frames)
        epochs_in_batches = early_batches(analysis, run)
        batches = [batch_states(scatter, run, each) for each in epochs_in_batches]
        for epoch, each in enumerate(batches):
            seconds[epochs > epoch] += min(BATCH_SECONDS * len(each.rows), LONGEST_EPOCH_SECONDS)
        return states(epochs), narrow(seconds), batches

    frames, seconds, batches = remember(("frames", key), played)
    if has_map(run):
        third = map_panel(analysis, run, *map_axes(analysis, run, traces, previous))
    else:
        third = weights_panel(run, traces[0], last)
    at_pause = run.parameters[min(paused, run.epochs)]
    return DescentFigure(
        name="descent",
        panels=[_model_panel(scatter, runners[0]), loss_panel(runners, traces, previous), third],
        lanes=[
            Lane(
                each.label,
                color,
                dash,
                each.run.epochs,
                trail_of(scatter, run, trace),
                *_result(each),
            )
            for each, trace, color, dash in zip(
                runners, traces, SERIES_COLORS, RUN_DASHES, strict=False
            )
        ],
        previous=previous and trail_of(scatter, run, previous),
        timeline=frames,
        seconds=seconds,
        near=remember(("near", key, paused), lambda: states(timeline.neighbourhood(paused, last))),
        epoch=paused,
        batches=batches,
        steps=steps_per_epoch(analysis, run),
        scores=narrow(scatter.scores(at_pause)) if scatter.slice.held else None,
        rows=len(analysis.training.y),
        digits=analysis.digits,
        words=words("player") | words("playing") | {"off_chart": plain("chart.off_chart")},
        lists={"readouts": _readouts(analysis, runners), "weights": _weights(analysis, runners[0])},
    )


def own_trace(analysis: Analysis, runner: Runner) -> Trace:
    return trace_of(runner.run, held_out_history(analysis, runner.run))


def _model_panel(scatter: Scatter, runner: Runner) -> Panel:
    best = runner.run.best.parameters
    marks: list[Mark] = [*([] if best is None else [scatter.best(best)]), scatter.points()]
    return replace(scatter.panel(marks), name="model", tab=plain("descent.model"))


def _result(runner: Runner) -> tuple[str, str, str]:
    run = runner.run
    if runner.arrival is None:
        return plain(title_of(run, runner.settings.epochs)), "", plain("race.lowest") * runner.wins
    goal = plain("race.separates" if run.best.loss is None else "race.near", within=ARRIVED_WITHIN)
    return plain("race.arrives", epoch=runner.arrival), goal, plain("race.winner") * runner.wins


def _readouts(analysis: Analysis, runners: Sequence[Runner]) -> list[str]:
    values, slopes = read_out(runners[0].run)
    names = [*analysis.symbols[:values], *(f"∂L/∂{name}" for name in analysis.symbols[:slopes])]
    if analysis.held_out:
        loss = "descent.loss_penalised" if runners[0].run.l2 else "descent.training_loss"
        return [*names, *map(plain, (loss, "descent.held_out_loss", "descent.training_accuracy"))]
    return [*names, loss_name(runners[:1]), plain("descent.accuracy")]


def _weights(analysis: Analysis, runner: Runner) -> list[str]:
    """The names of the third panel's lines, if it has them."""
    if has_map(runner.run):
        return []
    terms = analysis.term_symbols if analysis.features.degree > 1 else analysis.term_names
    return [*(f"{w}: {term}" for w, term in zip(analysis.symbols, terms, strict=False)), "b"]
