"""The Descent page's live figure."""

from collections.abc import Collection, Hashable, Sequence
from dataclasses import replace
from functools import partial

import streamlit as st

from logreg_ui.analysis.analysis import Analysis
from logreg_ui.analysis.loss_map import parameters_at
from logreg_ui.analysis.race import Runner, runners_of
from logreg_ui.analysis.traces import Trace, trace_of
from logreg_ui.figures.descent import descent_figure
from logreg_ui.session.binding import workspace
from logreg_ui.session.events import Handlers
from logreg_ui.widgets import live, waiting
from logreg_ui.widgets.descent import rate
from logreg_ui.widgets.fields import player_handlers


def show(analysis: Analysis, only: Collection[str] | None = None) -> None:
    """Train the race, and draw it.

    The panels are `model`, `loss` and `map`. The other parts are `player`, `rate`, `readouts`,
    `race`, `ending` (the faint final model), `previous` (the last run, in grey), and `start`
    (a click on the map starts from there).
    """
    with waiting.stopping():
        runners = train(analysis)
    draw(analysis, runners, only)


def train(analysis: Analysis) -> list[Runner]:
    return runners_of(analysis, waiting.train(analysis, *analysis.race()))


def draw(
    analysis: Analysis, runners: Sequence[Runner], only: Collection[str] | None = None
) -> None:
    def wants(part: str) -> bool:
        return only is None or part in only

    previous = _follow(analysis, runners[0])
    if len(runners) > 1 or not wants("previous"):
        previous = None
    with waiting.working():
        figure = descent_figure(analysis, runners, workspace().view, previous)
    slider = rate.slider(analysis, runners[0].run, figure.epoch) if wants("rate") else None
    handlers: Handlers = {
        **player_handlers(max(each.run.epochs for each in runners)),
        "rate": rate.set_typed,
        "start": _start_from,
        "played": partial(st.session_state.pop, "autoplay", None),
    }
    figure = replace(figure, rate=slider, autoplay=st.session_state.get("autoplay", False))
    live.show(figure, "descent", handlers, only)
    if slider and slider.parcel:
        with st.container(key="sweeps"):
            rate.deliver(figure.epoch)


def _follow(analysis: Analysis, runner: Runner) -> Trace | None:
    """The run before this one, if it was on the same loss: the same rows, terms and penalty."""
    loss = (analysis.key, runner.run.penalty.tobytes())
    kept: list[tuple[Hashable, Hashable, Trace]] = st.session_state.get("traces", [])
    kept = [each for each in kept if each[0] == loss]
    if not kept or kept[-1][1] != runner.settings:
        kept = [*kept[-1:], (loss, runner.settings, trace_of(runner.run))]
    st.session_state["traces"] = kept
    return kept[0][2] if len(kept) > 1 else None


def _start_from(x: float, y: float) -> None:
    me = workspace()
    analysis = Analysis(me.work)
    start = parameters_at(analysis, analysis.run(), x, y)
    me.adjust(start=[float(f"{value:.{analysis.digits + 2}g}") for value in start])
    me.look(epoch=0)
