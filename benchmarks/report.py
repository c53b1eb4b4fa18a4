"""The Report page's work on the largest model allowed: `python -m benchmarks.report`."""

from time import perf_counter

import numpy as np

from logreg_core.limits import BUDGET_SECONDS, LIMITS
from logreg_core.reading.table import Table
from logreg_ui.analysis.analysis import Analysis
from logreg_ui.analysis.odds_ratios import comparisons
from logreg_ui.analysis.report import Report
from logreg_ui.analysis.report_tables import tables
from logreg_ui.language.texts import plain
from logreg_ui.work.schema import new_work
from logreg_ui.work.view import View

NUMBERS, LABELS = 50, 51


def measure():
    """Rows of (what, beside, target, measured)."""
    for kind, separated in (("overlapping", False), ("quasi-separated", True)):
        report = Report(Analysis(largest_work(separated)))
        rows, columns = report.analysis.training.X.shape
        what = f"Report, {rows:,} rows × {columns} columns, {kind}"
        for part, job in (
            ("the forest plot", lambda r=report: comparisons(r, View())),
            ("the full table", lambda r=report: tables(r, plain)),
        ):
            began = perf_counter()
            job()
            seconds = perf_counter() - began
            yield f"{what}: {part}", "", f"≤ {BUDGET_SECONDS:.0f} s", f"{seconds:.1f} s"


def largest_work(separated):
    """Digits and one category, one of whose labels can have no row of class 1."""
    random, rows = np.random.default_rng(), LIMITS["rows"]
    digits, groups = random.integers(0, 10, (NUMBERS, rows)), random.integers(0, LABELS, rows)
    y = random.normal(0, 0.1, NUMBERS) @ (digits - 4.5) > random.logistic(size=rows)
    y &= ~(separated & (groups == 7))
    columns = [*digits, np.char.add("g", groups.astype(str)), y.astype(int)]
    names = [f"c{place}" for place in range(len(columns))]
    table = Table.from_columns(names, (column.astype(str).tolist() for column in columns))
    return new_work(table, range(NUMBERS + 1), NUMBERS + 1)


if __name__ == "__main__":
    for row in measure():
        print(" | ".join(row))
