"""Keeps the work in the browser tab, so that it outlives a reload and a server restart."""

from contextlib import suppress
from functools import partial

import streamlit as st
from pydantic import BaseModel, ValidationError

from logreg_core import InputError
from logreg_ui import stored
from logreg_ui.figures.wire import web_file
from logreg_ui.language.texts import CATALOGUES
from logreg_ui.session.binding import action, workspace
from logreg_ui.work.schema import View

# Browsers allow about five million characters; sending more would only waste the connection.
MOST_CHARACTERS = 5_200_000

_keeper = st.components.v2.component("keeper", js=web_file("keeper.js"))


class Place(BaseModel):
    """The small part of the tab's copy, which changes with every drag."""

    view: View
    language: str
    lesson: str | None
    guess: int | None
    revealed: bool
    link: str | None


def keep() -> None:
    """Save the tab, or take back what it saved earlier."""
    me = workspace()
    place = Place.model_validate(me, from_attributes=True)
    # A component for each slot: Streamlit does not resend one whose data is unchanged.
    slots = {
        "aside": " ".join(me.set_aside),
        "work": stored.encode(me.work),
        "place": place.model_dump_json(),
    }
    for slot, value in slots.items():
        _keeper(
            key=f"keeper-{slot}",
            data={
                "slot": slot,
                "value": value if len(value) <= MOST_CHARACTERS else None,
                "kept": slot not in me.unkept,
                "tab": me.id,
                "restored": me.restored,
                "language": me.language,
            },
            on_found_change=action(_restore),
            on_report_change=partial(_note_whether_kept, slot),
            on_reconnected_change=lambda: None,
        )


def _note_whether_kept(slot: str) -> None:
    if report := st.session_state[f"keeper-{slot}"].get("report"):
        (workspace().unkept.discard if report["kept"] else workspace().unkept.add)(slot)


def _restore() -> None:
    me, found = workspace(), st.session_state["keeper-place"].get("found")
    # After a restart the browser resends what it told an earlier session.
    if not found or found["tab"] != me.id or me.restored:
        return
    me.restored = True
    me.set_aside = (found["aside"] or "").split()
    if found["work"]:
        me.work = me.origin = stored.decode(found["work"])[0]
        me.past = []
    # Only positions are at stake here, so a copy that cannot be read is passed over.
    with suppress(ValidationError):
        place = Place.model_validate_json(found["place"] or "")
        if place.language in CATALOGUES:
            me.language = place.language
        if found["work"]:
            me.view, me.link = place.view, place.link
            me.lesson, me.guess, me.revealed = place.lesson, place.guess, place.revealed
    if not found["work"]:
        raise InputError("not_kept")
