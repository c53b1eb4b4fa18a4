"""Logistic regression in NumPy: read a table, descend the loss, or fit it exactly.

To learn the method, read `model.py`, then `methods.py`, then `descent.py`.
"""

from logreg_core.descent import Run, descend
from logreg_core.errors import InputError
from logreg_core.exact import Fit, fit
from logreg_core.model import cross_entropy, gradient, loss, predict, probability, sigmoid
from logreg_core.reading.dataset import Dataset, read_dataset

__all__ = [
    "Dataset",
    "Fit",
    "InputError",
    "Run",
    "cross_entropy",
    "descend",
    "fit",
    "gradient",
    "loss",
    "predict",
    "probability",
    "read_dataset",
    "sigmoid",
]
