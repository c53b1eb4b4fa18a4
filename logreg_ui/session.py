"""Where a visitor's `Tab` lives, and how widgets are tied to it."""

from collections.abc import Callable
from typing import Any, cast

import streamlit as st

from logreg_ui.tab import Tab
from logreg_ui.texts import language, language_for


def tab() -> Tab:
    if "tab" not in st.session_state:
        st.session_state["tab"] = Tab(language=language_for(st.context.locale))
    return cast(Tab, st.session_state["tab"])


def action(do: Callable[..., object], *args: Any, **kwargs: Any) -> Callable[[], None]:
    """A widget callback. Callbacks run before the page, so it always draws the newest work."""

    def callback() -> None:
        me = tab()
        me.problem = None
        language.set(me.language)
        with me.reporting():
            do(*args, **kwargs)

    return callback


def bound(name: str, value: object, apply: Callable[[Any], object]) -> dict[str, Any]:
    """Arguments that make a widget show `value` and hand each change to `apply`.

    The tab is the only truth, since Streamlit forgets a widget on a page switch. A widget
    remembers its options by their labels, so each language has widgets of its own.
    """
    key = f"{name}-{tab().language}"
    if key not in st.session_state or st.session_state[key] != value:
        st.session_state[key] = value
    return {"key": key, "on_change": action(lambda: apply(st.session_state[key]))}
