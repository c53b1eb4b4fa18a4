"""How large a work's model will be, found without building it."""

import numpy as np

from logreg_core.limits import LIMITS
from logreg_core.reading.dataset import MOST_MODEL_COLUMNS
from logreg_core.reading.labels import tally
from logreg_core.reading.outcome import read_outcome
from logreg_ui.work.schema import Work


def model_cells(work: Work) -> int:
    """At least as many numbers as its rows have."""
    rows = work.table.n_rows
    if work.classes.counts != "none":
        cases, _ = read_outcome(work.table, work.outcome, work.readings, work.classes)
        rows = int(np.fmin(np.nansum(np.abs(cases)), LIMITS["rows"]))
    columns = sum(
        len(tally(work.table.columns[i]).keys) if work.readings[i].kind == "category" else 1
        for i in work.inputs
    )
    return int(rows * min((columns + 1) ** work.degree, MOST_MODEL_COLUMNS))
