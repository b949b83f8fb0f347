from games.engine import state
from games.features.campaigns.commands import campaigns
from games.features.characters.commands import characters
from games.features.chat.commands import chat
from games.features.news import unread as news
from games.features.scenes import commands as scenes
from games.features.seats import commands as seats
from games.features.sessions import commands as sessions
from games.rulesets.beyond.commands import attempts
from tests.harness.beyond import make_hero


def unread(sitter):
    found = sitter.campaign("unread { count firstEntryId cursor }")["unread"]
    if found is None:
        return None
    (first,) = sitter.campaign(f'log(first: 1, after: "{found["cursor"]}") {{ nodes {{ id text }} }}')["log"]["nodes"]
    assert first["id"] == found["firstEntryId"]
    return found["count"], first["text"]


def mark(sitter, entry):
    return sitter.person.send("markRead", campaign_id=sitter.table.id, entry_id=entry.id)["errors"]


def waits(sitter):
    found = sitter.person.query("{ me { seatNews { seatId waitCount } } }")["me"]["seatNews"]
    return {seat["seatId"]: seat["waitCount"] for seat in found}


def test_unread_counts_what_others_did_since_the_mark_as_far_as_the_seat_may_read_it(any_table, monkeypatch):
    gm, ann, ben = any_table.gm, any_table.ann, any_table.ben
    assert unread(ann) == (2, "Ben sat down to play.")
    version = state.version_of(any_table.id)
    assert mark(ann, ann.log[-1]) == mark(ann, ann.log[0]) == []
    assert state.version_of(any_table.id) == version
    ann.do(chat.say, text="Mine")
    ben.do(chat.whisper, seat_ids=[gm.id], text="Psst")
    gm.do(scenes.prepare_scene, name="Ambush")
    assert unread(ann) is None
    assert mark(ann, gm.log[-1])[0]["code"] == "NOT_FOUND"
    ben.do(chat.say, text="One")
    ben.do(chat.say, text="Two")
    assert unread(ann) == (2, "Ben: One")
    assert ann.person.query("{ me { seatNews { unreadCount } } }")["me"]["seatNews"] == [{"unreadCount": 2}]
    monkeypatch.setattr(news, "MOST_COUNTED", 1)
    assert unread(ann) == (1, "Ben: One")


def test_each_of_my_seats_has_its_own_count_of_waits(open_table):
    table = open_table("TOURISTS")
    second = table.follow(table.gm.person, table.gm.do(seats.add_own_seat, name="Gail, playing"))
    assert waits(table.gm) == {table.gm.id: 0, second.id: 0}
    second.do(characters.create_character, name="Wren")
    second.do(characters.create_character, name="Rook")
    assert waits(table.gm) == {table.gm.id: 0, second.id: 2}
    assert waits(table.spectator) == {table.spectator.id: 0}
    table.gm.do(campaigns.archive_campaign)
    assert waits(table.gm) == {table.gm.id: 0, second.id: 0}


def test_a_called_roll_waits_for_its_player_and_a_quiet_table_is_not_read_again(open_table, monkeypatch):
    table = open_table("BEYOND")
    hero = make_hero(table.ann, "Wren")
    table.gm.do(sessions.start_session, confirmed=True)
    table.gm.do(attempts.call_for_roll, character_ids=[hero], call="Jump")
    assert (waits(table.ann), waits(table.ben)) == ({table.ann.id: 1}, {table.ben.id: 0})
    monkeypatch.setattr(state, "read", None)
    assert waits(table.ann) == {table.ann.id: 1}
