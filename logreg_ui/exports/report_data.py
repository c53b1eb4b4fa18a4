"""The report's two CSV files: each row's prediction, and the rows that its model learnt from."""

import codecs
import keyword
import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from unicodedata import normalize

import numpy as np
import pyarrow as pa

from logreg_core import probability
from logreg_core.board import Indices
from logreg_core.numerics.arrays import Array
from logreg_core.reading.dataset import read_inputs
from logreg_core.reading.table import Cells, Table, as_cells, csv_parts
from logreg_ui.analysis.report import Report
from logreg_ui.language.texts import plain
from logreg_ui.work.names import column_names

DATA_FILE = "report_data.csv"
# R's keywords, and what pandas reads as a number, beside Python's own.
RESERVED = {*keyword.kwlist, "function", "next", "repeat", "inf", "nan"}
LONGEST_NAME = 40
ROWS_AT_ONCE = 10_000


def predictions_csv(report: Report, threshold: float) -> bytes:
    """The whole table. A row that was left out still gets a prediction, if its inputs read."""
    analysis, table = report.analysis, report.analysis.work.table
    readable, p = _predictions(report)
    chances, classes = np.full((2, table.n_rows), "", dtype=object)
    chances[readable] = list(map(repr, p.tolist()))
    classes[readable] = np.array(analysis.data.labels, dtype=object)[(p >= threshold).astype(int)]

    # A counted row can have cases of both kinds.
    roles = np.zeros(table.n_rows, dtype=int)
    np.bitwise_or.at(roles, analysis.data.rows, 1 + analysis.split.held)
    names = [plain(f"export.{role}") for role in ("unused", "training", "held", "both")]
    added = {
        plain("export.role"): [names[role] for role in roles],
        plain("export.p", outcome=analysis.class_name(1)): chances.tolist(),
        plain("export.predicted", threshold=threshold): classes.tolist(),
    }
    columns = [*table.columns, *map(as_cells, added.values())]
    return b"".join(csv_parts([*column_names(analysis.work), *added], columns))


def _predictions(report: Report) -> tuple[Indices, Array]:
    """The rows whose inputs read, and their p. A part at a time, to spare memory."""
    analysis, table, parts = report.analysis, report.analysis.work.table, []
    for first in range(0, table.n_rows, ROWS_AT_ONCE):
        part = Table(
            table.names, tuple(cells.slice(first, ROWS_AT_ONCE) for cells in table.columns)
        )
        X, readable, _ = read_inputs(part, analysis.data.inputs)
        p = probability(analysis.features(X), report.parameters[:-1], report.parameters[-1])
        parts.append((first + readable, p))
    rows, chances = zip(*parts, strict=True)
    return np.concatenate(rows), np.concatenate(chances)


@dataclass(frozen=True)
class ModelData:
    """The training cases, written so that R and pandas read them as the app did.

    Headings are plain identifiers. Labels are numbered, which puts the reference first, and keeps
    any from being read as a number, a formula or a missing value.
    """

    report: Report

    @cached_property
    def names(self) -> list[str]:
        """For each input, and then the outcome."""
        work, names = self.report.analysis.work, list[str]()
        for place, column in enumerate((*work.inputs, work.outcome), start=1):
            heading = normalize("NFKC", work.table.names[column]).lower()  # x₁ becomes x1
            name = "_".join(re.findall("[a-z0-9]+", heading))[:LONGEST_NAME]
            if not name[:1].isalpha() or name in RESERVED:
                name = "y" if column == work.outcome else f"x{place}"
            while name in names:
                name += "_"
            names.append(name)
        return names

    def csv(self) -> bytes:
        rows = self.report.analysis.training
        columns = [*self._inputs(), as_cells(["0", "1"]).take(rows.y)]
        # R would take the byte-order mark for a part of the first name.
        return b"".join(csv_parts(self.names, columns)).removeprefix(codecs.BOM_UTF8)

    def _inputs(self) -> Iterator[Cells]:
        analysis = self.report.analysis
        for position in range(analysis.inputs):
            values = analysis.values(position)[analysis.training.cases]
            if analysis.is_category(position):
                yield as_cells(self._labels(position)).take(values.astype(np.intp))
            else:
                yield pa.array(values).cast(pa.string())

    def _labels(self, position: int) -> list[str]:
        analysis = self.report.analysis
        labels = [printable(label) for label in analysis.levels(position)]
        # The model treats a label whose column is redundant as it does the reference.
        columns = enumerate(self.report.columns[position], start=1)
        merged = [0, *(i for i, column in columns if column in analysis.best.redundant)]
        if len(merged) == len(labels):
            merged = [0]
        digits = len(str(len(labels) - 1))
        reference = f"{0:0{digits}}) {printable(' / '.join(labels[i] for i in merged))}"
        return [reference if i in merged else f"{i:0{digits}}) {x}" for i, x in enumerate(labels)]


def printable(words: str) -> str:
    """On one short line, so that it cannot end a comment."""
    return "".join(letter if letter.isprintable() else " " for letter in words[:LONGEST_NAME])
