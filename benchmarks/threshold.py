"""Pictures a second while the threshold is dragged, and while a chart is zoomed."""

from statistics import median

from benchmarks.frames import drag_slider, open_work
from benchmarks.inputs import gradebook
from benchmarks.tabs import chromium, fresh_tab, go_to
from logreg_core.reading.reader import read_table
from logreg_ui.work.schema import Settings, new_work
from tests.driver import serve, settle

REPEATS = 3
TABLES = ((100_000, 1), (2_000, 6))

# A turn of the wheel in every frame: in for half a second, then out, twice.
ZOOM = """async (canvas) => {
    const { left, top, width, height } = canvas.getBoundingClientRect();
    const wheel = { clientX: left + width / 2, clientY: top + height / 2, ctrlKey: true };
    probe.start();
    for (let frame = 0; frame < 120; frame++) {
        const deltaY = frame % 60 < 30 ? -5 : 5;
        canvas.dispatchEvent(new WheelEvent("wheel", { ...wheel, deltaY, bubbles: true }));
        await new Promise(requestAnimationFrame);
    }
    return probe.stop().pictures;
}"""


def measure():
    with serve() as app, chromium() as browser, fresh_tab(browser, f"{app.url}/evaluate") as page:
        settle(page)
        slider = page.get_by_role("slider", name="Threshold", exact=True)
        for rows, degree in TABLES:
            work = new_work(read_table(gradebook(rows)), (0, 1), 2, result="best", degree=degree)
            settings = Settings(standardize=True, l2=1e-4)
            open_work(page, work.but(settings=settings))
            for name in ("Boundary", "Evaluate"):
                go_to(page, name)
                rates = {
                    "Drag the threshold": median(drag_slider(page, slider) for _ in range(REPEATS)),
                    "Zoom": page.locator(".lx-panel canvas").first.evaluate(ZOOM),
                }
                for what, rate in rates.items():
                    where = f"{what} on {name}; {rows:,} rows, degree {degree}"
                    yield where, "", "≥ 55 fps", f"{rate:.0f} fps"
