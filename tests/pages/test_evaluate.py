"""Evaluate's numbers, against scikit-learn, and its choices."""

import numpy as np
import pytest
from sklearn import metrics
from sklearn.dummy import DummyClassifier

from logreg_ui.analysis.analysis import Analysis
from logreg_ui.analysis.scores import THRESHOLDS, cheapest_stop
from logreg_ui.figures.evaluate import evaluate_figure
from logreg_ui.language.numbers import fixed
from logreg_ui.work.examples import EXAMPLES
from logreg_ui.work.schema import Holdout
from logreg_ui.work.view import View
from tests.pages.visitor import Visitor
from tests.works import simulated, work_of

SPLIT = simulated(6_000).but(holdout=Holdout(kind="random"), result="best")
# Class 1 is the commoner in training, and absent from the last rows.
DRIFTING = work_of([(i % 7, int(i % 4 > 0 and i < 30)) for i in range(40)]).but(
    holdout=Holdout(kind="last", share=0.25), result="best"
)


@pytest.mark.parametrize("scored", ["held_out", "training"])
@pytest.mark.parametrize("work", [SPLIT, EXAMPLES["berkeley"], DRIFTING])
def test_counts_and_baseline_are_from_all_the_rows_named(work, scored):
    analysis = Analysis(work)
    figure = evaluate_figure(analysis, View(scored=scored))
    of, rows = analysis.scored(scored)
    p = rows.probabilities(analysis.model.parameters)
    for stop in (0, 36, 49, 98):
        matrix = metrics.confusion_matrix(rows.y, p >= THRESHOLDS[stop], labels=[1, 0])
        assert figure.cut.counts[stop].tolist() == matrix.T.ravel().tolist()
    dummy = DummyClassifier().fit(analysis.training.X, analysis.training.y)
    assert figure.baseline_right == np.sum(dummy.predict(rows.X) == rows.y)
    assert figure.cut.source == f"{of.replace('_', '-')} cases: {len(p):,}"


@pytest.mark.parametrize("work", [SPLIT, EXAMPLES["berkeley"], EXAMPLES["surprise"]])
def test_the_curves_enclose_their_areas(work):
    analysis = Analysis(work)
    rows = analysis.training
    p = rows.probabilities(analysis.model.parameters)
    areas = {"roc": metrics.roc_auc_score, "precision_recall": metrics.average_precision_score}
    for name, area in areas.items():
        figure = evaluate_figure(analysis, View(scored="training", score_curve=name))
        line = figure.panels[1].marks[1]
        assert np.trapezoid(line.y, line.x) == pytest.approx(area(rows.y, p), abs=2e-3)
        assert len(line.x) < 2_000
    assert figure.auc == pytest.approx(metrics.roc_auc_score(rows.y, p), abs=1e-9)


@pytest.mark.parametrize("cost", [0.2, 1, 5, 1000])
def test_the_cheapest_threshold_is_chosen_on_the_training_rows(cost):
    analysis = Analysis(SPLIT)
    p, y = analysis.training.probabilities(analysis.model.parameters), analysis.training.y
    costs = [cost * np.sum((p < t) & (y == 1)) + np.sum((p >= t) & (y == 0)) for t in THRESHOLDS]
    assert costs[cheapest_stop(analysis, analysis.model.parameters, cost)] == min(costs)


def test_a_cost_leads_to_a_threshold_that_boundary_shares():
    me = Visitor(SPLIT, "evaluate").set("toggle", "evaluate.cost", True)
    me.type("evaluate.cost_field", "-1")
    assert me.warnings and me.workspace.view.miss_cost == 5
    me.type("evaluate.cost_field", "4")
    cheapest = me.figures[0].cheapest
    assert THRESHOLDS[cheapest] == pytest.approx(1 / 5, abs=0.05)
    me.click("evaluate.use_cheapest", threshold=fixed(THRESHOLDS[cheapest], 2))
    assert me.go("boundary").figures[0].cut.stop == cheapest


@pytest.mark.parametrize("curve", ["roc", "precision_recall", "calibration"])
def test_held_out_rows_of_one_class_still_get_a_page(curve):
    me = Visitor(DRIFTING, "evaluate").choose("evaluate.curve", curve)
    me.check_numbers()
    assert [figure.auc for figure in me.figures] == ([] if curve == "calibration" else [None])
