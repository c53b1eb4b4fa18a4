"""The Curves page, and the path of penalties behind it. `descent` plays a degree-6 run."""

from functools import partial
from statistics import median

import numpy as np
from sklearn.linear_model import LogisticRegression
from sklearn.preprocessing import scale

from benchmarks.core import quickest
from benchmarks.frames import drag_slider
from benchmarks.redraw import timed
from benchmarks.tabs import chromium, fresh_tab, go_to
from logreg_core import penalty_path, polynomial
from logreg_ui import stored
from logreg_ui.analysis.analysis import Analysis
from logreg_ui.analysis.curve_edits import first_shape, shape_work
from logreg_ui.work.view import View
from tests.driver import serve, settle

SIZES = (200, 2_000)
L2S = np.logspace(1, -6, 41)
# The loosest at which scikit-learn's own answers are right to 1e-5. Its default is 1e-4.
TOLERANCE = 1e-8
SHAPES = ("Two clouds", "XOR", "Moons", "Spiral", "Hump")


def measure():
    for rows in SIZES:
        yield path_row(rows)
    with serve() as app, chromium() as browser:
        by_size = [list(page_rows(browser, app, rows)) for rows in SIZES]
    sizes = " / ".join(f"{rows:,}" for rows in SIZES)
    for (what, target, unit, first), (*_, second) in zip(*by_size, strict=True):
        yield f"{what}; {sizes} rows", "", target, f"{first:.0f} / {second:.0f} {unit}"


def path_row(rows):
    """The worst of three shapes, each a new draw."""
    ratios, by_default, errors = [], [], []
    for name in ("ring", "moons", "spiral"):
        seed = int(np.random.default_rng().integers(2**32))
        data = Analysis(shape_work(first_shape(name).but(rows=rows, seed=seed))).data
        X, y = polynomial(scale(data.X), 6), data.y
        ours = quickest(partial(penalty_path, X, y, L2S), repeats=7)
        ratios.append(quickest(partial(sklearn_path, X, y, TOLERANCE), repeats=3) / ours)
        by_default.append(quickest(partial(sklearn_path, X, y, 1e-4), repeats=3) / ours)
        errors.append(np.abs(penalty_path(X, y, L2S) - sklearn_path(X, y, 1e-12)).max())
    return (
        f"`penalty_path`, 41 penalties at degree 6, {rows:,} rows",
        "scikit-learn `newton-cholesky`, warm-started, as accurate",
        "≥ 4×, equal to 1e-5",
        f"{min(ratios):.1f}×, equal to {max(errors):.0e} "
        f"({min(by_default):.1f}× at its default tolerance)",
    )


def sklearn_path(X, y, tolerance):
    model = LogisticRegression(solver="newton-cholesky", warm_start=True, tol=tolerance)
    fits = (model.set_params(C=1 / (l2 * len(y))).fit(X, y) for l2 in L2S)
    return np.array([np.append(fitted.coef_, fitted.intercept_) for fitted in fits])


def page_rows(browser, app, rows):
    link = stored.encode(shape_work(first_shape("ring").but(rows=rows), 6), View())
    with fresh_tab(browser, f"{app.url}/boundary?w={link}") as page:
        settle(page)
        received = []
        devtools = page.context.new_cdp_session(page)
        devtools.send("Network.enable")
        devtools.on("Network.webSocketFrameReceived", received.append)
        go_to(page, "Curves")
        devtools.detach()
        size = sum(len(frame["response"]["payloadData"]) for frame in received) * 3 / 4  # base64
        yield "Sent for the Curves page", "≤ 400 kB", "kB", size / 1000
        for name in ("Penalty", "Degree"):
            slider = page.get_by_role("slider", name=name, exact=True)
            rates = [drag_slider(page, slider) for _ in range(3)]
            yield f"Drag `{name}`", "≥ 55 fps", "fps", median(rates)
        times = [timed(page, page.get_by_role("button", name=name).click) for name in SHAPES]
        yield "A new shape, at worst", "≤ 333 ms", "ms", max(times)
