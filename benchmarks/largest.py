"""One visitor, in a real browser, runs the largest job allowed while the class carries on."""

import re
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.classroom import classroom, memory_row
from benchmarks.inputs import largest_gradebook
from benchmarks.tabs import (
    chromium,
    fresh_tab,
    go_to,
    import_file,
    open_importer,
    redrawing,
    type_into,
)
from logreg_core.limits import LIMITS
from tests.driver import serve, settle

OTHERS = 29


def measure():
    rows = LIMITS["rows"]
    with TemporaryDirectory() as folder, serve() as app, chromium() as browser:
        path = Path(folder, "largest.csv")
        size = path.write_bytes(largest_gradebook())
        with fresh_tab(browser, f"{app.url}/data") as page, classroom(app, OTHERS) as record:
            open_importer(page)
            import_file(page, path, rows)
            settle(page)
            go_to(page, "Descent")
            epochs = run_most_epochs(page)
            go_to(page, "Boundary")
    what = f"The largest job ({rows:,} rows, {size / 1e6:.1f} MB, {epochs} epochs)"
    answers = f"{len(record.waits)} answers, {len(record.errors)} errors"
    slowest = f"{max(record.waits):.2f} s ({answers})"
    yield f"{what}: slowest answer to {OTHERS} others", "", "≤ 2 s", slowest
    yield memory_row("The largest job", record, 600)


def run_most_epochs(page):
    """Asks for too many, and accepts the number that the refusal offers."""
    type_into(page, "Epochs", LIMITS["epochs"])
    offer = page.get_by_role("button", name=re.compile(r"Use [\d,]+ epochs"))
    epochs = offer.inner_text().split()[1]
    settle(page)
    with redrawing(page):
        offer.click()
    settle(page)
    assert page.locator(".lx-total").inner_text() == f"of {epochs}"
    return epochs
