"""One store for computed results, bounded in bytes and keyed by content.

A key is made of digests and settings, so a visitor can only get back what their own input
would have produced.
"""

import sys
import threading
from collections.abc import Callable, Hashable
from contextlib import suppress
from dataclasses import is_dataclass
from typing import Any, TypeVar, cast

from cachetools import LRUCache

MOST_BYTES = 48 * 1024 * 1024
LARGE_BYTES = 100_000
ENTRY_OVERHEAD = 2_000

T = TypeVar("T")


def _size(value: Any) -> int:
    if hasattr(value, "nbytes"):
        return int(value.nbytes) + 120
    if is_dataclass(value):
        return _size(vars(value))
    if isinstance(value, dict):
        return sys.getsizeof(value) + sum(map(_size, value.values()))
    if isinstance(value, list | tuple):
        return sys.getsizeof(value) + sum(map(_size, value))
    return sys.getsizeof(value)


_results: LRUCache[Hashable, object] = LRUCache(MOST_BYTES, lambda v: _size(v) + ENTRY_OVERHEAD)
# The latest results that would push most others out, such as the rows of the largest model.
_oversized: LRUCache[Hashable, object] = LRUCache(2)
_lock = threading.Lock()


def remember(key: Hashable, compute: Callable[[], T]) -> T:
    with _lock, suppress(KeyError):
        return cast(T, _oversized[key] if key in _oversized else _results[key])
    # Outside the lock, so that one visitor's long run holds up nobody else.
    result = compute()
    with _lock:
        (_oversized if _size(result) > MOST_BYTES / 2 else _results)[key] = result
    return result


def forget_large() -> None:
    """When memory is short. Small results stay, since dropping them would free little."""
    with _lock:
        for key in [key for key, result in _results.items() if _size(result) > LARGE_BYTES]:
            del _results[key]
        _oversized.clear()
