"""The examples, in groups, each with a small picture and a line on what it shows."""

import streamlit as st

from logreg_ui.analysis.analysis import Analysis
from logreg_ui.figures.thumbnail import line_thumbnail, thumbnail
from logreg_ui.language.texts import text
from logreg_ui.session.binding import action, workspace
from logreg_ui.widgets import cards
from logreg_ui.work.examples import EXAMPLES, GROUPS

KEY = "examples"
EPOCHS_PICTURED = 60


def button() -> None:
    gallery = st.popover(text("data.examples"), key=KEY, on_change="rerun")
    if not gallery.open:
        return
    with gallery.container(key="gallery", gap="xsmall"):
        for group, names in GROUPS.items():
            st.caption(text(f"gallery.{group}"))
            with cards.deck(group):
                for name in names:
                    cards.card(
                        name,
                        _picture(name),
                        text(f"example.{name}"),
                        text(f"gallery.{name}"),
                        on_click=action(_open, name),
                        chosen=name == workspace().work.example,
                    )


def _picture(name: str) -> str:
    """A recipe shares its points with another example, so it shows how its loss begins."""
    work = EXAMPLES[name]
    if name not in GROUPS["recipes"]:
        return thumbnail(work)
    return line_thumbnail(Analysis(work).run(work.settings.but(epochs=EPOCHS_PICTURED)).loss)


def _open(name: str) -> None:
    workspace().open(EXAMPLES[name])
    st.session_state[KEY] = False
