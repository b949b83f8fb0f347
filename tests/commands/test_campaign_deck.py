"""A campaign's own copy of the deck."""

import pytest

from games.core.refusals import Code
from games.features.campaigns.commands import campaigns
from games.features.sessions import commands as sessions
from games.rulesets.tourists.checks.deck import DeckCode
from games.rulesets.tourists.commands import deck, oracle
from games.rulesets.tourists.deck.faces import face_for
from games.rulesets.tourists.rules.codes import TouristCode
from games.rulesets.tourists.rules.odds import success_table
from tests.harness.pictures import browser_of, uploaded
from tests.harness.tourists import Party

HOME = face_for("rock-home")
ODDS = "challengeOdds { successByAttribute }"


@pytest.fixture
def table(open_table):
    return open_table("TOURISTS")


@pytest.fixture
def party(table, chance):
    return Party(table, chance)


def faces(sitter):
    selection = "deck { key triumph edited title uprightReading reversedReading pictureUrl frameUrl }"
    return {face["key"]: face for face in sitter.campaign(selection)["deck"]}


def words(sitter, key="rock-home"):
    face = faces(sitter)[key]
    return face["title"], face["uprightReading"], face["reversedReading"]


def test_the_gms_words_are_read_by_the_whole_table_and_by_no_other_campaign(table, open_table):
    table.gm.do(deck.reword_card, card_key="rock-home", title="Gran’s Kitchen")
    table.gm.do(deck.reword_card, card_key="rock-home", reversed_reading="The soup\nhas gone cold.")
    assert words(table.spectator) == ("Gran’s Kitchen", HOME.upright, "The soup\nhas gone cold.")
    assert words(open_table("TOURISTS").gm) == (HOME.title, HOME.upright, HOME.reversed)


@pytest.mark.parametrize("title", ["", "  ", HOME.title])
def test_an_empty_part_or_the_built_in_words_leave_the_card_unchanged(table, title):
    table.gm.do(deck.reword_card, card_key="rock-home", title="Gran’s Kitchen")
    table.gm.do(deck.reword_card, card_key="rock-home", title=title)
    face = faces(table.ann)["rock-home"]
    assert (face["title"], face["edited"]) == (HOME.title, False)


def test_the_oracle_reads_the_campaigns_words(party):
    party.gm.do(deck.reword_card, card_key="rock-home", reversed_reading="The soup has gone cold.")
    party.will_turn_up("~rock-home")
    party.ann.do(oracle.ask_oracle)
    assert party.ben.story[-1].endswith(f"{HOME.title}: The soup has gone cold.")


def test_restoring_a_card_brings_back_its_words_and_its_picture(table):
    built_in = faces(table.gm)
    table.gm.do(deck.reword_card, card_key="rock-home", title="Gran’s Kitchen")
    table.gm.do(deck.set_card_picture, card_key="rock-home", picture_id=uploaded(table.gm))
    table.gm.do(deck.restore_card, card_key="rock-home")
    assert faces(table.gm) == built_in


@pytest.mark.django_db(transaction=True)
def test_a_cards_picture_is_served_to_its_table_alone_with_a_frame_that_says_what_card_it_is(table, open_table):
    table.gm.do(deck.set_card_picture, card_key="rock-home", picture_id=uploaded(table.gm))
    face = faces(table.spectator)["rock-home"]
    assert browser_of(table.spectator).get(f"/{face['pictureUrl']}")["Content-Type"] == "image/webp"
    assert b"rock-sign" in browser_of(table.spectator).get(f"/{face['frameUrl']}").content
    assert browser_of(open_table("TOURISTS").gm).get(f"/{face['pictureUrl']}").status_code == 404


def test_a_triumph_has_a_frame_for_lying_reversed_in_which_its_numeral_is_turned(table, client):
    shown = table.ann.campaign("deck { triumph pictureUrl reversedFrameUrl }")["deck"]
    assert all(bool(face["reversedFrameUrl"]) == bool(face["triumph"]) for face in shown)
    nine = next(face for face in shown if face["triumph"] == 9)
    turned_numeral = b'transform="rotate(180 33.5 35) translate('
    assert turned_numeral in client.get(f"/{nine['reversedFrameUrl']}").content
    assert turned_numeral not in client.get(f"/{nine['pictureUrl']}").content


def test_a_picture_that_the_gm_cannot_see_cannot_go_on_a_card(table):
    unseen = uploaded(table.ann)
    assert table.gm.refused(deck.set_card_picture, card_key="rock-home", picture_id=unseen) is Code.NOT_FOUND


def test_every_change_tells_the_table_to_fetch_the_faces_again(table):
    revisions = [table.ann["deck"].faces_revision]
    for command, given in [
        (deck.add_card_to_deck, {}),
        (deck.reword_card, {"title": "The Slow Train"}),
        (deck.set_card_picture, {"picture_id": uploaded(table.gm)}),
        (deck.restore_card, {}),
        (deck.remove_card_from_deck, {}),
    ]:
        table.gm.do(command, card_key="rock-mover", **given)
        revisions.append(table.ann["deck"].faces_revision)
    assert revisions == sorted(set(revisions))


@pytest.mark.parametrize(
    "command",
    [deck.reword_card, deck.set_card_picture, deck.restore_card, deck.add_card_to_deck, deck.remove_card_from_deck],
    ids=lambda command: command.signature.name,
)
def test_only_the_gm_changes_the_deck(table, command):
    assert table.ann.refused(command, card_key="rock-home") is Code.GM_ONLY
    assert set(table.ann.offers("deck")) == {"askOracle"}


def test_a_change_that_makes_no_sense_is_refused_with_its_cause(table):
    for command, given, code in [
        (deck.reword_card, {"card_key": "rock-wizard"}, TouristCode.CARD_NOT_IN_DECK),
        (deck.reword_card, {"card_key": "rock-mover"}, TouristCode.CARD_NOT_IN_DECK),
        (deck.reword_card, {"card_key": "rock-home", "title": "x" * 81}, Code.TOO_LONG),
        (deck.restore_card, {"card_key": "rock-home"}, Code.ALREADY_SO),
        (deck.add_card_to_deck, {"card_key": "rock-home"}, DeckCode.CARD_ALREADY_IN_DECK),
        (deck.add_card_to_deck, {"card_key": "added-triumph-6"}, DeckCode.NO_SUCH_CARD_TO_ADD),
        (deck.add_card_to_deck, {"card_key": "rock-mover", "triumph": 3}, DeckCode.ONLY_TRIUMPHS_ARE_NUMBERED),
        (deck.add_card_to_deck, {"card_key": "added-triumph-1", "triumph": 100}, Code.OUT_OF_RANGE),
        (deck.remove_card_from_deck, {"card_key": "rock-home"}, DeckCode.STANDARD_CARD_STAYS),
    ]:
        assert table.gm.refused(command, **given) is code, given


def test_added_movers_make_an_effect_like_any_figure(party):
    for key in ("rock-mover", "paper-mover"):
        party.gm.do(deck.add_card_to_deck, card_key=key)
    assert party.ann["deck"].card_total == 69
    challenge = party.start_session().deal("rock-mover")
    party.draw(challenge, "paper-mover")
    assert party.ann[challenge].reckoning.effect == 2


def test_the_gm_numbers_an_added_triumph_and_equal_numbers_do_not_beat_each_other(party):
    party.gm.do(deck.add_card_to_deck, card_key="added-triumph-3", triumph=7)
    assert party.ann.story[-1] == "Gail added Triumph VII to the deck."
    assert faces(party.ann)["added-triumph-3"]["pictureUrl"].startswith("deck/added-triumph-3.7.svg")
    challenge = party.start_session().deal("triumph-7")
    party.draw(challenge, "added-triumph-3")
    assert not party.ann[challenge].reckoning.success


def test_a_card_that_is_taken_out_keeps_its_words_for_when_it_comes_back(table):
    table.gm.do(deck.add_card_to_deck, card_key="rock-mover")
    table.gm.do(deck.reword_card, card_key="rock-mover", title="The Slow Train")
    table.gm.do(deck.remove_card_from_deck, card_key="rock-mover")
    assert (len(faces(table.ann)), table.ann["deck"].card_total) == (67, 67)
    table.gm.do(deck.add_card_to_deck, card_key="rock-mover")
    assert words(table.ann, "rock-mover")[0] == "The Slow Train"


def test_no_card_is_taken_out_during_a_session_nor_from_an_advantage(party):
    for key in ("rock-mover", "paper-mover", "rock-child"):
        party.gm.do(deck.add_card_to_deck, card_key=key)
    party.start_session().play_out("rock-mover", "paper-mover", for_advantage=True)
    assert party.gm.offers("deck")["removeCardFromDeck"] == "DECK_IN_USE"
    assert party.gm.refused(deck.remove_card_from_deck, card_key="rock-child") is DeckCode.DECK_IN_USE
    party.gm.do(sessions.end_session)
    assert party.gm.refused(deck.remove_card_from_deck, card_key="rock-mover") is DeckCode.CARD_IN_PLAY


def test_taking_out_a_card_left_in_a_sleeve_replaces_it_and_tells_only_that_player(open_table, chance):
    def take_out_the_mover(ann_holds):
        party = Party(open_table("TOURISTS"), chance)
        party.gm.do(deck.add_card_to_deck, card_key="rock-mover")
        party.start_session(ann=ann_holds).gm.do(sessions.end_session)
        if "rock-mover" in ann_holds:
            party.will_deal("triumph-3")
        party.gm.do(deck.remove_card_from_deck, card_key="rock-mover")
        return party

    held = take_out_the_mover("rock-mover triumph-1 triumph-2")
    not_held = take_out_the_mover("rock-home triumph-1 triumph-2")
    assert held.sleeve(held.wren) == {"triumph-1", "triumph-2", "triumph-3"}
    assert held.ann.story[-1] == "Wren had Mover of Rock left in their Sleeve, and gets Triumph III for it."
    assert held.gm.everything_heard() == not_held.gm.everything_heard()
    assert held.ben.everything_heard() == not_held.ben.everything_heard()


def test_the_gms_odds_follow_the_campaigns_deck_and_can_be_turned_off(table):
    def against_rank_one():
        return table.gm.campaign(ODDS)["challengeOdds"][1]["successByAttribute"][3]

    assert against_rank_one() == success_table()[1][3]
    table.gm.do(deck.add_card_to_deck, card_key="added-triumph-1", triumph=21)
    assert against_rank_one() < success_table()[1][3]
    assert table.ann.campaign(ODDS) == {"challengeOdds": None}
    table.gm.do(campaigns.set_option, key="showOdds", enabled=False)
    assert table.gm.campaign(ODDS) == {"challengeOdds": None}


def test_a_game_with_no_cards_has_no_deck_and_no_odds(open_table):
    assert open_table("BEYOND").gm.campaign(f"deck {{ key }} {ODDS}") == {"deck": [], "challengeOdds": None}
