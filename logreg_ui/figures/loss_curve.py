"""The panel of the loss against the epoch. The scene draws the runs on it."""

from collections.abc import Sequence

import numpy as np

from logreg_core.numerics.arrays import Array
from logreg_ui.analysis.race import Runner, share_a_loss
from logreg_ui.analysis.traces import Trace
from logreg_ui.figures.chart import Axis, KeyItem, Panel, axis, epoch_axis, log_axis
from logreg_ui.figures.marks import Label, Line, Mark, Points
from logreg_ui.figures.palette import DASHES, SERIES_COLORS
from logreg_ui.language.numbers import number
from logreg_ui.language.texts import plain

MOST_WIDENING = 16
LEAST_LOSS_SHOWN = 1e-9
# Above the curve, for the bouncing that a drag of the rate brings.
HEADROOM = 0.45
RUN_DASHES: tuple[Sequence[float], ...] = ([], *DASHES)


def loss_name(runners: Sequence[Runner]) -> str:
    runs = [runner.run for runner in runners]
    if not share_a_loss(runs):
        return plain("descent.loss_mixed")
    return plain("descent.loss_penalised" if runs[0].l2 else "descent.loss")


def loss_panel(runners: Sequence[Runner], traces: Sequence[Trace], previous: Trace | None) -> Panel:
    run, runs = runners[0].run, [runner.run for runner in runners]
    last = max(each.epochs for each in runs)
    marks: list[Mark] = []
    if run.best.loss is not None and share_a_loss(runs):
        level, label = [run.best.loss] * 2, plain("chart.best_fit")
        marks.append(
            Line(
                x=[0, last],
                y=level,
                label=label,
                color="best",
                dash=[7, 5],
                width=1.5,
                along=0,
                dy=-10,
            )
        )
    marks += [
        Points(x=[epoch], y=[runner.run.loss[epoch]], shape="diamond", color=color, size=6)
        for runner, color in zip(runners, SERIES_COLORS, strict=False)
        if (epoch := runner.arrival) is not None
    ]
    if len(runs) == 1 and run.status == "bouncing":
        end = run.loss[-max(run.epochs // 10, 2) :]
        marks.append(Label(x=last, y=end.max(), label=f"{number(end.min())} – {number(end.max())}"))
    return Panel(
        name="loss",
        x=epoch_axis(plain("descent.epoch_log"), last),
        y=_heights(runners, traces, previous),
        marks=marks,
        alt=plain("descent.loss_alt", first=run.loss[0], last=run.loss[-1], epochs=run.epochs),
        title=loss_name(runners),
        tab=plain("descent.loss"),
        key=_key(runners, traces[0], previous),
    )


def with_room_for(values: Array, earlier: Array) -> Array:
    """The previous run may widen an axis, but not so far that the current one is squashed."""
    both = np.concatenate([values, earlier])
    return both if np.ptp(both / MOST_WIDENING) <= np.ptp(values / 2) * 2 else values


def _heights(runners: Sequence[Runner], traces: Sequence[Trace], previous: Trace | None) -> Axis:
    held_out = [trace.held_out_loss for trace in traces if trace.held_out_loss is not None]
    heights = np.concatenate([*held_out, *(np.append(each.low, each.high) for each in traces)])
    if previous:
        heights = with_room_for(heights, np.append(previous.low, previous.high))
    low, high = min(heights.min(), runners[0].run.best.loss or np.inf), float(heights.max())
    # On a linear axis one early spike would flatten every later bounce.
    if high / 1.5 > max(runner.run.loss[0] for runner in runners):
        return log_axis(plain("descent.loss_log"), max(low, LEAST_LOSS_SHOWN * min(high, 1)), high)
    return axis(plain("descent.loss"), [low, high + HEADROOM * float(high - low)], 0.05)


def _key(runners: Sequence[Runner], trace: Trace, previous: Trace | None) -> list[KeyItem]:
    """Names stand above the chart, where they cover no curve."""
    key = [
        KeyItem(label=runner.label, color=color, dash=dash or None)
        for runner, color, dash in zip(runners, SERIES_COLORS, RUN_DASHES, strict=False)
        if len(runners) > 1
    ]
    if trace.held_out_loss is not None:
        held_out = plain("descent.held_out_plain" if runners[0].run.l2 else "descent.held_out")
        key = key or [KeyItem(label=plain("descent.training"), color="model")]
        key.append(KeyItem(label=held_out, color="mistake", dash=[5, 4]))
    if previous:
        key.append(KeyItem(label=plain("descent.previous"), color="muted"))
    return key
