"""The timeline and the plots."""

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from games.engine.write.transaction import Actor, writing
from games.features.scenes import commands as scenes
from games.features.sessions import commands as sessions
from games.rulesets.beyond.commands import attempts, cast, throws
from games.rulesets.beyond.commands.undoing import void_die
from games.rulesets.tourists.commands import oracle
from tests.harness.beyond import make_hero, thrown
from tests.harness.tourists import Party


def plots(sitter, arguments=""):
    found = sitter.campaign(f"plots{arguments} {{ seat {{ name }} total summary bars {{ key count expected }} }}")
    return {plot["seat"] and plot["seat"]["name"]: plot for plot in found["plots"]}


def counts(plot):
    return {bar["key"]: bar["count"] for bar in plot["bars"] if bar["count"]}


def as_gm(table):
    return writing(table.id, Actor(table.gm.follower.caller, table.id).seat)


def test_the_timeline_has_each_played_scene_in_its_sessions_on_any_page(open_table):
    table = open_table("TOURISTS")
    with as_gm(table) as move:
        scenes.prepare_scene(move, name="Never played")
        for step in (
            "Prologue",
            "start",
            "Quay",
            "end",
            "start",
            "Ferry",
            "end",
            "Dream",
            "Dawn",
            "start",
            "end",
            "Coda",
        ):
            if step == "start":
                sessions.start_session(move)
                sessions.set_session_recap(move, session_id=move.campaign.session_id, recap="Before")
            elif step == "end":
                sessions.end_session(move)
            else:
                scenes.begin_scene(move, scene_id=scenes.prepare_scene(move, name=step))

    def chapters(window):
        selection = "nodes { session { id recap } scenes { name } interlude { name } }"
        return table.spectator.campaign(f"timeline({window}) {{ {selection} }}")["timeline"]["nodes"]

    whole = chapters("last: 10")
    assert [
        [" ".join(scene["name"] for scene in each[part]) for part in ("scenes", "interlude")] for each in whole
    ] == [
        ["Prologue Quay", ""],
        ["Quay Ferry", "Dream"],
        ["Dawn", "Coda"],
    ]
    assert whole[1]["session"]["recap"] == "Before"
    assert chapters(f'last: 1, before: "{whole[2]["session"]["id"]}"') == [whole[1]]


def test_every_die_counts_for_its_thrower_and_a_private_one_for_the_gm_alone(open_table, chance):
    table = open_table("BEYOND")
    gm, ann, wren = table.gm, table.ann, make_hero(table.ann, "Wren")
    gm.do(sessions.start_session, confirmed=True)
    first = gm[table.id].session.id
    assert plots(ann) == {}
    chance.will_show(4, 4, 7, 7, 2, 2, 3, 3, 5, 5, 6, 6)
    roll = ann.do(throws.reroll_die, roll_id=thrown(ann, wren))
    gm.do(void_die, roll_id=roll)
    seen = plots(ann)
    assert (counts(seen["Ann"]), seen["Ann"]["summary"]) == ({"4": 2}, "Too few to tell luck from chance.")
    assert {bar["expected"] for bar in seen["Ann"]["bars"]} == {0.1}
    with CaptureQueriesContext(connection) as few:
        plots(gm)
    queries = len(few)

    with as_gm(table) as move:
        sessions.end_session(move, cancel_open_moves=True)
        sessions.start_session(move)
        eel = cast.create_beyond_npcs(move, name="Eel")
        for _ in range(10):
            attempts.roll_as_gm(move, character_id=eel, attempt="Bite", target_number=10, private=True)
    assert plots(ann) == plots(table.spectator) == plots(gm, f'(sessionId: "{first}")') == seen
    with CaptureQueriesContext(connection) as many:
        whole = plots(gm)
    assert len(many) == queries
    assert (whole[None]["total"], whole["Gail"]["total"]) == (12, 10)
    assert whole["Gail"]["summary"] == (
        "The average is 4.6, against 10.5 by chance. A fair die strays this far less than one time in a thousand."
    )


def test_cards_that_chance_turned_up_count_by_suit_and_sleeves_do_not(open_table, chance):
    party = Party(open_table("TOURISTS"), chance).start_session()
    challenge = party.deal("~rock-ruler triumph-2")
    party.draw(challenge, "paper-ruler ~paper-lover")
    party.trick(challenge, party.wren, "triumph-20", "rock-ruler")
    for private in (False, True):
        party.will_turn_up("~excuse ~rock-home ~rock-lover ~blades-ruler ~serpent-ruler")
        party.gm.do(oracle.ask_oracle, count=5, private=private)
    seen = plots(party.ben)
    assert counts(seen["Ann"]) == {"PAPER": 2}
    assert counts(seen["Gail"]) == {"ROCK": 3, "BLADES": 1, "SERPENT": 1, "TRIUMPH": 1, "EXCUSE": 1}
    assert [bar["expected"] for bar in seen[None]["bars"]] == pytest.approx([9 * n / 67 for n in (*[9] * 5, 21, 1)])
    assert plots(party.gm)["Gail"]["summary"] == (
        "11 came up reversed. That is bad luck: chance usually gives from 3 to 9."
    )
