"""The live figure: Python describes a picture, and `web/` draws, plays and drags it."""

from collections.abc import Collection, Mapping, Sequence

import streamlit as st
from streamlit import runtime

from logreg_ui.assets import bundle, web_file, web_names
from logreg_ui.figures.chart import Figure
from logreg_ui.figures.wire import for_browser
from logreg_ui.language.texts import plain
from logreg_ui.session.binding import workspace
from logreg_ui.session.events import Handlers, listening

# Those that Streamlit is not handed directly.
MODULES = web_names("scenes/*.js", "grid/grid.js")
MODULES += ["streamlit/live.js", "streamlit/sweeps.js", "streamlit/terms.js"]

_script = bundle(*MODULES).encode()
_mount = st.components.v2.component(
    "live_figure", js=web_file("streamlit/mount.js"), isolate_styles=False
)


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
    loading = {"bundle": _address(), "modules": entries, "not_loaded": plain("chart.not_loaded")}
    _mount(**listening(key, {**data, **loading}, handlers))


def _address() -> str:
    """Served as an image would be, under a hash, so that no browser keeps an outdated copy."""
    files = runtime.get_instance().media_file_mgr
    # Relative, because the app may be under a base path.
    return files.add(_script, "text/javascript", "bundle").lstrip("/")
