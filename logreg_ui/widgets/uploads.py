"""A file uploader that turns a file away at once if the server has no room for it."""

from collections import Counter
from collections.abc import Callable

import streamlit as st
from streamlit.runtime.uploaded_file_manager import UploadedFile

from logreg_core import InputError
from logreg_ui.session import memory
from logreg_ui.session.binding import action


def uploader(
    label: str, name: str, take: Callable[[UploadedFile], object] | None = None
) -> UploadedFile | None:
    """With `take`, the file is handed over as it arrives, and the uploader is empty again."""
    serials = st.session_state.setdefault("serials", Counter())
    key = f"{name}-{serials[name]}"

    def let_go() -> None:
        serials[name] += 1
        memory.release_uploads()

    def arrive() -> None:
        # In a callback, because drawing the uploader would first make a copy of the file.
        if not isinstance(file := st.session_state[key], UploadedFile):
            return
        try:
            memory.check_room(file.size)
        except InputError:
            let_go()
            del st.session_state[key]
            raise
        if take:
            let_go()
            take(file)

    # Any name will do: browsers rename downloads, and iOS greys out endings that it does not know.
    return st.file_uploader(label, key=key, on_change=action(arrive))
