"""A figure, and the modules that draw it, in the form that the browser reads."""

import base64
import dataclasses
import posixpath
import re
from collections.abc import Collection, Mapping
from functools import cache
from typing import Any

import numpy as np

from logreg_ui.assets import web_file
from logreg_ui.figures.arrays import packed
from logreg_ui.figures.chart import Figure
from logreg_ui.figures.marks import Style
from logreg_ui.figures.palette import PALETTE
from logreg_ui.language.texts import words

IMPORT = re.compile(r'(?<=from ")\.[./\w-]+(?=";$)', re.MULTILINE)


def for_browser(
    figure: Figure, *, only: Collection[str] | None = None, offline: bool = False
) -> dict[str, Any]:
    """An `offline` figure has no Python behind it, and travels without its rows' other cells."""
    return {
        **plain_data(figure, {"cells"} if offline else ()),
        "scene": figure.scene,
        "words": {**words("figure"), **figure.words},
        "palette": PALETTE,
        "only": None if only is None else sorted(only),
        "offline": offline,
    }


def plain_data(value: Any, private: Collection[str] = ()) -> Any:
    """Ready for JSON. A dataclass leaves out the fields that are still at a default of None."""
    if isinstance(value, str):
        return value
    if isinstance(value, np.ndarray):
        return packed(value)
    if isinstance(value, float | np.generic):
        return np.nan_to_num(value).item()
    if hasattr(value, "_asdict"):
        return plain_data(value._asdict(), private)
    if isinstance(value, Mapping):
        return {name: plain_data(item, private) for name, item in value.items()}
    if isinstance(value, list | tuple):
        return [plain_data(item, private) for item in value]
    if dataclasses.is_dataclass(value):
        kind = {"kind": type(value).__name__.lower()} if isinstance(value, Style) else {}
        return kind | {
            field.name: plain_data(item, private)
            for field in dataclasses.fields(value)
            if ((item := getattr(value, field.name)) is not None or field.default is not None)
            and field.name not in private
        }
    return value


@cache
def modules(*entries: str) -> tuple[str, ...]:
    """These modules first, then all that they import, so that all can be fetched at once."""
    found = list(entries)
    for name in found:
        wanted = (_resolved(name, path) for path in IMPORT.findall(web_file(name)))
        found += [module for module in dict.fromkeys(wanted) if module not in found]
    return tuple(found)


def import_map(*entries: str) -> dict[str, dict[str, str]]:
    """The same modules inside one HTML file, where each is imported as, say, "chart/stage.js"."""
    return {"imports": {name: _inlined(name) for name in modules(*entries)}}


def _resolved(importer: str, path: str) -> str:
    return posixpath.normpath(posixpath.join(posixpath.dirname(importer), path))


def _inlined(name: str) -> str:
    # A data: URL has no folder to be relative to.
    source = IMPORT.sub(lambda path: _resolved(name, path[0]), web_file(name))
    return "data:text/javascript;base64," + base64.b64encode(source.encode()).decode()
