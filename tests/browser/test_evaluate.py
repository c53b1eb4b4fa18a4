"""One threshold moves the histogram, the curve's point and the matrix."""

import pytest
from sklearn import metrics

from logreg_ui.analysis.analysis import Analysis
from logreg_ui.work.examples import EXAMPLES
from logreg_ui.work.schema import Holdout
from tests.browser.visitor import to_number
from tests.driver import settle

WORK = EXAMPLES["penguins"].but(holdout=Holdout(kind="random"))
NO_BETTER = "no more accurate than always guessing"


def test_everything_answers_during_the_drag(visit):
    analysis = Analysis(WORK)
    y, p = analysis.held_out.y, analysis.held_out.probabilities(analysis.model.parameters)
    me = visit("evaluate", WORK)
    before = [me.pixels(panel) for panel in (0, 1)]
    with me.sliding("Threshold", 0.15):
        me.next_frame()
        threshold = float(me.role("slider", "Threshold").get_attribute("aria-valuetext"))
        said = p >= threshold
        matrix = metrics.confusion_matrix(y, said, labels=[1, 0]).tolist()
        assert [[int(cell) for cell in row[1:]] for row in me.cells()[1:]] == matrix
        shown = {name: to_number(value) for name, value in me.readouts().items()}
        percents = {
            "Accuracy": metrics.accuracy_score(y, said),
            "Baseline": y.mean(),
            "Precision": metrics.precision_score(y, said),
            "Recall": metrics.recall_score(y, said),
            "Specificity": metrics.recall_score(y, said, pos_label=0),
        }
        plain = {"F1": metrics.f1_score(y, said), "AUC": metrics.roc_auc_score(y, p)}
        assert shown == {
            name: pytest.approx(100 * x, abs=0.051) for name, x in percents.items()
        } | {name: pytest.approx(x, abs=0.00051) for name, x in plain.items()}
        assert all((me.pixels(panel) != before[panel]).any() for panel in (0, 1))
        assert me.view().threshold == 0.5
    me.until(lambda: me.view().threshold, threshold)

    me.page.locator(".lx-readouts > div", has_text="Precision").hover()
    lit = "(cells) => cells.map((cell) => cell.dataset.lit)"
    me.until(
        lambda: me.page.locator(".lx-tally").evaluate_all(lit), ["part", "not", "whole", "not"]
    )


def test_it_says_so_only_while_the_model_does_not_beat_the_baseline(visit):
    # By gender alone, p is 0.30 or 0.45: at one half, everyone is rejected.
    berkeley = EXAMPLES["berkeley"]
    me = visit("evaluate", berkeley.with_columns((0,), berkeley.outcome))
    assert NO_BETTER in me.text()
    me = visit("evaluate", berkeley.with_columns((0, 1), berkeley.outcome))
    assert NO_BETTER not in me.text()
    me.role("slider", "Threshold").press("Home")
    me.sees(NO_BETTER)


def test_the_choice_of_held_out_rows_stays_open_as_their_count_changes(visit):
    me = visit("evaluate", EXAMPLES["penguins"].but(holdout=Holdout()))
    me.click("Hold out rows")
    for choice in ("At random", "50%", "10%", "None"):
        me.page.get_by_text(choice, exact=True).click(timeout=5000)
        settle(me.page, 400)
    me.page.keyboard.press("Escape")
    me.page.get_by_text("At random", exact=True).wait_for(state="hidden")
