"""Each lesson's numbers, its answer, and the way through."""

from unittest.mock import patch

import numpy as np
import pytest
import statsmodels.api as sm
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import confusion_matrix, roc_auc_score
from sklearn.preprocessing import PolynomialFeatures, StandardScaler

from logreg_ui import stored
from logreg_ui.analysis.analysis import Analysis
from logreg_ui.analysis.curve_sweep import sweep
from logreg_ui.analysis.squares import as_hours, cut_offs, with_outlier
from logreg_ui.language.texts import CATALOGUES, language
from logreg_ui.session import keeper
from logreg_ui.session.workspace import Workspace
from logreg_ui.teaching import lessons
from logreg_ui.teaching.lessons import CHAPTERS, LESSONS
from logreg_ui.widgets.lessons import present
from logreg_ui.work.view import View
from tests.pages.visitor import Visitor
from tests.works import example, work_of


def found(name):
    numbers = lessons.numbers(name).items()
    return {key: float(str(value).replace("−", "-").replace(" ", "")) for key, value in numbers}


def analysis_of(name, variant=0):
    return Analysis(LESSONS[name].variants[variant].work)


def cases(name):
    data = analysis_of(name).data
    return data.X, data.y


def fitted(X, y):
    return sm.Logit(y, sm.add_constant(X)).fit(disp=0)


def counts_at(name, threshold):
    X, y = cases(name)
    (_, alarms), (misses, hits) = confusion_matrix(y, fitted(X, y).predict() >= threshold)
    return hits, alarms, misses


def ring_losses(degree, l2):
    (X, y), held = cases("overfitting"), analysis_of("overfitting").split.held
    terms = PolynomialFeatures(degree, include_bias=False).fit_transform(
        StandardScaler().fit(X[~held]).transform(X)
    )
    terms = StandardScaler().fit(terms[~held]).transform(terms)
    model = LogisticRegression(C=1 / (l2 * (~held).sum()), solver="newton-cholesky", tol=1e-12)
    # Not `log_loss`, which clips the surest mistakes.
    losses = np.logaddexp(
        0, (1 - 2 * y) * model.fit(terms[~held], y[~held]).decision_function(terms)
    )
    return losses[~held].mean(), losses[held].mean()


def batches():
    X, y = cases("batches")
    X = sm.add_constant(StandardScaler().fit_transform(X))

    def losses(size):
        w, random = np.zeros(3), np.random.default_rng(0)
        for _ in range(200):
            for rows in random.permutation(len(y)).reshape(-1, size):
                w += 0.3 * X[rows].T @ (y[rows] - 1 / (1 + np.exp(-X[rows] @ w))) / size
            yield np.logaddexp(0, (1 - 2 * y) * (X @ w)).mean()

    whole, single = list(losses(60)), list(losses(1))
    ends = {"end": whole[-1], "low": min(single[-100:]), "high": max(single[-100:])}
    return {"whole": whole[0], "single": single[0], "rows": 60} | ends


def threshold():
    (_, alarms, misses), (_, fewer, more) = (counts_at("threshold", t) for t in (0.5, 0.8))
    return {"alarms": alarms, "misses": misses, "fewer": fewer, "more": more}


def rare():
    usual, low = (counts_at("rare", t) for t in (0.5, 0.05))
    accuracy, accuracy_low = (100 - sum(each[1:]) / 7 for each in (usual, low))
    shares = {"accuracy": accuracy, "accuracy_low": accuracy_low, "baseline": 97}
    return {"found": usual[0], "rare": usual[0] + usual[2], "found_low": low[0]} | shares


def roc():
    X, y = cases("roc")
    names = ("found", "alarms", "found_high", "alarms_high")
    counts = (*counts_at("roc", 0.5)[:2], *counts_at("roc", 0.9)[:2])
    return dict(zip(names, counts, strict=True), auc=roc_auc_score(y, fitted(X, y).predict()))


def overfitting():
    (first, straight), (_, ring), (last, wiggly) = (ring_losses(d, 1e-5) for d in (1, 2, 6))
    return {"first": first, "last": last, "straight": straight, "ring": ring, "wiggly": wiggly}


def regularisation():
    l2s = {"start": 1e-5, "best": 0.025, "end": 10}
    losses = {name: ring_losses(6, l2)[1] for name, l2 in l2s.items()}
    return losses | {f"{name}_l2": l2 for name, l2 in l2s.items()}


def penalty():
    X, y = cases("penalty")
    default = LogisticRegression(tol=1e-10).fit(X, y)
    return {"plain": fitted(X, y).params[1], "penalised": default.coef_[0, 0]}


# From an independent NumPy loop, statsmodels and R, or else worked out above.
EXPECTED = {
    "line": "before=7.33 after=4.67 curve=7",
    "a_and_b": "before=7 steeper=3.5 raised=5",
    "odds": "ratio=1.87 at2=3.4 at7=15.1 at12=1.9",
    "epoch": "slope=-2.286 rate=0.1 a=0.229 before=0.693 after=0.594",
    "accuracy": "early_loss=0.471 late_loss=0.356 early_right=6 late_right=5 rows=7",
    "squared": "cross_entropy=7 squared=3 rows=7",
    "rate": "slow=0.4202 good=0.356 best=0.356 low=0.4466 high=0.5773",
    "standardize": "low=0.447 high=0.577 epoch=78",
    "batches": batches,
    "finished": "short=1.10 long=2.555 surprise=0.625",
    "threshold": threshold,
    "rare": rare,
    "roc": roc,
    "overfitting": overfitting,
    "regularisation": regularisation,
    "penalty": penalty,
    "two_rows": "before=0011 after=1010",
    "outside": "p=0.9996 coldest=53",
    "confounding": "alone=1.84 adjusted=0.90",
}


def sigmoid_cut_offs():
    analysis = analysis_of("line")
    return [cut_offs(as_hours(analysis), *models)[1] for models in with_outlier(analysis)]


def flips(f):
    return sum(a != b for a, b in zip(f"{f['before']:04.0f}", f"{f['after']:04.0f}", strict=True))


def falls_then_rises(losses):
    lowest, steps = np.argmin(losses), np.diff(losses)
    return 0 < lowest < len(steps) and (steps[:lowest] < 0).all() and (steps[lowest:] > 0).all()


def by_degree(loss):
    swept = sweep(analysis_of("overfitting"))
    return [getattr(stops[swept.l2s.index(1e-5)], loss) for stops in swept.stops.values()]


def by_penalty():
    swept = sweep(analysis_of("regularisation"))
    return [stop.held_out for stop in swept.stops[6][swept.l2s.index(1e-5) :]]


def adjusted_interval():
    data = analysis_of("confounding", 1).data
    return fitted(data.X, data.y).conf_int()[1]


# The right choice, and what makes it so.
ANSWERS = {
    "line": (
        "The line's",
        lambda f: f["after"] < f["before"] - 2 and np.ptp(sigmoid_cut_offs()) < 0.01,
    ),
    "a_and_b": ("Left", lambda f: f["raised"] < f["before"]),
    "odds": ("The odds", lambda f: f["at2"] < f["at7"] > f["at12"]),
    "epoch": ("Raises it", lambda f: f["slope"] < 0 < f["a"]),
    "accuracy": (
        "Lower",
        lambda f: (
            f["late_right"] < f["early_right"]
            and (np.diff(analysis_of("accuracy").run().loss[100:]) < 0).all()
        ),
    ),
    "squared": ("Only cross-entropy", lambda f: f["squared"] < f["cross_entropy"] == f["rows"]),
    "rate": ("0.1", lambda f: f["best"] < f["good"] < min(f["slow"], f["low"])),
    "standardize": ("It soon finds", lambda f: 0 < f["epoch"] < 100),
    "batches": ("One row", lambda f: f["single"] < f["whole"] and f["end"] <= f["low"] < f["high"]),
    "finished": ("It keeps growing", lambda f: f["long"] > 2 * f["short"]),
    "threshold": ("Fewer false", lambda f: f["fewer"] < f["alarms"] and f["more"] > f["misses"]),
    "rare": ("None", lambda f: f["found"] == 0 and f["accuracy"] == 97 > f["accuracy_low"]),
    "roc": ("It stays", lambda f: f["found_high"] < f["found"] and f["alarms_high"] < f["alarms"]),
    "overfitting": (
        "It falls, then rises",
        lambda _: (
            falls_then_rises(by_degree("held_out")) and (np.diff(by_degree("training")) < 0).all()
        ),
    ),
    "regularisation": ("It falls, then rises", lambda _: falls_then_rises(by_penalty())),
    "penalty": ("Makes it smaller", lambda f: 0 < f["penalised"] < f["plain"]),
    "two_rows": ("Two", lambda f: flips(f) == 2),
    "outside": ("Almost certain", lambda f: f["p"] > 0.99),
    "confounding": ("It disappears", lambda f: f["alone"] > 1 > f["adjusted"]),
}


def test_the_chapters_hold_every_lesson_in_order():
    assert [name for names in CHAPTERS.values() for name in names] == list(LESSONS)


@pytest.mark.parametrize("name", LESSONS)
def test_the_claim(name):
    numbers, expected = found(name), EXPECTED[name]
    if callable(expected):
        written = {key: str(value) for key, value in lessons.numbers(name).items()}
        expected = expected()
    else:
        written = dict(pair.split("=") for pair in expected.split())
        expected = {key: float(value) for key, value in written.items()}
    assert numbers.keys() == expected.keys()
    for key, value in expected.items():
        places = 9 if "e" in written[key] else len(written[key].partition(".")[2])
        assert round(numbers[key], places) == round(value, places), key
    choice, holds = ANSWERS[name]
    assert lessons.asked(name).in_words(LESSONS[name].key).startswith(choice)
    assert holds(numbers)


def test_the_lessons_further_remarks():
    X, y = cases("line")
    dragged = -np.divide(*fitted(np.append(X, 60), np.append(y, 0)).params)
    assert abs(dragged - found("line")["curve"]) > 1, (
        "a far-away student who fails does drag the sigmoid"
    )

    swapped = y.copy()
    swapped[[2, 3]] = y[[3, 2]]
    assert fitted(X, swapped).params[1] == pytest.approx(found("finished")["surprise"], abs=5e-4)

    low, high = adjusted_interval()
    assert low < 0 < high
    berkeley = analysis_of("confounding", 1)
    is_male, department = berkeley.values(0) == 1, berkeley.values(1).astype(int)
    admitted = (np.bincount(department, berkeley.data.y) / np.bincount(department))[department]
    assert admitted[~is_male].mean() < admitted[is_male].mean() - 0.1


def press(visitor, key):
    visitor.app.button(key=key).click()
    return visitor.run()


def pictured(visitor):
    return len(visitor.figures) + len(visitor.app.get("plotly_chart"))


def test_a_student_takes_every_lesson_and_gets_their_table_back():
    mine = work_of([(1, 0), (2, 1), (3, 0)])
    visitor = press(Visitor(mine, "lessons"), "card-line")
    for name, lesson in LESSONS.items():
        assert (visitor.page, visitor.work) == ("lessons", lesson.start.work)
        why = visitor.says(f"lesson_{name}.explanation", **lessons.numbers(name))
        assert why not in visitor.screen and pictured(visitor) == 1
        if lesson.parts_before is None:
            marks = visitor.figures[0].panels[0].marks
            assert {type(mark).__name__ for mark in marks} == {"Points"}
        assert why not in press(visitor, f"choice-{name}-0").screen and pictured(visitor) == 1
        if len(lesson.variants) > 1:
            visitor.choose("lessons.variant", visitor.says(f"lesson_{name}.variant1"))
            last = lesson.variants[1]
            assert (visitor.work, visitor.workspace.view) == (last.work, last.view)
        assert why in visitor.click("lessons.reveal").screen and "`" not in why
        assert (visitor.says("lessons.right") in visitor.screen) == (lesson.key == 0)
        assert not visitor.warnings and not visitor.app.info
        visitor.check_numbers()
        press(visitor, f"next-{name}")
    right = sum(lesson.key == 0 for lesson in LESSONS.values())
    assert visitor.says("ending.predicted", right=right, count=len(LESSONS)) in visitor.screen
    assert (visitor.work, visitor.workspace.lesson, visitor.workspace.shelf) == (mine, None, [])


@pytest.mark.parametrize("code", CATALOGUES)
def test_every_lesson_can_be_worded(code):
    token = language.set(code)
    try:
        questions = [lessons.question(name) for name in LESSONS]
    finally:
        language.reset(token)
    assert not any("`" in each.explanation or "[[" in each.asked.prompt for each in questions)


def test_the_first_prediction_stands_and_its_tick_outlives_a_restart():
    visitor = press(press(Visitor(page="lessons"), "card-rate"), "choice-rate-0")
    visitor.click("lessons.previous").click("lessons.next")
    assert "choice-rate-1" not in [button.key for button in visitor.app.button]
    visitor.click("lessons.reveal").click("lessons.all")

    after = Workspace(language="en")
    keeper.restore(after, keeper.slots_of(visitor.workspace) | {"owner": "gone"})
    visitor = Visitor(page="lessons")
    visitor.app.session_state["workspace"] = after
    ticked = [b.key for b in visitor.run().app.button if visitor.says("lessons.done") in b.label]
    assert ticked == ["card-rate"]
    assert visitor.says("lessons.wrong", answer=0.1) in press(visitor, "card-rate").screen


def test_exploring_cannot_make_a_lessons_words_false_or_lose_an_edit():
    visitor = press(press(Visitor(page="lessons"), "card-finished"), "choice-finished-1")
    assert visitor.click("lessons.explore").page == "descent"
    edited = visitor.work.table.with_cells({(0, 1): "1"})
    visitor.workspace.edit(table=edited)
    assert visitor.go("descent").work.table == edited
    visitor.click("lessons.back")
    assert (visitor.page, visitor.work) == ("lessons", LESSONS["finished"].start.work)
    assert edited.digest in [each.digest for each in visitor.workspace.shelf]


# The lessons of version 1, with the pages and the work that their links named.
SEVEN, SURPRISE = example("seven"), example("surprise", epochs=2_000)
VERSION_1 = {
    "line": ("gradient", SEVEN),
    "a_and_b": ("sigmoid", SEVEN),
    "odds": ("sigmoid", SURPRISE),
    "epoch": ("gradient", SEVEN),
    "accuracy": ("descent", SURPRISE),
    "rate": ("descent", SURPRISE),
    "standardize": ("descent", example("surprise", rate=0.5, epochs=2_000)),
    "finished": ("descent", SEVEN),
    "squared": ("gradient", SEVEN),
    "two_rows": ("boundary", example("nine")),
    "penalty": ("descent", example("surprise")),
    "outside": ("boundary", example("challenger")),
}


@pytest.mark.parametrize("name", VERSION_1)
def test_a_link_made_in_an_old_lesson_opens_that_lesson(name):
    page, work = VERSION_1[name]
    visitor = Visitor(page=page, link=stored.encode(work, View(lesson=name)))
    assert (visitor.page, visitor.work) == ("lessons", LESSONS[name].start.work)
    assert visitor.says(f"lesson_{name}.predict") in visitor.screen


@pytest.mark.parametrize("name", ["rate", "from_the_future"])
def test_a_changed_experiment_or_an_unknown_lesson_opens_whole(name):
    work = example("surprise", rate=0.3, epochs=50)
    visitor = Visitor(page="descent", link=stored.encode(work, View(lesson=name)))
    assert (visitor.page, visitor.work, visitor.warnings) == ("descent", work, [])
    assert (visitor.says("lessons.back") in visitor.screen) == (name == "rate")


@pytest.mark.parametrize("page", present.CHARTS)
def test_present_shows_one_chart_and_a_code_of_the_link(page):
    visitor = Visitor(example("surprise", epochs=50), page)
    visitor.app.session_state["share"] = True
    with patch.object(present, "_code", return_value="code.png") as code:
        visitor.run().click("present.button")
    assert pictured(visitor) == 1
    assert stored.decode(code.call_args[0][0].partition("?w=")[2])[0] == visitor.work
    assert visitor.says("present.leave") not in visitor.click("present.leave").screen
