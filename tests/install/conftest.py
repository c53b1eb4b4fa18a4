import os
import shutil

import pytest

from tests.driver import ROOT
from tests.install import python312 as finder


@pytest.fixture(autouse=True)
def nothing_inherited(monkeypatch):
    for name in list(os.environ):
        if name == "PYTHONPATH" or name.startswith("STREAMLIT_"):
            monkeypatch.delenv(name)


@pytest.fixture(scope="session")
def source(tmp_path_factory):
    """A copy of the project, somewhere else."""
    copy = tmp_path_factory.mktemp("source")
    for name in (".streamlit", "logreg_core", "logreg_ui", "pages"):
        shutil.copytree(ROOT / name, copy / name, ignore=shutil.ignore_patterns("__pycache__"))
    for path in ROOT.iterdir():
        if path.is_file() and path.name != ".git":
            shutil.copy(path, copy)
    return copy


@pytest.fixture(scope="session")
def python312():
    give_up = pytest.fail if os.environ.get("CI") else pytest.skip
    return finder.find() or give_up("Python 3.12 was not found. Set PYTHON312 to its path.")


@pytest.fixture
def new_tab(browser):
    """Opens tabs that share no storage."""
    pages = []

    def open_tab():
        pages.append(browser.new_page(viewport={"width": 1366, "height": 768}, locale="en-US"))
        # A new environment compiles its libraries as it first imports them.
        pages[-1].set_default_timeout(120_000)
        return pages[-1]

    yield open_tab
    for page in pages:
        page.close()
