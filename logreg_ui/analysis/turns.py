"""Visitors' runs take turns.

A run calls NumPy every microsecond or so, and each call gives up the interpreter's lock. Two runs
at once spend most of their time handing it back and forth.
"""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager

Progress = Callable[[float], None]

_turn = threading.Lock()
# Whoever waits holds this, so a run that has just had its turn cannot take the next one too.
_queue = threading.Lock()


def _wait() -> None:
    with _queue:
        _turn.acquire()


@contextmanager
def taking_turns(report: Progress | None = None) -> Iterator[Progress]:
    """Holds the turn. Pass what this yields to `descend` as `progress`, to let others in."""

    def give_way(fraction: float) -> None:
        _turn.release()
        try:
            if report:
                report(fraction)
        finally:
            _wait()

    _wait()
    try:
        yield give_way
    finally:
        _turn.release()
