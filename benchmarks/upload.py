"""From choosing a CSV file to its boundary, with the two clicks in between."""

from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

from benchmarks.inputs import gradebook
from benchmarks.tabs import chromium, fresh_tab, go_to, import_file, link, open_importer
from tests.driver import serve, settle

SMALL, LARGE = 10_000, 100_000
REPEATS = 3


def measure():
    with serve() as app, chromium() as browser, fresh_tab(browser, f"{app.url}/data") as page:
        seconds_to_boundary(page, 1_000, draw=0)  # to warm up
        small, large = (
            median(seconds_to_boundary(page, rows, draw) for draw in range(REPEATS))
            for rows in (SMALL, LARGE)
        )
    what = f"Upload to boundary, {LARGE:,} rows"
    yield what, "", "≤ 3 s", f"{large:.2f} s"
    yield what, f"{SMALL:,} rows, {small:.2f} s", "≤ 12×", f"{large / small:.1f}×"


def seconds_to_boundary(page, rows, draw):
    with TemporaryDirectory() as folder:
        path = Path(folder, f"class{rows}x{draw}.csv")
        path.write_bytes(gradebook(rows, draw=draw))
        open_importer(page)
        began = perf_counter()
        import_file(page, path, rows)
        link(page, "Boundary").click()
        page.wait_for_function("document.querySelector('.lx-boundary[data-drawn]')")
        seconds = perf_counter() - began
    settle(page)
    assert page.get_by_text(path.name).count(), "the boundary is another table's"
    go_to(page, "Data")
    return seconds
