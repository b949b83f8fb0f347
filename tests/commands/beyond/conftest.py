import pytest

from games.features.sessions.commands import start_session
from games.rulesets.beyond.commands.cast import create_beyond_npcs
from tests.harness.beyond import make_hero


@pytest.fixture
def table(open_table):
    table = open_table("BEYOND")
    # The scenario and random play make this comparison for every command.
    table.compare_with_fresh_reads = False
    return table


@pytest.fixture
def gm(table):
    return table.gm


@pytest.fixture
def ann(table):
    return table.ann


@pytest.fixture
def ben(table):
    return table.ben


@pytest.fixture
def wren(gm, ann):
    """Ann's character in a running session: locked, and with the one Hero Point that its start gave."""
    character = make_hero(ann, "Wren")
    gm.do(start_session, confirmed=True)
    return character


@pytest.fixture
def ogre(gm):
    return gm.do(create_beyond_npcs, name="Ogre")
