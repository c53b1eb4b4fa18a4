"""What is taken away holds the run's own numbers."""

import io
import os
import re
import subprocess
import sys

import numpy as np
import pandas as pd
import pytest

from logreg_core import predict
from logreg_ui.analysis.analysis import Analysis
from logreg_ui.exports.script import numpy_script
from logreg_ui.language.texts import CATALOGUES
from tests.pages.visitor import Visitor, example, work_of

ODD_NAMES = ['"""\nprint(1 / 0) # {w}', "합격 '\\ %{y} =1+1", "'''\r"]
ROWS = [(1, 5, 0), (2, 3, 1), (3, 8, 0), (4, 1, 0), (5, 9, 1), (6, 2, 1)]
WORKS = {
    "classic": example("seven_classic"),
    "momentum": example("surprise", method="momentum", epochs=150),
    "adam": example("nine_two_fail", method="adam", epochs=150, start="random", seed=3),
    "newton": example("nine_two_fail", method="newton", epochs=20),
    "newton, penalised": example("penguins", method="newton", l2=0.1, epochs=20),
    "newton, separable": example("seven", method="newton"),
    "numerical": example("nine", gradient="numerical", epochs=300),
    "standardised": example("penguins", epochs=30),
    "penalised": example("challenger", l2=0.2, epochs=30, start=(0.1, -5)),
    "odd names": work_of(ROWS, ODD_NAMES, standardize=True),
}


def printed(script, folder):
    (folder / "descent.py").write_text(script, encoding="utf-8")
    done = subprocess.run(
        [sys.executable, "descent.py"],
        cwd=folder,
        capture_output=True,
        encoding="utf-8",
        env=os.environ | {"PYTHONUTF8": "1"},
    )
    assert (done.returncode, done.stderr) == (0, "")
    return done.stdout


def numbers_in(output):
    return [float(n) for n in re.findall(r" = ([-+.\de]+)%?$", output, re.MULTILINE)]


def check_report(numbers, analysis, epoch):
    run = analysis.run()
    loss, accuracy, *parameters = numbers
    right = predict(analysis.data.X, run.weights[epoch], run.bias[epoch]) == analysis.data.y
    assert loss == pytest.approx(run.loss[epoch], rel=1e-4)
    assert accuracy == round(100 * right.mean(), 1)
    assert parameters == pytest.approx(run.parameters[epoch], rel=1e-5)


@pytest.mark.parametrize("name", WORKS)
def test_the_script_prints_the_paused_epoch_and_the_end(name, tmp_path):
    analysis = Analysis(WORKS[name])
    output = printed(numpy_script(analysis, analysis.run(), 2), tmp_path)
    paused, end = np.reshape(numbers_in(output), (2, -1))
    check_report(paused, analysis, 2)
    check_report(end, analysis, -1)
    assert "rounding" not in output


@pytest.mark.parametrize("code", CATALOGUES)
def test_downloads_are_in_the_visitors_language_and_own_up_to_bouncing(code, tmp_path):
    files = Visitor(example("surprise", rate=0.5, epochs=2_000), "descent", code).files
    words = CATALOGUES[code]
    assert words["script"]["bouncing"] in printed(files["descent.py"](), tmp_path)
    assert words["column"]["study"] in files["history.csv"]().decode()
    page = files["descent.html"]()
    assert f'lang="{code}"' in page and words["descent"]["title"] in page
    assert not re.search(r"https?://", page)


def test_the_history_reads_back_exactly():
    work = work_of(ROWS, ODD_NAMES)
    file = Visitor(work, "descent").files["history.csv"]()
    history = pd.read_csv(io.BytesIO(file), encoding="utf-8-sig", dtype=str).map(float)
    run = Analysis(work).run()
    assert file.startswith(b"\xef\xbb\xbf")
    assert np.array_equal(history, np.column_stack([range(201), run.loss, run.parameters]))
    assert history.columns[2] == f"w₁ ({ODD_NAMES[0]})"
