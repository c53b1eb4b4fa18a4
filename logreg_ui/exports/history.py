"""Every epoch of a run, as CSV."""

import codecs
import io

import numpy as np
import pyarrow as pa
import pyarrow.csv

from logreg_core import Run
from logreg_ui.analysis.analysis import Analysis
from logreg_ui.language.texts import plain


def history_csv(analysis: Analysis, run: Run) -> bytes:
    # Each heading begins with our own symbol, so a spreadsheet never takes one for a formula.
    inputs = zip(analysis.symbols[:-1], analysis.names[:-1], strict=True)
    headings = [plain("player.epoch"), plain("log.mean"), *(f"{s} ({n})" for s, n in inputs), "b"]
    columns = [np.arange(run.epochs + 1), run.loss, *run.parameters.T]
    file = io.BytesIO()
    file.write(codecs.BOM_UTF8)  # without it, Excel guesses the encoding wrong
    pyarrow.csv.write_csv(pa.table(columns, names=headings), file)
    return file.getvalue()
