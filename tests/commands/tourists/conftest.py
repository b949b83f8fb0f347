import pytest

from tests.harness.tourists import Party


@pytest.fixture
def resting(table, chance):
    """Between sessions."""
    # The scenario and random play compare frames with fresh reads.
    table.compare_with_fresh_reads = False
    return Party(table, chance)


@pytest.fixture
def party(resting):
    """In a session, holding ANN_HOLDS and BEN_HOLDS."""
    return resting.start_session()
