from games.features.chat.commands import chat, dice, speech
from games.features.scenes import commands as scenes
from games.features.sessions import commands as sessions
from games.features.undo.commands import undo_slip
from games.rulesets.beyond.commands import hero_points, throws
from tests.harness.beyond import make_hero, thrown
from tests.harness.tourists import Party


def page(sitter, arguments):
    found = sitter.campaign(f"log({arguments}) {{ nodes {{ text }} pageInfo {{ hasPreviousPage }} }}")["log"]
    return [entry["text"] for entry in found["nodes"]], found["pageInfo"]["hasPreviousPage"]


def steps(sitter):
    entries = sitter.campaign("log { nodes { step { key role } } }")["log"]["nodes"]
    return [(entry["step"]["key"], entry["step"]["role"]) for entry in entries if entry["step"]]


def test_the_log_is_paged_by_topic_and_session_from_any_cursor_that_the_seat_may_read(open_table):
    table = open_table("BEYOND")
    gm, ann, ben = table.gm, table.ann, table.ben
    gm.do(speech.narrate, text="Before")
    gm.do(sessions.start_session, confirmed=True)
    gm.do(hero_points.give_recap, text="A slip")
    gm.do(undo_slip, entry_id=gm.log[-1].id)
    gm.do(scenes.prepare_scene, name="The ambush")
    gm.do(speech.narrate, text="Fog")
    gm.do(speech.narrate, text="Psst", seat_ids=[ben.id])
    ann.do(chat.say, text="Tea?")
    ann.do(dice.roll_dice, text="d6", seat_ids=[ann.id])

    story = ["Gail narrates: Before", "Session 1 begins.", "Gail narrates: Fog"]
    assert page(ann, "topic: STORY") == (story, False)
    assert page(ann, f'topic: STORY, last: 2, before: "{ann.log[-1].id}"') == (story[1:], True)
    assert page(ann, "topic: STORY, sessionNumber: 1") == (story[1:], False)
    assert page(ann, "sessionNumber: 2") == ([], False)
    assert page(ann, "topic: TALK") == ([*story, "Ann: Tea?", ann.story[-1]], False)
    assert page(ben, "topic: MECHANICS")[0] == [story[1], "Gail undid this: Gail gives the recap. A slip"]
    assert page(gm, "topic: STORY")[0] == [*story, "To Ben alone: Gail narrates: Psst"]
    query = "query($id: ID!, $at: String) { campaign(id: $id) { log(topic: TALK, before: $at) { nodes { id } } } }"
    assert ben.person.query_refused(query, id=table.id, at=ann.log[-1].id) == "BAD_CURSOR"


def test_each_step_of_a_roll_has_its_key(open_table, chance):
    table = open_table("BEYOND")
    hero = make_hero(table.ann, "Wren")
    table.gm.do(sessions.start_session, confirmed=True)
    chance.will_show(12)
    roll = thrown(table.ann, hero)
    table.ann.do(throws.keep_die, roll_id=roll)
    assert steps(table.ben) == [(roll, role) for role in ("TERMS", "DETAIL", "DETAIL", "OUTCOME")]
    # The session's start, and the roll.
    assert table.spectator.campaign("unread { worthReading }")["unread"] == {"worthReading": 2}


def test_a_challenge_opens_an_item_under_its_pc(open_table, chance):
    party = Party(open_table("TOURISTS"), chance).start_session()
    party.ben.person.succeed("markRead", campaign_id=party.table.id, entry_id=party.ben.log[-1].id)
    party.play_out("blades-lover", "rock-home")
    party.frame()
    roles = ("OPENING", "DETAIL", "DETAIL", "DETAIL", "OUTCOME", "OPENING")
    assert steps(party.ben) == [(party.wren, role) for role in roles]
    assert party.ben.campaign("unread { count worthReading }")["unread"] == {"count": 6, "worthReading": 2}
