"""Bytes on the websocket for the whole Descent page, after a change of epochs."""

from benchmarks.visitor import visit_descent
from tests.driver import serve

EPOCHS = (100, 2_001, 20_000, 80_001, 200_000)


def measure():
    with serve() as app, visit_descent(app) as visitor:
        sizes = [visitor.type_into("Epochs", epochs).size / 1000 for epochs in EPOCHS]
    what = f"Sent for a run of {' / '.join(f'{epochs:,}' for epochs in EPOCHS)} epochs"
    yield what, "", "≤ 400 kB", f"{' / '.join(f'{size:.0f}' for size in sizes)} kB"
