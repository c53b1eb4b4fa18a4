"""A small picture for each lesson's card: its data, or a sketch of its subject."""

from functools import cache

import numpy as np

from logreg_core import sigmoid
from logreg_ui.figures.thumbnail import line_thumbnail, thumbnail
from logreg_ui.teaching.lessons import LESSONS

_T = np.linspace(0, 1, 30)
_X = 12 * _T - 6
_ZIGZAG = np.arange(len(_T)) % 2

# Most lessons share the seven students, whose points would not tell the cards apart.
_SKETCHES = {
    "line": [sigmoid(1.5 * _X), 1.3 * _T - 0.15],
    "a_and_b": [sigmoid(1.5 * _X + shift) for shift in (-3, 0, 3)],
    "odds": [np.exp(3 * np.floor(4.9 * _T) / 4)],
    "epoch": [(_T - 0.6) ** 2],
    "accuracy": [np.exp(-4 * _T), np.ceil(4 * _T**0.6) / 4],
    "squared": [-np.log(0.04 + 0.96 * _T), (1 - _T) ** 2],
    "rate": [np.exp(-speed * _T) for speed in (0.5, 2, 8)],
    "standardize": [np.exp(-3 * _T) + 0.5 * _ZIGZAG],
    "batches": [np.exp(-5 * _T) + 0.07 * np.sin(200 * _T**2)],
    "finished": [sigmoid(slope * _X) for slope in (0.5, 1, 4)],
    "roc": [1 - (1 - _T) ** 7, _T],
    "regularisation": [np.sin(2 * _X) * size + _X for size in (0, 4)],
    "penalty": [sigmoid(slope * _X) for slope in (0.4, 0.9)],
}


@cache
def lesson_picture(name: str) -> str:
    if name in _SKETCHES:
        return line_thumbnail(*_SKETCHES[name])
    return thumbnail(LESSONS[name].variants[-1].work)
