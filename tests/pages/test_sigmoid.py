"""The goal on the Sigmoid page is true of the curve, and the descent starts from that curve."""

import numpy as np
import pytest

from logreg_core import InputError, loss
from logreg_ui.analysis.analysis import Analysis
from logreg_ui.analysis.bending import Bending
from logreg_ui.work.examples import EXAMPLES
from logreg_ui.work.schema import Holdout
from logreg_ui.work.view import View
from tests.pages.visitor import Visitor
from tests.works import work_of

TIED = work_of([(1, 0), (2, 0), (2, 1), (3, 1)])


@pytest.mark.parametrize(
    ("work", "curve", "goal"),
    [
        (EXAMPLES["seven"], (1, -7), "separated"),
        (EXAMPLES["seven"], (2, -7), "separate"),
        (EXAMPLES["seven"], (-1, 7), "separate"),
        (EXAMPLES["surprise"], (0.62, -4.3), "matched"),
        (EXAMPLES["surprise"], (1, -7), "lower"),
        (TIED, (1, -1.5), "partly"),
        (TIED, (1, -3.5), "separate_partly"),
    ],
)
def test_the_goal_is_won_only_when_it_is_reached(work, curve, goal):
    bending = Bending.of(Analysis(work), View(curve=curve))
    assert (bending.goal, bending.is_won) == (goal, goal in ("separated", "matched", "partly"))


@pytest.mark.parametrize("degree", [1, 3])
@pytest.mark.parametrize("position", [1, 2])
def test_the_descent_starts_at_the_loss_that_the_curve_had(degree, position):
    work = EXAMPLES["penguins"].with_columns((0, 2, 4), 5)
    analysis = Analysis(work.but(degree=degree, holdout=Holdout(kind="random")))
    bending = Bending.of(analysis, View(curve=(0.004, -0.7), curve_input=position))
    *weights, bias = bending.as_start()
    assert loss(*analysis.training[:2], weights, bias) == pytest.approx(bending.loss)
    assert np.count_nonzero(weights) == 1


def test_a_category_of_many_labels_is_not_bent():
    assert Bending.of(Analysis(EXAMPLES["berkeley"]), View(curve_input=1)).position == 0
    with pytest.raises(InputError, match="table no number"):
        Bending.of(Analysis(EXAMPLES["berkeley"].with_columns([1], 2)), View())


def test_typed_values_change_one_number():
    visitor = Visitor(EXAMPLES["seven"], "sigmoid").drag("sigmoid", "look", curve=[1, -7])
    assert visitor.drag("sigmoid", "type", which=0, text="1,5").figures[0].curve == (1.5, -7)
