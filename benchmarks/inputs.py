"""Seeded tables of students, none of which ships with the app."""

import io

import numpy as np

from logreg_core.limits import LIMITS

SEED = 8191


def gradebook(rows, *, draw=0, spare_columns=0):
    """A CSV file. Each `draw` is another table, so that no cache has seen it."""
    random = np.random.default_rng([SEED, rows, draw])
    hours = random.normal([10, 7], [4, 3], (rows, 2))
    passed = hours @ [0.3, 0.2] - 4.4 > random.logistic(size=rows)
    spare = random.uniform(10, 99, (rows, spare_columns))
    names = ["study", "review", *(f"quiz{i}" for i in range(spare_columns)), "passed"]
    formats = ["%.2f", "%.2f", *["%.3f"] * spare_columns, "%d"]
    file = io.BytesIO()
    cells = np.column_stack([hours, spare, passed])
    np.savetxt(file, cells, formats, delimiter=",", header=",".join(names), comments="")
    return file.getvalue()


def largest_gradebook(draw=0):
    """As many rows as are allowed, and at seven bytes a spare cell, nearly as many bytes."""
    rows = LIMITS["rows"]
    return gradebook(rows, draw=draw, spare_columns=(LIMITS["bytes"] // rows - 14) // 7)
