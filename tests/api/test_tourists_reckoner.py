"""What anyone may ask about the deck and a Challenge, with no sign-in."""

import pytest

from games.rulesets.tourists.rules.odds import success_table
from tests.harness.people import Person

pytestmark = pytest.mark.django_db

RECKON = """query($attribute: Int!, $gm: [CardInput!]!, $player: [CardInput!]!) {
  reckonChallenge(attribute: $attribute, gmCards: $gm, playerCards: $player) {
    success effect cost runningCost wipeOut costKeys effectGroups { figure keys }
    obstacles { key beaten beatenBy beatingSuits triumphsAbove }
  }
  nextDrawOdds(attribute: $attribute, gmCards: $gm, playerCards: $player) { wins endsDrawing }
}"""
ROCK_HOME = {"suit": "ROCK", "figure": "HOME"}


def reckoned(gm, player, attribute=0):
    return Person().query(RECKON, attribute=attribute, gm=gm, player=player)["reckonChallenge"]


def test_the_reckoning_comes_with_the_cards_that_make_it():
    gm = [{**ROCK_HOME, "reversed": True}, {"triumph": 3}]
    player = [{"suit": "PAPER", "figure": "HOME"}, {"triumph": 9, "reversed": True}, {"excuse": True, "reversed": True}]
    assert reckoned(gm, player, attribute=3) == {
        "success": True,
        "effect": 2,
        "cost": 0,
        "runningCost": -1,
        "wipeOut": False,
        "costKeys": ["rock-home", "triumph-9"],
        "effectGroups": [{"figure": "HOME", "keys": ["rock-home", "paper-home"]}],
        "obstacles": [
            {
                "key": "rock-home",
                "beaten": True,
                "beatenBy": ["paper-home", "triumph-9"],
                "beatingSuits": ["PAPER", "UNKNOWN"],
                "triumphsAbove": 0,
            },
            {"key": "triumph-3", "beaten": True, "beatenBy": ["triumph-9"], "beatingSuits": [], "triumphsAbove": 3},
        ],
    }


def test_a_triumphs_number_repeated_or_above_xxi_names_an_added_triumph():
    assert not reckoned([{"triumph": 7}], [{"triumph": 7}])["success"]
    assert reckoned([{"triumph": 21}], [{"triumph": 24}])["obstacles"][0]["beatenBy"] == ["added-triumph-3"]


@pytest.mark.parametrize(
    ("given", "code", "field"),
    [
        ({"gm": [{}]}, "NOT_A_CARD", "gmCards.0"),
        ({"gm": [{"suit": "ROCK"}]}, "NOT_A_CARD", "gmCards.0"),
        ({"player": [ROCK_HOME, {"figure": "HOME"}]}, "NOT_A_CARD", "playerCards.1"),
        ({"player": [{**ROCK_HOME, "triumph": 2}]}, "NOT_A_CARD", "playerCards.0"),
        ({"player": [{"triumph": 2, "excuse": True}]}, "NOT_A_CARD", "playerCards.0"),
        ({"gm": [ROCK_HOME], "player": [{**ROCK_HOME, "reversed": True}]}, "CARD_NAMED_TWICE", "playerCards.0"),
        ({"gm": [{"excuse": True}] * 2}, "CARD_NAMED_TWICE", "gmCards.1"),
        ({"player": [{"triumph": 7}] * 7}, "TOO_MANY_TRIUMPHS", "playerCards.6"),
        ({"gm": [{"triumph": 0}]}, "OUT_OF_RANGE", "gmCards.0.triumph"),
        ({"gm": [{"triumph": 100}]}, "OUT_OF_RANGE", "gmCards.0.triumph"),
        ({"attribute": -1}, "OUT_OF_RANGE", "attribute"),
        ({"attribute": 10}, "OUT_OF_RANGE", "attribute"),
        ({"gm": [{"triumph": number} for number in range(1, 11)]}, "WRONG_COUNT", "gmCards"),
        ({"player": [ROCK_HOME] * 83}, "WRONG_COUNT", "playerCards"),
    ],
)
def test_a_challenge_that_no_deck_could_deal_is_refused_with_its_cause(given, code, field):
    error = Person().execute(RECKON, **{"attribute": 0, "gm": [], "player": [], **given}).errors[0]
    assert (error.extensions["code"], error.extensions["field"]) == (code, field)


def test_the_next_draw_comes_from_the_rest_of_the_standard_deck():
    odds = Person().query(RECKON, attribute=0, gm=[{"triumph": 19}], player=[ROCK_HOME])["nextDrawOdds"]
    assert odds == {"wins": 2 / 65, "endsDrawing": 1 / 65}


def test_there_are_no_odds_once_the_player_must_stop_but_the_first_draw_is_always_allowed():
    def odds(gm, player):
        return Person().query(RECKON, attribute=0, gm=gm, player=player)["nextDrawOdds"]

    five_reversed = [{"triumph": number, "reversed": True} for number in range(1, 6)]
    assert odds(five_reversed, [])["endsDrawing"] == 1
    assert odds(five_reversed, [ROCK_HOME]) is None
    assert odds([ROCK_HOME], [{"excuse": True}]) is None


def test_the_odds_table_is_by_rank_and_then_attribute():
    ranks = Person().query("{ challengeOdds { rank successByAttribute } }")["challengeOdds"]
    assert [row["rank"] for row in ranks] == list(range(10))
    assert ranks[7]["successByAttribute"][2] == success_table()[7][2]


def test_what_beats_what_and_the_ladder_are_served():
    answer = Person().query("{ suitRules { suit beats beatenBy } attributeLadder { value word } }")
    assert answer["suitRules"][0] == {"suit": "ROCK", "beats": ["BLADES", "SERPENT"], "beatenBy": ["PAPER", "UNKNOWN"]}
    assert answer["attributeLadder"][4] == {"value": 4, "word": "Great"}


def test_each_of_the_67_cards_and_the_15_addable_has_a_picture_that_is_inert_and_kept_for_good(client):
    decks = Person().query("{ standardDeck { added pictureUrl } addableCards { added pictureUrl } }")
    faces = decks["standardDeck"] + decks["addableCards"]
    assert [face["added"] for face in faces] == [False] * 67 + [True] * 15
    pictures = [client.get(f"/{face['pictureUrl']}") for face in faces]
    assert len({picture.content for picture in pictures}) == 82
    for picture in pictures:
        assert picture["Content-Type"] == "image/svg+xml"
        assert picture["Content-Security-Policy"] == "default-src 'none'; sandbox"
        assert "immutable" in picture["Cache-Control"]


@pytest.mark.parametrize("address", ["back.svg", "rock-ruler.svg?v=old", "frames/added-triumph-2.40.svg"])
def test_a_picture_whose_address_names_no_edition_is_checked_again(client, address):
    picture = client.get(f"/deck/{address}")
    assert "immutable" not in picture["Cache-Control"]
    assert client.get(f"/deck/{address}", headers={"If-None-Match": picture["ETag"]}).status_code == 304


@pytest.mark.parametrize("name", ["rock-wizard", "triumph-22", "added-triumph-1.0", "added-triumph-1.100"])
def test_a_card_that_does_not_exist_has_no_picture(client, name):
    assert client.get(f"/deck/{name}.svg").status_code == 404
