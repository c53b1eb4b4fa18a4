"""The stored form of the work, for links, saved files and the tab's own copy.

    <version>.<state>.<table>

The last two are zlib streams in URL-safe base64. docs/sharing.md describes the format.
"""

import base64
import json
import zlib
from typing import Any

import pyarrow as pa
import pyarrow.compute as pc

from logreg_core import InputError
from logreg_core.limits import LIMITS, check_limit
from logreg_core.reading.table import Table
from logreg_ui.analysis.cache import remember
from logreg_ui.work.schema import View, Work

VERSION = 1
LONGEST_LINK = 2_000
MOST_STATE_BYTES = 1_000_000
# Room for the separators and escapes around a table of the largest size.
MOST_TABLE_BYTES = 2 * LIMITS["bytes"]
ESCAPES = (("%", "%25"), ("|", "%7C"), ("\n", "%0A"))
# What most states have in common, given to zlib beforehand to shorten links. Part of version 1.
DICTIONARY = (
    b'{"inputs":[0,1],"outcome":2,"positive":null,"decimal":null,"example":null,"title":"",'
    b'"settings":{"rate":0.05,"epochs":20000,"start":"zero","seed":0,"standardize":false,'
    b'"gradient":"analytic","method":"plain","l2":0.0},"pins":[],"new_rows":"",'
    b'"view":{"epoch":0,"curve":null,"curve_input":0,"overlays":["misses"],"bracket":null,'
    b'"threshold":0.5,"probe":null,"topic":"loss","step":0,"demonstration":"outlier","outlier":0}}'
)


def encode(work: Work, view: View | None = None) -> str:
    # Defaults are spelled out too, so that changing one never changes an old link.
    state = work.model_dump(mode="json", exclude={"table", "new_rows"})
    state["new_rows"] = _table_text(work.new_rows.renamed([""] * len(work.table.names))).decode()
    state["view"] = view and view.model_dump(mode="json")
    packed_state = _pack(json.dumps(state, separators=(",", ":")).encode())
    packed_table = remember(("packed", work.table.digest), lambda: _pack(_table_text(work.table)))
    return f"{VERSION}.{packed_state}.{packed_table}"


def decode(token: str) -> tuple[Work, View]:
    version, *parts = token.strip().split(".", 3)
    if version.isascii() and version.isdigit() and len(version) < 5 and int(version) > VERSION:
        raise InputError("stored_newer")
    try:
        if version != str(VERSION):
            raise ValueError("no version")
        packed_state, packed_table = parts
        state: dict[str, Any] = json.loads(_unpack(packed_state, MOST_STATE_BYTES))
        view = View(**(state.pop("view") or {}))
        table = _read_table(_unpack(packed_table, MOST_TABLE_BYTES))
        new_rows = _read_table(state.pop("new_rows").encode()).renamed(table.names)
        return Work(table=table, new_rows=new_rows, **state), view
    except InputError:
        raise
    except (ValueError, TypeError, KeyError, AttributeError, RecursionError, zlib.error) as error:
        raise InputError("stored_damaged") from error


def _pack(data: bytes) -> str:
    # A link needs every character saved; a large table needs the time.
    level = 9 if len(data) < 100_000 else 1
    stream = zlib.compressobj(level, zdict=DICTIONARY)
    return base64.urlsafe_b64encode(stream.compress(data) + stream.flush()).decode().rstrip("=")


def _unpack(packed: str, most: int) -> bytes:
    stream = zlib.decompressobj(zdict=DICTIONARY)
    data = stream.decompress(base64.urlsafe_b64decode(packed + "=="), most + 1)
    if len(data) > most:
        raise InputError("too_many_bytes", limit=LIMITS["bytes"])
    if not stream.eof:
        raise ValueError("cut short")
    return data


def _table_text(table: Table) -> bytes:
    """One line for each column, since a column compresses better than a row."""
    lines = []
    for name, column in zip(table.names, table.columns, strict=True):
        cells = pa.concat_arrays([pa.array([name], column.type), column])
        for character, escape in ESCAPES:
            cells = pc.replace_substring(cells, character, escape)
        line = pc.binary_join(pa.ListArray.from_arrays([0, len(cells)], cells), "|")
        lines.append(line[0].as_buffer().to_pybytes())
    return b"\n".join(lines)


def _read_table(data: bytes) -> Table:
    check_limit("columns", data.count(b"\n") + 1)
    names, columns = [], []
    for line in data.split(b"\n"):
        check_limit("rows", line.count(b"|"))
        cells = pc.split_pattern(pa.array([line.decode()]), "|").flatten()
        for character, escape in reversed(ESCAPES):
            cells = pc.replace_substring(cells, escape, character)
        names.append(cells[0].as_py())
        columns.append(cells[1:])
    return Table(tuple(names), tuple(columns))
