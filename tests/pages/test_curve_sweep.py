"""The numbers behind the Curves page: its fits, its verdicts, and what it does to the work."""

import numpy as np
import pytest
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import log_loss
from sklearn.model_selection import PredefinedSplit, cross_val_score
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import PolynomialFeatures, StandardScaler

from logreg_core import InputError
from logreg_ui.analysis.analysis import Analysis
from logreg_ui.analysis.cross_validation import cross_validate, stratified_folds
from logreg_ui.analysis.curve_edits import first_shape, other_shape, redrawn, shape_work, with_curve
from logreg_ui.analysis.curve_sweep import losses, sweep
from logreg_ui.analysis.curve_verdict import guessing_loss, verdicts
from logreg_ui.analysis.lift import lift
from logreg_ui.figures.curves import curves_figure
from logreg_ui.work.examples import EXAMPLES
from logreg_ui.work.schema import Holdout
from logreg_ui.work.shapes import NAMES
from logreg_ui.work.view import View
from tests.works import example, simulated, work_of

HELD_OUT = Holdout(kind="random")
MIXED = EXAMPLES["penguins"].with_columns((0, 2, 3, 4), 5).but(holdout=HELD_OUT)
FEW_TERMS = shape_work("xor", 2).but(dropped=((1, 0), (0, 1), (2, 0)))


def pipeline(degree, l2, rows):
    model = LogisticRegression(C=1 / (l2 * rows), solver="newton-cholesky", tol=1e-12)
    terms = PolynomialFeatures(degree, include_bias=False)
    return make_pipeline(StandardScaler(), terms, StandardScaler(), model)


def verdict_of(work):
    found = sweep(analysis := Analysis(work))
    return verdicts(analysis, found, work.degree)[found.l2s.index(work.settings.l2)]


@pytest.mark.parametrize(("degree", "l2"), [(1, 0.1), (3, 0.0025), (6, 1e-5)])
def test_a_stop_is_scikit_learns_fit_at_that_c(degree, l2):
    analysis = Analysis(shape_work("moons"))
    X, y, held = analysis.data.X, analysis.data.y, analysis.split.held
    figure = curves_figure(analysis, View(), found := sweep(analysis))
    theirs = pipeline(degree, l2, figure.rows).fit(X[~held], y[~held])
    stop = found.stops[degree][found.l2s.index(l2)]
    np.testing.assert_allclose(stop.weights, theirs[-1].coef_[0], atol=1e-5)
    assert stop.training == pytest.approx(log_loss(y[~held], theirs.predict_proba(X[~held])), 1e-5)
    z = theirs.decision_function(X[held]) * (2 * y[held] - 1)
    assert stop.held_out == pytest.approx(np.logaddexp(0, -z).mean(), 1e-5)


@pytest.mark.parametrize(
    "work",
    [example("nine", l2=1 / 7), example("surprise"), EXAMPLES["berkeley"], MIXED, FEW_TERMS],
    ids=["nine", "one input", "labels alone", "mixed", "dropped"],
)
def test_what_a_drag_shows_is_what_its_release_gives_every_page(work):
    found = sweep(Analysis(work))
    figure = curves_figure(Analysis(work), View(), found)
    assert figure.l2s[figure.penalty] == work.settings.l2
    for degree, stops in found.stops.items():
        for l2 in (0.0, work.settings.l2, 0.04):
            released = Analysis(with_curve(work, degree, l2))
            stop, rows = stops[found.l2s.index(l2)], released.training
            assert stop.exists == (released.model.kind == "best")
            expected = rows.probabilities(released.model.parameters)
            np.testing.assert_allclose(rows.probabilities(stop.parameters), expected, atol=1e-6)


def test_the_picture_of_a_lower_degree_has_the_models_own_scores():
    analysis = Analysis(shape_work("ring", 3))
    figure = curves_figure(analysis, View(), sweep(analysis))
    basis, rows = figure.panels[0].slice.basis, analysis.training
    centre, spread = np.transpose([basis.across, basis.up])
    u, v = ((analysis.data.X[rows.cases] - centre) / spread).T
    (coefficients,) = figure.fits[2].coefficients[figure.penalty]
    z = sum(c * u**i * v**j for c, (i, j) in zip(coefficients, basis.powers, strict=True))
    np.testing.assert_allclose(z, rows.X @ analysis.best.weights + analysis.best.bias, atol=1e-5)


@pytest.mark.parametrize("seed", range(21))
def test_every_verdict_is_true(seed):
    random = np.random.default_rng(seed)
    rows, noise = int(random.choice([20, 50, 200])), float(random.choice([0, 0.35, 1]))
    analysis = Analysis(
        shape_work(first_shape(NAMES[seed % 7]).but(rows=rows, noise=noise, seed=seed))
    )
    found = sweep(analysis)
    fits = [(d, i, s) for d in found.stops for i, s in enumerate(found.stops[d]) if s.exists]
    best, guess = min(stop.held_out for *_, stop in fits), guessing_loss(analysis)
    said = {degree: verdicts(analysis, found, degree) for degree in found.stops}
    for degree, place, stop in fits:
        better = [(d, i, s) for d, i, s in fits if s.held_out < stop.held_out]
        along = [(i - place, s.training - stop.training) for d, i, s in better if d == degree]
        assert {
            "right": stop.held_out - best < 0.1 and stop.held_out < guess,
            "no_signal": guess - best <= 0.01,
            "raise_degree": any(d > degree for d, *_ in better),
            "lower_degree": any(d < degree for d, *_ in better),
            "raise_penalty": any(step > 0 and worse > 0 for step, worse in along),
            "lower_penalty": any(step < 0 and worse < 0 for step, worse in along),
        }[said[degree][place]]


def test_the_ring_goes_from_too_simple_to_memorising_and_a_penalty_cures_it():
    stops = [(1, 1e-5), (2, 1e-5), (6, 1e-5), (6, 0.006), (6, 10)]
    assert [verdict_of(shape_work("ring", *stop)) for stop in stops] == [
        *("raise_degree", "right", "raise_penalty", "right", "lower_penalty")
    ]


def test_nothing_is_judged_without_held_out_rows_or_a_best_fit():
    assert verdict_of(example("surprise")) == "unjudged"
    assert verdict_of(example("nine")) == "separated"
    assert verdict_of(work_of([[1, 0], [2, 0], [2, 1], [3, 1]])) == "partly_separated"


def test_a_large_table_is_fitted_at_its_own_degree_and_claims_nothing_of_the_others():
    work = simulated(30_000).but(holdout=HELD_OUT)
    assert list(sweep(Analysis(work)).stops) == [1]
    assert verdict_of(work) == "right_for_degree"


def test_too_many_terms_are_refused_with_the_highest_degree():
    cells = np.random.default_rng(0).integers(0, 9, (40, 5)).tolist()
    work = work_of([[*row, i % 2] for i, row in enumerate(cells)], list("abcdey"))
    assert list(sweep(Analysis(work)).stops) == [1, 2, 3]
    with pytest.raises(InputError) as refusal:
        with_curve(work, 4, 0.1)
    assert (refusal.value.cause, refusal.value.details["degree"]) == ("degree_too_high", 3)


def test_cross_validation_is_scikit_learns_with_the_scaling_inside_each_fold():
    analysis = Analysis(shape_work("ring", 4))
    _, y, cases = analysis.training
    ours, folds = cross_validate(analysis), stratified_folds(y, analysis.work.holdout.seed)
    assert np.bincount(2 * folds + y).tolist() == [12] * 10
    for l2 in (0.001, 0.1):
        model, cv = pipeline(4, l2, 96), PredefinedSplit(folds)
        theirs = cross_val_score(model, analysis.data.X[cases], y, cv=cv, scoring="neg_log_loss")
        np.testing.assert_allclose(ours.losses[:, ours.l2s.index(l2)], -theirs, rtol=1e-4)


def test_held_out_rows_have_no_say_in_cross_validation():
    rows = [[i % 7, i % 5, int(i % 3 == 0)] for i in range(40)]
    others = rows[:30] + [[100 + x, -u, 1 - y] for x, u, y in rows[30:]]
    works = (work_of(each).but(holdout=Holdout(kind="last")) for each in (rows, others))
    first, second = (cross_validate(Analysis(with_curve(work, 3, 0.1))) for work in works)
    assert np.array_equal(first.losses, second.losses)


def test_one_row_of_a_class_cannot_be_cross_validated():
    with pytest.raises(InputError, match="too small to validate"):
        cross_validate(Analysis(work_of([[1, 0], [2, 0], [3, 1]])))


@pytest.mark.parametrize("name", ["nine", "challenger", "penguins"])
@pytest.mark.parametrize(("degree", "l2"), [(6, 0), (2, 10)])
def test_after_a_drag_every_step_of_the_descent_goes_down(name, degree, l2):
    work = with_curve(example(name, epochs=300), degree, l2)
    assert (work.result, work.degree, work.settings.l2) == ("best", degree, l2)
    assert np.diff(Analysis(work).run().loss).max() < 1e-12


def test_a_rate_that_the_user_chose_stays_and_one_that_was_lowered_comes_back():
    assert with_curve(example("penguins", rate=0.03), 6, 0.1).settings.rate == 0.03
    assert with_curve(example("nine"), 1, 0.1).settings == example("nine", l2=0.1).settings
    assert with_curve(shape_work("ring", 2, 10), 2, 1e-5).settings.rate == 1


@pytest.mark.parametrize("name", ["clouds", "ring", "xor", "moons", "spiral", "rare"])
def test_at_degree_six_a_shapes_held_out_loss_turns_upward(name):
    analysis = Analysis(shape_work(name, 6))
    held = losses(analysis.held_out, analysis.run().parameters[::100])
    assert held[0] > held.min() and held[-1] > 1.2 * held.min()


def test_the_model_carries_over_to_another_draw_or_shape():
    work = shape_work("ring", 5, 0.01).but(dropped=((1, 1),))
    again, moons = redrawn(work, seed=9, noise=0.6), other_shape(work, "moons")
    assert again.table.columns != work.table.columns and again.dropped == work.dropped
    assert [(each.degree, each.settings.l2) for each in (again, moons)] == [(5, 0.01)] * 2


def test_a_plane_separates_a_clean_ring_once_it_is_lifted():
    lifted = lift(Analysis(shape_work(first_shape("ring").but(noise=0))))
    assert lifted.right == len(lifted.y) == 120
