"""Each training row's own loss, as a run plays."""

from dataclasses import dataclass

import numpy as np

from logreg_core import Run, cross_entropy, sigmoid
from logreg_core.landscape import losses
from logreg_core.numerics.arrays import Array, finite, quietly, with_ones
from logreg_core.numerics.scaling import Scaling, centred
from logreg_ui.analysis import timeline
from logreg_ui.analysis.analysis import Analysis, paused_epoch
from logreg_ui.analysis.squares import training_sample
from logreg_ui.figures.arrays import Matrix, Numbers
from logreg_ui.figures.cells import row_cells
from logreg_ui.figures.chart import Axis, Figure, Panel, axis, probability_axis
from logreg_ui.figures.marks import Line, Points
from logreg_ui.figures.palette import CLASS_COLORS
from logreg_ui.figures.scatter import class_key
from logreg_ui.language.texts import plain, words

TALLEST_LOSS = 4.0
MOST_ROWS = 300
# Of the rows' inputs, and again of the frames' parameters.
MOST_NUMBERS = 12_000


@dataclass(frozen=True, kw_only=True)
class LossStates:
    epochs: Numbers
    parameters: Matrix  # in the units of `design`
    loss: Numbers
    # Its two parts.
    mean: Numbers
    penalty: Numbers


@dataclass(frozen=True, kw_only=True)
class LossesFigure(Figure):
    scene = "losses"
    design: Matrix  # each drawn row's inputs, then 1
    points: Points  # the same rows, but for where they stand
    rows: int
    penalised: bool
    timeline: LossStates
    near: LossStates
    seconds: Numbers
    epoch: int


@quietly
def losses_figure(analysis: Analysis, run: Run, epoch: int | None) -> LossesFigure:
    each, rows = MOST_NUMBERS // run.parameters.shape[1], len(analysis.training.y)
    X, y, cases = analysis.rows_at(training_sample(analysis, min(MOST_ROWS, each)))
    paused, units, in_table = paused_epoch(epoch, run.epochs), centred(X), analysis.data.rows[cases]
    epochs, seconds = timeline.schedule(run.epochs, rows, min(each, timeline.MOST_FRAMES))
    return LossesFigure(
        name="losses",
        size="medium",
        panels=_panels(analysis, len(y)),
        design=with_ones(finite(units.inputs(X))),
        points=Points(
            x=[], y=[], classes=y, rows=in_table, cells=row_cells(analysis.work, in_table, ())
        ),
        rows=rows,
        penalised=run.l2 > 0,
        timeline=_states(analysis, run, epochs, units),
        near=_states(analysis, run, timeline.neighbourhood(paused, run.epochs), units),
        seconds=seconds,
        epoch=paused,
        words=words("player") | words("losses"),
    )


def _panels(analysis: Analysis, drawn: int) -> list[Panel]:
    heights, z = axis(plain("losses.row_loss"), [0, TALLEST_LOSS], 0.03), np.linspace(-7, 7, 141)
    curves = [
        Line(
            x=sigmoid(z),
            y=cross_entropy(z, np.full_like(z, label)),
            color=CLASS_COLORS[label],
            label=name,
            along=along,
            dy=0,
            side=2 * label - 1,
        )
        for label, name, along in ((1, "−ln p", 0.36), (0, "−ln(1 − p)", 0.64))
    ]
    alt, is_sampled = plain("losses.alt"), drawn < len(analysis.training.y)
    order = plain("losses.some_rows", rows=drawn) if is_sampled else plain("losses.rows")
    places = Axis(label=order, range=(0.4, drawn + 0.6), whole=True)
    return [
        Panel(
            name="curves",
            x=probability_axis("p"),
            y=heights,
            alt=alt,
            marks=curves,
            key=class_key(analysis),
            tab="−ln p",
            crowd=drawn,
        ),
        Panel(
            name="bars", x=places, y=heights, alt=alt, title=plain("losses.each_row"), crowd=drawn
        ),
    ]


def _states(analysis: Analysis, run: Run, epochs: timeline.Epochs, units: Scaling) -> LossStates:
    penalty: Array = np.square(run.weights[epochs] * np.sqrt(run.penalty / 2)).sum(axis=1)
    X, y, _ = analysis.training
    mean = run.loss[epochs] - penalty
    # Beside a runaway penalty, the rows' part of the loss is lost in the rounding.
    if (lost := mean < 1e-9 * penalty).any():
        mean[lost] = losses(X, y, run.parameters[epochs][lost])
    return LossStates(
        epochs=epochs,
        parameters=finite(units.from_data(run.parameters[epochs])),
        loss=run.loss[epochs],
        mean=finite(mean),
        penalty=finite(penalty),
    )
