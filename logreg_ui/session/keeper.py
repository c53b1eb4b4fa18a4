"""Keeps the work in the browser tab, so that it outlives a reload and a server restart."""

from contextlib import suppress
from functools import partial
from typing import Any

import streamlit as st
from pydantic import BaseModel, ValidationError

from logreg_core import InputError
from logreg_ui import stored
from logreg_ui.assets import web_file
from logreg_ui.language.texts import CATALOGUES
from logreg_ui.session.binding import action, workspace
from logreg_ui.session.course import Course
from logreg_ui.session.memory import WORKSPACES
from logreg_ui.session.shelf import Shelved, decode_origin, encode_origin
from logreg_ui.session.workspace import Workspace
from logreg_ui.work.view import View

# Browsers allow about five million characters; sending more would only waste the connection.
MOST_CHARACTERS = 5_200_000

_keeper = st.components.v2.component("keeper", js=web_file("streamlit/keeper.js"))


class Place(BaseModel):
    """The small part of the tab's copy, which changes with every drag."""

    view: View
    language: str
    lesson: str | None
    link: str | None


def slots_of(me: Workspace) -> dict[str, str | None]:
    """What the tab is asked to keep. None stands for a part too large to send."""
    work_fits = stored.fits(me.work.table, MOST_CHARACTERS)
    origin_fits = work_fits and stored.fits(me.origin.table, MOST_CHARACTERS)
    shelf_fits = sum(each.nbytes for each in me.shelf) <= MOST_CHARACTERS
    return {
        "origin": encode_origin(me.origin, me.work) if origin_fits else None,
        "aside": " ".join(each.text for each in me.shelf) if shelf_fits else None,
        "work": stored.encode(me.work) if work_fits else None,
        "course": me.course.model_dump_json(),
        "place": Place.model_validate(me, from_attributes=True).model_dump_json(),
    }


def keep() -> None:
    """Save the workspace, or take back what the tab saved earlier."""
    me = workspace()
    # A component for each slot: Streamlit does not resend one whose data is unchanged.
    for slot, value in slots_of(me).items():
        _keeper(
            key=f"keeper-{slot}",
            data={
                "slot": slot,
                "value": value,
                "kept": slot not in me.unkept,
                "owner": me.id,
                "restored": me.restored,
                "language": me.language,
            },
            on_found_change=action(_receive),
            on_report_change=partial(_note_whether_kept, slot),
            on_reconnected_change=lambda: None,
        )


def restore(me: Workspace, found: dict[str, Any]) -> None:
    """Take over from the session before the reload, or else from the tab's copy of it."""
    me.restored = True
    if earlier := WORKSPACES.get(found["owner"]):
        # It has the steps of undo too, and tables too large for the tab.
        for name in ("work", "origin", "past", "shelf", "course", *Place.model_fields):
            setattr(me, name, getattr(earlier, name))
        return
    for text in (found["aside"] or "").split():
        with me.reporting():  # one that cannot be read must not take the others with it
            me.shelf.append(Shelved.from_text(text))
    if token := found["work"]:
        me.work, me.past = stored.decode(token)[0], []
        me.origin = decode_origin(found["origin"], token) if found["origin"] else me.work
    # Only positions and ticks are at stake here, so a copy that cannot be read is passed over.
    with suppress(ValidationError):
        me.course = Course.model_validate_json(found["course"] or "")
    with suppress(ValidationError):
        place = Place.model_validate_json(found["place"] or "")
        if place.language in CATALOGUES:
            me.language = place.language
        if token:
            me.view, me.link, me.lesson = place.view, place.link, place.lesson
    if not token:
        raise InputError("not_kept")


def _note_whether_kept(slot: str) -> None:
    if report := st.session_state[f"keeper-{slot}"].get("report"):
        (workspace().unkept.discard if report["kept"] else workspace().unkept.add)(slot)


def _receive() -> None:
    me, found = workspace(), st.session_state["keeper-place"].get("found")
    # After a restart the browser resends what it told an earlier session.
    if found and found["for"] == me.id and not me.restored:
        restore(me, found)
