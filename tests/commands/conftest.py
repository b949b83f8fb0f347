import pytest


@pytest.fixture
def table(open_table):
    """For the rules that hold in both games. A game's own folder overrides it."""
    return open_table("TOURISTS")
