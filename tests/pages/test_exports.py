"""What is taken away holds the run's own numbers."""

import io
import re
from contextlib import redirect_stdout

import numpy as np
import pandas as pd
import pytest
from sklearn.metrics import log_loss

from logreg_ui.analysis.analysis import Analysis
from logreg_ui.analysis.race import runners_of
from logreg_ui.exports.animation import animation_html
from logreg_ui.exports.history import history_csv
from logreg_ui.exports.script import numpy_script
from logreg_ui.language.texts import CATALOGUES, plain
from logreg_ui.work.view import View
from tests.pages.descents import HELD, ring, spread, wide
from tests.pages.visitor import Visitor
from tests.works import example, work_of

ODD_NAMES = ['"""\nprint(1 / 0) # {w}', "합격 '\\ %{y} =1+1", "'''\r"]
ODD_LABELS = ["a'''\"", "b\\ {w}", "c\n1/0"]
ROWS = [(1, 5, 0), (2, 3, 1), (3, 8, 0), (4, 1, 0), (5, 9, 1), (6, 2, 1)]
STEADY = {
    "classic": example("seven_classic", epochs=60, rate=0.1),
    "newton, separable": example("seven", method="newton"),
    "newton, far start": example("penguins", method="newton", l2=0.01, start="random"),
    "newton, far and raw": example(
        "penguins", method="newton", l2=0.01, start="random", standardize=False
    ),
    "one row a step": example("seven", rate=0.05, epochs=201, batch=1, shuffle=False),
    "typed start": example("challenger", l2=0.2, epochs=30, start=(0.1, -5)),
    "counted": example("berkeley", epochs=5, batch=500, rate=0.1).but(holdout=HELD),
    "terms switched off": ring(degree=2).but(dropped=((1, 1), (1, 0))),
    "degree 6": ring(degree=6, rate=0.01),
    "many inputs": wide(30),
    "odd names": work_of(ROWS, ODD_NAMES, standardize=True),
    "odd labels": work_of([(x, ODD_LABELS[x % 3], ODD_LABELS[y]) for x, _, y in ROWS]),
}


def printed(script):
    with redirect_stdout(io.StringIO()) as output, np.errstate(all="ignore"):
        exec(script, {})
    return output.getvalue()


def agrees(analysis, paused):
    """Whether the script owns up to rounding. If not, it must print the screen's numbers."""
    run = analysis.run()
    output = printed(numpy_script(analysis, run, paused))
    if plain("export.rounding") in output:
        return False
    epochs = [int(epoch) for epoch in re.findall(r"^epoch (\d+)$", output, re.MULTILINE)]
    numbers = [float(n) for n in re.findall(r" = ([-+.\de]+)%?$", output, re.MULTILINE)]
    for epoch, (loss, *rest) in zip(epochs, np.reshape(numbers, (len(epochs), -1)), strict=True):
        parameters = run.parameters[epoch]
        if held := analysis.held_out:
            z = held.X @ parameters[:-1] + parameters[-1]
            assert rest.pop(0) == pytest.approx(np.mean(np.logaddexp(0, z) - held.y * z), rel=1e-4)
        right = (analysis.training.probabilities(parameters) >= 0.5) == analysis.training.y
        on_the_line = len(run.best.tied) / len(right)
        assert loss == pytest.approx(run.loss[epoch], rel=1e-4), analysis.work.settings
        assert rest[0] == pytest.approx(100 * right.mean(), abs=0.06 + 100 * on_the_line)
        assert rest[1:] == pytest.approx(parameters, rel=2e-5, abs=1e-9), analysis.work.settings
    assert epochs[0] == min(paused, epochs[-1]) and run.loss[epochs[-1]] == run.loss[-1]
    return True


@pytest.mark.parametrize("name", STEADY)
def test_the_script_prints_the_paused_epoch_and_the_end(name):
    assert agrees(Analysis(STEADY[name]), 2)


def test_the_script_agrees_or_says_why_not_over_a_spread_of_settings():
    agreed = [agrees(Analysis(work), 40) for work in spread(120, seed=1)]
    assert np.mean(agreed) > 0.8


def test_the_script_holds_labels_and_counts():
    analysis = Analysis(example("berkeley", epochs=1))
    script = numpy_script(analysis, analysis.run(), 0)
    assert "['male', 'A', 'admitted', 512]," in script and len(script) < 4_000


@pytest.mark.parametrize("code", CATALOGUES)
def test_downloads_are_in_the_visitors_language_and_own_up_to_chaos(code):
    visitor = Visitor(example("nine", rate=1, epochs=2_000), "descent", code).open_everything()
    files, words = visitor.files, CATALOGUES[code]
    assert visitor.warnings == [words["export"]["rounding"]]
    assert words["export"]["rounding"] in printed(files["descent.py"]())
    assert words["column"]["study"] in files["history.csv"]().decode()
    page = files["descent.html"]()
    assert f'lang="{code}"' in page and words["descent"]["title"] in page
    assert not re.search(r"https?://", page)


def test_other_cells_stay_out_of_the_animation_and_the_script():
    work = work_of([(f"Person {i}", *row) for i, row in enumerate(ROWS)], ["who", *"xuy"])
    analysis = Analysis(work.with_columns((1, 2), 3))
    runners = runners_of(analysis, [analysis.run()])
    assert "Person 3" in str(Visitor(analysis.work, "descent").sent_to("descent"))
    assert "Person" not in animation_html(analysis, runners, View())
    assert "Person" not in numpy_script(analysis, analysis.run(), 0)


def read_history(analysis):
    file = history_csv(analysis, analysis.run())
    assert file.startswith(b"\xef\xbb\xbf")
    return pd.read_csv(io.BytesIO(file), encoding="utf-8-sig", dtype=str).map(float)


def test_the_history_reads_back_exactly():
    analysis = Analysis(work_of(ROWS, ODD_NAMES))
    history, run = read_history(analysis), analysis.run()
    assert np.array_equal(history, np.column_stack([range(201), run.loss, run.parameters]))
    assert history.columns[2] == f"w₁ ({ODD_NAMES[0]})"


def test_the_history_has_every_term_and_the_held_out_loss_without_the_penalty():
    analysis = Analysis(ring(l2=0.1))
    history, held = read_history(analysis), analysis.held_out
    expected = log_loss(held.y, held.probabilities(analysis.run().parameters[7]))
    assert history.shape == (301, 3 + 10) and history["Held-out loss"][7] == pytest.approx(expected)
