"""A class on one server, each visitor changing something every 5 to 10 seconds."""

from time import monotonic, sleep

import numpy as np
import psutil

from benchmarks.classroom import classroom, memory_row
from tests.driver import serve

SECONDS = 90
PERIOD_SECONDS = 0.1


def measure():
    with serve() as app, classroom(app, 100) as record:
        sleep(SECONDS)
    yield waits_row("100 visitors", record, 0.5)
    yield memory_row("100 visitors", record, 550)

    with serve() as app, classroom(app, 30) as record:
        hold_to(app, share=0.25)
    yield waits_row("30 visitors on a quarter of one core", record, 2)


def waits_row(what, record, target):
    usual, slow = np.percentile(record.waits, [50, 95])
    measured = f"{slow:.2f} s ({len(record.errors)} errors in {len(record.waits):,} answers)"
    beside = f"the median, {usual:.2f} s"
    return f"{what}: 95% of answers", beside, f"≤ {target} s, no error", measured


def hold_to(server, share):
    """Keep the server on one core, and stop it for the rest of every period."""
    process, end = psutil.Process(server.pid), monotonic() + SECONDS
    core = process.cpu_affinity()[:1]
    for thread in process.threads():
        psutil.Process(thread.id).cpu_affinity(core)
    try:
        while monotonic() < end:
            sleep(share * PERIOD_SECONDS)
            process.suspend()
            sleep((1 - share) * PERIOD_SECONDS)
            process.resume()
    finally:
        process.resume()
