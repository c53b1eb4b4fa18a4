"""What a user gets from `pip install`, away from the checkout."""

import shutil
import sys
import tomllib

import pytest

from tests.driver import serve
from tests.install.environments import Environment, run, uv

# The command up to the moment it would listen, so that a wrong address is never opened.
PRINT_OPTIONS = """
from importlib.metadata import entry_points
from streamlit import get_option
from streamlit.web import bootstrap

bootstrap.run = lambda *_: print(get_option("server.address"), get_option("server.port"))
entry_points(group="console_scripts")["logreg-explorer"].load()()
"""


@pytest.fixture(scope="module")
def installed(source, tmp_path_factory):
    folder = tmp_path_factory.mktemp("wheel")
    # This builds the source archive first, and the wheel from that.
    uv("build", "--python", sys.executable, "--out-dir", folder, source)
    [wheel] = folder.glob("*.whl")
    return Environment(folder / "environment", wheel)


def test_the_command_opens_a_page_with_the_theme(installed, source, new_tab, tmp_path):
    config = tomllib.loads((source / ".streamlit/config.toml").read_text(encoding="utf-8"))
    primary = tuple(bytes.fromhex(config["theme"]["light"]["primaryColor"][1:]))
    with serve([installed.program("logreg-explorer")], cwd=tmp_path) as server:
        page = new_tab()
        page.goto(f"{server.url}/data")
        page.wait_for_selector(".lx-figure[data-drawn]")
        button = page.get_by_role("button", name="Bring a table")
        assert button.evaluate("node => getComputedStyle(node).backgroundColor") == f"rgb{primary}"
        page.get_by_role("link", name="Descent").click()
        page.wait_for_selector(".lx-figure.lx-descent[data-drawn]")
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize(
    ("flags", "options"),
    [
        ([], "127.0.0.1 8501"),
        (["--server.port", "8600"], "127.0.0.1 8600"),
        (["--server.address=localhost"], "localhost 8501"),
    ],
)
def test_the_command_is_private_by_default_and_passes_flags_on(installed, flags, options):
    assert installed.python(PRINT_OPTIONS, *flags) == options


def test_the_wheel_holds_every_file(installed, source):
    [package] = installed.folder.rglob("site-packages/logreg_ui")
    places = {name: package.with_name(name) for name in ("logreg_core", "logreg_ui")}
    for name, place in (places | {"pages": package / "app/pages"}).items():
        wanted = [path.relative_to(source / name) for path in (source / name).rglob("*")]
        missing = [path for path in wanted if not (place / path).exists()]
        assert not [path for path in missing if "__pycache__" not in path.parts]


def test_the_core_works_without_loading_streamlit(installed):
    code = """
import sys
from logreg_core import descend
from logreg_core import fit
from logreg_core import read_dataset

data = read_dataset(b"hours,passed\\n2,0\\n4,1\\n6,0\\n8,1\\n")
descend(data.X, data.y, rate=0.1, epochs=10)
print(fit(data.X, data.y).separation, {"streamlit", "plotly", "logreg_ui"} & set(sys.modules))
"""
    assert installed.python(code) == "none set()"


def test_pip_installs_from_a_git_url(source, new_tab, tmp_path):
    repository = shutil.copytree(source, tmp_path / "repository")
    git = ("git", "-c", "user.name=Test", "-c", "user.email=test@example.invalid")
    for step in (["init"], ["add", "."], ["commit", "--no-gpg-sign", "--message=Everything"]):
        run(*git, *step, cwd=repository)
    # uv supplies the libraries, in a second; pip itself clones, builds and installs the project.
    environment = Environment(tmp_path / "environment", "-r", source / "requirements.txt")
    pip = (sys.executable, "-m", "pip", "--python", environment.program("python"))
    run(*pip, "install", f"git+{repository.as_uri()}")
    with serve([environment.program("logreg-explorer")], cwd=environment.folder) as server:
        page = new_tab()
        page.goto(server.url)
        page.wait_for_selector(".lx-figure[data-drawn]")
