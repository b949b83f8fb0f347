"""Seats, their secrets, and what happens when they change hands."""

from games.core.refusals import Code
from games.engine import entities
from games.engine.registry import game_for
from games.features.campaigns.commands import campaigns
from games.features.characters.commands import attendance as presence
from games.features.characters.commands import characters
from games.features.chat.commands import chat
from games.features.scenes import commands as scenes
from games.features.seats import commands as seats
from games.models import Campaign, Character, Presence, Role
from tests.harness import Person


def written_character(table, sitter):
    hero = sitter.do(characters.create_character, name="Wren")
    field = next(iter(game_for(sitter[table.id].ruleset).sheet_fields))
    sitter.do(characters.write_sheet_text, character_id=hero, field=field, text="Tall", revision=0)
    return hero


def kept_by(sitter):
    return [(c.name, [text.text for text in c.texts.all()]) for c in Character.objects.filter(owner=sitter.person.user)]


def test_a_spectator_chats_but_does_not_play(table):
    table.spectator.do(chat.say, text="Ooh.")
    assert table.spectator.refused(characters.create_character, name="X") is Code.SPECTATORS_WATCH


def test_a_player_cannot_act_from_a_seat_that_is_not_theirs(table):
    assert table.ann.refused(seats.remove_seat, seat_id=table.ben.id) is Code.GM_ONLY
    assert table.ann.refused(seats.remove_seat, seat_id=table.ben.id, as_seat_id=table.gm.id) is Code.NO_SEAT


def test_the_table_sees_when_seats_share_a_user_and_each_seat_has_its_own_view(table):
    own = table.follow(table.gm.person, table.gm.do(seats.add_own_seat, name="Solo"))
    assert table.ann[own.id].shared_with_seat_ids == [table.gm.id]
    table.gm.do(scenes.prepare_scene, name="The ambush")
    assert own.sees(entities.Scene) == []
    assert own.refused(scenes.prepare_scene, name="X") is Code.GM_ONLY


def test_a_whisper_reaches_its_listeners_alone_not_even_the_gm(table):
    frames = len(table.gm.frames), len(table.spectator.frames)
    table.ann.do(chat.whisper, seat_ids=[table.ben.id], text="Run.")
    assert table.ann.story[-1] == table.ben.story[-1] == "Ann whispers to Ben: Run."
    assert (len(table.gm.frames), len(table.spectator.frames)) == frames
    assert "Run." not in str(table.gm.campaign("log { nodes { text } }"))


def test_a_whisper_to_one_spectator_is_not_heard_by_another(table):
    other = table.join("Sue", Role.SPECTATOR)
    table.ann.do(chat.whisper, seat_ids=[table.spectator.id], text="Psst.")
    assert (len(table.spectator.events(chat.Whispered)), other.events(chat.Whispered)) == (1, [])


def test_the_gms_role_takes_its_secrets_along_and_leaves_the_seats_behind(table):
    scene = table.gm.do(scenes.prepare_scene, name="The ambush")
    table.gm.do(chat.whisper, seat_ids=[table.ben.id], text="Between us.")
    hero = table.ann.do(characters.create_character, name="Wren")
    table.gm.do(seats.hand_on_gm_role, seat_id=table.ann.id)
    assert (scene in table.ann.entities, scene in table.gm.entities) == (True, False)
    assert (len(table.ann.events(scenes.ScenePrepared)), len(table.gm.events(scenes.ScenePrepared))) == (1, 0)
    assert (len(table.ann.events(chat.Whispered)), len(table.gm.events(chat.Whispered))) == (0, 1)
    assert table.gm[table.gm.id].role is Role.PLAYER
    assert table.ann[hero].presence is Presence.AWAY
    assert table.ann.refused(presence.mark_present, character_id=hero) is Code.PLAYERS_ONLY


def test_the_gm_must_hand_on_the_role_before_leaving(table):
    assert table.gm.refused(seats.leave_campaign) is Code.GM_MUST_HAND_ON
    assert table.gm.refused(seats.remove_seat, seat_id=table.gm.id) is Code.GM_MUST_HAND_ON
    assert table.gm.refused(seats.change_seat_role, seat_id=table.ann.id, role=Role.GM) is Code.ONE_GM


def test_someone_who_is_removed_is_cut_off_and_keeps_their_characters(any_table):
    hero = written_character(any_table, any_table.ann)
    any_table.gm.do(seats.remove_seat, seat_id=any_table.ann.id)
    assert any_table.ann.cut_off is Code.NO_SEAT
    assert any_table.ann.refused(chat.say, text="Hey!") is Code.NO_SEAT
    assert hero not in any_table.gm.entities
    assert kept_by(any_table.ann) == [("Wren", ["Tall"])]


def test_deleting_a_campaign_leaves_players_their_characters(any_table):
    written_character(any_table, any_table.ann)
    campaigns.delete_campaign(Campaign.objects.get())
    any_table.catch_up()
    assert any_table.gm.cut_off is Code.NO_SEAT
    assert kept_by(any_table.ann) == [("Wren", ["Tall"])]


def test_a_lost_browser_gets_the_seat_and_its_characters_but_none_of_its_whispers(any_table):
    table, old = any_table, any_table.ann
    hero = written_character(table, old)
    old.do(chat.whisper, seat_ids=[table.ben.id], text="Before.")
    new = table.recover(old)
    table.ben.do(chat.whisper, seat_ids=[new.id], text="After.")
    assert old.cut_off is Code.NO_SEAT
    assert new[hero].seat_id == new.id
    assert kept_by(old) == kept_by(new) == [("Wren", ["Tall"])]
    assert [event.text for event in new.events(chat.Whispered)] == ["After."]
    assert "The seat of Ann was taken up from a new browser." in table.spectator.story


def test_the_old_browser_cannot_replay_a_request_to_read_the_seat_that_it_lost(table):
    table.ann.do(chat.say, text="Hi", request_id="1")
    table.recover(table.ann)
    assert table.ann.refused(chat.say, text="Hi", request_id="1") is Code.NO_SEAT


def test_only_the_gm_makes_a_link_to_a_seat_and_it_dies_with_their_role(table):
    given = {"campaign_id": table.id, "seat_id": table.ann.id}
    assert table.ben.person.refused("createSeatLink", **given) == "GM_ONLY"
    secret = table.gm.person.succeed("createSeatLink", "link { secret }", **given)["link"]["secret"]
    table.gm.do(seats.hand_on_gm_role, seat_id=table.ann.id)
    assert Person().refused("redeemLink", secret=secret) == "LINK_INVALID"
