"""The chart layer by itself, in a page with no server behind it."""

import base64
import json
from dataclasses import replace

import numpy as np
import pytest

import logreg_core as core
from logreg_ui.analysis.analysis import Analysis
from logreg_ui.assets import bundle, web_file
from logreg_ui.figures.boundary import boundary_figure
from logreg_ui.figures.scatter import Scatter, data_figure
from logreg_ui.figures.wire import for_browser, plain_data
from logreg_ui.language.numbers import fixed, number
from logreg_ui.widgets.live import MODULES
from logreg_ui.work.examples import EXAMPLES
from logreg_ui.work.view import View
from tests.browser.visitor import ink, read_png

PAGE = """<meta name="viewport" content="width=device-width"><style>{style}</style>
<script type="module">{modules}window.load = load</script>
<body style="height: 3000px; color: black">"""
MOUNT = """async (sent) => {
    const { Stage, unpack } = load("chart/stage.js");
    const figure = unpack(sent), scene = load(`scenes/${sent.scene}.js`);
    window.stage = new Stage(document.body, figure, scene.default);
    stage.update(figure);
}"""


@pytest.fixture
def page(browser):
    with browser.new_context(viewport={"width": 1000, "height": 700}, has_touch=True) as context:
        page, faults = context.new_page(), []
        page.on("pageerror", faults.append)
        page.set_content(PAGE.format(style=web_file("chart/figure.css"), modules=bundle(*MODULES)))
        yield page
    assert faults == []


def call(page, module, name, calls):
    """The results of one of a module's functions, for each list of arguments."""
    script = """async ([module, name, calls]) => {
        const [found, { unpack }] = [load(module), load("chart/stage.js")];
        return unpack(JSON.parse(calls)).map((each) => found[name](...each));
    }"""
    return page.evaluate(script, [f"chart/{module}.js", name, json.dumps(plain_data(calls))])


def show(page, figure, **options):
    page.evaluate(MOUNT, for_browser(figure, **options))


def on_screen(page, x, y):
    return page.evaluate(
        """([x, y]) => {
            stage.draw();
            const [panel] = stage.panels, { left, top } = panel.canvas.getBoundingClientRect();
            return [left + panel.px(x), top + panel.py(y)];
        }""",
        [x, y],
    )


def ranges(page):
    return np.array(page.evaluate("[stage.panels[0].x.range, stage.panels[0].y.range]"))


def test_numbers_are_written_as_python_writes_them(page):
    rng = np.random.default_rng(0)
    values = [0.0, -0.0, 0.125, 0.375, 2.5, 0.15, 12345678.0, 12344.5, 9999.6, 0.00009999, 1e15]
    values += [5e-324, 1.7e308, 0.0625, 0.001, 1e7, *(rng.integers(-4000, 4000, 200) / 16)]
    values += [*(rng.normal(size=300) * 10.0 ** rng.integers(-9, 19, 300))]
    for write, name, options in ((number, "number", (1, 2, 4, 7, 15)), (fixed, "fixed", (0, 2, 3))):
        calls = [(float(value), digits) for value in values for digits in options]
        assert call(page, "numbers", name, calls) == [write(*each) for each in calls]


def test_every_module_runs_from_the_bundle(page):
    exported = page.evaluate("(names) => names.map((name) => Object.keys(load(name)))", MODULES)
    assert all(exported)


def test_arrays_arrive_exactly(page):
    sent = [[0, 255], [-1, 300], [70_000, -5], [0.5, 2**40], [0.1, 1e300], [[1, 2, 3], [4, 5, 6]]]
    script = """async (sent) => JSON.stringify((load("chart/stage.js")).unpack(sent),
        (_, value) => value instanceof Float64Array ? [...value] : value)"""
    assert json.loads(page.evaluate(script, plain_data([np.array(x) for x in sent]))) == sent


def test_the_loss_is_pythons(page):
    z = np.array([-800, -30, -1e-9, 0, 2, 40, 800.0])
    assert call(page, "model", "sigmoid", [[each] for each in z]) == pytest.approx(core.sigmoid(z))
    for y in (0, 1):
        losses = call(page, "model", "crossEntropy", [[each, y] for each in z])
        assert losses == pytest.approx(core.cross_entropy(z, np.full(len(z), y)), rel=1e-12, abs=0)


@pytest.mark.parametrize(
    ("work", "shown"),
    [
        (EXAMPLES["seven"], ()),
        (EXAMPLES["nine"], ()),
        (EXAMPLES["penguins"].but(degree=6), ()),
        (EXAMPLES["penguins"].with_columns((2, 0), 5).but(degree=3), ()),
        (EXAMPLES["berkeley"], (0, 1)),
    ],
)
def test_the_picture_has_each_rows_own_score(page, work, shown):
    scatter = Scatter.of(Analysis(work), View(shown=shown))
    parameters = np.random.default_rng(0).normal(size=len(scatter.analysis.symbols))
    curves, points = scatter.slice.coefficients(parameters), scatter.points(parameters)
    groups = np.zeros(len(points.x)) if points.groups is None else points.groups
    rows = list(zip(groups, points.x, points.y, strict=True))[::7]
    calls = [(scatter.slice.basis, curves[int(group)], x, y) for group, x, y in rows]
    assert call(page, "model", "score", calls) == pytest.approx(points.z[::7], rel=1e-4, abs=1e-4)


def test_contours_are_whole_lines_on_their_level(page):
    y, x = np.mgrid[:40, :60]
    rings = np.minimum(np.hypot(x - 20, y - 20), np.hypot(x - 59, y - 20))
    [(cut_off, closed)] = call(page, "contour", "contours", [(rings.ravel(), 60, 10.5)])
    assert closed[0] == closed[-1]
    assert (cut_off[0][0], cut_off[-1][0]) == (59, 59)
    for line, middle in ((closed, (20, 20)), (cut_off, (59, 20))):
        assert np.hypot(*(np.array(line) - middle).T) == pytest.approx(10.5, abs=0.02)
        assert np.hypot(*np.diff(line, axis=0).T).max() < 1.5


@pytest.mark.parametrize("degree", [1, 4])
def test_the_boundary_is_painted_where_p_is_the_threshold(page, degree):
    work = EXAMPLES["penguins"]
    analysis = Analysis(work.but(degree=degree, settings=work.settings.but(l2=0.01)))
    show(page, replace(boundary_figure(analysis, View(threshold=0.8)), new_rows=[]), only=["data"])
    address = page.evaluate("stage.panels[0].canvas.toDataURL()")
    down, across = np.nonzero(ink(read_png(base64.b64decode(address.partition(",")[2])), "model"))
    places = page.evaluate(
        "(all) => all.map(([x, y]) => [stage.panels[0].dataX(x), stage.panels[0].dataY(y)])",
        (np.column_stack([across, down]) + 0.5).tolist(),
    )
    *weights, bias = analysis.model.parameters
    p = core.probability(analysis.features(np.array(places)), weights, bias)
    assert len(p) > 300
    assert np.median(np.abs(p - 0.8)) < 0.01
    assert page.locator(".lx-controls *, .lx-handle").count() == 0, "only the panel was asked for"


@pytest.mark.parametrize("offline", [False, True])
def test_pointing_at_a_row_tells_about_it(page, offline):
    analysis = Analysis(EXAMPLES["penguins"])
    *weights, bias = parameters = analysis.model.parameters
    show(page, data_figure(analysis, View(), parameters), offline=offline)
    case = int(analysis.data.X[:, 1].argmax())
    row, (x, y) = analysis.data.rows[case], analysis.data.X[case]
    page.touchscreen.tap(*on_screen(page, x, y))
    told = page.locator(".lx-tip").inner_text().splitlines()
    p = core.probability([[x, y]], weights, bias)[0]
    assert told[0] == f"Row {row + 1}"
    assert told[-1] == f"p = {fixed(p)} · loss {fixed(-np.log(p))}"
    assert ("Species: Gentoo" in told) != offline


def test_zoom_and_pan_leave_the_wheel_to_the_page(page):
    show(page, data_figure(Analysis(EXAMPLES["nine"]), View()))
    whole, place = ranges(page), on_screen(page, 10, 7)
    page.mouse.move(*place)
    page.keyboard.down("Control")
    for _ in range(3):
        page.mouse.wheel(0, -100)
    page.keyboard.up("Control")
    page.get_by_role("button", name="Show all").wait_for()
    assert (np.diff(ranges(page)) < np.diff(whole) / 2).all()
    assert on_screen(page, 10, 7) == pytest.approx(place, abs=2)

    page.mouse.down()
    page.mouse.move(place[0] + 60, place[1] - 30, steps=3)
    page.mouse.up()
    assert on_screen(page, 10, 7) == pytest.approx([place[0] + 60, place[1] - 30], abs=3)

    zoomed = ranges(page)
    page.mouse.wheel(0, 100)
    page.wait_for_function("scrollY > 0")
    assert (ranges(page) == zoomed).all()
    page.get_by_role("button", name="Show all").click()
    assert (ranges(page) == whole).all()


def test_two_fingers_or_the_keyboard_zoom_too(page):
    show(page, data_figure(Analysis(EXAMPLES["nine"]), View()))
    whole, (x, y) = ranges(page), on_screen(page, 10, 7)
    fingers = page.context.new_cdp_session(page)
    for kind, reach in (("touchStart", 40), ("touchMove", 80), ("touchMove", 120), ("touchEnd", 0)):
        points = [{"x": x + side * reach, "y": y, "id": side + 1} for side in (-1, 1) if reach]
        fingers.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    assert np.diff(ranges(page)) == pytest.approx(np.diff(whole) / 3, rel=0.02)
    page.locator("canvas").press("0")
    assert (ranges(page) == whole).all()
    page.keyboard.press("+")
    assert np.diff(ranges(page)) == pytest.approx(np.diff(whole) / 1.5)


@pytest.mark.parametrize(
    ("axis", "expected"),
    [
        ({"range": [-0.08, 1.08]}, "0 0.2 0.4 0.6 0.8 1"),
        ({"range": [2020.001, 2020.004]}, "2020.0015 2020.002 2020.0025 2020.003 2020.0035"),
        ({"range": [0.5, 3.5], "whole": True}, "1 2 3"),
        ({"range": [0.04, 0.8], "scale": "log"}, "0.05 0.1 0.2 0.5"),
        ({"range": [-0.15, 3e4], "scale": "log1p", "whole": True}, "0 1 10 100 1,000 10,000"),
    ],
)
def test_ticks_suit_the_range(page, axis, expected):
    [ticks] = call(page, "scales", "ticksOf", [({"scale": "linear"} | axis, 7)])
    assert expected in " ".join(text for _, text in ticks)
    assert all(axis["range"][0] <= value <= axis["range"][1] for value, _ in ticks)


def test_an_overtaken_answer_does_not_take_the_picture_down(visit):
    removals = visit("sigmoid").page.evaluate(
        """async (source) => {
            const address = URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
            const { default: mount } = await import(address);
            let removed = 0;
            const entry = { render() {}, remove: () => removed++ };
            window.logregBundle = Promise.resolve({ load: () => entry });
            const parentElement = document.body.appendChild(document.createElement("div"));
            const cleanUp = mount({ data: { modules: ["entry"] }, parentElement });
            await cleanUp();
            const whileThere = removed;
            parentElement.remove();
            await cleanUp();
            return [whileThere, removed];
        }""",
        web_file("streamlit/mount.js"),
    )
    assert removals == [0, 1]
