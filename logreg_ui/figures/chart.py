"""The vocabulary of a figure: panels, axes, marks and colours. `web/marks.js` paints them."""

import math
from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from logreg_ui.language.numbers import number

Figure = dict[str, Any]
Panel = dict[str, Any]
Axis = dict[str, Any]
Mark = dict[str, Any]

# (light, dark). The classes are Okabe and Ito's blue and vermilion, which colour-blind
# readers tell apart. Runs differ by dash as well as by colour.
PALETTE = {
    "paper": ("#ffffff", "#12131c"),
    "ink": ("#1f2030", "#ececf4"),
    "muted": ("#6f7180", "#9a9cad"),
    "class0": ("#d55e00", "#f5a142"),
    "class1": ("#0072b2", "#56b4e9"),
    "model": ("#6236b8", "#c3a9ff"),
    "best": ("#007a5a", "#4fd6a8"),
    "mistake": ("#b0124f", "#ff7fa8"),
    "pin0": ("#b5367f", "#f08fc6"),
    "pin1": ("#8a6a00", "#e6cf4a"),
    "pin2": ("#00788c", "#5fd0e0"),
    "pin3": ("#454545", "#d0d0d0"),
}
DASHES = ([9, 5], [2, 4], [12, 4, 2, 4], [5, 5])
# Sums and differences of positions must stay finite.
FARTHEST = 1e307


def mark(kind: str, **properties: Any) -> Mark:
    return {"kind": kind, **properties}


def panel(x: Axis, y: Axis, marks: Sequence[Mark], alt: str, **header: Any) -> Panel:
    """One chart. `alt` is its text equivalent; `header` may hold a `title` and a `key`."""
    return {"x": x, "y": y, "marks": list(marks), "alt": alt, **header}


def still(*panels: Panel, name: str, size: str = "small") -> Figure:
    return {"scene": "still", "panels": list(panels), "name": name, "size": size}


def round_step(least: float) -> float:
    """The smallest of 1, 2, 5, 10, 20… (at any magnitude) that is at least `least`."""
    least = min(max(least, 1 / FARTHEST), FARTHEST)
    power = math.floor(math.log10(least))
    steps = (float(f"{factor}e{power}") for factor in (1, 2, 5, 10))
    return next(step for step in steps if step >= least * (1 - 1e-9))


def axis(label: str, values: ArrayLike, margin: float = 0.08) -> Axis:
    """A linear axis with room around the values."""
    within = np.clip(values, -FARTHEST, FARTHEST)
    low, high = float(within.min()), float(within.max())
    size = max(abs(low), abs(high))
    room = (high - low) * margin if high - low > max(size * 1e-13, 1e-300) else size / 2 or 1.0
    step = round_step((high - low + 2 * room) / 7)
    # Snapping the ends keeps the axis still through small edits.
    snap = step / 4
    low, high = math.floor((low - room) / snap) * snap, math.ceil((high + room) / snap) * snap
    ticks = [i * step for i in range(math.ceil(low / step), math.floor(high / step) + 1)]
    digits = min(max(math.ceil(math.log10(max(size / step, 1))) + 2, 4), 16)
    return {
        "label": label,
        "scale": "linear",
        "range": [low, high],
        "ticks": [(tick, number(tick, digits)) for tick in ticks],
        "grain": round_step((high - low) / 400),
    }


def probability_axis(label: str) -> Axis:
    ticks = [(tick, number(tick)) for tick in (0, 0.25, 0.5, 0.75, 1)]
    return {
        "label": label,
        "scale": "linear",
        "range": [-0.08, 1.08],
        "ticks": ticks,
        "grain": 0.01,
    }


def log_axis(label: str, low: float, high: float) -> Axis:
    low, high = low / 1.15, min(high, FARTHEST) * 1.15
    first, last = math.floor(math.log10(low)), math.ceil(math.log10(high))
    factors = (1, 2, 5) if last - first <= 4 else (1,)
    powers = range(first, last + 1, max((last - first) // 5, 1))
    ticks = [float(f"{factor}e{power}") for power in powers for factor in factors]
    return {
        "label": label,
        "scale": "log",
        "range": [low, high],
        "ticks": [(tick, number(tick, 1)) for tick in ticks if low <= tick <= high],
    }


def epoch_axis(label: str, last: int) -> Axis:
    """Logarithmic, so that the first epochs get as much room as the many later ones."""
    ticks = [tick for tick in (0, 1, 10, 100, 1_000, 10_000, 100_000) if tick <= last]
    end = math.expm1(math.log1p(max(last, 1)) * 1.03)
    return {
        "label": label,
        "scale": "log1p",
        "range": [-0.15, end],
        "ticks": [(tick, f"{tick:,}") for tick in ticks],
    }
