"""From the key or the release to the redrawn picture, on the default example."""

from statistics import median

from benchmarks.tabs import chromium, fresh_tab, go_to, link, redrawing, serve_bare, type_into
from tests.browser.grid import Grid
from tests.driver import serve, settle

REPEATS = 7
SWITCHES = ("Home", "Sigmoid", "Data", "Gradient", "Boundary", "Curves", "Evaluate", "Descent")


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
    yardstick = times.pop("bare")
    switches = {what: times.pop(what) for what in list(times) if what in SWITCHES}
    times[f"A page switch, the slowest ({max(switches, key=switches.get)})"] = max(
        switches.values()
    )
    beside = f"bare `st.slider` and Plotly line, {yardstick:.0f} ms"
    for what, time in times.items():
        yield what, beside, "≤ 2.5×", f"{time / yardstick:.2f}× ({time:.0f} ms)"


def one_round(bare_page, page, turn):
    """The table and the rate are new in each round, so pages compute their pictures afresh."""
    with redrawing(bare_page):
        drag_slider(bare_page, 40 if turn % 2 else -40)
    bare_page.wait_for_timeout(350)
    times = {"bare": delay(bare_page)}

    go_to(page, "Data")
    times["A cell edit"] = timed(page, lambda: edit_cell(page, f"2.{turn + 1}"))
    for name in SWITCHES:
        times[name] = timed(page, link(page, name).click)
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


def edit_cell(page, text):
    Grid(page).type(0, 0, f"{text}\n")
