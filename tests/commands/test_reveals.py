"""The list of what a move would reveal is exactly what a player's view then gains."""

import pytest

from games.engine import state
from games.engine.entities import Character
from games.features.characters.commands import characters
from games.features.maps.commands import drawings, map_tokens, maps
from games.features.maps.entities import MapToken
from games.features.scenes import commands as scenes
from games.features.sessions import commands as sessions
from games.rulesets.beyond.commands import attempts, tropes
from games.rulesets.beyond.commands.cast import create_beyond_npcs
from games.rulesets.beyond.entities.sheets import BeyondSheet, Health, SheetList
from games.rulesets.tourists.commands import aftermath, aspects, cast, compels, tricks
from games.rulesets.tourists.entities import Aspect
from tests.harness.beyond import make_hero
from tests.harness.tourists import Party, cover


def foretold(table, command, **given):
    """Make the GM's move as the app does, and check the list against Ann's view. Returns each kind and name."""
    gm, ann = table.gm, table.ann
    before, heard, version = set(ann.entities), len(ann.frames), state.version_of(table.id)
    asked = {value for value in given.values() if isinstance(value, str)}
    listed = []
    if errors := gm.send(command, **given, may_reveal=[])["errors"]:
        assert errors[0]["code"] == "WOULD_REVEAL"
        assert (len(ann.frames), state.version_of(table.id)) == (heard, version)
        listed = errors[0]["params"]["revelations"]
        ids = [each["id"] for each in listed]
        assert gm.send(command, **given, may_reveal=ids[1:])["errors"] == errors
        gm.do(command, **given, may_reveal=ids)
    gained = {key: ann[key] for key in ann.entities.keys() - before}
    made_by_the_move = ("Compel", "Wait")
    told = {each["id"] for each in listed}
    for key, entity in gained.items():
        if isinstance(entity, BeyondSheet):
            assert {trope.id for trope in entity.tropes} <= told
        elif isinstance(entity, SheetList):
            assert f"whole-sheet:{entity.character_id}" in told
        elif isinstance(entity, Health):
            assert entity.character_id in told | asked
        elif type(entity).__name__ not in made_by_the_move and getattr(entity, "text", 0) != given.get("text"):
            assert key in told | asked, entity
    assert told <= {shown.id for entity in gained.values() for shown in entity.revelations()}
    return sorted((each["kind"], each["name"]) for each in listed)


@pytest.fixture
def party(open_table, chance):
    table = open_table("TOURISTS")
    table.compare_with_fresh_reads = False
    party = Party(table, chance)
    party.spy = party.gm.do(cast.create_tourist_npc, name="Spy", secret=True)
    party.limp = party.add_aspect(party.spy, "Limps")
    party.traitor = party.add_aspect(party.spy, "A traitor", secret=True)
    party.add_aspect(party.spy, "Ann's father", secret=True)
    return party


THE_SPY = [("Aspect", "Limps"), ("Character", "Spy")]


def test_revealing_an_aspect_lists_its_holder_and_its_neighbours_that_are_not_secret_themselves(party):
    assert [(a.text, a.secret_itself) for a in party.gm.sees(Aspect, holder_id=party.spy, secret=True)] == [
        ("Limps", False),
        ("A traitor", True),
        ("Ann's father", True),
    ]
    assert foretold(party.table, aspects.reveal_aspect, aspect_id=party.traitor) == THE_SPY
    father = party.gm.the(Aspect, text="Ann's father").id
    assert foretold(party.table, aspects.reveal_aspect, aspect_id=father) == []


def test_revealing_an_npc_or_an_object_lists_its_aspects(party):
    assert foretold(party.table, characters.reveal_character, character_id=party.spy) == [("Aspect", "Limps")]
    key = party.gm.do(cast.create_object, name="Key", secret=True)
    party.add_aspect(key, "Warm")
    assert foretold(party.table, cast.reveal_object, object_id=key) == [("Aspect", "Warm")]


def test_a_program_that_does_not_ask_is_not_stopped(party):
    party.gm.do(aspects.reveal_aspect, aspect_id=party.traitor)
    assert party.ann[party.spy].name == "Spy"


def test_a_secret_added_after_the_gm_agreed_is_asked_about(party):
    party.add_aspect(party.spy, "Armed")
    (error,) = party.gm.send(characters.reveal_character, character_id=party.spy, may_reveal=[party.limp])["errors"]
    assert error["message"] == "This would also show the players: Limps, Armed."


def test_a_trick_lists_the_secret_aspect_and_the_scene_that_it_sits_on(party):
    crypt = party.gm.do(scenes.prepare_scene, name="Crypt")
    dark, _ = party.add_aspect(crypt, "Dark"), party.add_aspect(crypt, "Flooded")
    party.start_session(ben="triumph-1 triumph-2 triumph-3")
    challenge = party.deal("rock-home", gm_sleeve="serpent-home")
    party.draw(challenge, "blades-home")
    given = {"challenge_id": challenge, "aspect_id": dark, "cover": cover("serpent-home", "blades-home")}
    listed = foretold(party.table, tricks.play_trick, **given)
    assert listed == [("Aspect", "Dark"), ("Aspect", "Flooded"), ("Scene", "Crypt")]


def test_a_compel_lists_its_secret_aspect_and_its_secret_target(party):
    party.start_session()
    party.ann.do(compels.offer_compel, **party.compel_input(party.wren, "excuse", party.moth), may_reveal=[])
    plot = party.add_aspect("setting", "A plot", secret=True)
    party.draw_tray("rock-ruler triumph-1 triumph-2")
    listed = foretold(
        party.table, compels.offer_compel, **party.compel_input(None, "rock-ruler", party.spy, aspect_id=plot)
    )
    assert listed == [("Aspect", "A plot"), *THE_SPY]


def test_writing_an_outcome_on_a_secret_npc_lists_the_npc(party):
    challenge = party.start_session().play_out("rock-ruler", "blades-ruler")
    given = {"challenge_id": challenge, "text": "Unmasked", "holder_id": party.spy}
    assert foretold(party.table, aftermath.write_outcome_aspect, **given) == THE_SPY


def test_beginning_a_scene_lists_its_map_and_all_on_it_even_if_the_gm_has_another_open(party):
    gm = party.gm
    crypt = gm.do(scenes.prepare_scene, name="Crypt")
    party.add_aspect(crypt, "Dark")
    plan = gm.do(maps.prepare_map, name="Plan", scene_id=crypt)
    gm.do(map_tokens.place_marker, map_id=plan, name="Altar")
    gm.do(map_tokens.place_marker, map_id=plan, name="Trap", hidden=True)
    token = gm.do(map_tokens.place_token, map_id=plan, character_id=party.spy)
    gm.do(drawings.draw_on_map, map_id=plan, drawing_kind="LINE", points=[{"x": 1, "y": 1}, {"x": 9, "y": 9}])
    other = gm.do(maps.prepare_map, name="Other")
    gm.do(map_tokens.place_marker, map_id=other, name="Well")
    listed = foretold(party.table, scenes.begin_scene, scene_id=crypt)
    assert listed == [("Aspect", "Dark"), ("Drawing", ""), ("Map", "Plan"), ("Token", "Altar")]
    assert {t.name: t.secret_itself for t in gm.sees(MapToken, secret=True)} == {"Trap": True, "Spy": False}
    assert foretold(party.table, map_tokens.reveal_token, token_id=token) == THE_SPY
    assert foretold(party.table, map_tokens.reveal_token, token_id=gm.the(MapToken, name="Trap").id) == []
    assert foretold(party.table, maps.show_map, map_id=other) == [("Token", "Well")]


def test_a_foe_of_beyond_destination_lists_its_tropes_token_and_shared_sheet_and_its_attack_shows_nothing(
    open_table, chance
):
    table = open_table("BEYOND")
    gm, hero = table.gm, make_hero(table.ann, "Wren")
    gm.do(sessions.start_session, confirmed=True)
    rat = gm.do(create_beyond_npcs, name="Rat", secret=True)
    boss = gm.do(create_beyond_npcs, name="Boss", secret=True, sheet_style="FULL")
    chance.will_show(2)
    seen = dict(table.ann.entities)
    gm.do(attempts.roll_as_gm, character_id=rat, attempt="Bites", target_number=9, target_id=hero, lock_tropes=True)
    assert table.ann.entities == seen
    assert foretold(table, characters.reveal_character, character_id=rat) == []
    assert table.ann.the(Character, name="Rat")

    gm.do(tropes.write_trope, character_id=boss, position=0, text="Fears bells")
    gm.do(characters.share_sheet, character_id=boss, shared=True)
    cave = gm.do(maps.prepare_map, name="Cave")
    gm.do(map_tokens.place_token, map_id=cave, character_id=boss)
    assert foretold(table, maps.show_map, map_id=cave) == []
    listed = foretold(table, characters.reveal_character, character_id=boss)
    assert listed == [("Token", "Boss"), ("Trope", "Fears bells"), ("Whole sheet", "Boss")]
