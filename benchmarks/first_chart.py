"""From the start of navigation to the first chart, with a warm server and an empty browser."""

from statistics import median

from benchmarks.tabs import chromium, fresh_tab, serve_bare
from tests.driver import serve

# Lessons has no chart.
PAGES = ("", "sigmoid", "data", "gradient", "descent", "boundary")
REPEATS = 3


def measure():
    with serve() as app, serve_bare() as bare, chromium() as browser:
        urls = {"bare": bare.url} | {name: f"{app.url}/{name}" for name in PAGES}
        for name in ("bare", "descent"):
            seconds_to_chart(browser, urls[name])
        # In rounds, so that a slow spell of the machine falls on every page alike.
        rounds = [
            {name: seconds_to_chart(browser, url) for name, url in urls.items()}
            for _ in range(REPEATS)
        ]
    seconds = {name: median(each[name] for each in rounds) for name in urls}
    beside = f"bare page with one Plotly line, {seconds['bare']:.2f} s"
    for name in PAGES:
        measured = f"{seconds[name] / seconds['bare']:.2f}× ({seconds[name]:.2f} s)"
        yield f"First chart, {name.title() or 'Home'}", beside, "≤ 1.2×", measured


def seconds_to_chart(browser, url):
    with fresh_tab(browser, url) as page:
        return page.evaluate("probe.drawn[0]") / 1000
