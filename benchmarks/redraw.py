"""From the key or the release to the redrawn picture, on the default example."""

from statistics import median

from benchmarks.tabs import chromium, fresh_tab, go_to, link, redrawing, serve_bare, type_into
from tests.driver import serve, settle

REPEATS = 7


def measure():
    with (
        serve() as app,
        serve_bare() as bare,
        chromium() as browser,
        fresh_tab(browser, bare.url) as bare_page,
        fresh_tab(browser, app.url) as page,
    ):
        settle(page)
        # Round 0 only warms up: it fetches each page's scripts.
        rounds = [one_round(bare_page, page, turn) for turn in range(REPEATS + 1)][1:]
    times = {what: median(each[what] for each in rounds) for what in rounds[0]}
    yardstick, unsent = times.pop("bare"), times.pop("unsent")
    beside = f"bare `st.slider` and Plotly line, {yardstick:.0f} ms"
    for what, time in times.items():
        detail = f", of which {unsent:.0f} before the grid sends it" if "cell" in what else ""
        yield what, beside, "≤ 2.5×", f"{time / yardstick:.2f}× ({time:.0f} ms{detail})"


def one_round(bare_page, page, turn):
    """The table and the rate are new in each round, so pages compute their pictures afresh."""
    with redrawing(bare_page):
        drag_slider(bare_page, 40 if turn % 2 else -40)
    bare_page.wait_for_timeout(350)
    times = {"bare": delay(bare_page)}

    go_to(page, "Data")
    times["A cell edit"] = timed(page, lambda: edit_cell(page, f"2.{turn + 1}"))
    times["unsent"] = page.evaluate("probe.sent - probe.acted")
    for name in ("Home", "Sigmoid", "Data", "Gradient", "Boundary", "Descent"):
        times[f"A switch to {name}"] = timed(page, link(page, name).click)
    rate = f"0.04{turn + 1}"
    times["A changed setting"] = timed(page, lambda: type_into(page, "Learning rate", rate))
    return times


def timed(page, act):
    with redrawing(page):
        act()
    settle(page, 200)
    return delay(page)


def delay(page):
    """To the last picture, in case a stale one came first."""
    milliseconds = page.evaluate("probe.drawn.at(-1) - probe.acted")
    assert milliseconds > 0, "nothing was drawn after the action"
    return milliseconds


def drag_slider(page, pixels):
    thumb = page.get_by_test_id("stSliderThumbValue").locator("..").bounding_box()
    x, y = thumb["x"] + thumb["width"] / 2, thumb["y"] + thumb["height"] / 2
    page.mouse.move(x, y)
    page.mouse.down()
    page.mouse.move(x + pixels, y, steps=3)
    page.mouse.up()


def edit_cell(page, text, across=90):
    grid = page.get_by_test_id("data-grid-canvas").bounding_box()
    x, y = grid["x"] + across, grid["y"] + 52
    page.mouse.move(x, y)
    page.mouse.click(x, y, delay=60)
    page.wait_for_timeout(150)
    page.keyboard.press("Enter")
    page.locator("#portal textarea").fill(text)
    page.wait_for_timeout(150)
    page.keyboard.press("Enter")
