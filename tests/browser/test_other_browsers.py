"""A short tour in Firefox and WebKit: open, drag, play, edit a cell, paste, reload and share."""

import os
import shutil
import subprocess
from contextlib import ExitStack
from pathlib import Path

import pytest

from logreg_ui import stored
from tests.driver import serve
from tests.works import rows_of

PROGRAMS = {"firefox": ("firefox-esr", "geckodriver"), "webkit": ("WebKitWebDriver", "Xvfb")}


@pytest.fixture(scope="module")
def url():
    with serve() as server:
        yield server.url


@pytest.fixture(params=PROGRAMS)
def driver(request, monkeypatch):
    if missing := [name for name in PROGRAMS[request.param] if not shutil.which(name)]:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"Not found: {missing}")
    monkeypatch.setenv("SE_OFFLINE", "true")
    monkeypatch.setenv("SE_AVOID_STATS", "true")
    with ExitStack() as stack:
        started = (firefox if request.param == "firefox" else webkit)(stack)
        stack.callback(started.quit)
        started.set_window_size(1366, 800)
        yield started


def firefox(_stack):
    from selenium import webdriver

    options = webdriver.FirefoxOptions()
    options.binary_location = shutil.which("firefox-esr")
    options.add_argument("-headless")
    return webdriver.Firefox(options, webdriver.FirefoxService(shutil.which("geckodriver")))


def webkit(stack):
    from selenium import webdriver

    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1400x900x24", "-nolisten", "tcp"]
    screen = stack.enter_context(subprocess.Popen(command, stdout=subprocess.PIPE, text=True))
    stack.callback(screen.terminate)
    environment = os.environ | {"DISPLAY": f":{screen.stdout.readline().strip()}"}
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser")))
    options.add_argument("--automation")
    service = webdriver.WebKitGTKService(shutil.which("WebKitWebDriver"), env=environment)
    return webdriver.WebKitGTK(options, service)


def test_the_tour(driver, url):
    from selenium.common import StaleElementReferenceException
    from selenium.webdriver import ActionChains, Keys
    from selenium.webdriver.support.wait import WebDriverWait

    def until(look):
        wait = WebDriverWait(driver, 30, 0.05, [StaleElementReferenceException])
        return wait.until(lambda _: look())

    def find(selector):
        return until(lambda: driver.find_element("css selector", selector))

    def kept(slot):
        return driver.execute_script(f"return sessionStorage.getItem('logreg.{slot}')")

    def rows():
        return rows_of(stored.decode(kept("work"))[0].table)

    def load(go):
        """Until the new session has taken the work back."""
        owner = kept("owner") if driver.current_url.startswith(url) else None
        go()
        until(lambda: kept("owner") not in (None, owner))
        find(".lx-figure[data-drawn]")

    def with_control(key):
        ActionChains(driver).key_down(Keys.CONTROL).send_keys(key).key_up(Keys.CONTROL).perform()

    def cell(row, column):
        return find(f'.lx-sheet tr[aria-rowindex="{row + 2}"] > td:nth-of-type({column + 1})')

    load(lambda: driver.get(f"{url}/sigmoid"))
    before = find(".lx-equation").text
    ActionChains(driver).click_and_hold(find(".lx-handle")).move_by_offset(90, 0).perform()
    until(lambda: find(".lx-equation").text != before)
    ActionChains(driver).release().perform()
    until(lambda: '"curve":[' in kept("place"))

    load(lambda: driver.get(f"{url}/descent"))
    find(".lx-play").click()
    until(lambda: int(find(".lx-player input[type=range]").get_attribute("value")) > 1)

    load(lambda: driver.get(f"{url}/data"))
    ActionChains(driver).click(cell(0, 0)).send_keys("3.25", Keys.ENTER).perform()
    until(lambda: rows()[0] == ["3.25", "4", "0"])
    chain = ActionChains(driver).send_keys(Keys.UP).key_down(Keys.SHIFT)
    chain.send_keys(Keys.RIGHT).key_up(Keys.SHIFT).perform()
    with_control("c")
    ActionChains(driver).click(cell(2, 0)).perform()
    with_control("v")
    until(lambda: rows()[2] == ["3.25", "4", "0"])

    edited = rows()
    load(driver.refresh)
    until(lambda: cell(2, 0).get_property("textContent") == "3.25")
    find(".st-key-share button").click()
    link = until(lambda: find(".lx-copy input").get_attribute("value"))
    assert rows_of(stored.decode(link.partition("?w=")[2])[0].table) == edited
