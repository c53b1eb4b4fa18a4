"""Works that give the Report page each of its kinds of answer."""

import numpy as np

from logreg_ui.work.schema import Holdout
from tests.works import example, work_of

# Each would write a file, run a formula or load a picture if it were ever taken for code.
NAMES = [
    'a\nopen("ran", "w"); file.create("ran")\n"',
    "=1+1 coding: utf-7 ![i](http://127.0.0.1:9/i) <img src=x> %{y} $file",
    "if",
    "IF",
    "합격`",
]
LABELS = ["=SUM(A1)", "None", '</td><script>"\\', '둘, "셋"\r넷']


def mixed(names=("age", "ward", "smokes", "mass", "ill"), labels="abcd", rows=160):
    """A number, a category, a column of 0 and 1, and another number."""
    random = np.random.default_rng(5)
    age, mass = random.integers(20, 80, rows), random.normal(3000, 500, rows).round()
    ward, smokes = random.integers(0, len(labels), rows), random.integers(0, 2, rows)
    ill = (age - 50) / 20 + ward / 2 + smokes - mass / 2000 > random.logistic(size=rows)
    columns = age, np.array(list(labels))[ward], smokes, mass, ill.astype(int)
    return work_of(list(zip(*columns, strict=True)), list(names))


def extended(work, **columns):
    """With more inputs, each a function of a row's cells."""
    rows = [work.table.row(i) for i in range(work.table.n_rows)]
    rows = [[*row[:-1], *(cell(row) for cell in columns.values()), row[-1]] for row in rows]
    return work_of(rows, [*work.table.names[:-1], *columns, work.table.names[-1]])


def with_settings(work, **settings):
    return work.but(settings=work.settings.but(**settings))


WORKS = {
    "counted": example("berkeley"),
    "hostile": mixed(NAMES, LABELS),
    "separated": example("nine"),
    "quasi": extended(mixed(rows=60), rare=lambda row: int(row[-1] == "1" and int(row[0]) > 72)),
    "redundant": extended(
        mixed(),
        months=lambda row: 12 * int(row[0]),
        fee=lambda row: 5,
        wing=lambda row: "z" if row[1] == "d" else "xy"[int(row[0]) % 2],
    ),
    "curved": with_settings(mixed(), standardize=True).but(
        degree=2, holdout=Holdout(kind="random")
    ),
    "penalised": with_settings(mixed(), l2=0.05, standardize=True).but(degree=2),
    "separated curve": example("nine").but(degree=2),
    "raw powers": example("penguins", standardize=False).but(degree=2),
    "raw penalty": example("nine", l2=0.1),
}
