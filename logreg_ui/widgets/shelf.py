"""The ways back to work that another table has displaced."""

import streamlit as st

from logreg_ui.language.texts import Trusted, text
from logreg_ui.session.binding import action, workspace
from logreg_ui.session.shelf import Shelved


def way_back() -> None:
    if workspace().shelf:
        back = action(workspace().go_back)
        st.button(text("app.go_back"), icon=":material/undo:", size="medium", on_click=back)


def show() -> None:
    """A button for each of the user's own tables that is not on the screen."""
    me = workspace()
    own = [each for each in reversed(me.shelf) if each.is_own]
    if not own:
        return
    with st.container(key="shelf", horizontal=True, vertical_alignment="center", gap="xsmall"):
        st.caption(text("shelf.title"), width="content")
        for each in own:
            take = action(me.take, each)
            st.button(_label(each), key=f"take-{each.digest}", size="small", on_click=take)
        tidy = st.popover(
            text("shelf.tidy"), type="tertiary", size="small", key="tidy", on_change="rerun"
        )
    if tidy.open:
        for each in own:
            tidy.button(
                text("shelf.discard", table=_label(each)),
                key=f"discard-{each.digest}",
                icon=":material/delete:",
                type="tertiary",
                on_click=action(me.discard, each),
            )


def _label(shelved: Shelved) -> Trusted:
    return text("app.showing", name=shelved.name.in_words(), rows=shelved.rows)
