"""Dragging a point on Home and on Data: pictures drawn, and fresh models from Python."""

from time import perf_counter

from benchmarks.pointer import sweep
from benchmarks.tabs import chromium, fresh_tab
from tests.driver import serve, settle

CROSSINGS, SECONDS_EACH = 2, 2.0


def measure():
    with serve() as app, chromium() as browser:
        for name, path in (("Home", ""), ("Data", "data")):
            with fresh_tab(browser, f"{app.url}/{path}") as page:
                pictures, answers = drag_a_point(page)
            yield f"Dragging a point on {name}", "", "≥ 55 fps", f"{pictures:.0f} fps"
            yield f"Fresh models during that drag on {name}", "", "≥ 10 a second", f"{answers:.0f}"


def drag_a_point(page):
    """The point is added first, so that its place is known."""
    settle(page)
    box = page.locator(".lx-panel canvas").bounding_box()
    left, right = (box["x"] + share * box["width"] for share in (0.2, 0.8))
    y = box["y"] + 0.3 * box["height"]
    page.mouse.click(left, y)
    settle(page)
    page.mouse.down()
    before, began = page.evaluate("probe.drawn.length"), perf_counter()
    pictures = sweep(page, (left, right), y, crossings=CROSSINGS, seconds_each=SECONDS_EACH)
    answers = (page.evaluate("probe.drawn.length") - before) / (perf_counter() - began)
    page.mouse.up()
    return pictures, answers
