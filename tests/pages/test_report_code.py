"""The code that the Report page hands out really gives its table."""

import json
import os
import runpy
import shutil
import subprocess

import numpy as np
import pytest
from numpy.testing import assert_allclose

from logreg_ui.analysis.analysis import Analysis
from logreg_ui.analysis.report import Report
from logreg_ui.exports.report_code import FILES, is_whole, report_code
from logreg_ui.exports.report_data import DATA_FILE, ModelData
from tests.pages.reports import WORKS, mixed
from tests.works import work_of

# Each prints what the script left in its variables, on a last line.
R_RESULTS = """
if (exists("fit")) { w <- coef(fit); errors <- sqrt(diag(vcov(fit))) }
listed <- function(x) sprintf("[%s]", toString(sprintf("%.17g", na.omit(as.numeric(x)))))
cat("\\n", sprintf('{"w": %s, "errors": %s, "intervals": %s, "rises": %s}', listed(w),
  listed(get0("errors")), listed(get0("intervals")),
  listed(if (exists("tests")) c(tests$LRT, if (is.null(tests$LRT)) tests$Deviance))))
"""


def run_r(path):
    if not shutil.which("Rscript"):
        (pytest.fail if os.environ.get("CI") else pytest.skip)("Rscript was not found")
    path.write_text(path.read_text("utf-8") + R_RESULTS, "utf-8")
    done = subprocess.run(["Rscript", "--vanilla", path], capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout.splitlines()[-1])


def run_python(path):
    left = runpy.run_path(str(path))
    if "fit" in left:
        left |= {"w": left["fit"].params, "errors": left["fit"].bse}
    if "tests" in left:
        left["rises"] = left["tests"]["chi2"]
    return {name: np.ravel(left.get(name, [])) for name in ("w", "errors", "intervals", "rises")}


@pytest.mark.parametrize("tool", FILES)
@pytest.mark.parametrize("name", WORKS)
def test_the_code_gives_the_table(name, tool, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    report = Report(Analysis(WORKS[name]))
    data, script = ModelData(report), tmp_path / FILES[tool]
    (tmp_path / DATA_FILE).write_bytes(data.csv())
    script.write_text(report_code(data, tool), "utf-8")
    got = run_r(script) if tool == "R" else run_python(script)

    def check(what, expected, rtol=1e-6):
        # Each program has its own order of terms.
        assert_allclose(np.sort(got[what]), np.sort(expected, axis=None), rtol, 1e-8, err_msg=what)

    used = np.delete(np.arange(len(report.parameters)), report.analysis.best.redundant)
    check("w", report.parameters[used])
    if report.summary:
        check("errors", report.summary.errors[used])
    if is_whole(report, tool) and report.tests:
        check("rises", [test.statistic for test in report.tests if test.degrees_of_freedom])
    if is_whole(report, tool) and report.kind == "firth":
        check("intervals", report.table.ends[used], rtol=1e-5)
    assert {path.name for path in tmp_path.iterdir()} == {DATA_FILE, script.name}


def test_profiles_that_would_keep_a_script_busy_for_minutes_are_left_out():
    X = np.random.default_rng(0).normal(size=(300, 25)).round(2)
    rows = [(*row, int(row[0] > 0)) for row in X.tolist()]
    report = Report(Analysis(work_of(rows, [f"x{i}" for i in range(26)])))
    assert report.table.profiled and "uniroot" not in report_code(ModelData(report), "R")
    assert "uniroot" in report_code(ModelData(Report(Analysis(WORKS["quasi"]))), "R")


def test_headings_become_distinct_identifiers():
    work = mixed(["x₁", "x₂", "if", "X1", "합격"])
    assert ModelData(Report(Analysis(work))).names == ["x1", "x2", "x3", "x1_", "y"]
