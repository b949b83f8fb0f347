import json
from importlib import import_module

import pytest
from django.apps import apps

from games.core.refusals import Code
from games.engine import entities
from games.features.campaigns.commands import campaigns
from games.features.characters.commands import attendance as presence
from games.features.characters.commands.characters import create_character
from games.features.pictures.picture_access import may_fetch
from games.features.seats import commands as seats
from games.features.sessions import commands as sessions
from games.features.shelf import commands as shelf
from games.features.shelf.commands import ShelfCode
from games.features.shelf.exchange import character_file as files
from games.features.shelf.view import Admission
from games.models import Campaign, Character, Picture, Role
from games.rulesets.beyond.commands import cast, health, hero_points, tropes
from games.rulesets.beyond.rules.codes import BeyondCode
from games.rulesets.beyond.rules.hero_points import AwardReason
from tests.exchange.archives import empty_the_server, exported, imported, rows_of, with_manifest, with_rows
from tests.harness.beyond import make_hero
from tests.harness.character_files import as_file, beyond_document, tourists_document


def shelf_of(sitter):
    return sitter.person.query("{ me { shelf { nodes { id name campaignName } } } }")["me"]["shelf"]["nodes"]


def shelve(sitter, document):
    found = files.read(as_file(document))
    return files.add_to_shelf(sitter.person.user, found, found.encode_portraits()).id


def test_a_player_keeps_a_character_after_being_removed_and_after_the_campaign_is_deleted(any_table):
    ann = any_table.ann
    wren = ann.do(create_character, name="Wren")
    assert shelf_of(ann) == [{"id": wren, "name": "Wren", "campaignName": "Test"}]
    file = files.write(Character.objects.get(pk=wren))

    any_table.gm.do(seats.remove_seat, seat_id=ann.id)
    assert shelf_of(ann) == [{"id": wren, "name": "Wren", "campaignName": None}]
    campaigns.delete_campaign(Campaign.objects.get(pk=any_table.id))
    assert shelf_of(ann) == [{"id": wren, "name": "Wren", "campaignName": None}]
    assert files.write(Character.objects.get(pk=wren)) == file
    assert shelf_of(any_table.gm) == []


def test_a_brought_character_is_a_copy_with_locked_tropes_and_no_hero_points_or_bruises(open_table):
    old, new = open_table("BEYOND"), open_table("BEYOND")
    wren = make_hero(old.ann, "Wren")
    old.ann.do(cast.create_minion, name="Moth", core_trope="Drawn to trouble", master_id=wren)
    old.gm.do(sessions.start_session, confirmed=True)
    old.gm.do(hero_points.award_hero_point, character_id=wren, reason=AwardReason.SPOTTED_A_GAP)
    old.gm.do(health.mark_bruise, character_id=wren)
    code = new.gm.the(entities.Invite, role=Role.PLAYER).code
    joined = old.ann.person.succeed("joinCampaign", "campaign { seat { id } }", invite_code=code, display_name="Ann")
    ann = new.follow(old.ann.person, joined["campaign"]["seat"]["id"])

    waiting = ann.do(shelf.bring_character, character_id=wren)
    assert {"Core: Raised by ferrymen", "Minions: Moth"} <= set(new.gm[waiting].summary_lines)
    assert new.gm[waiting].summary_lines[-1].startswith("Moth: Core: Drawn to trouble")
    assert new.gm.the(entities.Wait).subject_id == waiting
    assert new.ben.sees(Admission) == ann.sees(entities.Character) == []
    assert ann.refused(shelf.admit_character, admission_id=waiting) is Code.GM_ONLY

    copy = new.gm.do(shelf.admit_character, admission_id=waiting)
    assert files.write(Character.objects.get(pk=copy)) == files.write(Character.objects.get(pk=wren))
    assert (ann[f"sheet:{copy}"].hero_points, ann[f"health:{copy}"].bruises) == (0, 0)
    assert ann.the(entities.Character, name="Moth").master_id == copy
    assert ann.refused(tropes.write_trope, character_id=copy, position=0, text="New") is BeyondCode.TROPES_LOCKED
    assert [each["id"] for each in shelf_of(ann)] == [wren, copy]


def test_one_who_is_admitted_in_a_running_session_gets_what_its_start_gave(open_table):
    table = open_table("BEYOND")
    table.gm.do(sessions.start_session)
    waiting = table.ann.do(shelf.bring_character, character_id=shelve(table.ann, beyond_document()))
    copy = table.gm.do(shelf.admit_character, admission_id=waiting)
    assert table.ann[f"sheet:{copy}"].hero_points == 1
    assert table.ben[copy].portrait_url


def test_the_gm_but_no_other_player_can_fetch_the_portrait_of_one_who_waits(open_table):
    table = open_table("BEYOND")
    table.ann.do(shelf.bring_character, character_id=shelve(table.ann, beyond_document()))
    portrait = Picture.objects.get()
    assert [may_fetch(sitter.follower.caller, portrait) for sitter in (table.gm, table.ben)] == [True, False]


@pytest.mark.parametrize("ending", ["declined", "withdrawn", "removed", "recovered", "deleted"])
def test_a_copy_that_is_never_admitted_leaves_nothing_behind(table, ending):
    gm, ann = table.gm, table.ann
    iris = shelve(ann, tourists_document())
    waiting = ann.do(shelf.bring_character, character_id=iris)
    assert [each["id"] for each in shelf_of(ann)] == [iris]
    {
        "declined": lambda: gm.do(shelf.decline_character, admission_id=waiting),
        "withdrawn": lambda: ann.do(shelf.withdraw_character, admission_id=waiting),
        "removed": lambda: gm.do(seats.remove_seat, seat_id=ann.id),
        "recovered": lambda: table.recover(ann),
        "deleted": lambda: campaigns.delete_campaign(Campaign.objects.get(pk=table.id)),
    }[ending]()
    assert Character.objects.get().id == iris


def test_only_my_own_character_of_this_game_can_be_brought_to_a_players_seat(table):
    gm, ann, ben = table.gm, table.ann, table.ben
    iris, wren = shelve(ann, tourists_document()), shelve(ann, beyond_document())
    assert ben.refused(shelf.bring_character, character_id=iris) is ShelfCode.NOT_ON_YOUR_SHELF
    assert ben.person.query_refused(f'{{ me {{ characterSummary(characterId: "{iris}") }} }}') == "NOT_ON_YOUR_SHELF"
    assert ann.refused(shelf.bring_character, character_id=wren) is ShelfCode.MADE_FOR_ANOTHER_GAME
    waiting = ann.do(shelf.bring_character, character_id=iris)
    assert ben.refused(shelf.withdraw_character, admission_id=waiting) is Code.NOT_FOUND
    gm.do(seats.change_seat_role, seat_id=ann.id, role=Role.SPECTATOR)
    assert gm.offers(waiting) == {"admitCharacter": "PLAYERS_ONLY", "declineCharacter": None}
    assert gm.refused(shelf.admit_character, admission_id=waiting) is Code.PLAYERS_ONLY


def test_only_its_owner_removes_a_character_and_only_one_that_is_at_no_table(any_table):
    ann = any_table.ann
    wren, spare = ann.do(create_character, name="Wren"), shelve(ann, beyond_document())
    ann.do(presence.retire_character, character_id=wren)
    assert ann.person.refused("removeFromShelf", character_id=wren) == "STILL_AT_A_TABLE"
    assert any_table.gm.person.refused("removeFromShelf", character_id=spare, request_id="1") == "NOT_ON_YOUR_SHELF"

    ann.do(seats.leave_campaign)
    for character in (wren, spare, spare):
        ann.person.succeed("removeFromShelf", character_id=character, request_id=character)
    assert shelf_of(ann) == []
    campaigns.delete_campaign(Campaign.objects.get(pk=any_table.id))
    assert not Character.objects.exists()


def test_a_minion_that_was_retired_by_itself_stays_retired_wherever_its_master_goes(open_table):
    old, new = open_table("BEYOND"), open_table("BEYOND")
    wren = make_hero(old.ann, "Wren")
    moth, _ = (
        old.ann.do(cast.create_minion, name=name, core_trope="Small", master_id=wren) for name in ("Moth", "Pip")
    )
    expected = {"Wren": "PRESENT", "Moth": "RETIRED", "Pip": "PRESENT"}

    def party_of(sitter):
        return {each.name: each.presence for each in sitter.sees(entities.Character, seat_id=sitter.id)}

    old.ann.do(presence.retire_character, character_id=moth)
    old.ann.do(presence.retire_character, character_id=wren)
    old.ann.do(presence.mark_present, character_id=wren)
    assert party_of(old.ann) == expected

    old.gm.do(seats.remove_seat, seat_id=old.ann.id)
    campaigns.delete_campaign(Campaign.objects.get(pk=old.id))
    code = new.gm.the(entities.Invite, role=Role.PLAYER).code
    joined = old.ann.person.succeed("joinCampaign", "campaign { seat { id } }", invite_code=code, display_name="Anna")
    ann = new.follow(old.ann.person, joined["campaign"]["seat"]["id"])
    from_a_file = shelve(new.ben, json.loads(files.write(Character.objects.get(pk=wren))))
    for sitter, character in ((ann, wren), (new.ben, from_a_file)):
        new.gm.do(shelf.admit_character, admission_id=sitter.do(shelf.bring_character, character_id=character))
        assert party_of(sitter) == expected

    master, moth = (ann.the(entities.Character, name=name, seat_id=ann.id).id for name in ("Wren", "Moth"))
    ann.do(presence.mark_present, character_id=moth)
    ann.do(presence.mark_away, character_id=master)
    assert set(party_of(ann).values()) == {"AWAY"}


def test_an_older_database_and_an_older_archive_learn_which_minions_were_retired_by_themselves(open_table):
    table = open_table("BEYOND")
    wren, crow = make_hero(table.ann, "Wren"), make_hero(table.ben, "Crow")
    moth = table.ann.do(cast.create_minion, name="Moth", core_trope="Small", master_id=wren)
    table.ann.do(cast.create_minion, name="Pip", core_trope="Small", master_id=wren)
    table.ben.do(cast.create_minion, name="Gnat", core_trope="Small", master_id=crow)
    table.ann.do(presence.retire_character, character_id=moth)
    table.ben.do(presence.retire_character, character_id=crow)
    archive = exported(table.id)
    marked = Character.objects.filter(retired_alone=True).values_list("name", flat=True)

    Character.objects.update(retired_alone=False)
    import_module("games.migrations.0003_retired_minions").mark_retired_minions(apps, None)
    assert list(marked.all()) == ["Moth"]

    empty_the_server()
    rows = [{key: row[key] for key in row.keys() - {"retired_alone"}} for row in rows_of(archive, "games.character")]
    imported(with_manifest(with_rows(archive, "games.character", rows), version=1))
    assert list(marked.all()) == ["Moth"]
