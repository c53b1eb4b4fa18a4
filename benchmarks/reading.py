"""Choosing columns in a large table, and the memory that reading or refusing a large file takes."""

import subprocess
import sys
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

from benchmarks.inputs import gradebook
from benchmarks.tabs import chromium, fresh_tab, import_file, open_importer, redrawing
from tests.driver import ROOT, serve, settle

ROWS, INPUTS = 100_000, 20
TIMED = 3

# In a process of its own, since a peak is never lowered. VmHWM is not inherited, unlike ru_maxrss.
READ = """import contextlib, re, sys
from logreg_core import InputError, read_dataset
with contextlib.suppress(InputError):
    read_dataset(sys.argv[1])
print(re.search(r"VmHWM:\\s*(\\d+)", open("/proc/self/status").read())[1])"""


def measure():
    with TemporaryDirectory() as folder:
        path = Path(folder, "class.csv")
        path.write_bytes(gradebook(ROWS, spare_columns=INPUTS - 2))
        what = f"Choosing inputs up to the {INPUTS}th, {ROWS:,} rows"
        yield what, "", "≤ 1 s", f"{seconds_to_choose(path):.2f} s"
        for what, data in (
            ("Reading a 19.5 MB file", gradebook(ROWS, spare_columns=26)),
            ("Refusing one line of 20 MB", b"1," * 10_000_000),
        ):
            path.write_bytes(data)
            yield f"{what}: peak memory", "", "≤ 600 MB", f"{peak_megabytes(path):.0f} MB"


def seconds_to_choose(path):
    """From the click on each of the last few inputs to the picture of the new model."""
    with serve() as app, chromium() as browser, fresh_tab(browser, f"{app.url}/data") as page:
        open_importer(page)
        import_file(page, path, ROWS)
        seconds = []
        for quiz in range(INPUTS - 2):
            settle(page, 100)
            page.locator(".st-key-inputs-data input").fill(f"quiz{quiz}")
            option = page.get_by_role("option", name=f"quiz{quiz}", exact=True)
            option.hover()
            began = perf_counter()
            with redrawing(page):
                option.click()
            seconds.append(perf_counter() - began)
    return median(seconds[-TIMED:])


def peak_megabytes(path):
    kilobytes = subprocess.check_output([sys.executable, "-c", READ, path], cwd=ROOT)
    return int(kilobytes) * 1024 / 10**6
