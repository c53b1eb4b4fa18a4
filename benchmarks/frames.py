"""Pictures a second during real drags and whole playbacks, beside the display's own rate."""

from functools import partial
from itertools import cycle
from statistics import median

from benchmarks.inputs import gradebook
from benchmarks.pointer import sweep
from benchmarks.tabs import chromium, fresh_tab, go_to, redrawing
from logreg_core.reading.reader import read_table
from logreg_ui import stored
from logreg_ui.analysis.analysis import Analysis
from logreg_ui.work.schema import Settings, new_work
from logreg_ui.work.view import View
from tests.driver import serve, settle

SIZES = (9, 1_000, 10_000)
REPEATS = 3
ENDINGS = cycle((0.25, 0.6, 0.8))
VIEW = View(overlays=("misses", "bracket"))
STEADY = Settings(rate=1.0, epochs=2_000, standardize=True)
BOUNCING = Settings(rate=0.5, epochs=2_000)
PINS = tuple(STEADY.but(rate=rate) for rate in (0.01, 0.03, 0.1, 0.3))


def measure():
    with serve() as app, chromium() as browser:
        with fresh_tab(browser, app.url) as page:
            settle(page, 1000)
            page.evaluate("probe.start()")
            page.wait_for_timeout(2000)
            idle = page.evaluate("probe.stop().frames")
        by_size = []
        for rows in SIZES:
            with fresh_tab(browser, f"{app.url}/sigmoid") as page:
                settle(page)
                by_size.append(dict(rates(page, rows)))
    sizes = " / ".join(f"{rows:,}" for rows in SIZES)
    for what, verbs in (("Drags", ("Drag", "Slide", "Tilt")), ("Playbacks", ("Play",))):
        names = [name for name in by_size[0] if name.startswith(verbs)]
        fps = [min(each[name] for name in names) for each in by_size]
        measured = f"{min(fps) / idle:.2f}× ({' / '.join(f'{f:.0f}' for f in fps)} fps)"
        where = f"{what}, the worst of {len(names)}; {sizes} rows"
        yield where, f"idle display, {idle:.0f} fps", "≥ 55 fps", measured


def rates(page, rows):
    def typical(gesture, *arguments):
        return median(gesture(page, *arguments) for _ in range(REPEATS))

    # The nine rows of draw 0 are separable, and a run on them stops bouncing.
    table = read_table(gradebook(rows, draw=1))
    work = new_work(table, (0, 1), 2, settings=STEADY)
    assert Analysis(work).run(BOUNCING).status == "bouncing"
    slider = partial(page.get_by_role, "slider", exact=True)

    open_work(page, work)
    yield "Drag `a`", typical(drag_slider, slider(name="a"))
    yield "Drag `b`", typical(drag_slider, slider(name="b"))
    yield "Drag the +1 bracket", typical(drag_handle, "Move the +1 bracket")
    open_work(page, work)
    yield "Slide the curve", typical(drag_handle, "Slide the curve")
    yield "Tilt the curve", typical(drag_handle, "Tilt the curve")
    go_to(page, "Boundary")
    yield "Drag the threshold", typical(drag_slider, slider(name="Threshold"))
    yield "Drag the star", typical(drag_handle)
    go_to(page, "Descent")
    yield "Drag the scrubber", typical(drag_slider, slider(name="Epoch"))
    yield "Play one run", play(page)
    for what, runs in (("Play four runs", 4), ("Play five runs", 5)):
        open_work(page, work.but(pins=PINS[: runs - 1]))
        assert page.locator(".lx-race li").count() == runs
        yield what, play(page)
    open_work(page, work.but(settings=BOUNCING))
    yield "Play a bouncing run", play(page)


def open_work(page, work):
    page.get_by_role("button", name="Share").click()
    upload = page.locator("[data-testid=stPopoverBody] input[type=file]")
    upload.wait_for(state="attached")
    settle(page, 200)
    saved = stored.encode(work, VIEW).encode()
    with redrawing(page):
        upload.set_input_files({"name": "work.logreg", "mimeType": "text/plain", "buffer": saved})
    upload.wait_for(state="detached")
    settle(page)


def play(page):
    """The whole run, from its first epoch to its last, at four times the speed."""
    page.get_by_label("Speed").select_option(label="4×")
    page.get_by_role("slider", name="Epoch").press("Home")
    settle(page)
    page.get_by_role("button", name="Play", exact=True).click()
    rate = page.evaluate(
        """async () => {
            const button = document.querySelector(".lx-play");
            probe.start();
            do await new Promise(requestAnimationFrame);
            while (button.classList.contains("lx-playing"));
            return probe.stop().pictures;
        }"""
    )
    assert page.get_by_role("slider", name="Epoch").evaluate("(s) => s.value === s.max")
    settle(page)
    return rate


def drag_slider(page, slider):
    box = box_of(slider)
    return drag(page, (box["x"] + 0.1 * box["width"], box["y"] + box["height"] / 2), box)


def drag_handle(page, name=None):
    box = box_of(page.get_by_role("button", name=name) if name else page.locator(".lx-handle"))
    middle = (box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    return drag(page, middle, page.locator(".lx-panel canvas").bounding_box())


def box_of(target):
    target.scroll_into_view_if_needed()
    return target.bounding_box()


def drag(page, start, across):
    """Presses at `start`, then sweeps `across` a box."""
    near, far = (across["x"] + share * across["width"] for share in (0.12, 0.97))
    y = start[1]
    page.mouse.move(*start)
    page.mouse.down()
    page.mouse.move(near, y)
    # Quick enough that even a slider with 25 stops has a new one in every frame.
    rate = sweep(page, (near, far), y, crossings=4, seconds_each=0.25)
    # It ends somewhere new, so that Python's answer proves that something was being dragged.
    page.mouse.move(near + (far - near) * next(ENDINGS), y)
    with redrawing(page):
        page.mouse.up()
    settle(page, 200)
    return rate
