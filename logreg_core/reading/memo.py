"""Remember what was worked out from a column. An edited table shares its untouched columns."""

import threading
import weakref
from collections import OrderedDict
from collections.abc import Callable, Hashable
from functools import wraps
from typing import Any, TypeVar, cast

from logreg_core.reading.table import Cells

_MOST_BYTES = 40_000_000
_BYTES_PER_ENTRY = 2_000

_Function = TypeVar("_Function", bound=Callable[..., Any])


class _Memory:
    """The latest results that fit. It keeps no column alive."""

    def __init__(self) -> None:
        self._entries: OrderedDict[Hashable, tuple[weakref.ref[Cells], Any, int]] = OrderedDict()
        self._bytes = 0
        self._lock = threading.Lock()

    def recall(self, function: Callable[..., Any], cells: Cells, *arguments: Hashable) -> Any:
        key = (function, id(cells), arguments)
        with self._lock:
            # A column that is gone may have left its id to another.
            if (entry := self._entries.get(key)) and entry[0]() is cells:
                self._entries.move_to_end(key)
                return entry[1]
        result = function(cells, *arguments)
        size = _BYTES_PER_ENTRY + getattr(result, "nbytes", 0)
        with self._lock:
            self._bytes += size - self._entries.pop(key, (None, None, 0))[2]
            self._entries[key] = (weakref.ref(cells), result, size)
            while self._bytes > _MOST_BYTES:
                self._bytes -= self._entries.popitem(last=False)[1][2]
        return result

    def forget(self) -> None:
        with self._lock:
            self._entries.clear()
            self._bytes = 0


_MEMORY = _Memory()
forget = _MEMORY.forget


def by_column(function: _Function) -> _Function:
    """Cache a function of a column and hashable values. A large result tells its `nbytes`."""

    @wraps(function)
    def remembering(cells: Cells, *arguments: Hashable) -> Any:
        return _MEMORY.recall(function, cells, *arguments)

    return cast(_Function, remembering)
