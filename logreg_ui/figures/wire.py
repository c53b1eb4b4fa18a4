"""A figure in the form that the browser reads."""

import dataclasses
from collections.abc import Collection, Mapping
from typing import Any

import numpy as np

from logreg_ui.figures.arrays import packed
from logreg_ui.figures.chart import Figure
from logreg_ui.figures.marks import Style
from logreg_ui.figures.palette import PALETTE
from logreg_ui.language.texts import words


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
