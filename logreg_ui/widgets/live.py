"""The live figure: Python describes a picture, and `web/` draws, plays and drags it."""

from collections.abc import Callable, Collection, Mapping

import streamlit as st
from streamlit.components.v1 import declare_component

from logreg_ui.assets import WEB, web_file
from logreg_ui.figures.chart import Figure
from logreg_ui.figures.wire import for_browser, modules
from logreg_ui.session.binding import action, workspace

Handlers = Mapping[str, Callable[..., object]]

_mount = st.components.v2.component("live_figure", js=web_file("streamlit/mount.js"), isolate_styles=False)
# Not a component: this is how Streamlit serves a folder from a wheel and under a base path.
_modules = declare_component("web", path=WEB)


def show(
    figure: Figure, key: str, handlers: Handlers | None = None, only: Collection[str] | None = None
) -> None:
    """Draw a figure. It reports `look` events, which change the view, and those in `handlers`.

    `only` names the panels and controls to keep. If it names no panel, every panel stays.
    """
    me, seen_key = workspace(), f"seen-{key}"
    known = {"look": me.look, **(handlers or {})}

    def receive() -> None:
        # The browser resends each event until it is acknowledged, so none is lost to a rerun.
        for event in st.session_state[key].get("events") or []:
            if event["tab"] == me.id and event["id"] > st.session_state.get(seen_key, 0):
                st.session_state[seen_key] = event["id"]
                with me.reporting():
                    known[event["name"]](**event["details"])

    needed = modules("streamlit/live.js", f"scenes/{figure.scene}.js")
    _mount(
        key=key,
        data={
            "figure": for_browser(figure, only=only),
            "modules": [f"component/{_modules.name}/{name}" for name in needed],
            "tab": me.id,
            "seen": st.session_state.get(seen_key, 0),
        },
        on_events_change=action(receive),
    )
