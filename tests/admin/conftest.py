import pytest

from games.models import User
from tests.admin.desks import Desk
from tests.harness.tourists import Party


@pytest.fixture
def gm_desk():
    """For a table's GM, who is here no owner of the server."""

    def sit(table):
        User.objects.filter(pk=table.gm.person.user.id).update(is_superuser=False, may_create_campaigns=True)
        return Desk(table.gm.person, table)

    return sit


@pytest.fixture
def table(open_table):
    return open_table("TOURISTS")


@pytest.fixture
def beyond(open_table):
    return open_table("BEYOND")


@pytest.fixture
def desk(table, gm_desk):
    return gm_desk(table)


@pytest.fixture
def party(table, chance):
    return Party(table, chance)
