import numpy as np
import pytest

from logreg_core.reading.table import Table
from logreg_ui.analysis.analysis import Analysis
from logreg_ui.analysis.predictions import predict_new_rows
from tests.pages.visitor import work_of


def read_as_new_row(column, cell):
    work = work_of([(value, i % 2) for i, value in enumerate(column)])
    work = work.but(new_rows=Table.from_rows(work.table.names, [[cell, ""]]))
    predictions, problems = predict_new_rows(Analysis(work), np.zeros(2))
    return problems[1].cause if problems else predictions[0].values[0]


@pytest.mark.parametrize(
    ("column", "cell", "expected"),
    [
        (["2,5", "1.234"], "1.234", 1234),
        (["2,5", "3"], "1,234", 1.234),
        (["2.5", "3"], "1.234", 1.234),
        (["2", "3"], "1,234", "ambiguous_number"),
        (["no tutor", "with tutor"], "WITH  Tutor", 1),
    ],
)
def test_a_new_row_is_read_as_its_column_is(column, cell, expected):
    assert read_as_new_row(column, cell) == expected
