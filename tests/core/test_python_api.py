import doctest
import subprocess
import sys

from tests.core.worked_examples import ROOT


def test_the_documented_examples_run():
    results = doctest.testfile(
        str(ROOT / "docs" / "python-api.md"), module_relative=False, encoding="utf-8"
    )
    assert results.attempted > 0
    assert results.failed == 0


def test_the_core_loads_no_interface_library():
    script = (
        "import sys, logreg_core; logreg_core.descend([1, 2, 3], [0, 1, 0]); print(*sys.modules)"
    )
    loaded = subprocess.check_output([sys.executable, "-c", script], cwd=ROOT, text=True).split()
    assert "logreg_core.descent" in loaded
    assert not {
        "streamlit",
        "plotly",
        "pandas",
        "scipy.optimize",
        "pyarrow",
        "chardet",
        "python_calamine",
    } & set(loaded)
