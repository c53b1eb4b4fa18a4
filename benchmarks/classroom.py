"""Visitors who keep changing things on every page, while the server's memory is watched."""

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
from benchmarks.visitor import WrongAnswer, visit
from logreg_ui.routes import PAGES

PAUSE_SECONDS = (5, 10)
LONGEST_SECONDS = 300
CLOUD_MEGABYTES = 690
ADDRESSES = ["" if page == "home" else page for page in PAGES]
SHARE_MOVING_ON = 0.25


@dataclass
class Record:
    waits: list[float] = field(default_factory=list)
    errors: list[Exception] = field(default_factory=list)
    peak_megabytes: float = 0.0


def change_something(visitor, chance):
    """The page's own kind of change, to a random value, so that no cache has its answer."""
    share, send = chance.uniform(0.1, 0.9), visitor.send
    match visitor.page if chance.random() > SHARE_MOVING_ON else None:
        case "":
            [table] = visitor.data("class")["figure"]["lists"]["table"]
            return send("class", "add", table=table, values=[12 * share, 4], label=int(share > 0.5))
        case "sigmoid":
            return send("sigmoid", "look", curve=[share, -5])
        case "data":
            cell = {"top": 0, "bottom": 1, "columns": [0], "text": f"{4 * share:.4f}"}
            return send("table-grid", "fill", edition=visitor.data("table-grid")["edition"], **cell)
        case "gradient":
            return send("hill", "look", ball=share)
        case "descent":
            return send("descent", "rate", text=f"{share / 10:.9f}")
        case "boundary" | "evaluate" as page:
            return send(page, "look", threshold=share)
        case "curves":
            return send("curves", "bend", degree=chance.randint(1, 6), l2=10 ** (-4 * share))
    return visitor.go(chance.choice(ADDRESSES))


@contextmanager
def watching_memory(server, record):
    over, process = threading.Event(), psutil.Process(server.pid)

    def watch():
        while not over.wait(0.01):
            record.peak_megabytes = max(record.peak_megabytes, process.memory_info().rss / 1e6)

    with ThreadPoolExecutor(1) as pool:
        watcher = pool.submit(watch)
        try:
            yield record
        finally:
            over.set()
    watcher.result()


@contextmanager
def classroom(server, visitors):
    """They arrive one by one before the block, and carry on until it ends."""
    record, started, over = Record(), threading.Event(), threading.Event()
    deadline = monotonic() + LONGEST_SECONDS

    def attend(seat, arrived):
        chance = random.Random(SEED + seat)
        try:
            with visit(server, ADDRESSES[seat % len(ADDRESSES)]) as visitor:
                visitor.fetch_sweep()
                arrived.set()
                started.wait()
                pause = chance.uniform(0, PAUSE_SECONDS[1])
                while not over.wait(pause) and monotonic() < deadline:
                    record.waits.append(change_something(visitor, chance).seconds)
                    due = monotonic() + chance.uniform(*PAUSE_SECONDS)
                    visitor.fetch_sweep(due - monotonic())
                    pause = due - monotonic()
        except (WrongAnswer, WebSocketException, OSError) as error:
            print(f"Visitor {seat}: {error!r}", file=sys.stderr)
            record.errors.append(error)
        finally:
            arrived.set()

    with watching_memory(server, record), ThreadPoolExecutor(visitors) as pool:
        jobs = []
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


def memory_row(what, record, target, note=""):
    peak = record.peak_megabytes
    measured = f"{peak / CLOUD_MEGABYTES:.2f}× ({peak:.0f} MB{note})"
    return f"{what}: peak memory", f"Cloud's {CLOUD_MEGABYTES} MB", f"≤ {target} MB", measured
