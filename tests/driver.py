"""Start the app and drive it in Chromium. The browser tests and the benchmarks share this."""

import os
import shutil
import socket
import subprocess
import sys
import time
import urllib.request
from contextlib import contextmanager, suppress
from pathlib import Path

ROOT = Path(__file__).parent.parent
QUIET_FLAGS = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]


def find_browser():
    names = ("chromium", "chromium-browser", "google-chrome")
    return os.environ.get("CHROMIUM") or next(filter(None, map(shutil.which, names)), None)


def launch(playwright):
    return playwright.chromium.launch(executable_path=find_browser(), args=QUIET_FLAGS)


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


@contextmanager
def serve(command=None, *, port=None, cwd=ROOT, base_path="", log=None):
    """Yields the server's process, with its address as `.url`."""
    port = port or free_port()
    command = command or [sys.executable, "-m", "streamlit", "run", "app.py"]
    flags = {"address": "127.0.0.1", "port": port, "headless": "true", "baseUrlPath": base_path}
    flags["fileWatcherType"] = "none"
    arguments = [f"--server.{name}={value}" for name, value in flags.items()]
    arguments.append("--logger.enableRich=false")  # or tracebacks would go to standard output
    process = subprocess.Popen(
        [*command, *arguments], cwd=cwd, stdout=subprocess.DEVNULL, stderr=log
    )
    process.url = f"http://127.0.0.1:{port}/{base_path}".rstrip("/")
    try:
        _wait_until_up(process)
        yield process
    finally:
        process.terminate()
        process.wait(timeout=30)


def _wait_until_up(process):
    direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    for _ in range(600):
        if process.poll() is not None:
            break
        with suppress(OSError), direct.open(f"{process.url}/_stcore/health", timeout=1):
            return
        time.sleep(0.1)
    raise RuntimeError("the server did not start")


def settle(page, quiet_ms=350):
    """Wait until the script has finished, and has stayed finished for a moment."""
    page.wait_for_selector(".st-key-hidden", state="attached", timeout=60_000)
    page.evaluate(
        """(quiet) => new Promise((done) => {
            let since = performance.now();
            const check = () => {
                const state = document.querySelector(".stApp").dataset.testScriptState;
                const restoring = document.body.classList.contains("lx-restoring");
                if (state !== "notRunning" || restoring) since = performance.now();
                performance.now() - since > quiet ? done() : setTimeout(check, 20);
            };
            check();
        })""",
        quiet_ms,
    )
