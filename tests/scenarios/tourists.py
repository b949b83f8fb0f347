from games.features.campaigns.commands import campaigns
from games.features.characters.commands import characters
from games.features.scenes import commands as scenes
from games.features.sessions import commands as sessions
from games.rulesets.tourists.commands import (
    aftermath,
    aspects,
    cast,
    compel_aspects,
    compels,
    creation,
    drawing,
    framing,
    oracle,
    progression,
    settling,
    suggestions,
    tray,
    tricks,
)
from games.rulesets.tourists.commands.framing import ChallengeTerms
from games.rulesets.tourists.models import AspectKind
from games.rulesets.tourists.rules.cards import Figure, Suit
from games.rulesets.tourists.rules.sheet import CreationPrompt
from tests.harness.tourists import BEN_HOLDS, Party, cover

RULESET = "TOURISTS"


def play(table, chance):
    party = Party(table, chance, through_schema=True)
    specialty = sheets(party)
    preparation(party)
    party.start_session(ben=f"{BEN_HOLDS} triumph-18")
    challenges(party, specialty)
    compelling(party)
    party.gm.do(sessions.end_session)


def sheets(party):
    gm, ann, wren = party.gm, party.ann, party.wren
    gm.do(progression.reopen_tourist_sheet, character_id=wren)
    ann.do(creation.draw_attributes, character_id=wren)
    ann.do(creation.set_attributes, character_id=wren, paper=0, rock=0)
    ann.do(creation.draw_creation_card, character_id=wren, prompt=CreationPrompt.QUEST)
    ann.do(creation.choose_personal_card, character_id=wren, card_key="rock-ruler")
    specialty = ann.do(aspects.add_aspect, holder_id=wren, text="Because I am small", kind=AspectKind.SPECIALTY)
    ann.do(creation.finish_tourist, character_id=wren)
    for answer in (suggestions.accept_tourist_suggestion, suggestions.drop_tourist_suggestion):
        ann.do(answer, suggestion_id=gm.do(suggestions.suggest_to_tourist, character_id=wren, text="An orphan"))
    gm.do(progression.allow_progression, character_id=wren, swaps=1, rewordings=2)
    ann.do(progression.swap_attributes, character_id=wren, first=Suit.BLADES, second=Suit.SERPENT)
    ann.do(aspects.reword_aspect, aspect_id=specialty, text="Because I am small, whenever it rains, I can dodge it")
    gm.do(progression.set_sleeve_size, character_id=party.moth, size=4)
    return specialty


def preparation(party):
    gm = party.gm
    gm.do(campaigns.set_option, key="gmSeesSleeves", enabled=True)
    gm.do(scenes.begin_scene, scene_id=gm.do(scenes.prepare_scene, name="The pier"))
    npc = gm.do(cast.create_tourist_npc, name="The ferryman", aspects=["Takes only coins"], secret=True)
    gm.do(characters.reveal_character, character_id=npc)
    lamp = gm.do(cast.create_object, name="A lamp", aspects=["Lit"], secret=True)
    gm.do(cast.describe_object, object_id=lamp, name="The lamp", description="Brass.")
    gm.do(cast.reveal_object, object_id=lamp)
    leak = party.add_aspect(lamp, "Leaks", secret=True)
    gm.do(aspects.reveal_aspect, aspect_id=leak)
    gm.do(aspects.retire_aspect, aspect_id=leak, reason="It was mended.")
    gm.do(cast.retire_object, object_id=lamp)
    party.ben.do(oracle.ask_oracle, question="Who is on the boat?", count=3)


def challenges(party, specialty):
    gm, ann, ben, wren, moth = party.gm, party.ann, party.ben, party.wren, party.moth
    terms = ChallengeTerms(objective="Rig the ferry", means="With string", attribute=Suit.ROCK, for_advantage=True)
    rigging = ann.do(framing.start_challenge, character_id=wren, terms=terms)
    ann.do(framing.propose_specialty, challenge_id=rigging, aspect_id=specialty, stand_in=Suit.PAPER)
    gm.do(framing.answer_specialty, challenge_id=rigging, agreed=True)
    terms = ChallengeTerms(reach="It sails", risk="It sinks", rank=2, gm_sleeve_size=1)
    gm.do(framing.revise_challenge, challenge_id=rigging, terms=terms)
    party.will_turn_up("~rock-ruler rock-lover")
    party.will_deal("rock-seeker")
    gm.do(drawing.deal_challenge, challenge_id=rigging)
    party.draw(rigging, "paper-ruler paper-lover paper-soldier")
    party.trick(rigging, None, "rock-seeker", "paper-soldier")
    party.trick(rigging, moth, "blades-home", "rock-seeker", escaped="A fall", instead="A swim", how="Wet already")
    party.stop(rigging)
    ann.do(settling.pick_advantage_group, challenge_id=rigging, figure=Figure.LOVER)
    party.settle(rigging)
    ann.do(aftermath.narrate_challenge, challenge_id=rigging, narration="It held.")
    party.will_deal("triumph-3")
    gm.do(aftermath.write_cost_aspect, challenge_id=rigging, text="Out of string", hostile=True)
    rigged = ann.do(aftermath.write_outcome_aspect, challenge_id=rigging, text="A rigged ferry")

    crossing = party.deal("triumph-9", moth)
    ben.do(
        tricks.spend_aspect_cards, challenge_id=crossing, aspect_id=rigged, covers=[cover("rock-lover", "triumph-9")]
    )
    party.will_deal("triumph-4")
    ben.do(settling.concede_challenge, challenge_id=crossing)
    ben.do(aftermath.put_away_challenge, challenge_id=crossing)
    gm.do(settling.cancel_challenge, challenge_id=party.frame())


def compelling(party):
    gm, ann, ben, wren, moth = party.gm, party.ann, party.ben, party.wren, party.moth
    gm.do(tray.draw_tray)
    gm.do(tray.empty_tray)
    ben.do(compels.reject_compel, compel_id=party.compel(wren, "paper-home", moth))
    ann.do(compels.withdraw_compel, compel_id=party.compel(wren, "paper-home", moth, harder=False))
    gm.do(compels.cancel_compel, compel_id=party.compel(wren, "paper-home", moth))
    ann.do(compel_aspects.put_away_compel, compel_id=party.compel(wren, "paper-home", "setting"))
    compel = party.compel(None, "rock-dragon", wren)
    ann.do(compels.accept_compel, compel_id=compel)
    ann.do(compel_aspects.write_compel_aspect, compel_id=compel)
