import pytest

from games.core.refusals import Code
from games.engine.entities import Wait
from games.features.characters.commands import characters
from games.features.characters.commands.characters import create_character
from games.features.sessions import commands as sessions
from games.rulesets.tourists.commands import creation, framing, oracle, progression
from games.rulesets.tourists.commands.aspects import add_aspect, retire_aspect, reword_aspect
from games.rulesets.tourists.commands.oracle import OracleAsked, PersonalCardDrawn
from games.rulesets.tourists.deck.faces import face_for
from games.rulesets.tourists.entities import Aspect
from games.rulesets.tourists.models import AspectKind
from games.rulesets.tourists.rules.cards import Suit
from games.rulesets.tourists.rules.codes import TouristCode
from games.rulesets.tourists.rules.sheet import CreationPrompt
from tests.harness.tourists import ANN_HOLDS, SCORES, keys


def scores(sitter, pc):
    return {score.suit.lower(): score.score for score in sitter[f"sheet:{pc}"].attribute_scores}


def test_a_pc_needs_five_attributes_and_a_weakness_and_is_saved_step_by_step(party):
    ann = party.ann
    pc = ann.do(create_character, name="Pip")
    ann.do(creation.set_attributes, character_id=pc, rock=9)
    assert ann.refused(creation.finish_tourist, character_id=pc) is TouristCode.ATTRIBUTES_MISSING
    assert ann.refused(creation.set_attributes, character_id=pc, paper=10) is Code.OUT_OF_RANGE
    ann.do(creation.set_attributes, character_id=pc, paper=0, blades=2, serpent=3, unknown=4)
    ann.do(add_aspect, holder_id=pc, text="Tall")
    assert ann.refused(creation.finish_tourist, character_id=pc) is TouristCode.WEAKNESS_NEEDED
    assert ann.refused(framing.start_challenge, character_id=pc) is TouristCode.TOURIST_UNFINISHED
    assert ann.the(Wait).prompt == "finish a character"
    assert f"sleeve:{pc}" not in ann.entities

    ann.do(add_aspect, holder_id=pc, text="Too tall", kind=AspectKind.WEAKNESS)
    ann.do(creation.finish_tourist, character_id=pc)
    ladder = [(score.score, score.word) for score in ann[f"sheet:{pc}"].attribute_scores]
    assert ladder == [(9, "Mythic"), (0, "Mediocre"), (2, "Fair"), (3, "Good"), (4, "Great")]
    assert len(party.sleeve(pc, ann)) == 3
    assert ann.refused(creation.set_attributes, character_id=pc, paper=9) is TouristCode.TOURIST_FINISHED


def test_attributes_may_follow_the_order_in_which_the_suits_come_off_the_deck(resting):
    pc = resting.ann.do(create_character, name="Pip")
    resting.will_deal("serpent-home triumph-4 serpent-ruler rock-home excuse unknown-home paper-home blades-home")
    resting.ann.do(creation.draw_attributes, character_id=pc)
    assert scores(resting.ann, pc) == {"serpent": 5, "rock": 4, "unknown": 3, "paper": 2, "blades": 1}
    assert resting.count() == 67


def test_creation_offers_three_oracle_draws_past_present_and_quest(resting):
    pc = resting.ann.do(create_character, name="Pip")
    resting.will_turn_up("rock-home ~triumph-2 excuse")
    for prompt in CreationPrompt:
        resting.ann.do(creation.draw_creation_card, character_id=pc, prompt=prompt)
    draws = resting.ann[f"sheet:{pc}"].creation_draws
    assert [draw.prompt for draw in draws] == ["PAST", "PRESENT", "QUEST"]
    assert keys(draw.card for draw in draws) == "rock-home ~triumph-2 excuse"
    assert face_for("triumph-2").reversed in resting.ann.story[-2]


def test_only_the_owner_writes_a_sheet_and_others_read_its_attributes_once_it_is_shown(resting):
    gm, ann, ben, wren = resting.gm, resting.ann, resting.ben, resting.wren
    for other in (gm, ben):
        assert other.refused(creation.choose_personal_card, character_id=wren) is Code.NOT_YOUR_CHARACTER
    assert (scores(gm, wren), scores(ben, wren)) == (SCORES, {})
    ann.do(characters.share_sheet, character_id=wren, shared=True)
    assert scores(ben, wren) == SCORES


def test_the_table_is_told_whenever_a_personal_card_is_drawn_face_up(party):
    party.ben.do(creation.choose_personal_card, character_id=party.moth, card_key="rock-ruler")
    party.draw_tray("rock-ruler triumph-1 triumph-2")
    party.draw_tray("triumph-3 triumph-1 triumph-2")
    party.will_turn_up("rock-ruler")
    party.gm.do(oracle.ask_oracle, private=True)
    assert party.ann.events(PersonalCardDrawn) == []

    party.play_out("rock-ruler", "triumph-5")
    party.play_out("rock-lover", "~rock-ruler")
    party.will_turn_up("rock-ruler")
    party.ann.do(oracle.ask_oracle)
    assert [told.character.name for told in party.spectator.events(PersonalCardDrawn)] == ["Moth"] * 3


def test_a_personal_card_is_one_of_the_campaigns_deck(resting):
    given = {"character_id": resting.wren, "card_key": "rock-mover"}
    assert resting.ann.refused(creation.choose_personal_card, **given) is TouristCode.CARD_NOT_IN_DECK


def test_between_two_sessions_a_player_swaps_two_attributes_once(party):
    ann, swap = party.ann, {"character_id": party.wren, "first": Suit.ROCK, "second": Suit.SERPENT}
    assert ann.refused(progression.swap_attributes, **swap) is TouristCode.ONLY_BETWEEN_SESSIONS
    party.gm.do(sessions.end_session)
    assert ann.refused(progression.swap_attributes, **{**swap, "second": Suit.ROCK}) is TouristCode.SAME_ATTRIBUTE
    ann.do(progression.swap_attributes, **swap)
    assert scores(ann, party.wren) == {**SCORES, "rock": 4, "serpent": 1}
    assert ann.refused(progression.swap_attributes, **swap) is TouristCode.PROGRESSION_SPENT
    party.start_session()
    party.gm.do(sessions.end_session)
    ann.do(progression.swap_attributes, **swap)


def test_between_two_sessions_a_player_rewords_one_aspect(party):
    ann, weakness = party.ann, party.ann.the(Aspect, holder_id=party.wren).id
    assert ann.refused(reword_aspect, aspect_id=weakness, text="Early") is TouristCode.ONLY_BETWEEN_SESSIONS
    party.gm.do(sessions.end_session)
    ann.do(reword_aspect, aspect_id=weakness, text="Early")
    assert ann[weakness].text == "Early"
    assert ann.refused(reword_aspect, aspect_id=weakness, text="Late") is TouristCode.PROGRESSION_SPENT


def test_the_gm_may_allow_more_changes(party):
    ann, swap = party.ann, {"character_id": party.wren, "first": Suit.ROCK, "second": Suit.PAPER}
    assert ann.refused(progression.allow_progression, character_id=party.wren, swaps=1) is Code.GM_ONLY
    party.gm.do(progression.allow_progression, character_id=party.wren, swaps=1, rewordings=1)
    ann.do(progression.swap_attributes, **swap)
    ann.do(reword_aspect, aspect_id=ann.the(Aspect, holder_id=party.wren).id, text="Early")
    assert ann.refused(progression.swap_attributes, **swap) is TouristCode.ONLY_BETWEEN_SESSIONS

    party.gm.do(progression.reopen_tourist_sheet, character_id=party.wren)
    ann.do(creation.set_attributes, character_id=party.wren, unknown=6)
    assert party.gm.story[-1] == "Wren now has Rock 2, Paper 1, Blades 3, Serpent 4 and Unknown 6."
    ann.do(creation.finish_tourist, character_id=party.wren)
    assert party.sleeve(party.wren) == set(ANN_HOLDS.split())


def test_a_pc_keeps_at_least_one_weakness(party):
    retiring = {"aspect_id": party.ann.the(Aspect, holder_id=party.wren).id, "reason": "A new watch."}
    assert party.ann.refused(retire_aspect, **retiring) is TouristCode.WEAKNESS_NEEDED
    party.add_aspect(party.wren, "A limp", kind=AspectKind.WEAKNESS)
    party.ann.do(retire_aspect, **retiring)


# The oracle


def test_the_oracles_question_cards_and_readings_go_into_the_log_with_no_session(resting):
    resting.will_turn_up("rock-ruler ~triumph-7")
    resting.ann.do(oracle.ask_oracle, question="Who knocks?", count=2)
    ruler, seventh = face_for("rock-ruler"), face_for("triumph-7")
    assert resting.spectator.story[-1] == (
        f"Ann asked the oracle: “Who knocks?” Ruler of Rock, {ruler.title}: {ruler.upright}"
        f" Triumph VII (reversed), {seventh.title}: {seventh.reversed}"
    )


def test_the_oracle_draws_as_from_a_whole_deck_and_moves_no_card(party):
    party.will_turn_up("triumph-20")
    party.ben.do(oracle.ask_oracle)
    party.ben.do(oracle.ask_oracle, count=5)
    first, spread = party.ben.events(OracleAsked)
    assert first.oracle_cards[0].card.key in party.sleeve(party.wren)
    assert len({drawn.card.key for drawn in spread.oracle_cards}) == 5
    assert party.count() == 61


@pytest.mark.parametrize("count", [0, 6])
def test_a_spread_is_of_one_to_five_cards(table, count):
    assert table.ann.refused(oracle.ask_oracle, count=count) is Code.OUT_OF_RANGE


def test_only_the_gm_draws_in_private(table):
    assert table.ann.refused(oracle.ask_oracle, private=True) is Code.GM_ONLY
    table.gm.do(oracle.ask_oracle, private=True)
    assert (len(table.gm.events(OracleAsked)), table.ann.events(OracleAsked)) == (1, [])


def test_an_exchange_keeps_each_number_to_one_attribute(table):
    ann = table.ann
    pc = ann.do(create_character, name="Wren")

    def hand_out(**given):
        sheet = ann.do(creation.set_attributes, character_id=pc, exchange=True, **given)
        return [each.score for each in ann[sheet].attribute_scores]

    assert hand_out(rock=5) == [5, None, None, None, None]
    assert hand_out(paper=5) == [None, 5, None, None, None]
    assert hand_out(rock=2) == [2, 5, None, None, None]
    assert hand_out(rock=5) == hand_out(rock=5) == [5, 2, None, None, None]
