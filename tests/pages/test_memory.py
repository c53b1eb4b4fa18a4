"""The server's bound on memory refuses a large table plainly, and costs nobody their work."""

import threading

import pytest

from logreg_core import InputError
from logreg_ui import stored
from logreg_ui.session import memory
from logreg_ui.work.examples import EXAMPLES
from tests.pages.visitor import Visitor
from tests.works import simulated, work_of


@pytest.fixture
def full(monkeypatch):
    monkeypatch.setattr(memory, "SERVER_BYTES", 0)


def test_a_full_server_still_takes_small_tables(full):
    with pytest.raises(InputError, match="server full"), memory.making_room(memory.SMALL_BYTES):
        pytest.fail("it was read")
    with memory.making_room(memory.SMALL_BYTES - 1):
        small = simulated(100).table
    assert small.n_rows == 100


def test_a_refused_file_leaves_the_work(full):
    mine = work_of([(1, 0), (2, 1), (3, 0)])
    visitor = Visitor(mine, "sigmoid").open_everything()
    visitor.opened.clear()
    visitor.app.session_state["share"] = True
    file = ("work.logreg", stored.encode(simulated(40_000)).encode(), "text/plain")
    visitor.set("file_uploader", "share.open", file)
    assert (visitor.warnings, visitor.work) == ([visitor.says("error.server_full")], mine)


def test_large_pages_take_turns_and_small_ones_never_wait():
    large, inside, leave = simulated(20_000).but(degree=6), threading.Event(), threading.Event()

    def page(work):
        memory.room_for_model(work)
        if not inside.is_set():
            inside.set()
            leave.wait()

    first, second, small = (
        threading.Thread(target=page, args=[work], daemon=True)
        for work in (large, large, EXAMPLES["berkeley"])
    )
    first.start()
    inside.wait()
    second.start()
    small.start()
    small.join(10)
    second.join(0.05)
    assert second.is_alive() and not small.is_alive()
    leave.set()
    second.join(10)
    assert not second.is_alive()
