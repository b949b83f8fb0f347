"""A player's own notes stay theirs, and nobody else's, whatever becomes of the seat or the campaign."""

from datetime import timedelta

import pytest
from django.utils import timezone

from games.engine.callers import Caller
from games.engine.write.transaction import Actor
from games.features.accounts.commands import would_be_lost
from games.features.campaigns.commands.campaigns import delete_campaign
from games.features.joining.commands.links import create_seat_link
from games.features.notes.commands import create_note
from games.features.pictures.commands import tidy_pictures
from games.models import Campaign, KeptNote, Note, Picture
from tests.exchange.archives import unpacked
from tests.harness import Person
from tests.harness.notes import written
from tests.harness.pictures import browser_of, downloaded, uploaded

pytestmark = pytest.mark.django_db(transaction=True)


@pytest.fixture
def table(open_table):
    table = open_table("BEYOND")
    table.ann.do(create_note, title="Suspects", text="The *ferryman*.")
    table.gm.do(create_note, title="Plot", text="It was the clerk.")
    return table


def listed(person):
    return person.query("{ me { ownNotes { campaignName noteCount keptCount } } }")["me"]["ownNotes"]


def download(sitter):
    return browser_of(sitter).get(f"/files/notes?campaignId={sitter.table.id}")


def give_seat(table, person):
    person.succeed(
        "redeemLink", secret=create_seat_link(Actor(Caller(table.gm.person.user.id), table.id), table.ann.id)[0]
    )


LOSSES = {
    "removal": lambda table: table.gm.person.succeed("removeSeat", campaign_id=table.id, seat_id=table.ann.id),
    "leaving": lambda table: table.ann.person.succeed("leaveCampaign", campaign_id=table.id),
    "a lost-seat link": lambda table: give_seat(table, table.ben.person),
    "deletion": lambda table: delete_campaign(Campaign.objects.get()),
}


@pytest.mark.parametrize("loss", LOSSES)
def test_they_can_be_downloaded_until_their_author_discards_them(table, loss):
    assert listed(table.ann.person) == [{"campaignName": "Test", "noteCount": 1, "keptCount": 0}]
    LOSSES[loss](table)
    assert listed(table.ann.person) == [{"campaignName": "Test", "noteCount": 1, "keptCount": 1}]
    assert would_be_lost(table.ann.person.user)
    for other in (table.gm, table.ben):
        other.person.succeed("discardKeptNotes", campaign_id=table.id)
        assert (listed(other.person), download(other).status_code) == ([], 404)
    assert downloaded(download(table.ann)) == b"# Suspects\n\nThe *ferryman*.\n"
    table.ann.person.succeed("discardKeptNotes", campaign_id=table.id)
    assert listed(table.ann.person) == []


def test_discarding_spares_the_notes_of_a_held_seat_and_what_the_table_was_shown(table):
    written(table.ann, "Debts", everyone=True)
    table.ann.person.succeed("discardKeptNotes", campaign_id=table.id)
    assert Note.objects.count() == 3
    LOSSES["leaving"](table)
    table.ann.person.succeed("discardKeptNotes", campaign_id=table.id)
    assert {note.title for note in Note.objects.all()} == {"Plot", "Debts"}


def test_a_late_repeat_of_discarding_spares_what_was_kept_since(table):
    table.ann.person.succeed("discardKeptNotes", campaign_id=table.id, request_id="1")
    LOSSES["leaving"](table)
    table.ann.person.succeed("discardKeptNotes", campaign_id=table.id, request_id="1")
    assert listed(table.ann.person) == [{"campaignName": "Test", "noteCount": 1, "keptCount": 1}]


def test_they_open_again_at_the_table_if_their_author_gets_the_seat_back(table):
    give_seat(table, stranger := Person())
    stranger.succeed("createNote", campaign_id=table.id, title="Mine")
    give_seat(table, table.ann.person)
    assert table.ann.campaign("notes { nodes { title } }")["notes"]["nodes"] == [{"title": "Suspects"}]
    assert [note.title for note in KeptNote.objects.all()] == ["Mine"]


def test_their_pictures_are_kept_and_come_with_them(table):
    table.ann.do(create_note, title="Sketch", text=f"![door](pictures/{(picture := uploaded(table.ann))}/full)")
    LOSSES["deletion"](table)
    Picture.objects.update(created_at=timezone.now() - timedelta(days=9))
    tidy_pictures()
    files = unpacked(downloaded(download(table.ann)))
    assert f"![door](pictures/{picture}.webp)" in files["notes.md"].decode()
    assert f"pictures/{picture}.webp" in files
