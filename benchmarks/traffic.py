"""Bytes on the websocket for the whole Descent page and its sweep, after a change of epochs."""

from benchmarks.visitor import visit
from tests.driver import serve

EPOCHS = (100, 2_001, 20_000, 80_001, 200_000)


def measure():
    with serve() as app, visit(app, "descent") as visitor:
        sizes = [
            (visitor.type_into("Epochs", epochs).size + visitor.fetch_sweep().size) / 1000
            for epochs in EPOCHS
        ]
    what = f"Sent for a run and its sweep; {' / '.join(f'{epochs:,}' for epochs in EPOCHS)} epochs"
    yield what, "", "≤ 400 kB", f"{' / '.join(f'{size:.0f}' for size in sizes)} kB"
