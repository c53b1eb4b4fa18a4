"""From the start of navigation to the first chart, with a warm server and an empty browser."""

from statistics import median

from benchmarks.tabs import chromium, fresh_tab, serve_bare
from tests.driver import serve

# Report's picture is Plotly's, and Lessons has none.
PAGES = ("", "sigmoid", "data", "gradient", "descent", "boundary", "curves", "evaluate")
REPEATS = 5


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
    ratios = (f"{name.title() or 'Home'} {seconds[name] / seconds['bare']:.2f}×" for name in PAGES)
    yield "First chart", beside, "≤ 0.65×", ", ".join(ratios)


def seconds_to_chart(browser, url):
    with fresh_tab(browser, url) as page:
        return page.evaluate("probe.drawn[0]") / 1000
