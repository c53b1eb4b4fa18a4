"""What the trained model says of the user's new rows."""

from dataclasses import dataclass

import numpy as np

from logreg_core import InputError, probability
from logreg_core.numerics.arrays import Array
from logreg_core.reading.labels import same_label
from logreg_core.reading.numerals import parse_number
from logreg_ui.analysis.analysis import Analysis


@dataclass(frozen=True)
class Prediction:
    row: int  # counted from 1
    values: Array
    probability: float
    outside: bool


def predict_new_rows(
    analysis: Analysis, parameters: Array
) -> tuple[list[Prediction], dict[int, InputError]]:
    """A prediction for each row that can be read, and the reason for each that cannot."""
    predictions, problems = [], {}
    low, high = analysis.extent.T
    for index in range(analysis.work.new_rows.n_rows):
        row = analysis.work.new_rows.row(index)
        cells = [row[column].strip() for column in analysis.work.inputs]
        if not any(cells):
            continue
        try:
            values = np.array([_read(analysis, i, cell) for i, cell in enumerate(cells)])
            p = probability(values[None], parameters[:-1], parameters[-1])[0]
        except InputError as error:
            problems[index + 1] = error
            continue
        outside = bool(np.any((values < low) | (values > high)))
        predictions.append(Prediction(index + 1, values, float(p), outside))
    return predictions, problems


def _read(analysis: Analysis, column: int, cell: str) -> float:
    if not cell:
        raise InputError("empty_cell", column=analysis.names[column])
    for value, label in enumerate(analysis.data.input_labels[column] or ()):
        if same_label(cell, label):
            return value
    # "point" is also what a column with no evidence gets, so only "comma" settles anything.
    proven = analysis.data.decimals[column] == "comma"
    return parse_number(cell, "comma" if proven else analysis.work.decimal)
