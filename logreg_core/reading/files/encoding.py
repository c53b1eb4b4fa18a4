"""Which encoding a text file is in."""

import re
from itertools import islice

import chardet

from logreg_core.errors import InputError

# The encodings to offer when the detected one is wrong.
ENCODINGS = (
    *("utf-8", "cp949", "cp1252", "utf-16", "cp932", "gb18030", "big5"),
    *("cp1250", "cp1251", "cp1253", "cp1254", "cp850", "mac-roman"),
)
# A table has too little text to tell more encodings apart.
_DETECTED = (
    *("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"),
    *("cp949", "cp932", "gb18030", "cp1251", "cp1252"),
)


def detect_encoding(data: bytes) -> str:
    found = chardet.detect(_evidence(data), include_encodings=_DETECTED, compat_names=False)
    if (encoding := found["encoding"]) is None:
        raise InputError("unreadable_file")
    return "utf-8" if encoding in ("ascii", "utf-8-sig") else encoding


def _evidence(data: bytes) -> bytes:
    """Each cell that is not ASCII, once. Digits and repeated labels mislead the detection."""
    start = data[:50_000]
    if data.isascii() or b"\0" in start:  # UTF-16 and other files cannot be cut at commas
        return start
    cells = dict.fromkeys(
        re.split(rb"[^A-Za-z]", data[max(found.start() - 20, 0) : found.start()])[-1] + found[0]
        for found in islice(re.finditer(rb'[\x80-\xff][^,;\t\r\n"]*', data), 5_000)
    )
    return b" ".join(islice(cells, 300))
