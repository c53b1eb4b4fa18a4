"""Where a visitor's `Workspace` lives, and how widgets are tied to it."""

from collections import Counter
from collections.abc import Callable, Mapping
from typing import Any, TypeVar, cast

import streamlit as st

from logreg_core import InputError
from logreg_ui.language.texts import language, language_for
from logreg_ui.session.memory import WORKSPACES, room_for_model
from logreg_ui.session.workspace import Workspace

T = TypeVar("T")


def workspace() -> Workspace:
    if "workspace" not in st.session_state:
        new = Workspace(language_for(st.context.locale), before_reading=room_for_model)
        st.session_state["workspace"] = WORKSPACES[new.id] = new
    return cast(Workspace, st.session_state["workspace"])


def action(do: Callable[..., object], *args: Any, **kwargs: Any) -> Callable[[], None]:
    """A widget callback. Callbacks run before the page, so it always draws the newest work."""

    def callback() -> None:
        me = workspace()
        me.problem = None
        language.set(me.language)
        with me.reporting():
            do(*args, **kwargs)

    return callback


def bound(
    name: str,
    value: object,
    apply: Callable[[Any], object],
    read: Callable[[Any], object] = lambda held: held,
) -> dict[str, Any]:
    """Arguments that tie a widget, whose default is `value`, to the workspace.

    `read` turns what the widget holds into a value, and `apply` takes each change. A widget that
    disagrees with the workspace is replaced, since one in a closed popover cannot be set, and would
    send its old value back.
    """
    serials = st.session_state.setdefault("serials", Counter())
    # A widget remembers options by their labels, and a browser resends them after a restart.
    stem = f"{name}-{workspace().id}-{workspace().language}"
    if (key := f"{stem}-{serials[name]}") in st.session_state:
        try:
            serials[name] += read(st.session_state[key]) != value
        except InputError:
            serials[name] += 1
    key = f"{stem}-{serials[name]}"

    def receive() -> None:
        nonlocal value
        # A widget that has just left the page can report its old value once more.
        if (held := read(st.session_state[key])) != value:
            apply(held)
            value = held  # it may be changed back before the page is drawn again

    return {"key": key, "on_change": action(receive)}


def choose(
    label: str,
    name: str,
    options: Mapping[T, str],
    value: T | None,
    apply: Callable[[T], object],
    **style: Any,
) -> None:
    """A row of buttons of which one is pressed. `options` gives each value its label."""
    st.segmented_control(
        label,
        list(options),
        default=value,
        format_func=options.__getitem__,
        required=True,
        wrap=True,
        **bound(name, value, apply),
        **style,
    )


def stay_open(key: str) -> None:
    """Streamlit takes a popover or expander with a new label for a new one, which starts shut."""
    st.session_state[key] = st.session_state.get(key, False)
