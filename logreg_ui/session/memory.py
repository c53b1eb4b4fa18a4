"""One bound on what all visitors' tables take, so that nobody can exhaust the server."""

import ctypes
import gc
import os
import platform
import threading
import time
import weakref
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import pyarrow as pa
from streamlit import runtime
from streamlit.runtime.scriptrunner import get_script_run_ctx

from logreg_core import InputError
from logreg_core.limits import LIMITS
from logreg_core.reading.dataset import MOST_MODEL_COLUMNS
from logreg_ui.analysis import cache
from logreg_ui.session.workspace import Workspace
from logreg_ui.work.schema import Work

# Community Cloud gives 690 MB. A host with more can say so.
SERVER_BYTES = int(os.environ.get("LOGREG_MEMORY_MB", "600")) * 10**6
# The libraries, the cache, and room for one large job at a time.
RESERVED_BYTES = 470 * 10**6
# Reading less than this is always allowed, and waits for nobody.
SMALL_BYTES = 200_000
# A model with more numbers than this in its rows is large.
LARGE_CELLS = 1_000_000
TIDY_FROM_BYTES, TIDY_SECONDS = 10**7, 20
M_ARENA_MAX = -8

# Everyone who is here, or left too recently for Streamlit to have dropped their session.
WORKSPACES: weakref.WeakValueDictionary[str, Workspace] = weakref.WeakValueDictionary()

_reading, _large_page = threading.RLock(), threading.Lock()
_this_thread = threading.local()
_glibc = ctypes.CDLL(None) if platform.libc_ver()[0] == "glibc" else None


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
        if not _fits(size):
            _tidy()
        if not _fits(size):
            raise InputError("server_full")
        try:
            yield
        finally:
            _trim()


def wait_if_large(work: Work) -> None:
    """Large models take turns by the page, each of which holds several copies of the rows."""
    rows = work.table.n_rows if work.classes.counts == "none" else LIMITS["rows"]
    grows = work.degree > 1 or any(work.readings[i].kind == "category" for i in work.inputs)
    # A small table of counts may stand for many cases, but it cannot have many labels.
    columns = min(MOST_MODEL_COLUMNS, work.table.n_rows // 4) if grows else len(work.inputs)
    if rows * columns > LARGE_CELLS and not hasattr(_this_thread, "turn"):
        _large_page.acquire()
        # Streamlit has no hook for the end of a run, but each has a thread that ends with it.
        _this_thread.turn = threading.Event()
        weakref.finalize(_this_thread.turn, _large_page.release)


def release_uploads() -> None:
    """Streamlit would keep this visitor's uploaded files until they leave."""
    if context := get_script_run_ctx():
        context.uploaded_file_mgr.remove_session_files(context.session_id)


def _fits(size: int) -> bool:
    # As a table, a file takes about half as much again.
    return held_bytes() + 1.5 * size <= SERVER_BYTES - RESERVED_BYTES


def _tidy() -> None:
    """Give back what departed visitors held."""
    if runtime.exists():
        # Streamlit drops an expired session only when it next looks at them.
        sessions: Any = runtime.get_instance()._session_mgr
        with sessions._storage_lock:
            sessions.list_sessions()
    gc.collect()
    if held_bytes() > TIDY_FROM_BYTES + sum(one.nbytes for one in list(WORKSPACES.values())):
        cache.forget()  # results can refer to their tables
    _trim()


def _keep_tidying() -> None:
    while True:
        time.sleep(TIDY_SECONDS)
        if held_bytes() > TIDY_FROM_BYTES:
            _tidy()


def _trim() -> None:
    if _glibc:
        _glibc.malloc_trim(0)


# Each thread's own arena, and Arrow's own pool, would keep whatever was once freed there.
pa.set_memory_pool(pa.system_memory_pool())
if _glibc:
    _glibc.mallopt(M_ARENA_MAX, 2)
threading.Thread(target=_keep_tidying, name="tidy", daemon=True).start()
