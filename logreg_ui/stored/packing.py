"""Bytes as compressed text that can stand in an address, and tables as bytes."""

import base64
import zlib

import pyarrow as pa
import pyarrow.compute as pc

from logreg_core import InputError
from logreg_core.limits import LIMITS, check_limit
from logreg_core.reading.table import Table

ESCAPES = (("%", "%25"), ("|", "%7C"), ("\n", "%0A"))


def pack(data: bytes, dictionary: bytes) -> str:
    # A link needs every character saved; a large table needs the time.
    level = 9 if len(data) < 100_000 else 1
    stream = zlib.compressobj(level, zdict=dictionary)
    return base64.urlsafe_b64encode(stream.compress(data) + stream.flush()).decode().rstrip("=")


def unpack(packed: str, dictionary: bytes, most: int) -> bytes:
    stream = zlib.decompressobj(zdict=dictionary)
    data = stream.decompress(base64.urlsafe_b64decode(packed + "=="), most + 1)
    if len(data) > most:
        raise InputError("too_many_bytes", limit=LIMITS["bytes"])
    if not stream.eof:
        raise ValueError("cut short")
    return data


def table_text(table: Table) -> bytes:
    """One line for each column, since a column compresses better than a row."""
    lines = []
    for name, column in zip(table.names, table.columns, strict=True):
        cells = pa.concat_arrays([pa.array([name], column.type), column])
        for character, escape in ESCAPES:
            cells = pc.replace_substring(cells, character, escape)
        line = pc.binary_join(pa.ListArray.from_arrays([0, len(cells)], cells), "|")
        lines.append(line[0].as_buffer().to_pybytes())
    return b"\n".join(lines)


def table_from(data: bytes) -> Table:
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
