"""Fields for typed numbers. They are text, because a number field reads `1,5` as 15."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any

import streamlit as st

from logreg_core import InputError
from logreg_core.limits import check_limit
from logreg_core.reading.numerals import parse_number
from logreg_ui.language.numbers import typed_form
from logreg_ui.language.texts import text
from logreg_ui.session.binding import bound, workspace


def whole_number(typed: str) -> int:
    """A count, in which a comma can only group thousands."""
    try:
        value = parse_number(typed)
    except InputError:
        value = parse_number(typed, "point")
    if not value.is_integer():
        raise InputError("not_whole", cell=typed)
    return int(value)


def fraction(typed: str) -> float:
    """A number, or one over another, as in l2 = 1/7."""
    with suppress(ValueError, ZeroDivisionError):
        top, bottom = map(parse_number, typed.split("/"))
        return top / bottom
    return parse_number(typed)


def number_field(
    label: str, name: str, value: float, apply: Callable[[float], object], **options: Any
) -> None:
    st.text_input(label, typed_form(value), **bound(name, value, apply, fraction), **options)


def count_field(
    label: str, name: str, value: int, apply: Callable[[int], object], **options: Any
) -> None:
    st.text_input(label, str(value), **bound(name, value, apply, whole_number), **options)


def set_epochs(epochs: int) -> None:
    check_limit("epochs", epochs)
    workspace().adjust(epochs=epochs)


def jump_to(epoch: int, last: int) -> None:
    if epoch > last:
        raise InputError("past_the_end", last=last)
    workspace().look(epoch=epoch)


def player_handlers(last: int) -> dict[str, Callable[..., object]]:
    return {"jump": lambda text: jump_to(whole_number(text), last)}


def epoch_stepper(epoch: int, last: int, first: int = 0) -> None:
    with st.container(horizontal=True, vertical_alignment="bottom", gap="xsmall", width="content"):
        count_field(text("player.epoch"), "epoch", epoch, lambda to: jump_to(to, last), width=110)
        for label, to in (("−1", epoch - 1), ("+1", epoch + 1)):
            st.button(
                label,
                on_click=workspace().look,
                kwargs={"epoch": to},
                disabled=not first <= to <= last,
            )
