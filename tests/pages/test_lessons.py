"""Each lesson's figures, its answer, and the way in and out."""

import pytest

from logreg_ui import stored
from logreg_ui.analysis.analysis import Analysis
from logreg_ui.language.texts import CATALOGUES
from logreg_ui.teaching.lessons import LESSONS
from tests.pages.visitor import Visitor, work_of

# From an independent NumPy loop and statsmodels, to the digits written.
FIGURES = {
    "line": "line_before=7.33 line_after=4.67 curve_before=6.78 curve_after=6.76",
    "a_and_b": "before=7 steeper=3.5 raised=5",
    "odds": "ratio=1.87 at2=3.4 at7=15.1 at12=1.9",
    "epoch": "slope_a=-2.286 slope_b=-0.071 a=0.229 before=0.693 after=0.594",
    "accuracy": "early_loss=0.471 late_loss=0.356 early_right=6 late_right=5 rows=7",
    "rate": "slow=0.4202 good=0.356 best=0.356 low=0.4466 high=0.5773",
    "standardize": "low=0.447 high=0.577 epoch=78",
    "finished": "seven_short=1.10 seven_long=2.56 surprise_short=0.605 surprise_long=0.625",
    "squared": "cross_entropy=7 squared=3 rows=7",
    "two_rows": "before=0011 after=1010",
    "penalty": "penalised=0.536 plain=0.625",
    "outside": "p=0.9996 coldest=53",
}


def gap(f, name):
    return abs(f[f"{name}_after"] - f[f"{name}_before"])


def flips(f):
    return sum(a != b for a, b in zip(f"{f['before']:04.0f}", f"{f['after']:04.0f}", strict=True))


# The right choice, and what makes it so.
ANSWERS = {
    "line": ("The line's", lambda f: gap(f, "line") > 10 * gap(f, "curve")),
    "a_and_b": ("Left", lambda f: f["raised"] < f["before"]),
    "odds": ("Multiplies the odds by the same factor", lambda f: f["at2"] != f["at7"] != f["at12"]),
    "epoch": ("Raises it", lambda f: f["slope_a"] < 0 < f["a"]),
    "accuracy": ("It falls", lambda f: f["late_right"] < f["early_right"]),
    "rate": ("0.1", lambda f: f["best"] < f["good"] < min(f["slow"], f["low"])),
    "standardize": ("It soon finds the best fit", lambda f: 0 < f["epoch"] < 100),
    "finished": ("It keeps growing", lambda f: f["seven_long"] > 2 * f["seven_short"]),
    "squared": ("Only cross-entropy", lambda f: f["squared"] < f["cross_entropy"] == f["rows"]),
    "two_rows": ("Two", lambda f: flips(f) == 2),
    "penalty": ("Makes it smaller", lambda f: 0 < f["penalised"] < f["plain"]),
    "outside": ("Almost certain", lambda f: f["p"] > 0.99),
}


def test_the_lessons_are_in_teaching_order():
    assert list(LESSONS) == list(FIGURES)


@pytest.mark.parametrize("name", LESSONS)
def test_the_claim(name):
    lesson = LESSONS[name]
    figures = {
        figure: float(str(value).replace("−", "-").replace(" ", ""))
        for figure, value in lesson.figures(Analysis(lesson.work)).items()
    }
    expected = dict(pair.split("=") for pair in FIGURES[name].split())
    assert figures.keys() == expected.keys()
    for figure, written in expected.items():
        assert round(figures[figure], len(written.partition(".")[2])) == float(written), figure
    choice, holds = ANSWERS[name]
    assert CATALOGUES["en"][f"lesson_{name}"][f"choice{lesson.answer}"] == choice
    assert holds(figures)


@pytest.mark.parametrize("code", CATALOGUES)
def test_a_student_takes_every_lesson_and_gets_their_table_back(code):
    mine = work_of([(1, 0), (2, 1), (3, 0)])
    visitor = Visitor(mine, "lessons", code)
    visitor.app.button(key="line").click()
    visitor.run()
    for place, (name, lesson) in enumerate(LESSONS.items(), 1):
        assert (visitor.page, visitor.work) == (lesson.page, lesson.work)
        assert visitor.workspace.view == lesson.view
        assert visitor.says("lessons.reveal") not in visitor.markdown
        why = visitor.says(f"lesson_{name}.explanation", **lesson.figures(Analysis(lesson.work)))
        assert why not in visitor.choose("lessons.prediction", 0).screen
        assert why in visitor.click("lessons.reveal").screen and "`" not in why
        assert (f"**{visitor.says('lessons.right')}**" in visitor.screen) == (lesson.answer == 0)
        visitor.check_numbers()
        visitor.workspace.adjust(rate=0.123)
        visitor.click("lessons.next" if place < len(LESSONS) else "lessons.leave")
    assert (visitor.work, visitor.workspace.lesson, visitor.workspace.set_aside) == (mine, None, [])


def test_doing_as_the_two_rows_lesson_says_gives_its_answer():
    visitor = Visitor(LESSONS["two_rows"].work, "data")
    visitor.grid["edited_rows"] |= {7: {"2": "0"}, 8: {"2": "0"}}
    [table] = visitor.go("boundary").tables
    assert [verdict[-1] for verdict in table["Prediction"]] == list("1010")


def test_a_link_made_in_a_lesson_opens_that_lesson():
    lesson = LESSONS["rate"]
    link = stored.encode(lesson.work, lesson.view.but(lesson="rate"))
    visitor = Visitor(page=lesson.page, link=link)
    assert (visitor.work, visitor.workspace.lesson, visitor.workspace.view) == (
        lesson.work,
        "rate",
        lesson.view,
    )
    assert visitor.says("lesson_rate.question") in visitor.screen
