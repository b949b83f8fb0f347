"""No two seats at a table have one name."""

from importlib import import_module
from pathlib import Path

import pytest
from django.apps import apps

from games import migrations
from games.features.chat.commands import chat
from games.features.seats import commands as seats
from games.models import Seat, User
from tests.exchange.archives import exported, imported


@pytest.fixture
def table(open_table):
    return open_table("BEYOND")


def names_at(campaign_id):
    return list(Seat.objects.filter(campaign_id=campaign_id).values_list("name", flat=True))


def test_a_name_that_is_taken_gets_a_number_on_joining_and_on_renaming(table):
    second = table.join("ANN\u200b")
    table.ben.do(seats.rename_seat, name="Ann")
    table.ann.do(seats.rename_seat, name="ann")
    table.gm.do(seats.add_own_seat, name="Gail")
    assert names_at(table.id) == ["Gail", "ann", "Ann (3)", "Sam", "ANN\u200b (2)", "Gail (2)"]
    table.ben.do(chat.say, text="Hello")
    assert second.story[-1] == "Ann (3): Hello"


def test_a_number_fits_in_the_longest_name(table):
    table.join("x" * 80)
    assert table.gm[table.join("x" * 80).id].name == f"{'x' * 76} (2)"


def test_twins_in_an_older_archive_or_database_are_told_apart(table):
    Seat.objects.filter(pk=table.ben.id).update(name="Ann")
    Seat.objects.filter(pk=table.spectator.id).update(name="Ann (2)")
    imported(exported(table.id))
    told_apart = ["Gail", "Ann", "Ann (3)", "Ann (2)"]
    assert names_at(Seat.objects.exclude(campaign_id=table.id).first().campaign_id) == told_apart

    guest = User.objects.create_guest("Guest")
    (path,) = Path(migrations.__file__).parent.glob("*_distinct_names.py")
    for operation in import_module(f"games.migrations.{path.stem}").Migration.operations:
        operation.code(apps, None)
    assert names_at(table.id) == told_apart
    assert User.objects.get(pk=guest.pk).display_name == ""
