"""Logistic regression in NumPy: read a table, descend the loss, or fit it exactly.

To learn the method, read `board.py`, then `methods.py`.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from logreg_core.curves import penalty_path, polynomial
from logreg_core.descent import Run, descend
from logreg_core.errors import InputError
from logreg_core.evaluation import Evaluation, evaluate
from logreg_core.exact import Fit, fit
from logreg_core.model import cross_entropy, gradient, loss, predict, probability, sigmoid
from logreg_core.summary import Summary, summarize

if TYPE_CHECKING:
    from logreg_core.reading.api import read_dataset
    from logreg_core.reading.dataset import Dataset
else:

    def __getattr__(name: str) -> object:
        """The reader's libraries are slow to load, so they wait until it is asked for."""
        homes = {"read_dataset": "api", "Dataset": "dataset"}
        if name not in homes:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(f"{__name__}.reading.{homes[name]}"), name)


__all__ = [
    "Dataset",
    "Evaluation",
    "Fit",
    "InputError",
    "Run",
    "Summary",
    "cross_entropy",
    "descend",
    "evaluate",
    "fit",
    "gradient",
    "loss",
    "penalty_path",
    "polynomial",
    "predict",
    "probability",
    "read_dataset",
    "sigmoid",
    "summarize",
]
