import pytest

from games.core.refusals import Code
from games.engine.entities import Character
from games.features.characters.commands import attendance as presence
from games.features.characters.commands import characters
from games.features.scenes import commands as scenes
from games.rulesets.tourists.commands import cast, compel_aspects, compels, settling, tricks
from games.rulesets.tourists.commands.aspects import add_aspect, retire_aspect, reveal_aspect, reword_aspect
from games.rulesets.tourists.entities import Aspect
from games.rulesets.tourists.models import AspectKind
from games.rulesets.tourists.rules.codes import TouristCode

REVEAL = {
    "NPC": lambda gm, npc: gm.do(characters.reveal_character, character_id=npc),
    "OBJECT": lambda gm, thing: gm.do(cast.reveal_object, object_id=thing),
    "SCENE": lambda gm, scene: gm.do(scenes.reveal_scene, scene_id=scene),
}


def prepare(gm, kind, secret=True):
    command = {"NPC": cast.create_tourist_npc, "OBJECT": cast.create_object, "SCENE": scenes.prepare_scene}[kind]
    return gm.do(command, name="The thing", secret=secret)


def test_an_aspect_sits_on_a_pc_an_npc_an_object_a_scene_or_the_setting_in_plain_view(resting):
    for kind in REVEAL:
        resting.add_aspect(prepare(resting.gm, kind, secret=False), "Odd")
    assert {aspect.holder_kind for aspect in resting.spectator.sees(Aspect)} == {"PC", "SETTING", *REVEAL}


def test_an_npc_may_be_a_name_and_a_few_aspects(table):
    npc = table.gm.do(cast.create_tourist_npc, name="The ferryman", aspects=["Tired", "Takes only coins"])
    assert table.ann.the(Character).character_kind == "NPC"
    assert [aspect.text for aspect in table.ann.sees(Aspect, holder_id=npc)] == ["Tired", "Takes only coins"]


@pytest.mark.parametrize("kind", REVEAL)
def test_a_secret_thing_is_revealed_in_one_press_and_keeps_its_own_secrets(party, kind):
    thing = prepare(party.gm, kind)
    plain, secret = party.add_aspect(thing, "Odd"), party.add_aspect(thing, "A fake", secret=True)
    assert not {thing, plain, secret} & set(party.ann.entities)
    REVEAL[kind](party.gm, thing)
    assert {thing, plain, secret} & set(party.ann.entities) == {thing, plain}
    party.gm.do(reveal_aspect, aspect_id=secret)
    assert party.ann.story[-1] == "Something comes to light about The thing: “A fake”."


@pytest.mark.parametrize("kind", REVEAL)
def test_a_player_cannot_name_a_secret_aspect_and_the_gm_reveals_it_by_using_it(party, kind):
    thing = prepare(party.gm, kind)
    secret = party.add_aspect(thing, "A fake", secret=True)
    naming = party.compel_input(party.wren, "paper-home", "setting", aspect_id=secret)
    assert party.ann.refused(compels.offer_compel, **naming) is Code.NOT_FOUND
    assert party.ann.refused(compels.offer_compel, **party.compel_input(party.wren, "excuse", thing)) is Code.NOT_FOUND
    party.compel(None, "rock-dragon", party.wren, aspect_id=secret)
    assert not party.ann[secret].secret
    assert not party.ann[thing].secret


def test_the_gms_trick_reveals_the_secret_aspect_that_it_uses(party):
    secret = party.add_aspect("setting", "A trapdoor", secret=True)
    challenge = party.deal("rock-ruler", gm_sleeve="triumph-5")
    naming = party.trick_input(challenge, party.wren, "paper-home", "rock-ruler", secret)
    assert party.ann.refused(tricks.play_trick, **naming) is Code.NOT_FOUND
    party.trick(challenge, None, "triumph-5", "rock-ruler", secret)
    assert party.ann[secret].text == "A trapdoor"


def test_an_aspect_is_retired_with_a_reason_that_goes_into_the_log(party):
    assert party.gm.refused(retire_aspect, aspect_id=party.rain) is Code.REQUIRED
    party.gm.do(retire_aspect, aspect_id=party.rain, reason="The sun came out.")
    assert party.rain not in party.ann.entities
    assert party.ann.story[-1] == "Gail retired “Dark and rainy” from the setting. The sun came out."


def test_a_scenes_aspects_end_with_it_but_not_while_a_challenge_in_it_is_open(party):
    gm = party.gm
    pier, boat = (gm.do(scenes.prepare_scene, name=name) for name in ("The pier", "The boat"))
    gm.do(scenes.begin_scene, scene_id=pier)
    slippery, challenge = party.add_aspect(pier, "Slippery"), party.frame()
    assert gm.refused(scenes.end_scene, scene_id=pier) is TouristCode.CHALLENGE_HOLDS_SCENE
    assert gm.refused(scenes.begin_scene, scene_id=boat) is TouristCode.CHALLENGE_HOLDS_SCENE
    assert gm.refused(retire_aspect, aspect_id=slippery, reason="Dry") is TouristCode.CHALLENGE_HOLDS_SCENE
    gm.do(settling.cancel_challenge, challenge_id=challenge)
    gm.do(scenes.begin_scene, scene_id=boat)
    assert slippery not in gm.entities


def test_the_aspects_of_a_retired_npc_or_object_end(table):
    gm = table.gm
    gm.do(presence.retire_character, character_id=gm.do(cast.create_tourist_npc, name="A", aspects=["Odd"]))
    gm.do(cast.retire_object, object_id=gm.do(cast.create_object, name="B", aspects=["Odd"]))
    assert gm.sees(Aspect) == []


def test_on_a_pc_the_gm_adds_harm_and_retires_that_but_changes_nothing_the_owner_wrote(resting):
    gm, ann, wren = resting.gm, resting.ann, resting.wren
    own, harm = ann.do(add_aspect, holder_id=wren, text="Brave"), resting.add_aspect(wren, "Bruised")
    assert gm.refused(retire_aspect, aspect_id=own, reason="No") is TouristCode.ASPECT_NOT_YOURS
    assert gm.refused(reword_aspect, aspect_id=harm, text="Cut") is TouristCode.ASPECT_NOT_YOURS
    assert gm.refused(add_aspect, holder_id=wren, text="A", secret=True) is TouristCode.NO_SECRETS_ON_A_PC
    specialty = {"holder_id": wren, "text": "A", "kind": AspectKind.SPECIALTY}
    assert gm.refused(add_aspect, **specialty) is TouristCode.SPECIALTY_IS_THE_PLAYERS
    gm.do(retire_aspect, aspect_id=harm, reason="Healed")
    ann.do(retire_aspect, aspect_id=own, reason="Wiser")


def test_a_player_writes_directly_on_nothing_but_their_own_pc(resting):
    ben, weakness = resting.ben, resting.ben.the(Aspect, holder_id=resting.wren).id
    for holder in (resting.wren, "setting"):
        assert ben.refused(add_aspect, holder_id=holder, text="Mine") is TouristCode.ASPECT_NOT_YOURS_TO_ADD
    for aspect in (weakness, resting.rain):
        assert ben.refused(reword_aspect, aspect_id=aspect, text="Mine") is TouristCode.ASPECT_NOT_YOURS
        assert ben.refused(retire_aspect, aspect_id=aspect, reason="Mine") is TouristCode.ASPECT_NOT_YOURS


def test_a_player_rewords_an_aspect_that_they_added_by_a_compel_and_the_gm_retires_it(party):
    aspect = party.ann.do(compel_aspects.write_compel_aspect, compel_id=party.compel(party.wren, "excuse", "setting"))
    party.ann.do(reword_aspect, aspect_id=aspect, text="No bridge")
    assert [set(sitter.offers(aspect)) for sitter in (party.ann, party.ben, party.gm)] == [
        {"rewordAspect"},
        set(),
        {"rewordAspect", "retireAspect"},
    ]


def test_secret_aspects_do_not_use_up_the_room_that_a_player_can_measure(party, monkeypatch):
    monkeypatch.setattr("games.rulesets.tourists.checks.aspects.ASPECTS_ON_ONE_THING", 3)
    party.add_aspect("setting", "Hidden", secret=True)
    party.ann.do(compel_aspects.write_compel_aspect, compel_id=party.compel(party.wren, "excuse", "setting"))
    assert party.gm.refused(add_aspect, holder_id="setting", text="One more") is Code.LIMIT_REACHED
