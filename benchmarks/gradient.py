"""The Gradient page: its ball and its far-away row dragged, and the rows' losses played."""

from benchmarks.descent import graded
from benchmarks.frames import drag_handle, drag_slider, open_work, play
from benchmarks.tabs import chromium, fresh_tab, redrawing
from tests.driver import serve, settle

SIZES = (9, 10_000)


def measure():
    with serve() as app, chromium() as browser, fresh_tab(browser, f"{app.url}/gradient") as page:
        settle(page)
        for rows in SIZES:
            open_work(page, graded(rows))
            for what, rate in rates(page):
                yield f"{what}; {rows:,} rows", "", "≥ 55 fps", f"{rate:.0f} fps"


def rates(page):
    def choose(topic):
        button = page.get_by_role("radio", name=topic, exact=True)
        if not button.is_checked():
            with redrawing(page):
                button.click()
        settle(page)

    choose("The hill")
    yield "Drag the ball", drag_handle(page)
    choose("The loss")
    yield "Play the rows' losses", play(page)
    choose("Like least squares?")
    slider = page.get_by_role("slider", name="Move one row far away")
    yield "Drag the far-away row", drag_slider(page, slider)
