"""A campaign goes out as a file, and comes back."""

import io
import json
from dataclasses import replace
from importlib import import_module
from pathlib import Path

import pytest
from django.apps import apps

from games.core.game_packages import PACKAGES
from games.engine.callers import Caller
from games.engine.entities import Invite
from games.engine.view.seat_access import SeatAccess
from games.engine.write.transaction import Actor
from games.features.archives.exchange import layout
from games.features.archives.exchange.reader import Archive
from games.features.characters.commands import characters
from games.features.chat.commands import chat
from games.features.joining.commands.links import create_seat_link
from games.features.pictures import commands as pictures
from games.features.scenes import commands as scenes
from games.features.sessions import commands as sessions
from games.models import ApiToken, Campaign, LogEntry, Role, Seat
from games.rulesets.beyond.commands import hero_points
from games.rulesets.tourists.models import CardPlace, DeckCard
from tests.exchange.archives import empty_the_server, exported, imported, packed, rows_of, with_manifest, with_rows
from tests.factories import GuestFactory, OwnerFactory
from tests.harness import Person
from tests.harness.notes import written
from tests.harness.pictures import uploaded
from tests.scenarios import SCENARIOS

pytestmark = pytest.mark.django_db


def views(campaign_id):
    """What each seat sees, except for what archives leave out: invites, and what a token or the fog can undo."""

    def archived(entity):
        undos = ("undoTokenMove", "undoFogChange")
        return replace(entity, moves=[offer for offer in entity.moves if offer.name not in undos])

    return {
        seat.id: {
            key: archived(entity) for key, entity in SeatAccess(seat).entities.items() if not isinstance(entity, Invite)
        }
        for seat in Seat.objects.filter(campaign_id=campaign_id, left_at=None, embedded=False)
    }


def round_trip(campaign_id):
    first, seen = exported(campaign_id), views(campaign_id)
    empty_the_server()
    assert imported(first).gm.campaign_id == campaign_id
    assert exported(campaign_id) == first
    return seen, views(campaign_id)


def ready_made_tourists():
    opened = Person().succeed("openReadyMadeCampaign", "campaign { id seat { id } }", ruleset="TOURISTS")["campaign"]
    return Seat.objects.get(pk=opened["seat"]["id"])


def sleeves(campaign_id):
    return sorted(DeckCard.objects.filter(campaign_id=campaign_id, place=CardPlace.SLEEVE).values_list("sleeve", "key"))


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("game", ["tourists", "beyond"])
@pytest.mark.slow
def test_a_randomly_played_campaign_exports_the_same_after_an_import_and_looks_the_same_to_every_seat(game, seed):
    play = import_module(f"tests.random_play.{game}").Play(seed)
    play.wind_up = lambda: None
    play.run(150)
    before, after = round_trip(play.table.id)
    assert after == before


@pytest.mark.parametrize("name", SCENARIOS)
def test_all_that_a_tour_leaves_behind_survives_the_trip(open_table, chance, name):
    table = open_table(SCENARIOS[name].RULESET)
    table.compare_with_fresh_reads = False
    SCENARIOS[name].play(table, chance)
    round_trip(table.id)


def test_pictures_travel_unchanged(any_table):
    hero = any_table.ann.do(characters.create_character, name="Wren")
    any_table.ann.do(pictures.set_portrait, character_id=hero, picture_id=(picture := uploaded(any_table.ann)))
    assert f"pictures/{picture}.webp" in exported(any_table.id)
    before, after = round_trip(any_table.id)
    assert after == before


def test_an_import_beside_the_original_gets_new_ids_and_touches_nothing(any_table):
    any_table.ann.do(characters.create_character, name="Wren")
    any_table.ann.do(chat.whisper, seat_ids=[any_table.ben.id], text="Run.")
    original = exported(any_table.id)
    copy = imported(original).gm.campaign_id
    assert copy != any_table.id
    assert exported(any_table.id) == original
    assert SeatAccess(Seat.objects.get(campaign=copy, name="Ben")).log.filter(kind="Whispered").count() == 1
    assert any_table.ann.id.encode() not in b"".join(exported(copy).values())


def test_an_archive_holds_no_user_and_no_credential(any_table):
    any_table.ann.program("PLAY")
    everything = b"".join(exported(any_table.id).values()).decode()
    users = Seat.objects.values_list("user_id", "user__password", "user__session_salt")
    for secret in (any_table.gm.campaign("inviteCode")["inviteCode"], *(part for user in users for part in user)):
        assert secret not in everything
    assert ApiToken.objects.get().digest not in everything


def test_after_a_whole_import_a_link_gives_a_player_their_own_sleeve_and_whispers(open_table):
    table = open_table("TOURISTS")
    table.ann.do(chat.whisper, seat_ids=[table.ben.id], text="Run.")
    archive = exported(table.id)
    empty_the_server()
    links = {seat.name: secret for seat, secret in imported(archive).links}
    assert list(links) == ["Gail", "Ann", "Ben", "Sam"]
    opened = Person().succeed("redeemLink", "campaign { log { nodes { text } } }", secret=links["Ben"])
    assert {"text": "Ann whispers to Ben: Run."} in opened["campaign"]["log"]["nodes"]

    campaign_id = ready_made_tourists().campaign_id
    archive, held = exported(campaign_id), sleeves(campaign_id)
    empty_the_server()
    ((_, secret),) = imported(archive).links
    assert (
        len(Person().succeed("redeemLink", "campaign { ownSeats { id } }", secret=secret)["campaign"]["ownSeats"]) == 4
    )
    assert sleeves(campaign_id) == held != []


def test_the_gms_download_is_the_same_whatever_the_players_whisper(open_table):
    table = open_table("BEYOND")
    gm = Seat.objects.get(pk=table.gm.id)
    table.ann.do(chat.whisper, seat_ids=[table.ben.id], text="Run.")
    table.gm.do(scenes.prepare_scene, name="The ambush")
    before = exported(table.id, gm)
    table.ben.do(chat.whisper, seat_ids=[table.ann.id], text="Where?")
    assert exported(table.id, gm) == before
    assert b"Run." not in b"".join(before.values())
    assert [row["version"] for row in rows_of(before, "games.logentry")] == [1, 2, 3, 4, 5]
    assert rows_of(before, "games.scene")[0]["name"] == "The ambush"


def test_the_gms_download_is_the_same_whatever_the_sleeves_hold_and_deals_them_afresh_by_count():
    gm = ready_made_tourists()
    before, held = exported(gm.campaign_id, gm), sleeves(gm.campaign_id)
    owner, key = held[0]
    other = DeckCard.objects.filter(place=CardPlace.DECK).first()
    DeckCard.objects.filter(key=key).update(place=CardPlace.DECK, sleeve=None)
    DeckCard.objects.filter(pk=other.pk).update(place=CardPlace.SLEEVE, sleeve=owner)
    assert exported(gm.campaign_id, gm) == before

    empty_the_server()
    result = imported(before, user := OwnerFactory())
    assert result.dealt_afresh
    assert [holder for holder, _ in sleeves(gm.campaign_id)] == [holder for holder, _ in held]
    assert SeatAccess(result.gm).log.filter(kind="SleevesDealtAfresh").exists()
    assert Seat.objects.get(role=Role.GM).user == user
    assert Campaign.objects.get().expires_at is None


def test_every_shared_table_is_either_archived_or_known_to_stay_behind():
    archived = {table.model for table in (*layout.state_tables("BEYOND"), layout.LOG)}
    behind = {model.__name__ for model in apps.get_app_config("games").get_models() if model not in archived}
    credentials = {"SignInLink", "Invite", "ApiToken", "ConnectCode", "Webhook", "PushSubscription"}
    assert behind == {
        "User",
        "ServerPolicy",
        "Receipt",
        "BareReceipt",
        "WebhookMessage",
        "PushMessage",
        "OpenTab",
        "TelevisionCamera",
        "DiscordPing",
        "Admission",
        "SeatRequest",
        "EarlierText",
        "Picture",
        "Bookmark",
        "FogChange",
        "KeptNote",
        "KeptNotePicture",
        *credentials,
    }


def test_the_format_has_not_changed():
    """A change here needs a new `layout.VERSION`, and a reader for the old one."""
    tables = [table for ruleset in PACKAGES for table in (*layout.state_tables(ruleset), layout.LOG)]
    columns = {table.name: " ".join(sorted(column.attname for column in table.columns)) for table in tables}
    assert columns == json.loads((Path(__file__).parent / f"archive-{layout.VERSION}.json").read_text())


def test_what_the_format_gained_since_version_1_can_be_missing_from_an_archive():
    first = json.loads((Path(__file__).parent / "archive-1.json").read_text())
    for table in (table for ruleset in PACKAGES for table in (*layout.state_tables(ruleset), layout.LOG)):
        assert (table.first_version == 1) == (table.name in first), table.name
        gained = [c for c in table.columns if table.name in first and c.attname not in first[table.name].split()]
        assert [c.name for c in gained if not (c.has_default() or c.null or c.blank)] == []


def test_an_archive_of_version_1_opens():
    files = exported(ready_made_tourists().campaign_id)
    empty_the_server()
    first = json.loads((Path(__file__).parent / "archive-1.json").read_text())
    counts = {name: count for name, count in json.loads(files["manifest.json"])["rows"].items() if name in first}
    old = {"manifest.json": files["manifest.json"]}
    for name in counts:
        old = with_rows(old, name, [{key: row[key] for key in first[name].split()} for row in rows_of(files, name)])
    campaign_id = imported(with_manifest(old, version=1, rows=counts)).gm.campaign_id
    assert rows_of(exported(campaign_id), "games.logentry") == rows_of(files, "games.logentry")


def test_after_the_gms_download_a_player_reads_all_that_it_holds_for_their_seat(open_table):
    table = open_table("BEYOND")
    table.gm.do(chat.whisper, seat_ids=[table.ann.id], text="The guard is lying.")
    table.ben.do(chat.whisper, seat_ids=[table.gm.id], text="I steal the key.")
    hero = table.ann.do(characters.create_character, name="Wren")
    table.gm.do(sessions.start_session)
    table.gm.do(hero_points.award_hero_point, character_id=hero, reason=next(iter(hero_points.AwardReason)))
    written(table.gm, "A letter", seat_ids=[table.ann.id])
    before = {sitter.id: readable(Seat.objects.get(pk=sitter.id)) for sitter in (table.ann, table.ben)}
    archive = exported(table.id, Seat.objects.get(pk=table.gm.id))
    empty_the_server()

    result = imported(archive, user := OwnerFactory())
    first_link = next(secret for seat, secret in result.links if seat.id == table.ann.id)
    gm = Actor(Caller(user.id), table.id)
    for seat_id, secret in ((table.ann.id, first_link), (table.ben.id, create_seat_link(gm, table.ben.id)[0])):
        assert not withholds(secret)
        Person().succeed("redeemLink", secret=secret)
        assert readable(Seat.objects.get(pk=seat_id)) >= before[seat_id]

    # Once someone has played the seat here, a new link keeps their secrets as usual.
    secret = create_seat_link(gm, table.ann.id)[0]
    assert withholds(secret)
    Person().succeed("redeemLink", secret=secret)
    assert not SeatAccess(Seat.objects.get(pk=table.ann.id)).log.filter(kind="Whispered").exists()


def readable(seat):
    return {row.id for rows in (SeatAccess(seat).log, SeatAccess(seat).notes) for row in rows}


def withholds(secret):
    return Person().query(f'{{ linkPreview(secret: "{secret}") {{ withholdsSecrets }} }}')["linkPreview"][
        "withholdsSecrets"
    ]


def test_sleeves_are_dealt_at_the_import_and_not_again_when_a_seat_is_taken():
    gm = ready_made_tourists()
    Seat.objects.exclude(pk=gm.pk).update(user=GuestFactory())
    archive = exported(gm.campaign_id, gm)
    empty_the_server()
    ((_, secret),) = imported(archive, OwnerFactory()).links
    held, deals = sleeves(gm.campaign_id), LogEntry.objects.filter(kind="SleeveDealt").count()
    Person().succeed("redeemLink", secret=secret)
    assert (sleeves(gm.campaign_id), LogEntry.objects.filter(kind="SleeveDealt").count()) == (held, deals)


def test_a_later_link_gives_no_gm_the_secrets_of_a_whole_archive_from_the_shell(open_table):
    table = open_table("BEYOND")
    table.ann.do(chat.whisper, seat_ids=[table.ben.id], text="Run.")
    archive = exported(table.id)
    empty_the_server()
    gm = imported(archive).gm
    assert withholds(create_seat_link(Actor(Caller(gm.user_id), table.id), table.ann.id)[0])


def test_the_preview_counts_each_kind_of_thing_once_in_a_players_words():
    made = Person().succeed("openReadyMadeCampaign", "campaign { id }", ruleset="BEYOND")["campaign"]["id"]
    labels = [
        line.partition(":")[0] for line in Archive(io.BytesIO(packed(exported(made)))).preview() if line[-1] != "."
    ]
    assert labels[1:] == ["Seats", "Characters", "Sessions", "Scenes", "Maps", "Log entries"]
