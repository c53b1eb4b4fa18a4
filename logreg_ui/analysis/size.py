"""How large a work's model will be, found without building it."""

from logreg_core.limits import LIMITS
from logreg_core.reading.dataset import MOST_MODEL_COLUMNS
from logreg_core.reading.labels import tally
from logreg_ui.work.schema import Work


def model_cells(work: Work) -> int:
    """At least as many numbers as its rows have."""
    rows = work.table.n_rows if work.classes.counts == "none" else LIMITS["rows"]
    columns = sum(
        len(tally(work.table.columns[i]).keys) if work.readings[i].kind == "category" else 1
        for i in work.inputs
    )
    return rows * min((columns + 1) ** work.degree, MOST_MODEL_COLUMNS)
