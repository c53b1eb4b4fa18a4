"""Held-out rows, the model's columns, and the slice of a model that a picture shows."""

import numpy as np
import pytest
from sklearn.preprocessing import PolynomialFeatures, StandardScaler

from logreg_core import InputError, predict, read_dataset
from logreg_ui.analysis.analysis import Analysis
from logreg_ui.analysis.curve_edits import with_curve
from logreg_ui.analysis.predictions import predict_new_rows
from logreg_ui.analysis.size import model_cells
from logreg_ui.analysis.slices import dataset_row, slice_of
from logreg_ui.work.examples import EXAMPLES
from logreg_ui.work.schema import Holdout
from logreg_ui.work.view import View
from tests.driver import ROOT
from tests.works import example, imported, simulated, work_of

PENGUINS = EXAMPLES["penguins"]
EVERY_INPUT = PENGUINS.with_columns((0, 1, 2, 4), 5)
RANDOM, LAST = Holdout(kind="random"), Holdout(kind="last")


def test_a_random_share_is_stratified_seeded_and_steady_under_edits():
    work = simulated(200).but(holdout=RANDOM)
    analysis = Analysis(work)
    y, held = analysis.data.y, analysis.split.held
    assert [held[y == c].sum() for c in (0, 1)] == [round((y == c).sum() / 4) for c in (0, 1)]
    assert (Analysis(work.but(holdout=RANDOM.but(seed=1))).split.held != held).any()
    longer = Analysis(work.but(table=work.table.with_rows([["1", "2", "0"]]))).split.held
    assert (longer[:-1] != held).sum() <= 1


def test_the_same_rows_are_held_out_in_every_release():
    held = Analysis(EXAMPLES["sixty"].but(holdout=RANDOM)).split.held
    assert np.flatnonzero(held).tolist()[:6] == [14, 15, 16, 24, 26, 34]


@pytest.mark.parametrize("holdout", [RANDOM, LAST])
def test_held_out_rows_change_nothing_that_is_learnt(holdout):
    work = simulated(80, standardize=True, l2=0.01).but(holdout=holdout, degree=3)
    before = Analysis(work)
    rows = before.data.rows[before.split.held]
    after = Analysis(work.but(table=work.table.with_cells({(row, 0): "9999" for row in rows})))
    assert np.array_equal(before.run().parameters, after.run().parameters)
    assert np.array_equal(before.best.parameters, after.best.parameters)
    assert slice_of(before, View(shown=(1,))).held == slice_of(after, View(shown=(1,))).held
    assert not np.array_equal(before.held_out.X, after.held_out.X)


def test_a_split_that_cannot_be_made_holds_nothing_out_and_says_why():
    tiny = Analysis(work_of([(1, 0), (2, 1), (3, 0), (4, 1)]).but(holdout=RANDOM))
    assert tiny.split.problem.cause == "too_small_to_split" and tiny.held_out is None
    rows = [("abz"[2 if i == 19 else i % 2], i % 3 % 2) for i in range(20)]
    problem = Analysis(work_of(rows).but(holdout=LAST)).split.problem
    assert (problem.cause, problem.details["label"]) == ("unseen_in_training", "z")
    for seed in range(20):
        split = Analysis(work_of(rows).but(holdout=RANDOM.but(seed=seed, share=0.5))).split
        assert split.held.any() and not split.held[19]


def test_beyond_the_training_rows_is_extrapolation_though_held_out_rows_lie_there():
    work = work_of([(x, x % 2) for x in range(40)]).but(holdout=LAST.but(share=0.5))
    analysis = Analysis(work.but(new_rows=work_of([(19, ""), (20, "")]).table))
    assert [row.outside for row in predict_new_rows(analysis, np.zeros(2))[0]] == [False, True]


def test_a_straight_line_has_every_input_again():
    bent = EXAMPLES["sixty"].but(degree=2, dropped=[(1, 0)])
    assert Analysis(with_curve(bent, 1, 0.1)).term_symbols == ("x₁", "x₂")


def test_a_small_table_of_counts_is_not_taken_for_a_large_model():
    assert 4_526 * 6 <= model_cells(EXAMPLES["berkeley"]) < 50_000


def test_terms_are_scikit_learns_on_inputs_standardised_by_the_training_rows():
    analysis = Analysis(PENGUINS.but(degree=6, holdout=RANDOM))
    X, held = analysis.data.X, analysis.split.held
    scaled = StandardScaler().fit(X[~held]).transform(X[held])
    expected = PolynomialFeatures(6, include_bias=False).fit_transform(scaled)
    assert np.allclose(analysis.held_out.X, expected)


def test_a_category_gets_no_powers_and_terms_can_be_switched_off():
    work = PENGUINS.with_columns((0, 2, 4), 5).but(degree=2, dropped=[(2, 0), (0, 1)])
    analysis = Analysis(work)
    assert analysis.term_symbols == ("x₁", "x₂", "x₃", "x₃x₄", "x₄²")
    assert analysis.term_names[1::2] == ("Species = Gentoo", "Bill depth (mm) × Body mass (g)")


def test_too_many_terms_names_the_highest_degree():
    with pytest.raises(InputError) as refusal:
        Analysis(PENGUINS.with_columns((1, 2, 3, 4), 5).but(degree=5)).check_trainable()
    assert refusal.value.details == {"limit": 100, "degree": 4}


@pytest.mark.parametrize("shown", [(), (2,), (3, 1), (0,), (0, 2)])
@pytest.mark.parametrize(("degree", "standardize"), [(1, True), (3, True), (2, False)])
def test_a_slice_gives_the_models_own_z(shown, degree, standardize):
    settings = EVERY_INPUT.settings.but(standardize=standardize)
    analysis = Analysis(EVERY_INPUT.but(degree=degree, settings=settings))
    cut = slice_of(analysis, View(shown=shown, held=[(0, "Gentoo"), (1, 41.5)]))
    parameters = np.random.default_rng(0).normal(size=len(analysis.symbols))
    assert cut.held.get(0, 2) == 2 and cut.held.get(1, 41.5) == 41.5
    for curve, coefficients in enumerate(cut.coefficients(parameters)):
        place = cut.held | {i: analysis.values(i)[200] for i in cut.shown}
        place |= {} if cut.group is None else {cut.group: curve}
        z = analysis.features(dataset_row(analysis, place)[None])[0] @ parameters[:-1]
        x, y, basis = place[cut.across], place.get(cut.up, 0), cut.basis
        u, v = (x - basis.across[0]) / basis.across[1], (y - basis.up[0]) / basis.up[1]
        terms = [u**i * v**j for i, j in basis.powers] or np.eye(basis.levels)[int(x)]
        assert coefficients @ terms == pytest.approx(z + parameters[-1], rel=1e-9)


def test_berkeley_is_shown_by_department_with_a_curve_for_each_gender():
    analysis = Analysis(EXAMPLES["berkeley"])
    cut = slice_of(analysis, View())
    assert (analysis.rows, cut.across, cut.group, cut.basis.levels) == (4_526, 1, 0, 6)
    assert analysis.dataset_names[0] == "Gender = male"
    assert analysis.model.parameters[[0, 5]] == pytest.approx([-0.099870, -3.306480], abs=1e-6)


def test_a_column_of_0_and_1_is_drawn_as_two_groups():
    cut = slice_of(Analysis(work_of([(i % 2, i, i % 3 % 2) for i in range(30)])), View())
    assert (cut.across, cut.group, len(cut.matrix)) == (1, 0, 2)


def test_an_import_shows_the_best_fit_or_a_line_that_separates():
    far = Analysis(imported("runs/separable_far.csv"))
    line = far.model.parameters
    assert far.model.kind == "separator"
    assert (predict(far.data.X, line[:-1], line[-1]) == far.data.y).all()
    slip = Analysis(imported("runs/one_slip.csv"))
    best = slip.model.parameters
    assert np.array_equal(slip.data.X, read_dataset(ROOT / "tests/cases/runs/one_slip.csv").X)
    assert predict(slip.data.X, best[:-1], best[-1]) @ slip.data.y == 89


def test_student_examples_show_the_end_of_the_descent():
    analysis = Analysis(example("surprise", epochs=5))
    assert np.array_equal(analysis.model.parameters, analysis.run().parameters[5])
