"""The one look of every still chart, which Plotly draws."""

import html
from typing import Any

from logreg_ui.figures.palette import PALETTE, SERIES_COLORS, Color

PlotlyFigure = dict[str, Any]

# Streamlit swaps these stand-ins for the colours of the theme on screen. The numbered ones are
# `chartCategoricalColors` in .streamlit/config.toml, which lists the palette in this order.
THEMED = [name for name in PALETTE if name not in ("paper", "ink")]
COLORS: dict[Color, str] = {
    "paper": "#000038",
    "ink": "#000037",
    **{name: f"#{place:06}" for place, name in enumerate(THEMED, start=1)},
}

_AXIS = {
    "showgrid": True,
    "zeroline": False,
    "automargin": True,
    "tickfont": {"size": 14, "color": COLORS["ink"]},
    "title": {"font": {"size": 15, "color": COLORS["ink"]}, "standoff": 8},
}
LAYOUT = {
    # Streamlit overwrites much of a `template`, so the look is laid under the layout itself.
    "template": {},
    "colorway": [COLORS[name] for name in SERIES_COLORS],
    "height": 340,
    "margin": {"l": 8, "r": 8, "t": 30, "b": 8},
    "legend": {"orientation": "h", "x": 0, "y": 1, "yanchor": "bottom", "font": {"size": 14}},
    "xaxis": _AXIS,
    "yaxis": _AXIS,
}


def inert(text: str) -> str:
    """Plotly reads tags in titles, and `%{…}` in hover text. Streamlit reads `#000001`."""
    return html.escape(text, quote=False).replace("#", "&#35;").replace("%{", "&#37;{")


def styled(figure: PlotlyFigure) -> PlotlyFigure:
    return figure | {"layout": _merged(LAYOUT, figure.get("layout", {}))}


def _merged(under: Any, over: Any) -> Any:
    if not (isinstance(under, dict) and isinstance(over, dict)):
        return over
    return under | {name: _merged(under.get(name), value) for name, value in over.items()}
