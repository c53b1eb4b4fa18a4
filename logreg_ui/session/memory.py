"""One bound on the whole server's memory, so that no visitor can exhaust it.

Large jobs go one at a time. Near the bound, remembered results are given up; if that leaves too
little room, a large table is refused. Nobody's work is ever dropped.
"""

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

import psutil
import pyarrow as pa
from streamlit import runtime
from streamlit.runtime.scriptrunner import get_script_run_ctx

from logreg_core import InputError
from logreg_core.reading import memo
from logreg_ui.analysis import cache
from logreg_ui.analysis.size import model_cells
from logreg_ui.session.workspace import Workspace
from logreg_ui.work.schema import Work

# Community Cloud gives 690 MB. A host with more can say so.
SERVER_BYTES = int(os.environ.get("LOGREG_MEMORY_MB", "600")) * 10**6
# Results are given up while less than the first is free. A file may take all but the second.
ROOM_FOR_PAGES, ROOM_BESIDE_FILE = 90 * 10**6, 30 * 10**6
# Reading a file takes this many times its size, and a model this many bytes for each number.
READING, BYTES_PER_CELL = 5, 32
SMALL_BYTES, SMALL_CELLS = 200_000, 1_000_000
TIDY_FROM_BYTES, TIDY_SECONDS = 10**7, 20
# glibc's M_TRIM_THRESHOLD, M_MMAP_THRESHOLD and M_ARENA_MAX.
ALLOCATOR = {-1: 2**24, -3: 2**22, -8: 2}

# Everyone who is here, or left too recently for Streamlit to have dropped their session.
WORKSPACES: weakref.WeakValueDictionary[str, Workspace] = weakref.WeakValueDictionary()

_large_job = threading.Lock()
_last_large = ""
_this_thread = threading.local()
_glibc = ctypes.CDLL(None) if platform.libc_ver()[0] == "glibc" else None


def check_room(size: int) -> None:
    """Refuse a large file unless there is room to read it."""
    if size >= SMALL_BYTES and not _make_room(READING * size + ROOM_BESIDE_FILE):
        raise InputError("server_full")


@contextmanager
def making_room(size: int) -> Iterator[None]:
    """Wrap the reading of `size` bytes of table."""
    took_turn = size >= SMALL_BYTES and _take_turn()
    try:
        check_room(size)
        yield
    finally:
        if took_turn:
            end_turn()


def room_for_model(work: Work) -> None:
    """A large model waits for its turn, and keeps it until the page is drawn."""
    global _last_large
    cells, needed = model_cells(work), 0
    if cells > SMALL_CELLS:
        _take_turn()
        # If it had the last turn too, the results that take the room are its own.
        needed = 0 if _last_large == work.table.digest else BYTES_PER_CELL * cells
        _last_large = work.table.digest
    if needed or work.table.nbytes >= SMALL_BYTES:
        _make_room(needed + ROOM_FOR_PAGES)


def end_turn() -> None:
    vars(_this_thread).pop("turn", None)


def release_uploads() -> None:
    """Streamlit would keep this visitor's uploaded files until they leave."""
    if context := get_script_run_ctx():
        context.uploaded_file_mgr.remove_session_files(context.session_id)


def _take_turn() -> bool:
    """False if this thread had it already."""
    if hasattr(_this_thread, "turn"):
        return False
    _large_job.acquire()
    # Streamlit has no hook for the end of a run, but each has a thread that ends with it.
    _this_thread.turn = threading.Event()
    weakref.finalize(_this_thread.turn, _large_job.release)
    return True


def _make_room(size: int) -> bool:
    """Whether there is room, after giving up as little as it takes."""
    for give_up in (_trim, cache.forget_large, memo.forget, _drop_departed):
        if _fits(size):
            return True
        give_up()
        _trim()
    return _fits(size)


def _fits(size: int) -> bool:
    return bool(psutil.Process().memory_info().rss + size <= SERVER_BYTES)


def _drop_departed() -> None:
    if runtime.exists():
        # Streamlit drops an expired session only when another visitor leaves.
        sessions: Any = runtime.get_instance()._session_mgr
        with sessions._storage_lock:
            sessions._session_storage._cache.expire()
    gc.collect()


def _keep_tidying() -> None:
    while True:
        time.sleep(TIDY_SECONDS)
        if pa.total_allocated_bytes() > TIDY_FROM_BYTES:
            _drop_departed()
            in_use = sum(each.nbytes for each in list(WORKSPACES.values()))
            if pa.total_allocated_bytes() > in_use + TIDY_FROM_BYTES:
                cache.forget_large()  # results can refer to their tables
                memo.forget()
            _trim()


def _trim() -> None:
    if _glibc:
        _glibc.malloc_trim(0)


# Left to themselves, Arrow's pool and each thread's arena keep whatever was once freed there.
pa.set_memory_pool(pa.system_memory_pool())
if _glibc:
    for _option, _value in ALLOCATOR.items():
        _glibc.mallopt(_option, _value)
threading.Thread(target=_keep_tidying, name="tidy", daemon=True).start()
