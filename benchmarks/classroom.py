"""Visitors who keep changing a setting, while the server's memory is watched."""

import random
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass, field
from time import monotonic

import psutil
from websockets.exceptions import WebSocketException

from benchmarks.inputs import SEED
from benchmarks.visitor import WrongAnswer, visit_descent

PAUSE_SECONDS = (5, 10)
LONGEST_SECONDS = 300
CLOUD_MEGABYTES = 690


@dataclass
class Record:
    waits: list[float] = field(default_factory=list)
    errors: list[Exception] = field(default_factory=list)
    peak_megabytes: float = 0.0


@contextmanager
def classroom(server, visitors):
    """They arrive one by one before the block, and carry on until it ends."""
    record, started, over = Record(), threading.Event(), threading.Event()
    deadline = monotonic() + LONGEST_SECONDS

    def attend(seat, arrived):
        chance = random.Random(SEED + seat)
        try:
            with visit_descent(server) as visitor:
                arrived.set()
                started.wait()
                pause = chance.uniform(0, PAUSE_SECONDS[1])
                while not over.wait(pause) and monotonic() < deadline:
                    # Nine random digits: nobody gets a run from the cache.
                    rate = f"{chance.uniform(0.01, 0.1):.9f}"
                    record.waits.append(visitor.type_into("Learning rate", rate).seconds)
                    pause = chance.uniform(*PAUSE_SECONDS)
        except (WrongAnswer, WebSocketException, OSError) as error:
            print(f"Visitor {seat}: {error!r}", file=sys.stderr)
            record.errors.append(error)
        finally:
            arrived.set()

    def watch_memory():
        process = psutil.Process(server.pid)
        while not over.wait(0.01):
            record.peak_megabytes = max(record.peak_megabytes, process.memory_info().rss / 1e6)

    with ThreadPoolExecutor(visitors + 1) as pool:
        jobs = [pool.submit(watch_memory)]
        try:
            for seat in range(visitors):
                arrived = threading.Event()
                jobs.append(pool.submit(attend, seat, arrived))
                arrived.wait()
            started.set()
            yield record
        finally:
            over.set()
            started.set()
    for job in jobs:
        job.result()


def memory_row(what, record, target):
    peak = record.peak_megabytes
    measured = f"{peak / CLOUD_MEGABYTES:.2f}× ({peak:.0f} MB)"
    return f"{what}: peak memory", f"Cloud's {CLOUD_MEGABYTES} MB", f"≤ {target} MB", measured
