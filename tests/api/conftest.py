import pytest

from tests.live import Server


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """One real server for all tests. Each makes its own campaign."""
    with Server(tmp_path_factory.mktemp("server")) as running:
        yield running
        assert "Traceback" not in running.output, running.output
