import pytest

from logreg_ui.session import memory


@pytest.fixture(autouse=True, scope="session")
def not_a_server():
    """This process holds every test's data, and AppTest's runtime has no sessions to drop."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(memory, "SERVER_BYTES", 10**12)
        patch.setattr(memory, "_drop_departed", lambda: None)
        yield
