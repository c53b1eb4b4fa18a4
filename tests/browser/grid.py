"""Drive the editable grid. Rows and columns count from 0; column −1 holds the row numbers."""

import socket
import time
from contextlib import contextmanager, suppress
from queue import SimpleQueue
from socketserver import BaseRequestHandler, ThreadingTCPServer
from threading import Thread
from urllib.parse import urlsplit


class Grid:
    def __init__(self, page):
        self.page, self.root = page, page.locator(".lx-sheet")
        self.field, self.scroller = (
            self.root.locator(f".lx-sheet-{n}") for n in ("field", "scroller")
        )

    def cell(self, row, column):
        return self.root.locator(f'tr[aria-rowindex="{row + 2}"] > *').nth(column + 1)

    def centre(self, row, column):
        self.root.scroll_into_view_if_needed()
        box = self.cell(row, column).bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def click(self, row, column):
        self.page.mouse.click(*self.centre(row, column))

    def keys(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)

    def type(self, row, column, text):
        """Click a cell and type. In `text`, a tab is the Tab key and a new line is Enter."""
        self.click(row, column)
        self.keys(*({"\t": "Tab", "\n": "Enter"}.get(key, key) for key in text))

    def paste(self, text):
        """As a browser pastes, but without the clipboard that every test would share."""
        self.field.evaluate(
            """(field, text) => {
                const clipboardData = new DataTransfer();
                clipboardData.setData("text/plain", text);
                const options = { clipboardData, cancelable: true };
                field.dispatchEvent(new ClipboardEvent("paste", options));
            }""",
            text,
        )

    def headings(self):
        return self.root.locator("thead th").all_text_contents()[1:]

    def rows(self):
        """The rows that are drawn, without the blank one."""
        drawn = self.root.locator("tbody tr[aria-rowindex]").evaluate_all(
            "(rows) => rows.map((row) => [...row.children].map((cell) => cell.textContent))"
        )
        return [cells for number, *cells in drawn if number != "+"]

    def active(self):
        return self.field.get_attribute("aria-label")

    def saved(self):
        """Wait until Python has answered every edit."""
        self.root.locator('[role=grid][aria-busy="false"]').wait_for()


@contextmanager
def delayed(url, seconds=0.1):
    """Yields the address of a proxy to a local server, which delays each direction."""
    server = ("127.0.0.1", urlsplit(url).port)

    def forward(source, target):
        late = SimpleQueue()

        def deliver():
            with suppress(OSError):
                for due, data in iter(late.get, None):
                    time.sleep(max(due - time.monotonic(), 0))
                    target.sendall(data)
                target.shutdown(socket.SHUT_RDWR)

        courier = Thread(target=deliver, daemon=True)
        courier.start()
        with suppress(OSError):
            while data := source.recv(1 << 16):
                late.put((time.monotonic() + seconds, data))
        late.put(None)
        courier.join()

    class Connection(BaseRequestHandler):
        def handle(self):
            with socket.create_connection(server) as upstream:
                Thread(target=forward, args=(upstream, self.request), daemon=True).start()
                forward(self.request, upstream)

    with ThreadingTCPServer(("127.0.0.1", 0), Connection) as proxy:
        proxy.daemon_threads = True
        Thread(target=proxy.serve_forever, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{proxy.server_address[1]}"
        finally:
            proxy.shutdown()
