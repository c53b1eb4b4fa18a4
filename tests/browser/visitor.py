"""A person at the app: what they can do, what they can see, and any fault that they meet."""

import base64
import io
import json
import re
import time
from contextlib import contextmanager
from pathlib import Path

import numpy as np
from PIL import Image, ImageColor
from scipy import ndimage

from logreg_ui import stored
from logreg_ui.figures.palette import PALETTE
from logreg_ui.work.view import View
from tests.driver import settle
from tests.works import rows_of

PATIENCE_SECONDS = 30
LAPTOP = {"width": 1366, "height": 680}
PHONE = {"width": 390, "height": 844}
PAGES = ["", "sigmoid", "data", "gradient", "descent", "boundary"]
PAGES += ["curves", "evaluate", "report", "lessons"]
DRAWS_NO_CHART = (
    '.st-key-hidden, .st-key-link, .st-key-assignment-link, .st-key-sweeps, [class*="-key-guide-"]'
)

# An exception can be gone again by the end of a test, so it is reported when it appears.
WATCH_FOR_EXCEPTIONS = """new MutationObserver(() => {
    const shown = document.querySelector('[data-testid="stException"]:not([data-reported])');
    if (!shown) return;
    shown.dataset.reported = "";
    console.error(`Streamlit exception: ${shown.textContent}`);
}).observe(document, { childList: true, subtree: true })"""
# Streamlit tries a deep link as a base path first, and keeps knocking while a server is down.
EXPECTED_NOISE = re.compile(
    r"_stcore/(health|host-config|stream)|^Client Error: WebSocket|^Streamlit server is not resp"
)


def to_number(text):
    return float(text.replace("−", "-").replace(",", "").rstrip("%"))


def ink(pixels, color):
    """Where a picture has exactly one of the light palette's colours."""
    return (pixels == (*ImageColor.getrgb(PALETTE[color][0]), 255)).all(axis=-1)


def read_png(data):
    return np.asarray(Image.open(io.BytesIO(data)).convert("RGBA"))


def centre(locator):
    locator.scroll_into_view_if_needed()
    box = locator.bounding_box()
    return np.array([box["x"] + box["width"] / 2, box["y"] + box["height"] / 2])


class Visitor:
    def __init__(self, browser, url, **options):
        self.url, self.faults = url, []
        options = {"viewport": LAPTOP, "locale": "en-US", **options}
        self.context = browser.new_context(**options)
        self.context.set_default_timeout(PATIENCE_SECONDS * 1000)
        self.context.add_init_script(WATCH_FOR_EXCEPTIONS)
        own = re.escape(url.removeprefix("http://") + "/") if url else "$"
        self._elsewhere = re.compile(rf"^(https?|wss?)://(?!{own})")
        self.context.route(self._elsewhere, self._refuse)
        self.page = self.context.new_page()
        self.mouse, self.keyboard = self.page.mouse, self.page.keyboard
        self.page.on("pageerror", lambda error: self.faults.append(error.stack or str(error)))
        self.page.on("console", self._hear)
        self.page.on("websocket", self._check_socket)

    def _refuse(self, route):
        self.faults.append(f"request to another host: {route.request.url}")
        route.abort()

    def _check_socket(self, socket):
        if self._elsewhere.match(socket.url):
            self.faults.append(f"socket to another host: {socket.url}")

    def _hear(self, message):
        said = f"{message.text} {message.location['url']}"
        if message.type == "error" and not EXPECTED_NOISE.search(said):
            self.faults.append(said)

    # Getting about

    def open(self, path, work=None, view=None):
        """Load a page. Work and a view arrive the way a teacher's would, in a link."""
        if path.startswith("file:"):
            self.page.goto(path)
            return
        query = f"?w={stored.encode(work, view or View())}" if work else ""
        self.page.goto(f"{self.url}/{path}{query}")
        self.settle()

    def reload(self):
        self.page.reload()
        self.settle()

    def settle(self):
        settle(self.page, 200)
        self.page.wait_for_function(
            """(undrawn) => !document.querySelector('[data-testid="stSkeleton"]')
                && [...document.querySelectorAll(".stBidiComponent")].every((node) =>
                    node.closest(undrawn) || node.querySelector("[data-drawn]"))""",
            arg=DRAWS_NO_CHART,
        )

    def next_frame(self):
        self.page.evaluate(
            "new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))"
        )

    def link(self, path):
        menu = self.page.locator(".st-key-menu button").first
        if folded := menu.is_visible():
            menu.click()
        return self.page.locator(f".st-key-{'menu-' * folded}links a").nth(PAGES.index(path))

    def go(self, path):
        self.link(path).click()
        self.arrive(path)

    def arrive(self, path):
        self.page.wait_for_url(re.compile(rf"^{re.escape(self.url)}/{path}(\?|$)"))
        self.settle()

    # Looking

    def until(self, look, expected=True):
        """Wait until `look()` gives what is expected."""
        __tracebackhide__ = True
        deadline = time.monotonic() + PATIENCE_SECONDS
        while (seen := look()) != expected and time.monotonic() < deadline and not self.faults:
            self.page.wait_for_timeout(40)
        assert self.faults == []
        assert seen == expected

    def text(self):
        return self.page.locator("main").inner_text()

    def sees(self, words):
        self.page.get_by_text(words).filter(visible=True).first.wait_for()

    def role(self, role, name):
        return self.page.get_by_role(role, name=name, exact=isinstance(name, str))

    def readouts(self):
        texts = self.page.locator(".lx-readouts :is(dt, dd)").evaluate_all(
            # A term holds its definition too.
            "(nodes) => nodes.map((n) => (n.firstElementChild ?? n).firstChild?.textContent ?? '')"
        )
        return dict(zip(texts[::2], texts[1::2], strict=True))

    def epoch(self):
        shown = self.page.locator(".lx-player input[type=range]").get_attribute("aria-valuetext")
        return shown and int(to_number(shown))

    def cells(self, selector=".lx-grid"):
        """The texts of a table, row by row."""
        return self.page.locator(f"{selector} tr").evaluate_all(
            "(rows) => rows.map((row) => [...row.children].map((cell) => cell.textContent))"
        )

    def kept(self, slot):
        read = "slot => sessionStorage.getItem(`logreg.${slot}${window.logregKeeper.suffix}`)"
        return self.page.evaluate(read, slot)

    def work(self):
        """The work as the server last sent it to the tab."""
        self.page.wait_for_function("() => sessionStorage.getItem('logreg.work')")
        return stored.decode(self.kept("work"))[0]

    def view(self):
        return View(**json.loads(self.kept("place"))["view"])

    def rows(self):
        return rows_of(self.work().table)

    def canvas(self, index=0):
        return self.page.locator(".lx-panel canvas").nth(index)

    def pixels(self, index=0):
        address = self.canvas(index).evaluate("(canvas) => canvas.toDataURL()")
        return read_png(base64.b64decode(address.partition(",")[2]))

    def moved(self, before, color="model"):
        """Whether most of what was drawn in a colour is now somewhere else."""
        old, new = ink(before, color), ink(self.pixels(), color)
        return bool(new.sum() > 100 and (old & new).sum() < old.sum() / 2)

    def points(self, label):
        """Where the picture shows a class's points on the screen, from left to right."""
        box, mask = self.canvas().bounding_box(), ink(self.pixels(), f"class{label}")
        regions, count = ndimage.label(mask)
        places = ndimage.center_of_mass(mask, regions, range(1, count + 1))
        below_the_key = sorted((x, y) for y, x in places if y > 26)
        return [np.array([box["x"] + x, box["y"] + y]) for x, y in below_the_key]

    # Doing

    def click(self, name):
        self.role("button", name).click()

    def enter(self, name, text):
        field = self.role("textbox", name)
        field.click()
        self.keyboard.press("ControlOrMeta+A")
        self.keyboard.type(text)
        self.keyboard.press("Enter")

    @contextmanager
    def dragging(self, start, end):
        """The body runs with the mouse button still down."""
        self.mouse.move(*start)
        self.mouse.down()
        self.mouse.move(*end, steps=4)
        yield
        self.mouse.up()

    def sliding(self, name, share):
        slider = self.role("slider", name)
        x, y = centre(slider)
        now = slider.evaluate("(s) => (s.value - s.min) / (s.max - s.min)")
        track = slider.bounding_box()["width"] - 16
        return self.dragging((x + (now - 0.5) * track, y), (x + (share - 0.5) * track, y))

    def download(self, name):
        with self.page.expect_download() as started:
            self.click(name)
        return Path(started.value.path()).read_bytes()

    def start_import(self, name=None, data=None):
        self.click("Bring a table")
        dialog = self.page.get_by_role("dialog")
        if name:
            file = {"name": name, "mimeType": "application/octet-stream", "buffer": data}
            dialog.locator("input[type=file]").set_input_files(file)
        else:
            dialog.get_by_role("textbox").fill(data)
            dialog.get_by_role("textbox").press("Control+Enter")
        return dialog

    def finish_import(self, rows):
        self.click(f"Use this table (rows: {rows:,})")
        self.page.get_by_role("dialog").wait_for(state="detached")
        self.settle()
