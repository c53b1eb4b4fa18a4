"""One bound on what all visitors' tables take, so that nobody can exhaust the server."""

import ctypes
import gc
import os
import platform
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from weakref import WeakValueDictionary

import pyarrow as pa
from streamlit.runtime.scriptrunner import get_script_run_ctx

from logreg_core import InputError
from logreg_ui.session.workspace import Workspace

# Community Cloud gives 690 MB. A host with more can say so.
SERVER_BYTES = int(os.environ.get("LOGREG_MEMORY_MB", "600")) * 10**6
# The libraries, the cache, and room for one large job at a time.
RESERVED_BYTES = 470 * 10**6
# Reading less than this is always allowed, and waits for nobody.
SMALL_BYTES = 200_000
M_ARENA_MAX = -8

# Everyone who is here, or left too recently for Streamlit to have dropped their session.
WORKSPACES: WeakValueDictionary[str, Workspace] = WeakValueDictionary()

_reading = threading.RLock()
_glibc = ctypes.CDLL(None) if platform.libc_ver()[0] == "glibc" else None

# Each thread's own arena, and Arrow's own pool, would keep whatever was once freed there.
pa.set_memory_pool(pa.system_memory_pool())
if _glibc:
    _glibc.mallopt(M_ARENA_MAX, 2)


def held_bytes() -> int:
    """Every table, draft and step of undo is in Arrow's memory; shelved work is text."""
    shelves = (each.nbytes for one in list(WORKSPACES.values()) for each in one.shelf)
    return int(pa.total_allocated_bytes()) + sum(shelves)


@contextmanager
def making_room(size: int) -> Iterator[None]:
    """Wrap the reading of `size` bytes of table. Large ones go one at a time, if they fit."""
    if size < SMALL_BYTES:
        yield
        return
    with _reading:
        try:
            if not _fits(size):
                give_back()
            if not _fits(size):
                raise InputError("server_full")
            yield
        finally:
            if _glibc:
                _glibc.malloc_trim(0)


def give_back() -> None:
    gc.collect()
    if _glibc:
        _glibc.malloc_trim(0)


def release_uploads() -> None:
    """Streamlit would keep this visitor's uploaded files until they leave."""
    if context := get_script_run_ctx():
        context.uploaded_file_mgr.remove_session_files(context.session_id)


def _fits(size: int) -> bool:
    # As a table, a file takes about half as much again.
    return held_bytes() + 1.5 * size <= SERVER_BYTES - RESERVED_BYTES
