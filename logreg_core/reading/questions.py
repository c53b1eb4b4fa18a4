"""Why a table gives no model yet, as a question that the user can answer."""

from logreg_core.errors import InputError
from logreg_core.reading.cells import is_blank
from logreg_core.reading.dataset import Dataset
from logreg_core.reading.decisions import Classes
from logreg_core.reading.labels import LEANING, present, tally
from logreg_core.reading.table import Table


def refusal(table: Table, outcome: int, classes: Classes, data: Dataset) -> InputError | None:
    """What stands between these decisions and a model, if anything does."""
    cells, name = table.columns[outcome], table.names[outcome]
    if classes.of_labels and not (classes.negative and classes.positive):
        labels = tally(cells)
        keys = list(present(labels.counts))
        if len(keys) > 2 and not classes.positive:
            return InputError("which_labels", column=name, count=len(keys))
        blanks = is_blank(cells)[data.skipped.rows].sum()
        # One blank is a row being typed. An x is a tick, though beside O it means no.
        is_mark = len(keys) == 1 and (LEANING.get(keys[0]) != -1 or keys[0] in "x×")
        if is_mark and blanks > 1 and "" not in classes.negative + classes.positive:
            return InputError("mark_or_blank", column=name, cell=labels.text(keys[0]))
    if len(data.y):
        return None
    if not data.skipped:
        return InputError("names_only")
    row, cause, column, cell = data.skipped.commonest()
    if cause in ("ambiguous_number", "third_label"):
        return InputError(cause, row=row, column=table.names[column], cell=cell)
    return InputError("no_usable_rows", column=table.names[column], reason=cause, cell=cell)
