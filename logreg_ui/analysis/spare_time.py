"""Work that nobody is waiting for yet: one job at a time, and only while no page is being drawn."""

import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from weakref import WeakSet

from logreg_ui.analysis.turns import Progress

NAP_SECONDS = 0.03

_job = threading.Lock()
# Weak, because a finished thread still holds its visitor's whole session.
_pages: WeakSet[threading.Thread] = WeakSet()
_pages_lock = threading.Lock()


def note_page() -> None:
    """This thread draws a page, for as long as it lives."""
    with _pages_lock:
        _pages.add(threading.current_thread())


@contextmanager
def in_spare_time(check_wanted: Callable[[], object]) -> Iterator[Progress]:
    """Pass what this yields on as `progress`. `check_wanted` raises to give the job up."""

    def give_way(_fraction: float = 0) -> None:
        check_wanted()
        while _other_pages():
            time.sleep(NAP_SECONDS)
            check_wanted()

    # Or two visitors' jobs would wait for each other.
    with _pages_lock:
        _pages.discard(threading.current_thread())
    while not _job.acquire(timeout=NAP_SECONDS):
        check_wanted()
    try:
        give_way()
        yield give_way
    finally:
        _job.release()


def _other_pages() -> list[threading.Thread]:
    with _pages_lock:
        return [
            page for page in _pages if page.is_alive() and page is not threading.current_thread()
        ]
