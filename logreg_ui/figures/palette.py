"""The one set of colours, for the live figure and for Plotly."""

from typing import Literal

Color = Literal[
    "paper", "ink", "muted", "class0", "class1", "model", "best", "mistake",
    "pin0", "pin1", "pin2", "pin3",
]  # fmt: skip

# (light, dark). The classes are Okabe and Ito's blue and vermilion, which colour-blind
# readers tell apart.
PALETTE: dict[Color, tuple[str, str]] = {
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
CLASS_COLORS: tuple[Color, Color] = ("class0", "class1")
# For runs in a race and for groups' curves. Runs differ by dash as well as by colour.
SERIES_COLORS: tuple[Color, ...] = ("model", "pin1", "pin2", "pin0", "pin3")
DASHES = ([9, 5], [2, 4], [12, 4, 2, 4], [5, 5])
