"""Bytes as compressed text that can stand in an address, and tables as bytes."""

import base64
import zlib
from collections.abc import Iterable, Iterator

import pyarrow as pa
import pyarrow.compute as pc

from logreg_core import InputError
from logreg_core.limits import LIMITS, check_limit
from logreg_core.reading.memo import by_column
from logreg_core.reading.table import Cells, Table

ESCAPES = (("%", "%25"), ("|", "%7C"), ("\n", "%0A"))
# A table larger than this has a stream for each column, so that an edit packs only one again.
ONE_STREAM_BYTES = 50_000


def pack(data: bytes, dictionary: bytes) -> str:
    return as_text([_compressed(data, dictionary)])


def as_text(streams: Iterable[bytes | memoryview]) -> str:
    return base64.urlsafe_b64encode(b"".join(streams)).decode().rstrip("=")


def unpack(packed: str, dictionary: bytes, most: int) -> bytes:
    """What the zlib streams hold, one after another."""
    rest, pieces = base64.urlsafe_b64decode(packed + "=="), []
    for _ in range(LIMITS["columns"]):
        stream = zlib.decompressobj(zdict=dictionary)
        pieces.append(stream.decompress(rest, most + 1))
        if (most := most - len(pieces[-1])) < 0:
            raise InputError("too_many_bytes", limit=LIMITS["bytes"])
        if not stream.eof:
            raise ValueError("cut short")
        if not (rest := stream.unused_data):
            return b"".join(pieces)
    raise ValueError("too many streams")


def table_text(table: Table) -> bytes:
    """One line for each column, since a column compresses better than a row."""
    return b"\n".join(map(_line, table.columns, table.names))


def table_streams(table: Table, dictionary: bytes) -> Iterator[bytes | memoryview]:
    """The table's text, compressed."""
    if table.nbytes <= ONE_STREAM_BYTES:
        yield _compressed(table_text(table), dictionary)
        return
    for place, (cells, name) in enumerate(zip(table.columns, table.names, strict=True)):
        yield _column_stream(cells, name, b"\n" if place else b"", dictionary)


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


def _compressed(data: bytes, dictionary: bytes) -> bytes:
    # A link needs every character saved; a large table needs the time.
    stream = zlib.compressobj(9 if len(data) < ONE_STREAM_BYTES else 1, zdict=dictionary)
    return stream.compress(data) + stream.flush()


@by_column
def _column_stream(cells: Cells, name: str, before: bytes, dictionary: bytes) -> memoryview:
    return memoryview(_compressed(before + _line(cells, name), dictionary))


def _line(column: Cells, name: str) -> bytes:
    cells = pa.concat_arrays([pa.array([name], column.type), column])
    for character, escape in ESCAPES:
        cells = pc.replace_substring(cells, character, escape)
    line = pc.binary_join(pa.ListArray.from_arrays([0, len(cells)], cells), "|")
    return bytes(line[0].as_buffer())
