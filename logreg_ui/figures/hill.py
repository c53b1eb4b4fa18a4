"""The loss against one parameter, with a ball on it."""

from dataclasses import dataclass

from logreg_ui.analysis.analysis import Analysis
from logreg_ui.analysis.hill import OUTCOMES, Hill
from logreg_ui.analysis.slopes import Place
from logreg_ui.figures.arrays import Numbers
from logreg_ui.figures.chart import Axis, Figure, Panel, axis
from logreg_ui.figures.marks import Band, Line
from logreg_ui.figures.scatter import MOST_HELD_NAMED
from logreg_ui.language.numbers import number, typed_form
from logreg_ui.language.texts import plain, words


@dataclass(frozen=True, kw_only=True)
class HillFigure(Figure):
    """The arrays have an entry for each place where the ball can stand."""

    scene = "hill"
    value: Numbers
    loss: Numbers
    slope: Numbers
    landing: Numbers
    landing_loss: Numbers
    outcome: Numbers
    ball: int
    which: int
    rate: str
    digits: int


def hill_figure(place: Place, hill: Hill) -> HillFigure:
    analysis, stops = place.analysis, hill.stops
    meanings = (*analysis.term_names, plain("hill.bias"))
    names = [f"{symbol}: {name}" for symbol, name in zip(analysis.symbols, meanings, strict=True)]
    symbol, low, high = analysis.symbols[hill.which], stops.loss.min(), stops.loss.max()
    height = plain("descent.loss_penalised" if analysis.work.settings.l2 else "hill.loss")
    # Room under the bottom, for the tangent and the labels.
    heights = axis(height, [low - (high - low) / 8, high], margin=0.02)
    across = Axis(label=_axis_label(analysis, hill.which), range=(stops.value[0], stops.value[-1]))
    floor = [heights.range[0]] * len(stops.value)
    panel = Panel(
        name="hill",
        x=across,
        y=heights,
        alt=plain("hill.alt", symbol=symbol),
        marks=[
            Band(x=stops.value, low=floor, high=stops.loss, color="muted", alpha=0.14),
            Line(x=stops.value, y=stops.loss, color="ink", width=2.5),
        ],
        note=_held(place, hill.which),
    )
    return HillFigure(
        name="hill",
        panels=[panel],
        **stops._asdict(),
        ball=hill.ball,
        which=hill.which,
        rate=typed_form(analysis.work.settings.rate),
        digits=analysis.digits,
        words=words("hill")
        | {"symbol": symbol, "loss": height, "derivative": plain("glossary.derivative")},
        lists={"parameters": names, "outcomes": [plain(f"hill.{name}") for name in OUTCOMES]},
    )


def _axis_label(analysis: Analysis, which: int) -> str:
    symbol = analysis.symbols[which]
    if which == len(analysis.term_names):
        return f"{symbol}: {plain('hill.bias')}"
    return plain("hill.weight_of", symbol=symbol, name=analysis.term_names[which])


def _held(place: Place, which: int) -> str:
    analysis = place.analysis
    pairs = zip(analysis.symbols, place.parameters, strict=True)
    held = [f"{symbol} = {number(value, analysis.digits)}" for symbol, value in pairs]
    del held[which]
    named = ", ".join(held[:MOST_HELD_NAMED] + ["…"] * (len(held) > MOST_HELD_NAMED))
    if analysis.work.settings.standardize:
        return plain("hill.held_standardized", places=named, epoch=place.epoch)
    return plain("hill.held", places=named, epoch=place.epoch)
