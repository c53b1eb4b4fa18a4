"""A changed setting and a cell edit on imported tables, under the settings they arrive with."""

from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from benchmarks.inputs import gradebook
from benchmarks.redraw import edit_cell, timed
from benchmarks.tabs import chromium, fresh_tab, go_to, import_file, open_importer, type_into
from tests.driver import serve, settle

SIZES = (1_000, 10_000, 100_000)
REPEATS = 5


def measure():
    with TemporaryDirectory() as folder, serve() as app, chromium() as browser:
        by_size = [times(browser, app, Path(folder, "table.csv"), rows) for rows in SIZES]
    sizes = " / ".join(f"{rows:,}" for rows in SIZES)
    for what in by_size[0]:
        measured = " / ".join(f"{each[what]:.0f}" for each in by_size)
        yield f"{what}; {sizes} rows", "", "about 333 ms", f"{measured} ms"


def times(browser, app, path, rows):
    path.write_bytes(gradebook(rows))
    with fresh_tab(browser, f"{app.url}/data") as page:
        open_importer(page)
        import_file(page, path, rows)
        settle(page)
        edits = [timed(page, lambda i=i: edit_cell(page, f"2.{i + 1}")) for i in range(REPEATS)]
        go_to(page, "Descent")
        changes = [
            timed(page, lambda i=i: type_into(page, "Learning rate", f"0.9{i + 1}"))
            for i in range(REPEATS)
        ]
    return {"A cell edit": median(edits), "A changed setting": median(changes)}
