"""The Descent page: its rate dragged, a curved boundary played, and the bytes that it is sent."""

from benchmarks.frames import drag_slider, open_work, play
from benchmarks.inputs import gradebook
from benchmarks.tabs import chromium, fresh_tab
from logreg_core.reading.reader import read_table
from logreg_ui.work.examples import EXAMPLES, STANDARDIZED
from logreg_ui.work.schema import Holdout, Shape, new_work
from logreg_ui.work.shapes import shape_table
from tests.driver import serve, settle


def curved(rows):
    table = shape_table(**dict(Shape(name="moons", rows=rows, noise=0.5, seed=11)))
    settings, holdout = STANDARDIZED.but(rate=0.1), Holdout(kind="random")
    return new_work(table, (0, 1), 2, degree=6, holdout=holdout, settings=settings)


def graded(rows, **settings):
    return new_work(read_table(gradebook(rows)), (0, 1), 2, settings=STANDARDIZED.but(**settings))


def measure():
    with serve() as app, chromium() as browser, fresh_tab(browser, app.url) as page:
        settle(page)
        yield "Sent for Descent's first run with its sweep", "", "≤ 400 kB", traffic(page, app.url)
        dragged = {
            "seven rows": EXAMPLES["surprise"],
            "1,000 rows": graded(1_000),
            "degree 6 on 200 rows": curved(200),
        }
        for name, work in dragged.items():
            open_work(page, work)
            page.get_by_role("slider", name="Epoch").press("End")
            wait_for_sweep(page)
            rate = drag_slider(page, page.get_by_role("slider", name="Learning rate"))
            yield f"Drag the learning rate; {name}", "", "≥ 55 fps", f"{rate:.0f} fps"
        played = {
            "a degree-6 descent; 200 rows": curved(200),
            "a degree-6 descent; 2,000 rows": curved(2_000),
            "a descent in batches of 100; 1,000 rows": graded(1_000, batch=100),
        }
        for name, work in played.items():
            open_work(page, work)
            yield f"Play {name}", "", "≥ 55 fps", f"{play(page):.0f} fps"


def traffic(page, url):
    """All that a new page hears on its websocket."""
    sizes = []
    page.on("websocket", lambda socket: socket.on("framereceived", lambda f: sizes.append(len(f))))
    page.goto(f"{url}/descent")
    wait_for_sweep(page)
    return f"{sum(sizes) / 1000:.0f} kB"


def wait_for_sweep(page):
    page.locator(".lx-rate.lx-live").wait_for()
    settle(page)
