"""The server's peak memory under the heaviest imports, each case on a server of its own."""

import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from time import sleep

import numpy as np
import psutil

from benchmarks.classroom import Record, memory_row, watching_memory
from benchmarks.inputs import SEED, gradebook, largest_gradebook
from benchmarks.visitor import WrongAnswer, visit
from logreg_ui.language.texts import plain
from logreg_ui.session.memory import TIDY_SECONDS
from tests.driver import serve

TARGET_MEGABYTES = 600
# These visitors have no cookies, and nobody wants to wait two minutes for them to be forgotten.
FLAGS = ["--server.enableXsrfProtection=false", "--server.disconnectedSessionTTL=2"]
PAGES = ("boundary", "descent", "evaluate", "report")


def measure():
    for case in (six_imports, long_heading, one_line, thirty_tables, widest_models, ten_visitors):
        command = [sys.executable, "-m", "streamlit", "run", "app.py", *FLAGS]
        with serve(command) as app, watching_memory(app, Record()) as record:
            note = case(app)
        yield memory_row(case.__doc__.rstrip("."), record, TARGET_MEGABYTES, note)


def six_imports(app):
    """Six 19.5 MB imports in one tab."""
    with visit(app, "data") as visitor:
        return tally([bring(visitor, largest_gradebook(draw)) for draw in range(6)])


def long_heading(app):
    """99,000 left-out rows under a 2,000-character heading."""
    rows = ["1,0", "2,1", "3,0", "4,1"] * 250 + [",1"] * 99_000
    with visit(app, "data") as visitor:
        return tally([bring(visitor, "\n".join(["x" * 2_000 + ",passed", *rows]).encode())])


def one_line(app):
    """One 20 MB line."""
    with visit(app, "data") as visitor:
        return tally([bring(visitor, b"1," * 9_990_000)])


def thirty_tables(app):
    """30 tables of 80,000 rows at once."""
    return together(app, [gradebook(80_000, draw=draw) for draw in range(30)])


def widest_models(app):
    """Three models of 100,000 rows and 100 columns at once."""
    random = np.random.default_rng(SEED)
    tables = [random.integers(0, [100, 2], (100_000, 2)).tolist() for _ in range(3)]
    lines = (["ward,passed", *(f"w{ward},{y}" for ward, y in table)] for table in tables)
    return together(app, ["\n".join(each).encode() for each in lines])


def ten_visitors(app):
    """Ten visitors with 19.5 MB each, at once."""
    note = together(app, [largest_gradebook(draw) for draw in range(10)])
    sleep(2 * TIDY_SECONDS)
    return f"{note}; {psutil.Process(app.pid).memory_info().rss / 1e6:.0f} MB once they have left"


def together(app, files):
    """Everybody stays until all have seen their results."""
    with ExitStack() as stack, ThreadPoolExecutor(len(files)) as pool:
        visitors = [stack.enter_context(visit(app, "data")) for _ in files]
        return tally(list(pool.map(bring, visitors, files)))


def bring(visitor, data):
    """Import a file and look at its results. False if it is refused, with a message."""
    visitor.go("data")
    visitor.click(plain("import.button"))
    visitor.upload(plain("import.file"), "table.csv", data)
    if not (label := visitor.label("Use this table")):
        if set(visitor.alerts) <= {plain("import.too_large")}:  # that one is there, but hidden
            raise WrongAnswer("a refusal without a message")
        return False
    visitor.click(label)
    for page in PAGES:
        visitor.go(page)
    return True


def tally(taken):
    return f"; {sum(taken)} of {len(taken)} taken"
