"""Every epoch of a run, as CSV."""

import codecs
import io

import numpy as np
import pyarrow as pa
import pyarrow.csv

from logreg_core import Run
from logreg_ui.analysis.analysis import Analysis
from logreg_ui.analysis.traces import held_out_history
from logreg_ui.language.texts import plain


def history_csv(analysis: Analysis, run: Run) -> bytes:
    columns = {
        plain("player.epoch"): np.arange(run.epochs + 1),
        plain("log.mean_penalised" if run.l2 else "log.mean"): run.loss,
    }
    if (held_out := held_out_history(analysis, run)) is not None:
        columns[plain("descent.held_out_loss")] = held_out
    # Each heading begins with our own symbol, so a spreadsheet never takes one for a formula.
    note = f", {plain('phrase.standardize_true')}" if analysis.features.standardized else ""
    terms = zip(analysis.symbols, analysis.term_names, run.weights.T, strict=False)
    columns |= {f"{symbol} ({name}{note})": weights for symbol, name, weights in terms}
    file = io.BytesIO()
    file.write(codecs.BOM_UTF8)  # without it, Excel guesses the encoding wrong
    pyarrow.csv.write_csv(pa.table(columns | {"b": run.bias}), file)
    return file.getvalue()
