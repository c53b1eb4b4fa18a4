"""Fixtures that more than one folder of tests needs."""

import os

import pytest

from tests.driver import launch

NO_BROWSER = (
    "Chromium was not found. Install it (for example `apt install chromium`), "
    "or set CHROMIUM to the path of a Chromium or Chrome program."
)


@pytest.fixture(scope="session")
def browser():
    """Headless Chromium. Without one the test is skipped, except in CI, where it fails."""
    give_up = pytest.fail if os.environ.get("CI") else pytest.skip
    try:
        from playwright.sync_api import Error, sync_playwright
    except ImportError:
        give_up("Playwright is missing. Install it with `pip install playwright`.")
    with sync_playwright() as playwright:
        try:
            chromium = launch(playwright)
        except Error as error:
            give_up(f"{NO_BROWSER} ({error.message.splitlines()[0]})")
        yield chromium
        chromium.close()
