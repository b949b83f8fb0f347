"""When two people reword one text, the later is refused and given the other's words."""

import pytest
from strawberry.utils.str_converters import to_camel_case

from games.engine import entities
from games.features.campaigns.commands import campaigns
from games.features.characters.commands import characters
from games.features.maps.commands import map_tokens as tokens
from games.features.maps.commands import maps
from games.features.notes import commands as notes
from games.features.scenes import commands as scenes
from games.features.seats import commands as seats
from games.features.sessions import commands as sessions
from games.models import Ink
from games.rulesets.beyond.commands import hero_points, tropes
from games.rulesets.tourists.commands import aftermath, aspects, cast, deck, drawing, framing
from tests.harness.notes import written
from tests.harness.tourists import Party


def an_aspect(party):
    return aspects.reword_aspect, {"aspect_id": party.rain}


def a_narration(party):
    challenge = party.start_session().deal("rock-dragon")
    party.ann.do(drawing.concede_challenge, challenge_id=challenge)
    return aftermath.narrate_challenge, {"challenge_id": challenge}


def a_scene(party):
    scene = party.gm.do(scenes.prepare_scene, name="Dock")
    return scenes.describe_scene, {"scene_id": scene, "name": "Dock", "description": ""}


def an_object(party):
    thing = party.gm.do(cast.create_object, name="Lamp")
    return cast.describe_object, {"object_id": thing, "name": "Lamp", "description": ""}


def the_campaign(party):
    return campaigns.rename_campaign, {}


def a_seat(party):
    return seats.rename_seat, {}


def a_character(party):
    return characters.rename_character, {"character_id": party.gm.do(cast.create_tourist_npc, name="Clerk")}


def a_note(party):
    return notes.rename_note, {"note_id": written(party.gm, "A letter")}


def a_map(party):
    return maps.describe_map, {"map_id": party.gm.do(maps.prepare_map, name="Quay")}


def a_marker(party):
    marker = party.gm.do(tokens.place_marker, map_id=party.gm.do(maps.prepare_map, name="Quay"), name="Trap")
    return tokens.describe_marker, {"token_id": marker, "ink": Ink.RED}


def a_session(party):
    party.start_session()
    return sessions.set_session_recap, {"session_id": party.gm.the(entities.Table).session.id}


def a_card(party):
    return deck.reword_card, {"card_key": "rock-dragon"}


def refusal_of(payload):
    (error,) = payload["errors"]
    return error["code"], error["field"], error["params"]


@pytest.mark.parametrize(
    ("make", "field", "was"),
    [
        (an_aspect, "text", "was"),
        (a_narration, "narration", "was"),
        (a_scene, "name", "name_was"),
        (a_scene, "description", "description_was"),
        (an_object, "name", "name_was"),
        (an_object, "description", "description_was"),
        (the_campaign, "name", "was"),
        (a_seat, "name", "was"),
        (a_character, "name", "was"),
        (a_note, "title", "was"),
        (a_map, "name", "name_was"),
        (a_marker, "name", "name_was"),
        (a_session, "recap", "was"),
        (a_card, "title", "title_was"),
        (a_card, "upright_reading", "upright_reading_was"),
        (a_card, "reversed_reading", "reversed_reading_was"),
    ],
)
def test_a_text_that_changed_meanwhile_is_not_replaced(open_table, chance, make, field, was):
    party = Party(open_table("TOURISTS"), chance)
    command, given = make(party)
    party.gm.do(command, **given | {field: "Theirs"})
    late = party.gm.send(command, **given | {field: "Mine", was: "Older"})
    assert refusal_of(late) == ("TEXT_CHANGED", to_camel_case(field), {"text": "Theirs"})
    party.gm.do(command, **given | {field: "Mine", was: "Theirs"})


def test_a_cards_built_in_words_are_what_its_first_rewording_begins_from(table):
    face = next(face for face in table.gm.campaign("deck { key title }")["deck"] if face["key"] == "rock-dragon")
    table.gm.do(deck.reword_card, card_key="rock-dragon", title="Wyrm", title_was=face["title"])


@pytest.mark.parametrize("term", ["objective", "means", "reach", "risk"])
def test_a_term_that_changed_meanwhile_is_not_replaced(table, chance, term):
    party = Party(table, chance).start_session()
    theirs, mine = (framing.ChallengeTerms(**{term: text}) for text in ("Theirs", "Mine"))
    given = {"challenge_id": party.gm.do(framing.start_challenge, character_id=party.wren, terms=theirs)}
    late = party.gm.send(framing.revise_challenge, terms=mine, **given | {f"{term}_was": ""})
    assert refusal_of(late) == ("TEXT_CHANGED", f"terms.{term}", {"text": "Theirs"})
    party.gm.do(framing.revise_challenge, terms=framing.ChallengeTerms(rank=2), **given | {f"{term}_was": ""})
    party.gm.do(framing.revise_challenge, terms=mine, **given | {f"{term}_was": "Theirs"})


def test_a_trope_that_changed_meanwhile_is_not_replaced(open_table):
    ann = open_table("BEYOND").ann
    given = {"character_id": ann.do(characters.create_character, name="Wren"), "position": 0}
    ann.do(tropes.write_trope, **given, text="Sings ", was="")
    ann.do(tropes.write_trope, **given, text="Sings badly", was="Sings ")
    late = ann.send(tropes.write_trope, **given, text="Sings well", was="Sings")
    assert refusal_of(late) == ("TEXT_CHANGED", "text", {"text": "Sings badly"})


def test_a_recap_that_changed_meanwhile_is_not_replaced(open_table):
    gm = open_table("BEYOND").gm
    gm.do(sessions.start_session, confirmed=True)
    gm.do(sessions.set_session_recap, session_id=gm.the(entities.Table).session.id, recap="Theirs")
    late = gm.send(hero_points.give_recap, text="Mine", was="")
    assert refusal_of(late) == ("TEXT_CHANGED", "text", {"text": "Theirs"})
    gm.do(hero_points.give_recap, text="Mine", was="Theirs")
    late = gm.send(hero_points.reword_recap, text="Again", was="Theirs")
    assert refusal_of(late) == ("TEXT_CHANGED", "text", {"text": "Mine"})
