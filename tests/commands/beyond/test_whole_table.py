from django.db import connection
from django.test.utils import CaptureQueriesContext

from games.engine import entities
from games.engine.callers import Caller
from games.engine.view.seat_access import SeatAccess
from games.features.campaigns.commands import campaigns
from games.features.characters.commands import attendance, characters
from games.features.joining.commands.ready_made import open_ready_made
from games.features.seats import commands as seats
from games.features.sessions import commands as sessions
from games.models import Campaign, Character, Presence, Role, Seat
from games.rulesets.beyond.commands import answers, attempts, cast, health, journal, throws
from games.rulesets.beyond.entities.sheets import SheetList
from games.rulesets.beyond.game import GAME
from tests.harness.beyond import (
    make_hero,
    present,
)


def test_the_queries_of_a_move_do_not_grow_with_viewers_characters_or_history(table, gm, ann, wren, ogre, chance):
    def a_session_of_play():
        counts = []

        def counted(sitter, command, **given):
            with CaptureQueriesContext(connection) as captured:
                subject = sitter.do(command, **given)
            counts.append((command.signature.name, len(captured)))
            return subject

        chance.will_show(1, 15)
        roll = counted(ann, attempts.present_roll, character_id=wren, attempt="Hit", target_id=ogre)
        counted(gm, answers.agree_to_roll, roll_id=roll, target_number=10)
        counted(ann, throws.throw_die, roll_id=roll)
        counted(ann, throws.overturn_one, roll_id=roll)
        counted(gm, health.clear_bruise, character_id=ogre)
        counted(ann, journal.write_journal_entry, character_id=wren, text="Ow.")
        counted(gm, attempts.call_for_roll, character_ids=[wren], call="Duck")
        counted(gm, sessions.end_session, cancel_open_moves=True)
        counted(gm, sessions.start_session)
        return counts

    at_first = a_session_of_play()
    gm.do(cast.create_beyond_npcs, name="Rat", count=8)
    for number in range(3):
        table.join(f"Watcher {number}", Role.SPECTATOR)
        player = table.join(f"Player {number}")
        present(player, make_hero(player, "Another"), lock_tropes=True)
    assert a_session_of_play() == at_first


def test_the_ready_made_campaign_is_in_mid_scene_and_its_sheets_make_the_round_trip(db):
    seat = open_ready_made(Caller(None), "r" * 20, "BEYOND")
    gm = SeatAccess(seat).entities
    player = SeatAccess(Seat.objects.filter(role=Role.PLAYER).first()).entities
    everyone = [each for each in gm.values() if isinstance(each, entities.Character)]
    heroes = [each for each in everyone if each.character_kind == "PC"]
    assert [(gm[f"sheet:{hero.id}"].trope_stage, len(gm[f"sheet:{hero.id}"].tropes)) for hero in heroes] == [
        ("LOCKED", 6)
    ] * 3
    assert all(
        each.sheet_items for each in gm.values() if isinstance(each, SheetList) and gm[each.character_id] in heroes
    )
    assert any(each.master_id for each in everyone)
    assert [each.name for each in everyone if each.id not in player] == ["The Moon’s Bailiff"]
    assert gm[seat.campaign_id].session.recap
    assert gm[seat.campaign_id].scene_id
    assert seat.id in [each.seat_id for each in gm.values() if isinstance(each, entities.Wait)]

    for character in list(Character.objects.filter(master=None)):
        assert GAME.export_sheet(characters.copy_character(character, seat.user)) == GAME.export_sheet(character)
    campaigns.delete_campaign(Campaign.objects.get())
    assert not Character.objects.exclude(placement=None).exists()


def test_a_minion_whose_master_is_away_goes_too_when_its_player_becomes_the_gm(gm, ann, wren):
    moth = ann.do(cast.create_minion, name="Moth", core_trope="Bold", master_id=wren)
    ann.do(attendance.mark_away, character_id=wren)
    ann.do(attendance.mark_present, character_id=moth)
    gm.do(seats.hand_on_gm_role, seat_id=ann.id)
    assert ann[moth].presence is Presence.AWAY
