"""The homework's key, the labels and the stored fields in the manual are the app's own."""

import re

import pytest

from logreg_core import loss, probability
from logreg_core.inspection import worked_step
from logreg_ui.analysis.analysis import Analysis
from logreg_ui.figures.boundary import THRESHOLDS
from logreg_ui.language.numbers import fixed
from logreg_ui.language.texts import CATALOGUES, plain
from logreg_ui.teaching.lessons import LESSONS
from logreg_ui.work.schema import Settings, View, Work
from tests.pages.visitor import ROOT, Visitor, example

TEACHING, SHARING = (
    (ROOT / "docs" / f"{name}.md").read_text(encoding="utf-8") for name in ("teaching", "sharing")
)


def sigmoid_by_hand():
    data = Analysis(example("seven")).data
    yield f"p = {probability([10], [0.5], -3.5)[0]:.3f}"
    yield f"loss is {loss(data.X, data.y, [0.5], -3.5):.3f}"


def first_step():
    analysis = Analysis(example("surprise"))
    step = worked_step(analysis.run(), analysis.data.X, analysis.data.y, 0)
    yield "({}, {})".format(*map(fixed, step.gradient))
    yield "a = {} and b = {}".format(*map(fixed, step.new))
    yield f"from {step.loss_before:.3f} to {step.loss_after:.3f}"


def three_runs():
    for settings in ({"rate": 0.01}, {"rate": 0.5}, {"rate": 0.5, "standardize": True}):
        run = Analysis(example("surprise", epochs=2_000, **settings)).run()
        yield f"**{plain(f'status.{run.status}')}**, loss {run.loss[-1]:.3f}"


def no_best_fit():
    a = Analysis(example("seven", epochs=20_000)).run().weights[:, 0]
    yield f"from {a[2_000]:.2f} to {a[-1]:.2f}"


def challenger():
    new, best = Visitor(example("challenger"), "boundary").open_everything().tables
    low, high = map(float, best["95% interval"][0].split(" – "))
    yield f"by {float(best['Odds ratio (per 1)'][0]):.3f} (95% interval {low:.3f} to {high:.3f})"
    yield "p = {1} at 65 °F and p = {0} at 31 °F".format(*new["p"])
    yield f"than {Analysis(example('challenger')).extent[0, 0]:.0f} °F"


def penguins():
    [figure] = Visitor(example("penguins"), "boundary").figures
    for threshold in (0.5, 0.9):
        hits, alarms, misses, _ = (c[list(THRESHOLDS).index(threshold)] for c in figure["counts"])
        shares = (f"{hits}/{n} = {hits / n:.1%}" for n in (hits + alarms, hits + misses))
        yield "At {}: precision {}, recall {}".format(threshold, *shares)


@pytest.mark.parametrize(
    ("number", "figures"),
    list(
        enumerate([sigmoid_by_hand, first_step, three_runs, no_best_fit, challenger, penguins], 1)
    ),
)
def test_the_homeworks_key(number, figures):
    answer = re.split(r"^\d\. ", TEACHING.partition("## Key")[2], flags=re.MULTILINE)[number]
    for figure in figures():
        assert figure in " ".join(answer.split())


def test_bold_labels_are_on_the_screen():
    labels = {text for texts in CATALOGUES["en"].values() for text in texts.values()}
    assert set(re.findall(r"\*\*(.+?)\*\*", TEACHING + SHARING)) - labels == set()


def test_lessons_are_cited_by_their_own_numbers():
    cited = re.findall(r"Lesson (\d+), \*\*(.+?)\*\*", TEACHING)
    assert cited
    for number, question in cited:
        assert plain(f"lesson_{list(LESSONS)[int(number) - 1]}.question") == question


def test_every_stored_field_is_described():
    fields = {*Work.model_fields, *Settings.model_fields, *View.model_fields, "view"} - {"table"}
    assert set(re.findall(r"^\| `(\w+)` \|", SHARING, re.MULTILINE)) == fields
