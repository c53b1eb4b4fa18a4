"""One server for most tests, and a fresh browser profile for each visitor."""

from contextlib import ExitStack, contextmanager

import pytest

from tests.driver import serve

pytest.register_assert_rewrite("tests.browser.visitor")


@pytest.fixture(scope="session")
def start_server(browser, tmp_path_factory):
    """Starts a server that has never been visited, and whose errors go to `.log`."""

    @contextmanager
    def start(port=None):
        path = tmp_path_factory.mktemp("server") / "errors.log"
        with path.open("w") as log, path.open() as reader, serve(port=port, log=log) as server:
            server.log = reader
            yield server
            assert "Traceback" not in reader.read()

    return start


@pytest.fixture(scope="session")
def server(start_server):
    with start_server() as running:
        yield running


@pytest.fixture
def visit(browser, request):
    """Opens a page as a new visitor. Any fault that the visitor meets fails the test."""
    from tests.browser.visitor import Visitor

    visitors, servers = [], []

    def open_page(path, work=None, view=None, *, server=None, **options):
        if server is None and not path.startswith("file:"):
            server = request.getfixturevalue("server")
            servers.append(server)
        visitor = Visitor(browser, server and server.url, **options)
        closing.callback(visitor.context.close)
        visitors.append(visitor)
        visitor.open(path, work, view)
        return visitor

    with ExitStack() as closing:
        yield open_page
    errors = "".join(server.log.read() for server in servers)
    faults = [fault for visitor in visitors for fault in visitor.faults]
    if faults or "Traceback" in errors:
        pytest.fail("\n".join([*faults, errors]), pytrace=False)
