"""The tables that the mathematics is tested on, each as (X, y)."""

import json
from pathlib import Path

import numpy as np
import pandas as pd

ROOT = Path(__file__).parents[2]
FITS = ROOT / "tests" / "cases" / "fits"
EXPECTED_FITS = json.loads((FITS / "expected.json").read_text())

_HOURS = np.array([range(2, 20, 2), [4, 11, 6, 5, 7, 16, 8, 3, 7]], dtype=float).T
NINE = _HOURS, np.array([0, 0, 0, 0, 1, 1, 1, 1, 1])
LAST_TWO_FAIL = _HOURS, np.array([0, 0, 0, 0, 1, 1, 1, 0, 0])
SEVEN = _HOURS[:7, :1], np.array([0, 0, 0, 1, 1, 1, 1])
SURPRISE = _HOURS[:7, :1], np.array([0, 0, 1, 0, 1, 1, 1])
NEW_STUDENTS = [(3, 17), (5, 8), (7, 21), (12, 0)]


def _read(path, inputs, outcome, positive):
    table = pd.read_csv(path)[[*inputs, outcome]].dropna()
    return table[inputs].to_numpy(float), (table[outcome].astype(str) == positive).to_numpy(int)


_DATA = ROOT / "logreg_ui" / "work" / "data"
CHALLENGER = _read(_DATA / "challenger.csv", ["Temperature"], "Fail", "yes")
PENGUINS = _read(_DATA / "penguins.csv", ["bill_depth_mm", "body_mass_g"], "sex", "male")
FIT_CASES = {
    name: _read(FITS / name, case["features"], case["outcome"], case["positive_label"])
    for name, case in EXPECTED_FITS.items()
    if case["separation"]
}
METHODS = ["plain", "momentum", "adam", "newton"]


def simulated(rows, inputs, seed=0):
    """Overlapping classes, with inputs of different centres and spreads."""
    random = np.random.default_rng(seed)
    standard = random.normal(size=(rows, inputs))
    y = standard @ random.normal(size=inputs) + 0.3 > random.logistic(size=rows)
    return standard * random.uniform(0.5, 3, inputs) + random.normal(0, 2, inputs), y.astype(int)
