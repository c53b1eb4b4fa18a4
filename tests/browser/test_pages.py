"""Every page opens cold, fits its screen, and can be used without a mouse or without sight."""

import pytest
from axe_playwright_python.sync_playwright import Axe

from logreg_ui.language.texts import CATALOGUES
from logreg_ui.work.examples import EXAMPLES
from logreg_ui.work.view import View
from tests.browser.visitor import LAPTOP, PAGES, PHONE, ink

OUR_ELEMENTS = ".lx-figure, .lx-copy, .lx-sheet, .lx-table"
OUR_STYLES = ".st-key-navigation, .st-key-status"
PICTURES = ".lx-figure, .js-plotly-plot"

# What sticks out of the screen's sides, unless it is inside something that scrolls on purpose.
TOO_WIDE = """() => {
    const main = document.querySelector('[data-testid="stMain"]');
    const wide = [...main.querySelectorAll("button, input, select, a, p, h1, dd, .lx-panel")]
        .filter((node) => node.checkVisibility({ visibilityProperty: true, opacityProperty: true }))
        .filter((node) => !node.closest(".lx-sheet, .lx-table, .katex-display"))
        .filter((node) => {
            const { left, right } = node.getBoundingClientRect();
            return left < -1 || right > innerWidth + 1;
        })
        .map((node) => node.outerHTML.slice(0, 120));
    const scrolls = [main, document.documentElement].some((n) => n.scrollWidth > n.clientWidth);
    return scrolls ? ["the page", ...wide] : wide;
}"""


def every_screen(me):
    """Go to each page and each topic of Gradient, and name it."""
    for path in PAGES:
        me.go(path)
        yield path or "home"
        if path == "gradient":
            for topic in me.page.get_by_role("radio").all()[1:]:
                topic.click()
                me.settle()
                yield topic.inner_text()


def serious_violations(me):
    found = Axe().run(me.page, f"{OUR_ELEMENTS}, {OUR_STYLES}, h1, .stCaption, .stMarkdown")
    return [
        (violation["id"], node["html"][:160], node["failureSummary"])
        for violation in found.response["violations"]
        if violation["impact"] in ("serious", "critical")
        for node in violation["nodes"]
    ]


@pytest.mark.parametrize("path", ["descent", "report"])
def test_a_deep_link_to_a_cold_server_draws_the_page(visit, start_server, path):
    with start_server() as cold:
        me = visit(path, server=cold)
        assert me.page.locator("h1").inner_text() == CATALOGUES["en"][path]["title"]
        assert me.link("lessons").is_visible()
        me.page.locator(".lx-figure[data-drawn], .js-plotly-plot .main-svg").first.wait_for()
        me.context.close()


@pytest.mark.parametrize("locale", ["en-US", "ko-KR"])
def test_the_navigation_is_one_line_on_a_laptop_even_with_a_way_back(visit, locale):
    me = visit("sigmoid", EXAMPLES["seven"], locale=locale)
    me.open("sigmoid", EXAMPLES["surprise"])
    bar = me.page.locator(".st-key-navigation")
    me.until(bar.locator("a:visible, button:visible").count, 13)
    assert bar.bounding_box()["height"] < 50


def test_a_term_gives_its_definition_on_a_tap(visit):
    me = visit("descent", viewport=PHONE, has_touch=True, is_mobile=True)
    address = me.page.url
    me.role("link", "separation").tap()
    me.sees(CATALOGUES["en"]["glossary"]["separation"])
    assert me.page.url == address


def test_an_embedded_page_has_only_its_own_content(visit):
    me = visit("descent?embed=true")
    me.click("Step forward")
    me.until(lambda: me.view().epoch, 1)
    assert me.page.locator(".st-key-navigation").count() == 0
    assert me.role("button", "Share").count() == 0


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_each_screen_fits_a_laptop_and_passes_axe(visit, scheme):
    me, problems = visit("lessons", color_scheme=scheme), []
    for screen in every_screen(me):
        problems += [(screen, *violation) for violation in serious_violations(me)]
        if screen in (*PAGES[:-1], "home"):
            me.page.locator(PICTURES).first.wait_for()
            parts = me.page.locator(PICTURES).all()
            assert parts
            bottom = max(box["y"] + box["height"] for box in (p.bounding_box() for p in parts))
            if bottom > LAPTOP["height"]:
                problems.append((screen, f"ends {bottom:.0f} px down"))
    me.go("sigmoid")
    me.role("checkbox", "+1 bracket").check()
    me.click("Share")
    me.role("textbox", "Link to this page").wait_for()
    me.page.wait_for_function("document.getAnimations().every((a) => a.playState !== 'running')")
    assert problems + serious_violations(me) == []


def test_nothing_overflows_a_phone_sideways(visit):
    me = visit("lessons", viewport=PHONE, has_touch=True, is_mobile=True)
    wide = {screen: me.page.evaluate(TOO_WIDE) for screen in every_screen(me)}
    assert {screen: parts for screen, parts in wide.items() if parts} == {}
    me.go("descent")
    assert me.page.locator(".lx-panel:visible").count() == 1
    me.page.locator(".lx-tabs button").last.click()
    me.until(lambda: me.canvas(2).is_visible() and bool(ink(me.pixels(2), "model").any()))
    me.mouse.move(5, 400)
    me.mouse.wheel(0, 200)
    me.until(lambda: me.page.locator("h1").bounding_box()["y"] < 0)


def test_the_keyboard_alone_works_the_sliders_the_player_and_the_handles(visit):
    def press(role, name, *keys):
        target = me.role(role, name)
        target.wait_for()
        for _ in range(80):
            if target.evaluate("(node) => node === document.activeElement"):
                break
            me.keyboard.press("Tab")
        else:
            pytest.fail(f"Tab never reaches {name}")
        for key in keys:
            me.keyboard.press(key)

    me = visit("sigmoid", EXAMPLES["nine"], View(curve=(1, -7), bracket=6, overlays=("bracket",)))
    press("button", "Move the +1 bracket", "ArrowRight")
    me.until(lambda: me.view().bracket > 6)
    step = float(me.role("slider", "a").get_attribute("step"))
    press("slider", "a", "ArrowRight", "ArrowRight", "ArrowRight")
    me.until(lambda: me.view().curve, pytest.approx((1 + 3 * step, -7)))
    me.settle()
    me.keyboard.press("ArrowLeft")  # the focus has outlived the answer
    me.until(lambda: me.view().curve[0], pytest.approx(1 + 2 * step))
    press("slider", "b", "ArrowLeft")
    me.until(lambda: me.view().curve[1] < -7)

    press("link", "Descent", "Enter")
    me.arrive("descent")
    press("button", "Step forward", "Enter", "Space")
    me.until(me.epoch, 2)
    press("slider", "Epoch", "ArrowRight")
    me.until(me.epoch, 3)
    me.keyboard.press("End")
    me.until(me.epoch, 20_000)
    press("textbox", "Go to epoch", "7", "Enter")
    me.until(lambda: me.view().epoch, 7)
    press("button", "Play", "Space")
    me.until(lambda: me.epoch() > 7)
    me.keyboard.press("Space")
    me.role("button", "Play").wait_for()

    press("link", "Boundary", "Enter")
    me.arrive("boundary")
    press("button", "Drag the star, or use the arrow keys", "ArrowLeft")
    me.until(lambda: me.view().probe is not None)
    x, y = me.view().probe
    me.keyboard.press("ArrowUp")
    me.until(lambda: me.view().probe[1] > y)
    assert me.view().probe[0] == x
    press("slider", "Threshold", "ArrowRight", "ArrowRight")
    me.until(lambda: me.view().threshold, 0.52)
