"""Work is never lost and never leaks: reloads, restarts, links, files, lessons and languages."""

from urllib.parse import urlsplit

import numpy as np

from logreg_ui import stored
from logreg_ui.language.texts import CATALOGUES, plain
from logreg_ui.work.examples import EXAMPLES
from logreg_ui.work.schema import new_work
from logreg_ui.work.view import View
from tests.browser.grid import Grid
from tests.browser.visitor import PAGES

NINE, SEVEN = EXAMPLES["nine"], EXAMPLES["seven"]


def edit(me, text="3.25"):
    Grid(me.page).type(0, 0, f"{text}\n")
    me.until(lambda: me.rows()[0][0], text)
    me.settle()
    return me.work()


def test_a_reload_a_restart_and_a_link_to_a_cold_server_all_show_the_same(visit, start_server):
    def screen(me):
        return (
            me.work(),
            me.view(),
            me.role("textbox", "Learning rate").input_value(),
            me.readouts(),
        )

    with start_server() as first:
        me = visit("data", server=first, permissions=["clipboard-read", "clipboard-write"])
        edit(me)
        me.go("descent")
        me.click("Compare")
        me.click("Pin this run")
        me.until(lambda: len(me.work().pins), 1)
        me.keyboard.press("Escape")
        me.enter("Learning rate", "0.02")
        me.until(lambda: me.work().settings.rate, 0.02)
        me.enter("Go to epoch", "1234")
        me.until(lambda: me.view().epoch, 1234)
        me.settle()
        mine = screen(me)

        me.reload()
        me.until(lambda: screen(me), mine)
        picture, first_owner = me.pixels(), me.kept("owner")
        me.click("Share")
        me.sees("Copied")
        link = me.page.evaluate("navigator.clipboard.readText()")
        assert link == me.role("textbox", "Link to this page").input_value()
        assert link.startswith(f"{first.url}/descent?w=")
        assert len(link) < 2000
        me.keyboard.press("Escape")
        me.settle()

    with start_server(urlsplit(first.url).port) as second:
        friend = visit(link.removeprefix(f"{second.url}/"), server=second)
        friend.until(lambda: screen(friend), mine)
        assert np.array_equal(friend.pixels(), picture)

        me.page.locator('[data-test-connection-state="CONNECTED"]').wait_for()
        # The new server takes the work back unasked, so the very first action counts.
        me.until(lambda: me.kept("owner") != first_owner)
        me.until(lambda: screen(me), mine)
        me.click("Step forward")
        me.until(lambda: me.view().epoch, 1235)
        me.go("boundary")
        me.sees("rate 0.02")
        assert me.work() == mine[0]


def test_visitors_are_isolated_and_a_saved_file_carries_work_between_them(visit):
    me = visit("data")
    mine = edit(me)
    other = visit("data")
    assert other.work() == NINE
    theirs = edit(other, "1.75")
    me.go("boundary")
    assert me.work() == mine

    me.click("Share")
    file = {
        "name": "work.logreg.txt",
        "mimeType": "text/plain",
        "buffer": me.download("Save as a file"),
    }
    other.click("Share")
    other.page.locator("input[type=file]").set_input_files(file)
    other.until(other.work, mine)
    other.click("Back to your previous work")
    other.until(other.work, theirs)


def test_a_link_keeps_its_edits_and_the_previous_work_through_a_reload(visit):
    me = visit("data")
    mine = edit(me)
    me.open("data", EXAMPLES["nine_two_fail"])
    me.until(me.work, EXAMPLES["nine_two_fail"])
    linked = edit(me, "1.75")
    me.reload()
    me.sees("Nine students, last two fail (edited)")
    assert me.work() == linked
    me.click("Back to your previous work")
    me.until(me.work, mine)
    me.reload()
    me.sees("Nine students (edited)")
    assert me.work() == mine


def test_a_bad_link_says_so_and_leaves_the_work(visit):
    token = stored.encode(NINE, View())
    me = visit("boundary", SEVEN)
    for bad, message in [(token[:-9], "is cut short"), (f"9{token[1:]}", "a newer version")]:
        me.open(f"boundary?w={bad}")
        me.sees(message)
        me.sees("Seven students")
        assert me.work() == SEVEN


def test_work_that_the_tab_cannot_keep_is_offered_as_a_download_and_outlives_a_reload(visit):
    me = visit("data")
    # Leave the tab's storage almost no room, instead of sending a table of many megabytes.
    me.page.evaluate(
        """() => {
            for (let size = 1 << 23; size > 256; size >>= 1) {
                try { sessionStorage.setItem(`ballast${size}`, "x".repeat(size)); } catch {}
            }
        }"""
    )
    rows = np.random.default_rng(0).integers(1000, size=(1000, 2))
    lines = [f"{a},{b},{(a + b) % 2}" for a, b in rows]
    me.start_import("large.csv", "\n".join(["a,b,passed", *lines]).encode())
    me.finish_import(1000)
    me.sees("too large for the browser tab to keep")
    me.go("boundary")
    me.sees("too large for the browser tab to keep")
    assert me.download("Download CSV").decode("utf-8-sig").splitlines()[1:] == lines
    me.reload()
    me.sees("large.csv · rows: 1,000")
    me.page.evaluate("sessionStorage.setItem('logreg.owner', 'a session long gone')")
    me.reload()
    me.sees("The table was too large for this tab to keep.")


def test_storage_that_throws_leaves_the_app_working(visit):
    me = visit("sigmoid")
    me.context.add_init_script(
        """Object.defineProperty(window, "sessionStorage", {
            get() { throw new DOMException("denied", "SecurityError"); },
        })"""
    )
    me.open("data?embed=true")
    assert "keep your table" not in me.text()
    Grid(me.page).type(0, 0, "3.25\n")
    me.sees("Nine students (edited)")
    me.sees("The browser does not let this page keep your table")


def test_modules_that_do_not_load_get_a_message(visit):
    me = visit("sigmoid")
    me.page.route(f"{me.url}/media/*", lambda route: route.abort())
    me.page.reload()
    me.page.locator(".st-key-sigmoid", has_text=plain("chart.not_loaded")).wait_for()
    me.faults.clear()


def test_a_korean_browser_gets_korean_and_switching_keeps_the_work(visit):
    korean = CATALOGUES["ko"]
    me = visit("data", locale="ko-KR")
    me.sees(korean["data"]["title"])
    me.until(Grid(me.page).headings, ["공부한 시간", "복습 시간", "합격 여부"])
    mine = edit(me)
    me.go("descent")
    me.click(korean["player"]["step_forward"])
    me.until(lambda: me.view().epoch, 1)

    me.click("English")
    me.role("button", "Play").wait_for()
    assert (me.work(), me.epoch()) == (mine, 1)
    me.reload()
    me.sees("How does the model learn?")
    assert (me.work(), me.epoch()) == (mine, 1)


def test_column_names_and_labels_stay_text_on_every_page(visit, tmp_path):
    names = ("![x](leak.png) `$$` %{y}", '<a href="leak"><img src=leak></a>', "=1+1 a_b</script>")
    labels = ("[no](leak)", "<b id=leak>yes</b>")
    table = EXAMPLES["nine_two_fail"].table.renamed(names)
    cells = {(row, 2): labels[int(cell)] for row, cell in enumerate(table.column(2))}
    table = table.with_cells(cells).with_rows([["![](leak.png)", "1", labels[0]]])
    new_rows = NINE.new_rows.renamed(names)
    work = new_work(table, (0, 1), 2, new_rows=new_rows, title="![t](leak.png)")
    me = visit("", work, View(surface=True))

    def assert_inert(page):
        live = page.locator('[src*="leak"], [href*="leak"], #leak, .katex-error')
        assert live.count() == 0

    me.page.on("request", lambda sent: "/leak" in sent.url and me.faults.append(sent.url))
    for path in PAGES[1:-1]:
        me.go(path)
        me.sees("![t](leak.png)")
        for section in me.page.locator("summary").all():
            section.click()
            me.settle()
        if path == "gradient":
            for topic in me.page.get_by_role("radio").all()[1:]:
                topic.click()
                me.settle()
                assert_inert(me.page)
        if path == "data":
            me.sees("holds ![](leak.png), which is not a number")
            me.until(Grid(me.page).headings, list(names))
            assert '"\'=1+1 a_b</script>"' in me.download("Download CSV").decode()
        if path == "descent":
            me.click(plain("export.button"))
            (tmp_path / "run.html").write_bytes(me.download("The animation (HTML)"))
            me.keyboard.press("Escape")
        if path in ("boundary", "report"):
            me.page.locator(".js-plotly-plot .main-svg").first.wait_for()
        assert_inert(me.page)
    me.sees(f"Where {names[1]} is higher")

    exported = visit((tmp_path / "run.html").as_uri())
    exported.until(lambda: names[2] in (exported.canvas().get_attribute("aria-label") or ""))
    assert_inert(exported.page)


def test_two_frames_on_a_course_page_keep_their_own_work(visit, server):
    me = visit("sigmoid")
    course = f"{server.url}/course.html"
    frames = "".join(
        f'<iframe src="sigmoid?embed=true&part={part}" width="1000" height="700"></iframe>'
        for part in (1, 2)
    )
    me.page.route(course, lambda route: route.fulfill(body=frames, content_type="text/html"))
    me.page.goto(course)
    views = [me.page.frame_locator("iframe").nth(i) for i in (0, 1)]

    def equations():
        return [view.locator(".lx-equation").inner_text() for view in views]

    for view, a in zip(views, ("1", "2"), strict=True):
        view.get_by_label("Exact a").fill(a)
        view.get_by_label("Exact a").press("Enter")
    me.until(equations, ["p = σ(1.00·x − 3.00)", "p = σ(2.00·x − 3.00)"])
    me.page.reload()
    me.until(equations, ["p = σ(1.00·x − 3.00)", "p = σ(2.00·x − 3.00)"])
