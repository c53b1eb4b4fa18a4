"""A rehearsal of Streamlit Community Cloud on this machine. It is not a deployment."""

from html import escape
from urllib.parse import urlsplit

import pytest

from tests.driver import serve, settle
from tests.install.environments import Environment

BASE = "~/+"
SANDBOX = "allow-downloads allow-forms allow-modals allow-popups allow-same-origin allow-scripts"


@pytest.fixture(scope="module")
def cloud(python312, source, tmp_path_factory):
    folder = tmp_path_factory.mktemp("cloud")
    return Environment(folder, "-r", source / "requirements.txt", python=python312)


def open_framed(page, url):
    """Opens a public address as Cloud does: a page of its own, with the app in a frame."""
    parts = urlsplit(url)
    inner = escape(f"/{BASE}{parts.path}?{parts.query}")
    html = f'<iframe src="{inner}" sandbox="{SANDBOX}" width="1340" height="740"></iframe>'
    page.route(lambda asked: asked == url, lambda r: r.fulfill(body=html, content_type="text/html"))
    page.goto(url)
    return page.wait_for_selector("iframe").content_frame()


def test_cloud_would_install_from_requirements_txt(source):
    preferred = ("uv.lock", "Pipfile", "environment.yml")
    assert not [name for name in preferred if (source / name).exists()]


def test_the_rehearsal_has_python_312_and_not_the_project(cloud):
    code = "import importlib.util as u, sys; print(sys.version_info[:2], u.find_spec('logreg_ui'))"
    assert cloud.python(code) == "(3, 12) None"


def test_a_cold_deep_link_draws_navigates_and_shares(cloud, source, new_tab):
    command = [cloud.program("streamlit"), "run", "app.py"]
    with serve(command, cwd=source, base_path=BASE) as server:
        public = server.url.removesuffix(f"/{BASE}")
        page, asked = new_tab(), []
        page.on("request", lambda request: asked.append(request.url))
        app = open_framed(page, f"{public}/boundary")
        app.wait_for_selector(".lx-figure.lx-boundary[data-drawn]")
        for link, scene in (("Home", "editor"), ("Descent", "descent")):
            app.locator(".st-key-navigation").get_by_role("link", name=link).click()
            app.wait_for_selector(f".lx-figure.lx-{scene}[data-drawn]")
            settle(app)

        app.get_by_role("textbox", name="Learning rate").fill("0.0125")
        app.get_by_role("textbox", name="Learning rate").press("Enter")
        settle(app)
        app.get_by_role("button", name="Share").click()
        app.wait_for_function("document.querySelector('.lx-copy input')?.value")
        link = app.locator(".lx-copy input").input_value()
        assert link.startswith(f"{public}/descent?w=")

        # On Cloud, whatever is asked for outside the base path does not reach the app.
        strays = {url for url in asked if url.startswith("http") and not url.startswith(server.url)}
        assert strays == {f"{public}/boundary"}

        theirs = open_framed(new_tab(), link)
        theirs.wait_for_selector(".lx-figure.lx-descent[data-drawn]")
        assert theirs.get_by_role("textbox", name="Learning rate").input_value() == "0.0125"
