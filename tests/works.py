"""The tables that the tests share."""

import numpy as np

from logreg_core.reading.guess import guess_columns, guess_readings
from logreg_core.reading.reader import read_table
from logreg_core.reading.table import Table
from logreg_ui.work.examples import EXAMPLES
from logreg_ui.work.schema import Settings, new_work
from tests.driver import ROOT


def work_of(rows, names=None, **settings):
    """The last column is the outcome."""
    names = names or [*"xu"[: len(rows[0]) - 1], "y"]
    table = Table.from_rows(names, [[str(cell) for cell in row] for row in rows])
    *inputs, outcome = range(len(names))
    settings = Settings(**{"rate": 0.1, "epochs": 200} | settings)
    return new_work(table, inputs, outcome, settings=settings)


def example(name, **settings):
    return EXAMPLES[name].but(settings=EXAMPLES[name].settings.but(**settings))


def simulated(rows, **settings):
    """Two inputs with one decimal each, as a teacher would type them."""
    rng = np.random.default_rng(rows)
    X = rng.uniform(0, 20, (rows, 2)).round(1)
    y = X.sum(axis=1) + 4 * rng.logistic(size=rows) > 20
    return work_of([[*x, int(label)] for x, label in zip(X.tolist(), y, strict=True)], **settings)


def rows_of(table):
    return [table.row(i) for i in range(table.n_rows)]


def imported(name):
    """A file under tests/cases, with every decision guessed."""
    table = read_table(ROOT / "tests" / "cases" / name)
    return new_work(table, *guess_columns(table, guess_readings(table)), result="best")
