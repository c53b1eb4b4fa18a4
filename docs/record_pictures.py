"""Record the README's pictures from the real app: `python -m docs.record_pictures`."""

import io
from pathlib import Path

from PIL import Image
from playwright.sync_api import sync_playwright

from logreg_ui import stored
from logreg_ui.analysis.curve_edits import shape_work
from tests.driver import launch, serve, settle

HERE = Path(__file__).parent
SCREEN = {"width": 1280, "height": 700}
FRAMES = 60


def main():
    with serve() as server, sync_playwright() as playwright:
        browser = launch(playwright)
        moons = stored.encode(shape_work("moons", degree=6, l2=1e-3))
        pictures = (("curves", f"curves?w={moons}", "en"), ("boundary-ko", "boundary", "ko"))
        for name, path, locale in pictures:
            page = browser.new_page(viewport=SCREEN, locale=locale)
            page.goto(f"{server.url}/{path}")
            settle(page, 1500)
            page.screenshot(path=HERE / f"{name}.png")

        page = browser.new_page(viewport=SCREEN | {"height": 670}, locale="en")
        page.goto(f"{server.url}/descent")
        settle(page, 1500)
        scrubber = page.get_by_role("slider", name="Epoch")
        last = int(scrubber.get_attribute("max"))
        figure = page.locator(".lx-figure").bounding_box()
        frames, bottom = [], figure["y"] + figure["height"] + 6
        for i in range(FRAMES + 1):
            scrubber.fill(str(round(last * (i / FRAMES) ** 1.6)))
            scrubber.blur()
            settle(page, 100)
            shot = page.screenshot(clip={"x": 0, "y": 0, "width": 1280, "height": bottom})
            frames.append(Image.open(io.BytesIO(shot)).convert("RGB"))
        # One palette for every frame, so that only what moves is stored again.
        palette = frames[FRAMES // 2].quantize(256, kmeans=2)
        first, *rest = (f.quantize(palette=palette, dither=Image.Dither.NONE) for f in frames)
        pauses = [900, *[110] * (FRAMES - 1), 1800]
        first.save(HERE / "descent.gif", save_all=True, append_images=rest, duration=pauses, loop=0)


if __name__ == "__main__":
    main()
