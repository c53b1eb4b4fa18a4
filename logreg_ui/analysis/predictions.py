"""What the model says of the user's new rows."""

from dataclasses import dataclass

import numpy as np

from logreg_core import probability
from logreg_core.numerics.arrays import Array
from logreg_core.reading.dataset import read_inputs
from logreg_core.reading.skipped import SkippedRows
from logreg_ui.analysis.analysis import Analysis
from logreg_ui.analysis.holdout import label_indices


@dataclass(frozen=True)
class Prediction:
    row: int  # counted from 1
    values: Array  # one for each input, as in `Analysis.values`
    probability: float
    outside: bool


def predict_new_rows(analysis: Analysis, parameters: Array) -> tuple[list[Prediction], SkippedRows]:
    """A prediction for each row that can be read, and the rows that cannot."""
    X, rows, skipped = read_inputs(analysis.work.new_rows, analysis.data.inputs)
    if not len(rows):
        return [], skipped
    values = np.column_stack(
        [
            label_indices(X, each.span).astype(float)
            if analysis.is_category(position)
            else X[:, each.span.start]
            for position, each in enumerate(analysis.data.inputs)
        ]
    )
    p = probability(analysis.features(X), parameters[:-1], parameters[-1])
    low, high = analysis.training_extent.T
    outside = ((values < low) | (values > high)).any(axis=1)
    return [
        Prediction(row + 1, values[i], float(p[i]), bool(outside[i]))
        for i, row in enumerate(rows.tolist())
    ], skipped
