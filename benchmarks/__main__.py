"""Prints the performance table in Markdown: `python -m benchmarks [section ...]`."""

import argparse
import os
import platform
from importlib import import_module
from importlib.metadata import version
from pathlib import Path
from time import perf_counter

import psutil

from benchmarks.tabs import chromium

# Each is a module whose `measure()` gives rows of (what, beside, target, measured).
SECTIONS = (
    *(
        "core",
        "statistics",
        "report",
        "frames",
        "editing",
        "gradient",
        "descent",
        "threshold",
        "curves",
    ),
    *("first_chart", "redraw", "larger", "upload", "reading", "traffic"),
    *("crowd", "largest", "memory"),
)


def hardware():
    details = Path("/proc/cpuinfo")
    lines = details.read_text().splitlines() if details.exists() else []
    names = (line.partition(":")[2].strip() for line in lines if line.startswith("model name"))
    processor = next(names, platform.processor() or platform.machine())
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    with chromium() as browser:
        return (
            f"{processor}, {cores} cores, {psutil.virtual_memory().total / 2**30:.0f} GiB, "
            f"{platform.system()}; Python {platform.python_version()}, "
            f"Streamlit {version('streamlit')}, NumPy {version('numpy')}, "
            f"headless Chromium {browser.version}."
        )


def main():
    parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
    parser.add_argument("sections", nargs="*", metavar="section", help=", ".join(SECTIONS))
    chosen = parser.parse_args().sections or SECTIONS
    if unknown := set(chosen) - set(SECTIONS):
        parser.error(f"no section {', '.join(unknown)}; choose from {', '.join(SECTIONS)}")

    began = perf_counter()
    print(f"{hardware()}\n\n| What | Beside | Target | Measured |\n|---|---|---|---|", flush=True)
    for section in chosen:
        for row in import_module(f"benchmarks.{section}").measure():
            print(f"| {' | '.join(row)} |", flush=True)
    print(f"\nMeasured in {(perf_counter() - began) / 60:.1f} minutes.")


if __name__ == "__main__":
    main()
