"""A class on one server, each visitor changing the learning rate every 5 to 10 seconds."""

from time import sleep

import numpy as np

from benchmarks.classroom import classroom, memory_row
from tests.driver import serve

VISITORS, SECONDS = 30, 120


def measure():
    with serve() as app, classroom(app, VISITORS) as record:
        sleep(SECONDS)
    what = f"{VISITORS} visitors for {SECONDS} s"
    yield f"{what}: errors", "", "0", f"{len(record.errors)}, with {len(record.waits)} answers"
    usual, slow = np.percentile(record.waits, [50, 95])
    yield f"{what}: 95% of answers", f"the median, {usual:.2f} s", "≤ 1 s", f"{slow:.2f} s"
    yield memory_row(what, record, 500)
