"""Events from a component's outbox (`web/streamlit/outbox.js`), each handled once and in order."""

from collections.abc import Callable, Mapping
from typing import Any

import streamlit as st

from logreg_ui.session.binding import action, workspace

Handlers = Mapping[str, Callable[..., object]]


def listening(key: str, data: Mapping[str, object], handlers: Handlers) -> dict[str, Any]:
    """The arguments that mount a component with its `data`, and pass its events to `handlers`."""
    me = workspace()
    # A plain dict, because any use of the session state is a point at which a run can be stopped.
    seen: dict[str, int] = st.session_state.setdefault("seen", {})

    def receive() -> None:
        for event in st.session_state[key].get("events") or []:
            if event["tab"] == me.id and event["id"] > seen.get(key, 0):
                with me.reporting():
                    handlers[event["name"]](**event["details"])
                seen[key] = event["id"]

    return {
        "key": key,
        "data": {**data, "tab": me.id, "seen": seen.get(key, 0)},
        "on_events_change": action(receive),
    }
