"""The homework's keys, the labels and the stored fields in the manual are the app's own."""

import re

import numpy as np
import pytest
from scipy.stats import chi2

from logreg_core import loss, probability
from logreg_core.inspection import worked_step
from logreg_ui.analysis.analysis import Analysis
from logreg_ui.analysis.curve_edits import shape_work
from logreg_ui.analysis.curve_sweep import sweep
from logreg_ui.analysis.report import Report
from logreg_ui.analysis.scores import scores_of, stop_of
from logreg_ui.language.numbers import fixed
from logreg_ui.language.texts import CATALOGUES, plain
from logreg_ui.teaching.lessons import LESSONS
from logreg_ui.work.schema import Settings, Work
from logreg_ui.work.view import View
from tests.driver import ROOT
from tests.works import example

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
        # Which of its two losses a bouncing run ends on is a matter of rounding.
        ends = " or ".join(sorted({f"{value:.3f}" for value in run.loss[-2:]}))
        yield f"**{plain(f'status.{run.status}')}**, loss {ends}"


def no_best_fit():
    a = Analysis(example("seven", epochs=20_000)).run().weights[:, 0]
    yield f"from {a[2_000]:.2f} to {a[-1]:.2f}"


def scored(work):
    analysis = Analysis(work)
    return scores_of(analysis, analysis.model.parameters, "held_out")


def share(part, whole):
    return f"{part}/{whole} = {part / whole:.1%}"


def penguins():
    scores = scored(example("penguins"))
    for threshold in (0.5, 0.9):
        hits, alarms, misses, _ = scores.counts[stop_of(threshold)]
        precision, recall = share(hits, hits + alarms), share(hits, hits + misses)
        yield f"At {threshold}: precision {precision}, recall {recall}"
    yield f"AUC is {scores.evaluation.auc:.3f}"


def rare_class():
    scores = scored(shape_work("rare"))
    for threshold in (0.5, 0.05):
        hits, _, misses, cleared = scores.counts[stop_of(threshold)]
        accuracy, recall = f"{hits + cleared}/{scores.rows}", f"{hits}/{hits + misses}"
        yield f"At {threshold}: accuracy {accuracy}, recall {recall}"
    yield f"baseline is {scores.baseline_right / scores.rows:.1%}"


def degrees():
    work = shape_work("ring")
    swept = sweep(Analysis(work))
    for degree in (1, 2, 6):
        stop = swept.stops[degree][swept.l2s.index(work.settings.l2)]
        yield f"Degree {degree}: {stop.training:.3f} and {stop.held_out:.3f}"


def best_penalty():
    swept = sweep(Analysis(shape_work("ring", degree=6)))
    losses = [stop.held_out for stop in swept.stops[6]]
    yield f"l2 = {swept.l2s[np.argmin(losses)]}, where it is {min(losses):.3f}"
    yield f"l2 = 10 it is {losses[-1]:.3f}"


def ratio(report, term=0, step=1):
    summary = report.summary
    value, low, high = np.exp(step * np.array([summary.estimates[term], *summary.intervals[term]]))
    return f"{value:.2f} ({low:.2f} to {high:.2f})"


def challenger():
    report = Report(Analysis(example("challenger")))
    yield ratio(report)
    warm, cold = report.probabilities(np.array([[65.0], [31.0]])).values
    yield f"p = {warm:.3f} at 65 °F and p = {cold:.4f} at 31 °F"
    yield f"than {report.analysis.extent[0, 0]:.0f} °F"


def berkeley():
    work = example("berkeley")
    adjusted = Report(Analysis(work))
    yield f"Alone: {ratio(Report(Analysis(work.with_columns([0], work.outcome))))}"
    yield f"Adjusted: {ratio(adjusted)}, p = {adjusted.summary.p_values[0]:.2f}"


def species():
    work = example("penguins")
    reports = [Report(Analysis(each)) for each in (work, work.with_columns([2, 4, 0], 5))]
    without, with_species = (report.summary for report in reports)
    yield f"odds are {ratio(reports[0], 1, 100)}"
    gain = without.deviance - with_species.deviance
    yield f"χ² = {gain:.2f} on 2 degrees of freedom, p = {chi2.sf(gain, 2):.2f}"
    yield f"from {without.aic:.1f} to {with_species.aic:.1f}"


def firth():
    report = Report(Analysis(example("seven")))
    yield f"a = {report.summary.estimates[0]:.3f}"
    yield "{:.3f} to {:.3f}".format(*report.summary.intervals[0])


KEYS = {
    1: [sigmoid_by_hand, first_step, three_runs, no_best_fit],
    2: [penguins, rare_class, degrees, best_penalty],
    3: [challenger, berkeley, species, firth],
}


@pytest.mark.parametrize(("week", "number"), [(w, n) for w in KEYS for n in (1, 2, 3, 4)])
def test_the_homeworks_key(week, number):
    key = TEACHING.partition(f"### Key {week}")[2].partition("\n#")[0]
    answer = " ".join(re.split(r"^\d\. ", key, flags=re.MULTILINE)[number].split())
    assert [figure for figure in KEYS[week][number - 1]() if figure not in answer] == []


@pytest.mark.parametrize("page", [TEACHING, SHARING], ids=["teaching", "sharing"])
def test_bold_labels_are_on_the_screen(page):
    labels = {text for texts in CATALOGUES["en"].values() for text in texts.values()}
    assert set(re.findall(r"\*\*(.+?)\*\*", " ".join(page.split()))) - labels == set()


def test_lessons_are_cited_by_their_own_numbers():
    cited = re.findall(r"Lesson (\d+), \*\*(.+?)\*\*", TEACHING)
    assert cited
    for number, title in cited:
        assert plain(f"lesson_{list(LESSONS)[int(number) - 1]}.title") == title


def test_every_stored_field_is_described():
    fields = {*Work.model_fields, *Settings.model_fields, *View.model_fields, "view"} - {"table"}
    assert fields - set(re.findall(r"`(\w+)`", SHARING)) == set()
