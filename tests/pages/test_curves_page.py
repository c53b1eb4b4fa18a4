"""The Curves page's controls."""

import pytest

from logreg_ui import stored
from logreg_ui.analysis.analysis import Analysis
from logreg_ui.analysis.cross_validation import cross_validate
from logreg_ui.analysis.curve_edits import first_shape, shape_work
from logreg_ui.work.examples import EXAMPLES
from logreg_ui.work.view import View
from tests.pages.visitor import Visitor
from tests.works import work_of

OWN = work_of([[1, 5, 0], [2, 3, 1], [3, 8, 0], [4, 1, 1], [5, 2, 0], [6, 9, 1]])


def pick(visitor, shape):
    visitor.app.button(key=f"card-shape-{shape}").click()
    return visitor.run()


def test_one_undo_takes_back_a_drag_and_the_settings_that_came_with_it():
    visitor = Visitor(page="curves").drag("curves", "bend", degree=6, l2=0.01)
    work = visitor.work
    assert (work.degree, work.settings.l2, work.settings.standardize) == (6, 0.01, True)
    assert visitor.click("curves.undo").work == EXAMPLES["nine"]


def test_shapes_leave_the_users_table_one_click_away():
    visitor = pick(pick(Visitor(OWN, "curves"), "ring"), "hump").click("curves.again")
    visitor.set("select_slider", "curves.rows", 50).set("slider", "curves.noise", 0.6)
    assert visitor.work.shape == first_shape("hump").but(rows=50, noise=0.6, seed=7)
    assert len(visitor.rows) == 50
    assert visitor.click("app.go_back").work == OWN


def test_the_largest_shape_fits_a_link():
    work = shape_work(first_shape("spiral").but(rows=2_000), 6)
    link = stored.encode(work, View())
    assert len(link) < 1_500
    assert Visitor(page="curves", link=link).work.table.columns == work.table.columns


def test_the_offer_holds_rows_out():
    visitor = Visitor(EXAMPLES["penguins"], "curves").drag("curves", "hold_out")
    assert visitor.figures[0].fits[0].held_out is not None


def test_the_product_alone_solves_xor_and_the_last_term_stays():
    visitor = Visitor(shape_work("xor", 2), "curves").open_everything()
    analysis = Analysis(visitor.choose("curves.terms_on", [3]).work)
    assert analysis.term_symbols == ("x₁x₂",)
    assert visitor.figures[0].fits[1].held_out[visitor.figures[0].penalty] < 0.3
    assert visitor.choose("curves.terms_on", []).warnings == [visitor.says("error.no_terms")]
    assert visitor.work == analysis.work
    assert visitor.click("curves.all_terms").work.dropped == ()


def test_cross_validations_choice_can_be_taken():
    visitor = Visitor(shape_work("ring", 6), "curves").open_everything()
    best = cross_validate(Analysis(visitor.work)).best
    assert visitor.click("curves.use_penalty", l2=best).work.settings.l2 == best != 1e-5


@pytest.mark.parametrize(
    "rows",
    [
        [[1e300, 1, 0], [-1e300, 2, 1], [3, 3, 0], [4, 1e-300, 1]],
        [[1, 1, 0], [1, 1, 1], [1, 1, 0], [1, 1, 1]],
        [[1990 + i, 3000 + 700 * (i % 4), i % 2] for i in range(12)],
        [[1, 2, 0], [2, 1, 1]],
    ],
    ids=["extreme", "constant", "years and grams", "two rows"],
)
def test_awkward_tables_have_finite_pictures_at_degree_six(rows):
    visitor = Visitor(work_of(rows), "curves").drag("curves", "bend", degree=6, l2=1e-6)
    assert visitor.open_everything().figures[0].degree == 6
    visitor.check_numbers()


def test_a_table_with_no_model_says_why_and_still_offers_the_shapes():
    visitor = Visitor(work_of([[1, 1], [2, 1]]), "curves")
    assert not visitor.figures and visitor.app.info
    assert pick(visitor, "moons").figures
