"""A third input made from two, x₁² + x₂², and the plane that splits the classes there."""

from typing import NamedTuple

import numpy as np

from logreg_core import predict
from logreg_core.curves import penalty_path
from logreg_core.numerics.arrays import Array, finite, quietly
from logreg_ui.analysis.analysis import Analysis
from logreg_ui.analysis.curve_edits import SLIGHT_PENALTY


class Lift(NamedTuple):
    X: Array  # of the training rows
    y: Array
    parameters: Array
    right: int  # how many of them are on their own side of the plane


def can_lift(analysis: Analysis) -> bool:
    shape = analysis.work.shape
    return (
        shape is not None and shape.name == "ring" and len(analysis.numeric) == analysis.inputs == 2
    )


@quietly
def lift(analysis: Analysis) -> Lift:
    _, y, cases = analysis.training
    flat = analysis.data.X[cases]
    X = np.column_stack([flat, finite(np.square(flat).sum(axis=1))])
    (parameters,) = penalty_path(X, y, [SLIGHT_PENALTY], standardize=True)
    right = predict(X, parameters[:-1], parameters[-1]) == y
    return Lift(X, y.astype(float), parameters, int(right.sum()))
