import json

import pytest

from games.core.refusals import Refusal
from games.engine.callers import Caller
from games.engine.entities import Character as CharacterEntity
from games.engine.entities import Scene
from games.engine.view.seat_access import SeatAccess
from games.features.campaigns.commands.campaigns import delete_campaign
from games.features.characters.commands.characters import copy_character
from games.features.joining.commands import ready_made
from games.models import Campaign, Character, Seat
from games.rulesets.tourists import entities, models
from games.rulesets.tourists.commands import aftermath, cast, creation, progression
from games.rulesets.tourists.game import GAME
from games.rulesets.tourists.rules.sheet import CreationPrompt
from tests.harness.tourists import SCORES

SHEET = {
    "finished": True,
    "attributes": SCORES,
    "aspects": [
        {"text": "Always late", "kind": "WEAKNESS", "origin": "WRITTEN"},
        {"text": "Bruised", "kind": "PLAIN", "origin": "HARM"},
    ],
    "personalCard": "triumph-3",
    "sleeveSize": 4,
    "creationDraws": {"quest": {"card": "rock-home", "reversed": True}},
}


def test_a_sheet_goes_out_and_comes_back_whole_with_nothing_of_play(party):
    party.gm.do(progression.reopen_tourist_sheet, character_id=party.wren)
    party.will_turn_up("~rock-home")
    party.ann.do(creation.draw_creation_card, character_id=party.wren, prompt=CreationPrompt.QUEST)
    party.ann.do(creation.choose_personal_card, character_id=party.wren, card_key="triumph-3")
    party.gm.do(progression.set_sleeve_size, character_id=party.wren, size=4)
    party.add_aspect(party.wren, "Bruised")
    wren = Character.objects.get(pk=party.wren)
    assert json.loads(json.dumps(GAME.export_sheet(wren))) == SHEET
    assert GAME.export_sheet(copy_character(wren, wren.owner)) == SHEET


@pytest.mark.parametrize(
    ("change", "field"),
    [
        ({"attributes": {**SCORES, "rock": 10}}, "attributes.rock"),
        ({"attributes": {**SCORES, "paper": True}}, "attributes.paper"),
        ({"attributes": {}}, "attributes.rock"),
        ({"attributes": []}, "attributes"),
        ({"aspects": []}, "aspects"),
        ({"aspects": [{"text": "A"}] * 101}, "aspects"),
        ({"aspects": ["A"]}, "aspects.0"),
        ({"aspects": [{"text": "x" * 501}]}, "aspects.0.text"),
        ({"aspects": [{"text": "a\x00"}]}, "aspects.0.text"),
        ({"aspects": [{"text": "A", "kind": "GIFT"}]}, "aspects.0.kind"),
        ({"personalCard": "joker"}, "personalCard"),
        ({"sleeveSize": 60}, "sleeveSize"),
        ({"finished": "yes"}, "finished"),
        ({"creationDraws": {"past": {"card": 3}}}, "creationDraws.past.card"),
    ],
)
def test_a_bad_sheet_is_refused_with_the_name_of_its_field(db, change, field):
    character = Character.objects.create(ruleset="TOURISTS", kind="PC", name="Pip")
    with pytest.raises(Refusal) as refused:
        GAME.import_sheet(character, {**SHEET, **change})
    assert refused.value.field == field
    assert not models.Sheet.objects.exists()
    assert not models.Aspect.objects.exists()


def test_a_campaign_is_deleted_in_mid_play_and_its_pcs_keep_their_aspects(party):
    won = party.play_out("rock-ruler", "paper-ruler", for_advantage=True)
    party.ann.do(aftermath.write_outcome_aspect, challenge_id=won, text="High ground", holder_id=party.wren)
    party.trick(party.deal("rock-lover", gm_sleeve="triumph-5"), party.moth, "blades-home", "rock-lover")
    party.compel(party.wren, "excuse", party.gm.do(cast.create_tourist_npc, name="An NPC", aspects=["Odd"]))
    party.compel(party.wren, "paper-home", party.moth)
    party.draw_tray("triumph-1 triumph-2 triumph-3")
    delete_campaign(Campaign.objects.get(pk=party.table.id))
    assert not models.DeckCard.objects.exists()
    kept = set(models.Aspect.objects.values_list("character__name", "text"))
    assert kept == {("Wren", "Always late"), ("Wren", "High ground"), ("Moth", "Always late")}


def test_the_ready_made_campaign_is_in_play_with_secrets_still_to_reveal(db):
    gm = ready_made.open_ready_made(Caller(None), "r" * 20, "TOURISTS")
    player = Seat.objects.filter(campaign=gm.campaign, role="PLAYER").first()
    all_of_it, seen = (list(SeatAccess(seat).entities.values()) for seat in (gm, player))
    assert [len(sleeve.cards) for sleeve in seen if isinstance(sleeve, entities.Sleeve)] == [3, 0, 0]
    assert [scene.in_play for scene in seen if isinstance(scene, Scene)] == [True]
    for kind in (CharacterEntity, Scene, entities.StoryObject, entities.Aspect):
        assert {entity.secret for entity in all_of_it if isinstance(entity, kind)} == {True, False}
    delete_campaign(Campaign.objects.get(pk=gm.campaign_id))
    assert not Character.objects.exists()
