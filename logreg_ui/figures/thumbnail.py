"""Pictures the size of a stamp, as SVG. They hold no text, and suit a light or a dark page."""

import numpy as np
from numpy.typing import ArrayLike, NDArray

from logreg_core.numerics.arrays import Array
from logreg_ui.analysis.analysis import Analysis
from logreg_ui.analysis.cache import remember
from logreg_ui.analysis.slices import slice_of
from logreg_ui.work.schema import Work
from logreg_ui.work.view import View

WIDTH, HEIGHT, MARGIN = 80, 60, 7
MOST_POINTS = 120
# Between the palette's light and dark colours, since an image cannot follow the theme.
CLASS_COLORS = ("#e0741a", "#2a8fcb")
LINE_COLOR = "#8a63dc"


def thumbnail(work: Work) -> str:
    """The work's points; for labels alone, the share of class 1 in each group."""
    analysis = Analysis(work)
    return remember(("thumbnail", analysis.key), lambda: _svg(_data(analysis)))


def line_thumbnail(*lines: ArrayLike) -> str:
    """Series of evenly spaced values on one scale, such as a loss by the epoch."""
    heights = _spread(np.array(lines, dtype=float), HEIGHT)
    along = _spread(np.linspace(0, 1, heights.shape[1]), WIDTH)
    paths = (
        "M" + " ".join(f"{x:.1f},{HEIGHT - y:.1f}" for x, y in zip(along, line, strict=True))
        for line in heights
    )
    return _svg(_path("".join(paths), fill="none", stroke=LINE_COLOR, stroke_width=1.8))


def _data(analysis: Analysis) -> str:
    if not analysis.rows:
        return ""
    shown = slice_of(analysis, View())
    if analysis.is_grouping(shown.across):
        return _shares(analysis.values(shown.across).astype(np.int64), analysis.data.y)
    cases = analysis.sample(MOST_POINTS)
    classes = analysis.data.y[cases]
    x = _spread(analysis.values(shown.across)[cases], WIDTH)
    if shown.up is None:
        y = HEIGHT * (0.72 - 0.44 * classes)
    else:
        y = HEIGHT - _spread(analysis.values(shown.up)[cases], HEIGHT)
    r = 3.0 if len(cases) < 30 else 1.6
    shapes = (f"m0-{r}l{r} {2 * r}h-{2 * r}z", f"m-{r} 0a{r} {r} 0 1 0 0-.01z")
    marks = [f"M{x[i]:.0f} {y[i]:.0f}{shapes[label]}" for i, label in enumerate(classes)]
    return "".join(
        _path("".join(np.compress(classes == label, marks)), fill=color)
        for label, color in enumerate(CLASS_COLORS)
    )


def _shares(groups: NDArray[np.int64], classes: NDArray[np.int64]) -> str:
    shares = np.bincount(groups, classes) / np.maximum(np.bincount(groups), 1)
    step, tall = (WIDTH - 2 * MARGIN) / len(shares), HEIGHT - 2 * MARGIN

    def bars(heights: Array) -> str:
        return "".join(
            f"M{MARGIN + i * step:.1f} {HEIGHT - MARGIN}v-{up:.1f}h{0.8 * step:.1f}v{up:.1f}z"
            for i, up in enumerate(heights * tall)
        )

    whole = _path(bars(np.ones_like(shares)), fill=CLASS_COLORS[0])
    return whole + _path(bars(shares), fill=CLASS_COLORS[1])


def _spread(values: Array, size: int) -> Array:
    halves = values / 2  # so that their range stays finite
    shares = (halves - halves.min()) / np.ptp(halves) if np.ptp(halves) else halves * 0 + 0.5
    return MARGIN + shares * (size - 2 * MARGIN)


def _path(outline: str, **style: object) -> str:
    attributes = " ".join(f'{name.replace("_", "-")}="{value}"' for name, value in style.items())
    return f'<path d="{outline}" {attributes}/>'


def _svg(content: str) -> str:
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} {HEIGHT}">{content}</svg>'
