"""The player, the three panels, and what can be taken away from them."""

import io
import subprocess
import sys
from itertools import groupby

import numpy as np
import pytest

import logreg_core as core
from logreg_ui import stored
from logreg_ui.language.texts import plain
from logreg_ui.work.examples import EXAMPLES
from logreg_ui.work.view import View
from tests.browser.visitor import ink, read_png, to_number
from tests.works import example, rows_of

CLASSIC, SURPRISE = EXAMPLES["nine_classic"], EXAMPLES["surprise"]

RATES = ["rate 0.01", "rate 0.1", "rate 0.5"]
RECORD_LOSSES = """(node) => {
    window.losses = [];
    const changes = { childList: true, characterData: true, subtree: true };
    new MutationObserver(() => losses.push(node.textContent)).observe(node, changes);
}"""

RECORD_CAPTION = """() => {
    const { fillText } = CanvasRenderingContext2D.prototype;
    CanvasRenderingContext2D.prototype.fillText = function (text, ...place) {
        if (this.canvas.width > 1000) window.caption = text;
        fillText.call(this, text, ...place);
    };
}"""


def trained(work):
    table = np.array(rows_of(work.table), float)
    X, y = table[:, :-1], table[:, -1]
    return X, y, core.descend(X, y, **dict(work.settings))


def assert_shows(me, epoch, X, y, run):
    me.until(me.epoch, epoch)
    w, b = run.weights[epoch], run.bias[epoch]
    *values, accuracy = map(to_number, me.readouts().values())
    parameters, gradient, loss = np.split(values, [len(w) + 1, -1])
    assert parameters == pytest.approx([*w, b], rel=6e-6)
    assert gradient == pytest.approx(core.gradient(X, y, w, b), rel=6e-4)
    assert loss == pytest.approx(run.loss[epoch], rel=6e-5)
    assert accuracy == pytest.approx(100 * np.mean(core.predict(X, w, b) == y), abs=0.06)


def test_every_epoch_of_a_long_run_shows_its_own_numbers(visit):
    me, truth = visit("descent", CLASSIC), trained(CLASSIC)
    assert me.role("button", "Play").is_visible()
    assert_shows(me, 0, *truth)
    me.click("Step forward")
    assert_shows(me, 1, *truth)

    for epoch in (80_001, 777, 61_234):
        me.enter("Go to epoch", str(epoch))
        me.until(lambda: me.view().epoch, epoch)
        me.settle()
        assert_shows(me, epoch, *truth)
    me.click("Step back")
    assert_shows(me, 61_233, *truth)
    # Quickly, and further than the epochs that were sent around the pause.
    me.role("button", "Step forward").click(click_count=30)
    assert_shows(me, 61_263, *truth)

    me.enter("Go to epoch", "80002")
    me.sees("This run ends at epoch 80,001.")
    assert_shows(me, 61_263, *truth)

    me.click("Work this epoch by hand")
    me.arrive("gradient")
    assert me.view().epoch == 61_263


def test_play_pause_and_scrub_move_all_three_panels(visit):
    me, truth = visit("descent", CLASSIC), trained(CLASSIC)
    me.role("combobox", "Speed").select_option("0.25×")
    me.click("Play")
    me.until(lambda: me.epoch() > 0)
    me.click("Pause")
    me.role("button", "Play").wait_for()
    paused = me.epoch()
    me.until(lambda: me.view().epoch, paused)
    me.settle()
    assert_shows(me, paused, *truth)

    before = [me.pixels(panel) for panel in range(3)]
    with me.sliding("Epoch", 0.8):
        me.next_frame()
        scrubbed = me.epoch()
        assert scrubbed > 1000
        assert_shows(me, scrubbed, *truth)
        assert not any(np.array_equal(me.pixels(i), old) for i, old in enumerate(before))
    me.until(lambda: me.view().epoch, scrubbed)


def test_playback_ends_by_itself_and_shows_both_sides_of_a_bounce(visit):
    two_fail = EXAMPLES["nine_two_fail"]
    me = visit("descent", two_fail.but(settings=CLASSIC.settings), View(epoch=20_000))
    me.sees("Bouncing")
    for speed in ("1×", "4×"):  # at 1× only the last stretch; then all of it again
        me.role("combobox", "Speed").select_option(speed)
        me.page.locator(".lx-readouts > div", has_text="Loss").locator("dd").evaluate(RECORD_LOSSES)
        me.click("Play")
        me.until(lambda: me.page.evaluate("losses.length") > 1)
        me.until(me.epoch, 80_001)
        me.role("button", "Play").wait_for()
        losses = [round(to_number(loss), 3) for loss in me.page.evaluate("losses")]
        sides = [loss for loss, _ in groupby(losses) if loss in (0.556, 0.574)]
        assert set(sides) == {0.556, 0.574}
        assert len(sides) >= 3


def test_a_click_on_the_contours_starts_there_and_three_rates_race(visit):
    me = visit("descent", SURPRISE.but(settings=SURPRISE.settings.but(epochs=2000)), View(epoch=50))
    box = me.canvas(2).bounding_box()
    rows, columns = np.nonzero(ink(me.pixels(2), "best"))
    star = rows < rows.min() + 16  # its label is below it
    me.mouse.click(box["x"] + columns[star].mean(), box["y"] + rows[star].mean())
    me.until(lambda: me.work().settings.start, pytest.approx((0.625, -4.361), rel=0.1))
    assert_shows(me, 0, *trained(me.work()))

    me.click("Compare")
    me.click("Try three rates")
    runners = me.page.locator(".lx-race li")
    me.until(lambda: sorted(runners.locator("b").all_inner_texts()), RATES)
    winners = runners.filter(has_text="Winner").locator("b").all_inner_texts()
    assert "rate 0.1" in winners and "rate 0.5" not in winners
    me.enter("Go to epoch", "25")
    me.until(lambda: me.view().epoch, 25)
    me.settle()
    work = me.work()
    for rate in (0.01, 0.1, 0.5):
        run = trained(work.but(settings=work.settings.but(rate=rate)))[2]
        shown = runners.filter(has_text=f"rate {rate}").locator("> span").inner_text()
        assert to_number(shown.removeprefix("Loss ")) == pytest.approx(run.loss[25], rel=6e-4)


def test_dragging_the_rate_redraws_everything_without_python(visit):
    me = visit("descent", SURPRISE, View(epoch=777))
    me.page.locator(".lx-live").wait_for()
    me.settle()
    before = [me.pixels(panel) for panel in range(3)]
    with me.sliding("Learning rate", 0.5):
        me.next_frame()
        rate = float(me.role("textbox", "Learning rate").input_value())
        assert rate < SURPRISE.settings.rate and me.work() == SURPRISE
        assert_shows(me, 777, *trained(example("surprise", rate=rate)))
        assert not any(np.array_equal(me.pixels(i), old) for i, old in enumerate(before))
    me.until(lambda: me.work().settings.rate, rate)

    me.enter("Learning rate", "1/8")
    me.until(lambda: me.work().settings.rate, 0.125)
    me.settle()
    assert_shows(me, 777, *trained(me.work()))
    me.enter("Learning rate", "fast")
    me.until(me.role("textbox", "Learning rate").input_value, "0.125")


def test_batches_are_ringed_and_share_stores_the_epoch_on_screen(visit):
    me = visit("descent", example("seven", batch=3))
    still = ink(me.pixels(), "ink").sum()
    me.click("Play")
    me.until(lambda: me.epoch() < 3 and ink(me.pixels(), "ink").sum() > still + 150)
    me.role("combobox", "Speed").select_option("4×")
    me.until(lambda: me.epoch() > 3)
    me.click("Share")
    me.role("button", "Play").wait_for()
    me.settle()
    link = me.role("textbox", "Link to this page").input_value()
    assert 3 < stored.decode(link.partition("?w=")[2])[1].epoch == me.epoch() < 2_000


@pytest.mark.parametrize("motion", ["no-preference", "reduce"])
def test_a_curve_from_the_sigmoid_page_plays_on_arrival(visit, motion):
    me = visit("sigmoid", EXAMPLES["seven"], View(curve=(2, -14)), reduced_motion=motion)
    me.click("Now let the computer try")
    me.arrive("descent")
    assert me.role("button", "Play" if motion == "reduce" else "Pause").is_visible()
    if motion != "reduce":
        me.go("sigmoid")
        me.go("descent")
        assert me.role("button", "Play").is_visible()


def test_the_loss_surface_opens_and_closes(visit):
    me = visit("descent", SURPRISE)
    me.click("The loss in 3-D")
    me.page.locator("[role=dialog] .gl-container canvas").first.wait_for(state="attached")
    me.keyboard.press("Escape")
    me.until(lambda: me.view().loss_surface, False)


def test_downloads(visit, tmp_path):
    work = EXAMPLES["seven"]
    me, truth = visit("descent", work, View(epoch=300)), trained(work)
    run = truth[2]

    # The curve is a moving mark, and the only thing of its colour in the first panel.
    curve = ink(me.pixels(), "model")
    me.page.evaluate(RECORD_CAPTION)
    saved = ink(read_png(me.download("Save as PNG")), "model")
    assert saved.shape[1] > 2 * curve.shape[1]
    assert me.page.evaluate("caption") == "Epoch 300 of 2,000"
    assert saved[:, : curve.shape[1] + 16].sum() >= curve.sum() > 100

    me.click(plain("export.button"))
    history = np.loadtxt(io.BytesIO(me.download("Every epoch (CSV)")), delimiter=",", skiprows=1)
    expected = np.column_stack([np.arange(2001), run.loss, run.weights, run.bias])
    np.testing.assert_allclose(history, expected, rtol=1e-9)

    script = tmp_path / "descent.py"
    script.write_bytes(me.download("A NumPy script"))
    printed = subprocess.check_output([sys.executable, "-X", "utf8", script], encoding="utf-8")
    assert f"loss = {to_number(me.readouts()['Loss']):.5g}" in printed
    assert f"Study hours = {to_number(me.readouts()['a']):.6g}" in printed

    animation = tmp_path / "descent.html"
    animation.write_bytes(me.download("The animation (HTML)"))
    reader = visit(animation.as_uri(), offline=True)
    assert_shows(reader, 0, *truth)
    before = reader.pixels()
    reader.role("combobox", "Speed").select_option("4×")
    reader.click("Play")
    assert_shows(reader, 2000, *truth)
    assert reader.moved(before)
