"""A seeded spread of works, for claims that must hold of every run."""

import numpy as np

from logreg_ui.work.examples import EXAMPLES
from logreg_ui.work.schema import Holdout, Settings, Shape, new_work
from logreg_ui.work.shapes import shape_table
from tests.works import work_of

HELD = Holdout(kind="random")
# Rows on the line x = 3 have both classes, and the rest lie on their own sides.
TIED = work_of([(1, 0), (2, 0), (3, 0), (3, 1), (4, 1), (5, 1)])


def ring(rows=60, degree=3, **settings):
    shape = Shape(name="ring", rows=rows, noise=0.5)
    settings = Settings(**{"rate": 0.1, "epochs": 300, "standardize": True} | settings)
    table = shape_table(**dict(shape))
    return new_work(table, (0, 1), 2, degree=degree, holdout=HELD, settings=settings)


def wide(inputs, rows=300, **settings):
    random = np.random.default_rng(inputs)
    X = random.normal(size=(rows, inputs)).round(2)
    y = X[:, 0] > random.logistic(size=rows)
    cells = [[*x, int(label)] for x, label in zip(X.tolist(), y, strict=True)]
    return work_of(cells, [*(f"input {i}" for i in range(inputs)), "y"], **settings)


def spread(count, seed):
    random = np.random.default_rng(seed)
    sixty = EXAMPLES["sixty"].with_columns((0, 1, 2), 3)
    tables = [EXAMPLES[name] for name in ("nine", "seven", "surprise", "challenger", "penguins")]
    tables += [TIED, ring(), sixty.but(degree=2, holdout=Holdout(kind="last"))]

    def pick(*options):
        return options[random.integers(len(options))]

    for _ in range(count):
        work = pick(*tables)
        settings = Settings(
            rate=pick(0.001, 0.01, 0.1, 0.1, 0.5, 1, 5),
            epochs=pick(1, 5, 10, 60, 300),
            start=pick("zero", "random"),
            seed=int(random.integers(100)),
            standardize=pick(True, False),
            gradient=pick("analytic", "analytic", "analytic", "numerical"),
            method=pick("plain", "plain", "momentum", "adam", "newton"),
            l2=pick(0, 0, 0.01, 0.3),
            batch=pick(None, None, 1, 4) if work.table.n_rows < 30 else pick(None, 30),
            shuffle=pick(True, False),
        )
        yield work.but(settings=settings)
