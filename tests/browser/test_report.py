from tests.pages.reports import LABELS, NAMES, mixed
from tests.works import example


def plot_texts(visitor):
    return visitor.page.locator(".st-key-forest .textpoint text").all_text_contents()


def test_berkeley_reverses_at_a_glance_and_can_be_handed_in(visit, tmp_path):
    visitor = visit("report", example("berkeley"))
    visitor.until(lambda: plot_texts(visitor)[::6], ["1.84", "0.90"])
    box = visitor.page.locator(".st-key-forest").bounding_box()
    assert box["y"] + box["height"] < 680
    assert visitor.page.locator(".st-key-forest .nsewdrag").bounding_box()["width"] > 500

    visitor.page.get_by_text("Downloads and code").click()
    visitor.settle()
    (tmp_path / "report.html").write_bytes(visitor.download("Report (HTML)"))
    reader = visit((tmp_path / "report.html").as_uri())
    reader.sees("5187.488")


def test_names_stay_text_in_both_plots_and_a_step_redraws(visit):
    visitor = visit("report", mixed(NAMES, LABELS, rows=40))
    visitor.until(lambda: len(plot_texts(visitor)), 12)
    before = plot_texts(visitor)
    visitor.page.locator(".st-key-steps button").first.click()
    visitor.enter("Step of `IF`", "1000")
    visitor.until(lambda: plot_texts(visitor)[-1:] not in ([], before[-1:]))
    visitor.keyboard.press("Escape")
    visitor.page.get_by_text("Predict for one case").click()
    visitor.page.locator(".st-key-band .point").wait_for()
    assert "=SUM(A1)" in visitor.page.locator(".st-key-forest").inner_text()
    assert visitor.page.locator(".js-plotly-plot :is(img, script, a[*|href])").count() == 0
