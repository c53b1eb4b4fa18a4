"""Browser tabs that time themselves, and the steps that several sections take in them."""

import sys
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.driver import launch, serve, settle

HERE = Path(__file__).parent


@contextmanager
def chromium():
    with sync_playwright() as playwright, launch(playwright) as browser:
        yield browser


def serve_bare():
    """The yardstick. It starts outside the project's folder, so it has Streamlit's defaults."""
    command = [sys.executable, "-m", "streamlit", "run", "bare_page.py"]
    return serve([*command, "--browser.gatherUsageStats=false"], cwd=HERE)


@contextmanager
def fresh_tab(browser, url):
    """A tab with an empty cache and storage, once it shows its first chart."""
    with browser.new_context(viewport={"width": 1366, "height": 680}, locale="en-US") as context:
        context.add_init_script(path=HERE / "probe.js")
        page = context.new_page()
        page.set_default_timeout(120_000)
        page.goto(url, wait_until="commit")
        page.wait_for_function("window.probe?.drawn.length", polling=100)
        yield page


@contextmanager
def redrawing(page):
    """Waits, afterwards, for a picture made of new data from the server."""
    before = page.evaluate("probe.drawn.length")
    yield
    page.wait_for_function("before => probe.drawn.length > before", arg=before, polling=50)


def link(page, name):
    return page.locator(".st-key-links").get_by_role("link", name=name)


def go_to(page, name):
    with redrawing(page):
        link(page, name).click()
    settle(page)


def type_into(page, label, value):
    field = page.get_by_role("textbox", name=label, exact=True)
    field.fill(str(value))
    field.press("Enter")


def open_importer(page):
    settle(page)
    page.get_by_role("button", name="Bring a table").click()
    page.wait_for_selector("[role=dialog] input[type=file]", state="attached")
    settle(page)


def import_file(page, path, rows):
    """Uploads to the open importer, accepts the preview, and waits for the dialog to close."""
    page.locator("[role=dialog] input[type=file]").set_input_files(path)
    label = f"Use this table (rows: {rows:,})"
    # Playwright's own waiting looks only every half second, which would be timed as ours.
    page.wait_for_function(
        "label => [...document.querySelectorAll('button')].some(b => b.textContent === label)",
        arg=label,
        polling=20,
    )
    page.get_by_role("button", name=label).click()
    page.wait_for_function("!document.querySelector('[role=dialog]')", polling=20)
