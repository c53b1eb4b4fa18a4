"""The learning rate's slider, and the sweep that makes it live.

The browser asks for the sweep once it has drawn the picture. That reruns only a fragment, which
any change of the page cuts short.
"""

import hashlib
from collections.abc import Hashable

import numpy as np
import streamlit as st

from logreg_core import Run
from logreg_ui.analysis.analysis import Analysis
from logreg_ui.analysis.cache import remember
from logreg_ui.analysis.rate_sweep import can_sweep, rate_stops, sweep_at, sweep_key, whole_sweep
from logreg_ui.figures.rate_slider import RateSlider, SweepParcel, swept_pause, swept_runs
from logreg_ui.figures.scatter import Scatter
from logreg_ui.figures.wire import plain_data
from logreg_ui.language.numbers import typed_form
from logreg_ui.language.texts import language
from logreg_ui.session import memory
from logreg_ui.session.binding import workspace
from logreg_ui.widgets import live
from logreg_ui.widgets.fields import fraction


def slider(analysis: Analysis, run: Run, epoch: int) -> RateSlider | None:
    stops = rate_stops(analysis, run)
    if not len(stops):
        return None
    nearest = int(np.abs(np.log(stops) - np.log(run.rate)).argmin())
    parcel = _named_parcel(analysis, epoch) if can_sweep(analysis) else None
    return RateSlider(stops, nearest, typed_form(run.rate), parcel)


def set_typed(text: str) -> None:
    workspace().adjust(rate=fraction(text))


@st.fragment
def deliver(epoch: int) -> None:
    me = workspace()
    language.set(me.language)
    analysis = Analysis(me.work)
    parcel, wanted = _named_parcel(analysis, epoch), st.session_state.pop("sweep wanted", ())
    if parcel.runs_name in wanted or parcel.pause_name in wanted:
        memory.end_turn()  # spare time waits for other pages, which must not wait for it
        scatter, run = Scatter.of(analysis, me.view), analysis.run()
        if parcel.runs_name in wanted:
            sweep = whole_sweep(analysis, run, _check_wanted)
            runs = remember(parcel.runs_name, lambda: swept_runs(scatter, run, sweep))
            parcel = parcel._replace(runs=runs)
        at_pause = sweep_at(analysis, run, epoch, _check_wanted)
        parcel = parcel._replace(pause=swept_pause(scatter, run, epoch, *at_pause))
    live.mount("sweep", ["streamlit/sweeps.js"], {"parcel": plain_data(parcel)}, {"want": _want})


def _want(names: list[str]) -> None:
    st.session_state["sweep wanted"] = names


def _check_wanted() -> None:
    """Streamlit stops a script that has been overtaken when it next uses the session state."""
    st.session_state.get("sweep wanted")


def _named_parcel(analysis: Analysis, epoch: int) -> SweepParcel:
    me = workspace()
    key: Hashable = (sweep_key(analysis), me.view.shown, me.view.held, me.language)
    name = hashlib.sha256(repr(key).encode(errors="replace")).hexdigest()[:32]
    return SweepParcel(name, f"{name} at {epoch}")
