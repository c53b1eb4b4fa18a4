"""Edits made on the picture, written into the table the way its columns are already written."""

from collections.abc import Sequence

from logreg_ui.analysis.analysis import Analysis
from logreg_ui.language.numbers import typed_form
from logreg_ui.work.schema import Work


def add(work: Work, values: Sequence[float], label: int) -> Work:
    cells = _input_cells(work, values) | {work.outcome: Analysis(work).label_text(label)}
    row = [cells.get(column, "") for column in range(len(work.table.names))]
    return work.but(table=work.table.with_rows([row]))


def move(work: Work, row: int, values: Sequence[float]) -> Work:
    return _written(work, row, _input_cells(work, values))


def flip(work: Work, row: int, label: int) -> Work:
    return _written(work, row, {work.outcome: Analysis(work).label_text(label)})


def remove(work: Work, row: int) -> Work:
    return work.but(table=work.table.without_rows([row])) if row < work.table.n_rows else work


def _written(work: Work, row: int, cells: dict[int, str]) -> Work:
    if row >= work.table.n_rows:  # the picture was of a table since undone
        return work
    changes = {(row, column): cell for column, cell in cells.items()}
    return work.but(table=work.table.with_cells(changes))


def _input_cells(work: Work, values: Sequence[float]) -> dict[int, str]:
    data = Analysis(work).data
    cells = {}
    for i, (column, value) in enumerate(zip(work.inputs, values, strict=False)):
        if labels := data.input_labels[i]:
            cells[column] = labels[value >= 0.5]
        else:
            cell = typed_form(value)
            cells[column] = cell.replace(".", ",") if data.decimals[i] == "comma" else cell
    return cells
