"""Every sentence about a run is true of that run."""

import re
from dataclasses import replace

import numpy as np
import pytest

from logreg_ui.analysis.analysis import Analysis
from logreg_ui.analysis.race import runners_of
from logreg_ui.analysis.verdicts import model_sentence, status_sentence, verdict_of
from logreg_ui.language.texts import CATALOGUES, language, text
from tests.pages.descents import TIED, ring, spread
from tests.pages.visitor import Visitor
from tests.works import example, imported

NOISY = example("surprise", rate=0.5, batch=1, epochs=1_000, standardize=True)

# In grams, a nudge of 1e-4 is a long way.
NUDGED = example("penguins", rate=1e-8, epochs=500, gradient="numerical", standardize=False)


def numbers_if_said(key, sentence):
    """The numbers that stand in a text's places, or None if the sentence lacks that text."""
    template = CATALOGUES[language.get()]["because"][key]
    names = [name for name in re.findall(r"\{(\w+)\}", template) if name != "rows"]
    filled = re.escape(text(f"because.{key}", rows=654, **dict.fromkeys(names, 987)))
    found = re.search(
        filled.replace("654", ".+?").replace("987", r"(\d[\d,.e−]*(?<![.,]))"), sentence
    )
    if found is None:
        return None
    return dict(zip(names, map(to_number, found.groups()), strict=True))


def to_number(written):
    return float(written.replace(",", "").replace("−", "-"))


def claims(analysis, run):
    """For each text: whether it is true, given its numbers."""
    loss, steps, best = run.loss, np.diff(run.loss), run.best
    right = (analysis.training.probabilities(run.parameters[-1]) >= 0.5) == analysis.training.y
    apart = np.delete(right, best.tied)
    has_steps = run.method != "newton"
    rose = np.flatnonzero(steps > 1e-12 * np.maximum(loss[:-1], 1)) + 1

    def is_short_by(gap):
        return gap > 0 and gap == pytest.approx(loss[-1] - best.loss, rel=0.06)

    return {
        "settled": lambda: not run.l2 and loss[-1] - best.loss <= 1e-6,
        "settled_penalised": lambda: run.l2 and loss[-1] - best.loss <= 1e-6,
        "improving": lambda gap: is_short_by(gap) and loss[-1] < loss[:-1].max(),
        "stalled": lambda gap: is_short_by(gap) and loss[-1] >= loss[:-1].min(),
        "bouncing": lambda: has_steps and not run.batch and len(rose) > 1 and steps.min() < 0,
        "overshot": lambda rise: has_steps and steps[int(rise) - 1] > 0,
        "thrown": lambda: run.batch and loss[-1] > (best.loss or 0) + 1e-6,
        "rounding": lambda: not has_steps,
        "rough": lambda rise: run.numerical and steps[int(rise) - 1] > 0,
        "diverged": lambda epoch: epoch == run.epochs < analysis.work.settings.epochs,
        "unmeasured": lambda: not best.converged,
        "noisy": lambda gap: run.batch and is_short_by(gap),
        "separated": lambda count: right.sum() == len(right) == count and best.loss is None,
        "partly": lambda **n: apart.all() and (n["apart"], n["count"]) == (len(apart), len(right)),
        "unseparated_complete": lambda **n: n["right"] == right.sum() < n["count"] == len(right),
        "unseparated_quasi": lambda **n: not apart.all() and n["apart"] == len(apart),
        "bounced": lambda rise: run.method == "plain" and not run.batch and rise == rose[-1],
        "rippled": lambda rise: run.method in ("momentum", "adam") and rise == rose[-1],
        "jitters": lambda: run.batch and len(rose),
        "stopped": lambda epoch: not has_steps and epoch == run.epochs,
    }


@pytest.mark.parametrize("code", CATALOGUES)
def test_each_claim_holds_of_the_runs_that_it_is_made_about(code):
    rare = [example("surprise", rate=rate, epochs=20) for rate in (1e308, 1e-300)]
    rare += [NOISY, example("seven_classic"), NUDGED]
    rare += [TIED.but(settings=TIED.settings.but(epochs=n)) for n in (1, 500)]
    token, said = language.set(code), set()
    try:
        for work in [*rare, *spread(200, seed=2)]:
            analysis = Analysis(work)
            sentence = status_sentence(analysis, analysis.run())
            for key, is_true in claims(analysis, analysis.run()).items():
                if (numbers := numbers_if_said(key, sentence)) is not None:
                    assert is_true(**numbers), (sentence, work.example, work.settings)
                    said.add(key)
    finally:
        language.reset(token)
    assert said >= set(CATALOGUES[code]["because"]) - {"rounding", "unmeasured"}


@pytest.mark.parametrize(
    ("work", "verdict", "button", "mended"),
    [
        (example("surprise", rate=0.01, epochs=2_000), "improving", "settle", "settled"),
        (example("surprise", rate=5, epochs=5), "bouncing", "steady", "settled"),
        (example("surprise", rate=1e308), "diverged", "steady", "settled"),
        (example("seven", rate=0.5, epochs=100), "bouncing", "steady", "separated"),
        (example("seven", epochs=10), "unseparated", "find", "separated"),
        (example("nine"), "separated", "penalty", "settled"),
    ],
)
def test_each_verdict_has_a_remedy_that_works(work, verdict, button, mended):
    visitor = Visitor(work, "descent")
    assert f"**{visitor.says(f'status.{verdict}')}.**" in visitor.screen
    visitor.click(f"status.remedy_{button}")
    assert verdict_of(Analysis(visitor.work).run()) == mended
    assert visitor.work.table == work.table and len(visitor.workspace.past) == 1


def test_noise_is_not_offered_a_cure():
    visitor = Visitor(NOISY, "descent")
    assert f"**{visitor.says('status.noisy')}.**" in visitor.screen
    assert "remedy" not in [button.key for button in visitor.app.button]


@pytest.mark.parametrize(
    ("work", "words"),
    [
        (example("seven", epochs=10), "gets 4 of the 7 rows right"),
        (example("nine"), "gets all 9 rows right"),
        (example("penguins"), "**The best fit:**"),
        (example("seven", l2=0.1).but(result="best"), "under the penalty"),
        (example("surprise", l2=0.1), "best fit under this penalty"),
        (example("berkeley"), "give the cases a lower"),
        (imported("runs/separable_far.csv"), "**A boundary that gets all"),
        (TIED.but(result="best"), "sets 4 of the 6 rows"),
        (ring(degree=6).but(result="best"), "all 44 training rows right"),
    ],
)
def test_a_result_page_is_told_which_model_it_shows(work, words):
    analysis = Analysis(work)
    assert words in model_sentence(analysis, analysis.model)


@pytest.mark.parametrize("result", ["descent", "best"])
def test_a_count_of_rows_set_apart_names_its_threshold(result):
    analysis = Analysis(TIED.but(result=result))
    sentence = model_sentence(analysis, analysis.model, threshold=0.8)
    assert "4 of the 6 rows" in sentence and text("shown.at_one_half") in sentence
    assert text("glossary.separation") not in sentence  # it is the definition of the complete kind


def test_no_gap_is_given_to_a_best_fit_that_was_not_found():
    analysis = Analysis(example("surprise", epochs=10))
    run = replace(analysis.run(), best=replace(analysis.best, converged=False))
    assert text("because.unmeasured") in status_sentence(analysis, run)
    assert model_sentence(analysis, analysis.model._replace(run=run)) == text("shown.unmeasured")


@pytest.mark.parametrize("epochs", [150, 500])
def test_a_rough_numerical_gradient_is_not_blamed_on_the_rate(epochs):
    settings = NUDGED.settings.but(epochs=epochs)
    analysis = Analysis(NUDGED.but(settings=settings))
    assert analysis.run(settings.but(gradient="analytic")).rises == 0
    sentence = status_sentence(analysis, analysis.run())
    assert numbers_if_said("rough", sentence) and "overshoot" not in sentence


def test_a_run_that_has_stopped_short_is_not_still_improving():
    analysis = Analysis(NUDGED.but(settings=NUDGED.settings.but(method="newton")))
    assert status_sentence(analysis, analysis.run()).startswith(f"**{text('status.stalled')}.**")


def race(work, *pins):
    analysis = Analysis(work.but(pins=[work.settings.but(**pin) for pin in pins]))
    return analysis, runners_of(analysis, [analysis.run(each) for each in analysis.race()])


def test_the_first_to_arrive_wins():
    work = example("surprise", rate=0.5, epochs=2_000, standardize=True)
    _, runners = race(work, {"rate": 0.001}, {"standardize": False}, {"rate": 1})
    assert [runner.arrival for runner in runners[:3]] == [78, None, None]
    assert [runner.wins for runner in runners] == [False, False, False, True]


def test_on_separated_data_a_run_arrives_once_it_keeps_every_row_right():
    analysis, runners = race(example("nine"), {"rate": 0.5})
    for runner in runners:
        p = np.array([analysis.training.probabilities(w) for w in runner.run.parameters])
        all_right = ((p >= 0.5) == analysis.training.y).all(axis=1)
        assert all_right[runner.arrival :].all() and not all_right[runner.arrival - 1]


def test_unlike_losses_are_never_ranked():
    work = example("surprise", epochs=5)
    assert [runner.wins for runner in race(work, {"rate": 0.001})[1]] == [True, False]
    assert [runner.wins for runner in race(work, {"l2": 0.5})[1]] == [False, False]
