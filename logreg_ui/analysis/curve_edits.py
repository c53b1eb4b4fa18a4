"""What the Curves page does to the work: another shape, degree, penalty or set of terms."""

from typing import Any

import numpy as np

from logreg_core.numerics.arrays import with_ones
from logreg_core.numerics.scaling import standardized
from logreg_core.rounding import round_below
from logreg_ui.analysis.analysis import Analysis
from logreg_ui.analysis.budget import most_epochs
from logreg_ui.work.schema import Holdout, Settings, Shape, Work, new_work
from logreg_ui.work.shapes import shape_table

ROWS, NOISE = 200, 0.35
# Each shape opens on a draw in which too simple, about right and memorising are easy to tell apart.
FIRST_SEEDS = {"clouds": 1, "ring": 4, "xor": 5, "moons": 4, "spiral": 6, "rare": 6, "hump": 6}
RARE_ROWS = 600  # so that the rare class has enough rows to hold some out
# Too little to stop memorising, but enough to give every degree a best fit.
SLIGHT_PENALTY = 1e-5
HELD_OUT = Holdout(kind="random", share=0.4)
# Long enough for degree 6 to start memorising.
DESCENT = Settings(rate=1.0, epochs=20_000, standardize=True)
DESCENT_SECONDS = 1.0
ENOUGH_ROWS = 5_000  # to judge a rate by


def first_shape(name: str) -> Shape:
    rows = RARE_ROWS if name == "rare" else ROWS
    return Shape(name=name, rows=rows, noise=NOISE, seed=FIRST_SEEDS[name])


def shape_work(shape: Shape | str, degree: int = 1, l2: float = SLIGHT_PENALTY) -> Work:
    """A shape as an ordinary table, with rows held out and a descent that suits it."""
    shape = first_shape(shape) if isinstance(shape, str) else shape
    table = shape_table(**dict(shape))
    *inputs, outcome = every = range(len(table.names))
    work = new_work(
        table, inputs, outcome, shape=shape, translated=every, holdout=HELD_OUT, settings=DESCENT
    )
    return with_curve(work, degree, l2)


def other_shape(work: Work, name: str) -> Work:
    """From one shape to the next, the sliders stay where the user has put them."""
    shape, old = first_shape(name), work.shape
    if old is None:
        return shape_work(shape)
    rows = shape.rows if old.rows == first_shape(old.name).rows else old.rows
    return shape_work(shape.but(rows=rows, noise=old.noise), work.degree, work.settings.l2)


def redrawn(work: Work, **changes: Any) -> Work:
    """The work's shape with other rows, noise or seed, under the same model."""
    assert work.shape is not None
    model = {name: getattr(work, name) for name in ("degree", "dropped", "holdout", "settings")}
    fresh = shape_work(work.shape.but(**changes)).but(**model)
    return _trainable(work, fresh.without_typed_starts())


def at_degree(work: Work, degree: int) -> Work:
    """Powers of raw units differ a millionfold in size, so the first bend standardises them."""
    standardize = work.settings.standardize or work.degree == 1 < degree
    # Terms are switched off to shape a curve. A straight line has every input again.
    dropped = () if degree == 1 < work.degree else work.dropped
    settings = work.settings.but(standardize=standardize)
    return work.but(degree=degree, dropped=dropped, settings=settings)


def with_curve(work: Work, degree: int, l2: float) -> Work:
    bent = at_degree(work, degree)
    return _trainable(work, bent.but(settings=bent.settings.but(l2=l2), result="best"))


def with_dropped(work: Work, dropped: tuple[tuple[int, ...], ...]) -> Work:
    return _trainable(work, work.but(dropped=dropped, result="best"))


def _trainable(old: Work, new: Work) -> Work:
    """The new work, with a descent that neither bounces nor keeps its page waiting."""
    settings = new.settings
    if settings.standardize and settings.method in ("plain", "momentum"):
        safe = _safe_rate(new)
        # A rate that the user chose stays, if it can. One that was set here follows the model.
        is_chosen = old.settings.standardize and settings.rate != _safe_rate(old)
        settings = settings.but(rate=min(settings.rate, safe) if is_chosen else safe)
    if new.degree > old.degree or new.table.n_rows > old.table.n_rows:
        prompt = most_epochs(Analysis(new.but(pins=())), DESCENT_SECONDS)
        settings = settings.but(epochs=min(settings.epochs, int(round_below(max(prompt, 101)))))
    return new.but(settings=settings)


def _safe_rate(work: Work) -> float:
    """Below 2 over the loss's greatest curvature, every step goes down. p·(1 − p) is at most ¼."""
    X = Analysis(work).training.X
    if not X.size:
        return 1.0
    X = X[:: len(X) // ENOUGH_ROWS + 1]
    design = with_ones(standardized(X).inputs(X))
    curvature = np.linalg.eigvalsh(design.T @ design / len(X))[-1] / 4 + work.settings.l2
    return min(round_below(2 / float(curvature)), 1.0)
