"""The live figure: Python describes a picture, and `web/` draws, plays and drags it."""

from collections.abc import Collection, Mapping, Sequence

import streamlit as st
from streamlit.components.v1 import declare_component

from logreg_ui.assets import WEB, web_file
from logreg_ui.figures.chart import Figure
from logreg_ui.figures.wire import for_browser, modules
from logreg_ui.language.texts import plain
from logreg_ui.session.binding import workspace
from logreg_ui.session.events import Handlers, listening

_mount = st.components.v2.component(
    "live_figure", js=web_file("streamlit/mount.js"), isolate_styles=False
)
# Not a component: this is how Streamlit serves a folder from a wheel and under a base path.
_folder = declare_component("web", path=WEB)


def show(
    figure: Figure, key: str, handlers: Handlers | None = None, only: Collection[str] | None = None
) -> None:
    """Draw a figure. It reports `look` events, which change the view, and those in `handlers`.

    `only` names the panels and controls to keep. If it names no panel, every panel stays.
    """
    mount(
        key,
        ["streamlit/live.js", f"scenes/{figure.scene}.js"],
        {"figure": for_browser(figure, only=only)},
        {"look": workspace().look, **(handlers or {})},
    )


def mount(key: str, entries: Sequence[str], data: Mapping[str, object], handlers: Handlers) -> None:
    """Run modules of `web/`. The first exports `render(component, ...others)` and `remove`."""
    addresses = [f"component/{_folder.name}/{name}" for name in modules(*entries)]
    loading = {"modules": addresses, "not_loaded": plain("chart.not_loaded")}
    _mount(**listening(key, {**data, **loading}, handlers))
