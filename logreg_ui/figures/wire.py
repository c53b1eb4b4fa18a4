"""A figure in the form that the browser's modules read."""

import base64
from pathlib import Path
from typing import Any

import numpy as np

from logreg_ui.figures.chart import PALETTE, Figure
from logreg_ui.language.texts import words

WEB = Path(__file__).parent.with_name("web")
# The live figure's modules, its entry first.
MODULES = [
    *(
        f"{name}.js"
        for name in ("live", "stage", "panel", "axes", "marks", "model", "player", "dom")
    ),
    *sorted(path.name for path in WEB.glob("scene-*.js")),
]


def web_file(name: str) -> str:
    return (WEB / name).read_text(encoding="utf-8")


def for_browser(figure: Figure) -> Any:
    words_in_use = {**words("figure"), **figure.get("words", {})}
    return _packed({**figure, "words": words_in_use, "palette": PALETTE})


def _packed(value: Any) -> Any:
    """JSON-ready, with arrays as base64 doubles: exact, compact and quick on both sides."""
    if isinstance(value, np.ndarray):
        return {"doubles": base64.b64encode(np.nan_to_num(value).astype("<f8").tobytes()).decode()}
    if isinstance(value, dict):
        return {name: _packed(item) for name, item in value.items()}
    if isinstance(value, list | tuple):
        return [_packed(item) for item in value]
    if isinstance(value, float | np.number):
        return float(np.nan_to_num(value))
    return value
