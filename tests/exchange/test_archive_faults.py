"""Archives as people pass them around, and as they should not be."""

import json
import random
from functools import cache

import pytest

from games.core.refusals import Code, Refusal
from games.exchange.zips import ZipCode
from games.features.archives.exchange import layout
from games.features.archives.exchange.faults import ArchiveCode
from games.models import Campaign, Character, Seat, User
from tests.exchange.archives import empty_the_server, exported, imported, packed, rows_of, with_manifest, with_rows
from tests.factories import GuestFactory
from tests.harness import Person

pytestmark = pytest.mark.django_db


@cache
def _made_once(ruleset):
    campaign_id = Person().succeed("openReadyMadeCampaign", "campaign { id }", ruleset=ruleset)["campaign"]["id"]
    files = exported(campaign_id)
    empty_the_server()
    return files


def ready_made(ruleset):
    return dict(_made_once(ruleset))


@pytest.fixture
def files(chance):
    return ready_made("BEYOND")


def refusal_of(files, user=None):
    before = Campaign.objects.count(), Character.objects.count(), User.objects.count()
    with pytest.raises(Refusal) as refused:
        imported(files, user)
    assert (Campaign.objects.count(), Character.objects.count(), User.objects.count()) == before
    return refused.value


def test_an_archive_that_was_unpacked_edited_and_packed_again_gives_the_same_campaign(files):
    def resaved(data):
        return b"\xef\xbb\xbf" + data.replace(b"\n", b"\r\n\r\n") if data else data

    again = {f"My Campaign\\{name.upper()}": resaved(data) for name, data in files.items()}
    again |= {"__MACOSX/My Campaign/manifest.json": b"\0", "My Campaign/.DS_Store": b"\0"}
    assert exported(imported(again).gm.campaign_id) == files


def test_what_is_not_a_sound_archive_is_refused_by_name(files, monkeypatch):
    whole = packed(files)
    assert refusal_of(whole[: len(whole) // 2]).code is ZipCode.ZIP_DAMAGED
    assert refusal_of(b"%PDF-1.7").code is ZipCode.NOT_A_ZIP
    assert refusal_of({"notes.txt": b"Hello"}).code is ArchiveCode.NOT_AN_ARCHIVE
    assert "In manifest.json, line 2" in str(refusal_of({**files, "manifest.json": b"{\n,}"}))
    assert refusal_of(with_manifest(files, version=layout.VERSION + 1)).code is ArchiveCode.ARCHIVE_TOO_NEW
    assert refusal_of(with_manifest(files, ruleset="CHESS")).code is ArchiveCode.ARCHIVE_UNKNOWN_GAME
    for path in ("../outside", "/etc/outside", "a\\..\\..\\outside", "C:\\outside"):
        assert refusal_of({**files, path: b""}).code is ZipCode.ZIP_PATH_LEAVES
    monkeypatch.setattr(layout, "MOST_BYTES", 1 << 20)
    assert refusal_of({**files, "zeros": bytes(1 << 20)}).code is ZipCode.ZIP_TOO_LARGE


def test_only_those_who_may_create_campaigns_may_import_one(files):
    assert refusal_of(files, GuestFactory()).code is Code.MAY_NOT_CREATE


@pytest.mark.parametrize(
    ("change", "named"),
    [
        ({"role": "KING"}, "line 2, role: it must be one of GM, PLAYER, SPECTATOR"),
        ({"name": "x" * 81}, "line 2, name: This may be at most 80"),
        ({"name": None}, "line 2, name: it must be given"),
        ({"created_at": "yesterday"}, "line 2, created_at"),
        ({"role": "GM"}, "line 2: it breaks a rule of the table"),
    ],
)
def test_a_faulty_row_is_named_and_nothing_is_saved(files, change, named):
    seats = rows_of(files, "games.seat")
    seats[1] |= change
    assert f"tables/games.seat.jsonl, {named}" in str(refusal_of(with_rows(files, "games.seat", seats)))


def test_a_table_that_lost_its_last_rows_is_refused(files):
    shortened = with_rows(files, "games.logentry", rows_of(files, "games.logentry")[:-1])
    assert "games.logentry.jsonl: it ends after" in str(refusal_of(shortened))


def test_an_archive_cannot_seat_anyone_at_another_campaign(files, open_table):
    theirs, seats = open_table("BEYOND"), rows_of(files, "games.seat")
    seats[1]["campaign_id"] = theirs.id
    assert "is not in the archive" in str(refusal_of(with_rows(files, "games.seat", seats)))


def test_an_entry_for_a_seat_that_is_not_in_the_archive_does_not_spoil_the_next_export(files):
    log = rows_of(files, "games.logentry")
    log[0]["reader_ids"] = "a" * 16
    assert exported(imported(with_rows(files, "games.logentry", log)).gm.campaign_id) == files


def test_an_archive_cannot_name_an_existing_user(files):
    seats, victim = rows_of(files, "games.seat"), GuestFactory()
    seats[1]["user_id"] = victim.id
    imported(with_rows(files, "games.seat", seats))
    assert not Seat.objects.filter(user=victim).exists()


@pytest.mark.parametrize("ruleset", ["TOURISTS", "BEYOND"])
def test_a_mangled_archive_is_imported_or_refused_and_never_crashes(chance, ruleset):
    files, rng = ready_made(ruleset), random.Random(1)
    tables = [name for name, count in json.loads(files["manifest.json"])["rows"].items() if count]
    oddities = [None, "", "x", -1, 0, 7, 10**30, 1.5, float("nan"), True, [], {}, [{}], {"a": [1]}, "\0", "a" * 16]
    outcomes = set()
    for round_ in range(80):
        if round_ % 4:
            rows = rows_of(files, table := rng.choice(tables))
            row = rng.choice(rows)
            row[rng.choice(sorted(row))] = rng.choice([*oddities, *row.values()])
            mangled = packed(with_rows(files, table, rows))
        else:
            mangled = bytearray(packed(files))
            for _ in range(rng.randint(1, 5)):
                mangled[rng.randrange(len(mangled))] = rng.randrange(256)
        try:
            imported(bytes(mangled))
            outcomes.add("imported")
        except Refusal as refusal:
            outcomes.add(refusal.code)
    assert {"imported", ArchiveCode.ARCHIVE_FAULT} <= outcomes
