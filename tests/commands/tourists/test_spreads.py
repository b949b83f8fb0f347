import pytest

from games.core.languages import speaking
from games.core.refusals import Code
from games.engine.entities import Scene
from games.features.scenes import commands as scenes
from games.models import Note
from games.rulesets.tourists import entities
from games.rulesets.tourists.commands import own_spreads, spreads
from games.rulesets.tourists.models import SETTING_ID, SpreadYield
from games.rulesets.tourists.rules.codes import TouristCode
from tests.harness.tourists import Party


def draw(gm, spread_id="twist", **given):
    gm.do(spreads.draw_spread, spread_id=spread_id, **given)
    return next(entry for entry in reversed(gm.log) if isinstance(entry.event, spreads.SpreadDrawn))


def aspects_on(sitter, holder_id):
    return [aspect.text for aspect in sitter.sees(entities.Aspect, holder_id=holder_id)]


def test_a_spread_moves_no_card_and_its_answers_begin_a_scene_whole_or_not_at_all(open_table, chance):
    party = Party(open_table("TOURISTS"), chance).start_session()
    gm, ann, in_deck = party.gm, party.ann, party.count()
    party.will_turn_up("rock-ruler ~paper-home triumph-3")
    drawn = draw(gm)
    assert party.count() == in_deck
    assert "A twist.\nWhat was not as it seemed? Ruler of Rock, " in ann.story[-1]
    with speaking("fr"):
        assert "À qui cela profite-t-il" in drawn.text()

    make = spreads.make_scene_from_spread
    given = {"entry_id": drawn.id, "answers": ["A false floor", " ", "Rising water"], "name": "The vault"}
    assert gm.refused(make, **given | {"answers": ["One"]}) is Code.WRONG_COUNT
    assert gm.refused(make, **given | {"answers": ["", "", ""]}) is TouristCode.NO_QUESTION_ANSWERED
    assert gm.refused(make, **given | {"entry_id": gm.log[0].id}) is Code.NOT_FOUND
    gm.do(scenes.begin_scene, scene_id=gm.do(scenes.prepare_scene, name="The pier"))
    challenge = party.deal("blades-lover")
    gm.refused(make, **given)
    party.draw(challenge, "rock-home")
    party.settle(challenge)

    vault = gm.do(make, **given)
    assert ann.the(Scene, in_play=True).name == "The vault"
    assert aspects_on(ann, vault) == ["A false floor", "Rising water"]
    notes = Note.objects.get(subject_id=vault).text
    assert notes.startswith("### What was not as it seemed?\n\nA false floor\n\n> Ruler of Rock, ")


def test_twin_games_in_which_the_gm_improvises_in_secret_look_alike(open_table):
    def heard(improvises):
        table = open_table("TOURISTS")
        gm = table.gm
        if improvises:
            drawn = draw(gm, gm.do(own_spreads.add_spread, name="A spy", questions=["Who?"]), private=True)
            given = {"entry_id": drawn.id, "answers": ["Two faces"], "secret": True}
            npc = gm.do(spreads.make_npc_from_spread, **given, name="Mole")
            gm.do(spreads.make_scene_from_spread, **given, name="The drop")
            gm.do(spreads.make_aspects_from_spread, **given, holder_id=SETTING_ID)
            assert aspects_on(gm, npc) == aspects_on(gm, SETTING_ID) == ["Two faces"]
        return table.ann.everything_heard()

    assert heard(True) == heard(False)


@pytest.mark.parametrize("questions", [[], ["Who?"] * 6])
def test_a_spread_of_the_gms_has_one_to_five_questions(open_table, questions):
    assert (
        open_table("TOURISTS").gm.refused(own_spreads.add_spread, name="A spy", questions=questions) is Code.WRONG_COUNT
    )


def test_the_gms_spreads_are_few_and_a_stale_rewriting_is_refused(open_table, monkeypatch):
    gm = open_table("TOURISTS").gm
    words = {"name": "A spy", "questions": ["Who?"], "yields": SpreadYield.NPC}
    own = gm.do(own_spreads.add_spread, **words | {"questions": ["Why?"]})
    assert gm.refused(own_spreads.rewrite_spread, own_spread_id=own, **words, questions_was="How?") is Code.TEXT_CHANGED
    monkeypatch.setattr(own_spreads, "OWN_SPREADS", 1)
    assert gm.refused(own_spreads.add_spread, **words) is Code.LIMIT_REACHED
    gm.do(own_spreads.remove_spread, own_spread_id=own)
    assert gm.refused(spreads.draw_spread, spread_id=own) is Code.NOT_FOUND
