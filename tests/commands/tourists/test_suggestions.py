from games.core.refusals import Code
from games.engine.entities import Wait
from games.features.characters.commands.characters import write_sheet_text
from games.rulesets.tourists.commands.aspects import add_aspect
from games.rulesets.tourists.commands.suggestions import (
    accept_tourist_suggestion,
    drop_tourist_suggestion,
    suggest_to_tourist,
)
from games.rulesets.tourists.entities import Aspect, TouristSuggestion
from games.rulesets.tourists.limits import ASPECTS_ON_ONE_THING
from games.rulesets.tourists.models import AspectKind, AspectOrigin


def test_the_gm_suggests_a_specialty_and_once_accepted_it_is_the_players_own(resting):
    gm, ann = resting.gm, resting.ann
    made = gm.do(suggest_to_tourist, character_id=resting.wren, text="Because I fly", kind=AspectKind.SPECIALTY)
    assert ann.the(Wait, subject_id=made).seat_id == ann.id
    assert ann.sees(Aspect, text="Because I fly") == []
    assert gm.refused(accept_tourist_suggestion, suggestion_id=made) is Code.PLAYERS_ONLY
    ann.do(accept_tourist_suggestion, suggestion_id=made)
    aspect = gm.the(Aspect, text="Because I fly", aspect_kind=AspectKind.SPECIALTY, aspect_origin=AspectOrigin.WRITTEN)
    assert gm.offers(aspect.id) == {}
    assert gm.sees(TouristSuggestion) == []


def test_a_suggested_passage_goes_after_the_notes(resting):
    resting.ann.do(write_sheet_text, character_id=resting.wren, field="notes", text="Mine.\n", revision=0)
    made = resting.gm.do(suggest_to_tourist, character_id=resting.wren, text="Yours?")
    resting.ann.do(accept_tourist_suggestion, suggestion_id=made)
    texts = resting.ann.campaign(f'sheetTexts(characterId: "{resting.wren}") {{ field text }}')["sheetTexts"]
    assert {"field": "notes", "text": "Mine.\n\nYours?"} in texts


def test_a_declined_suggestion_changes_nothing_and_no_other_player_knows_of_it(resting):
    heard = resting.ben.everything_heard()
    made = resting.gm.do(suggest_to_tourist, character_id=resting.wren, text="Vain", kind=AspectKind.WEAKNESS)
    assert resting.ben.refused(drop_tourist_suggestion, suggestion_id=made) is Code.NOT_FOUND
    resting.ann.do(drop_tourist_suggestion, suggestion_id=made)
    assert resting.ann.sees(TouristSuggestion) == resting.ann.sees(Aspect, text="Vain") == []
    assert resting.ben.everything_heard() == heard


def test_the_table_does_not_wait_for_a_suggested_aspect_that_has_no_room(resting):
    ann = resting.ann
    made = resting.gm.do(suggest_to_tourist, character_id=resting.wren, text="Vain", kind=AspectKind.WEAKNESS)
    for number in range(len(ann.sees(Aspect, holder_id=resting.wren)), ASPECTS_ON_ONE_THING):
        ann.do(add_aspect, holder_id=resting.wren, text=f"Aspect {number}")
    assert ann.offers(made) == {"acceptTouristSuggestion": "LIMIT_REACHED", "dropTouristSuggestion": None}
    assert resting.gm.sees(Wait, subject_id=made) == []
