import pytest
from django.db import IntegrityError, transaction

from games.core.refusals import Code
from games.features.campaigns.commands import campaigns
from games.features.characters.commands import attendance as presence
from games.features.seats import commands as seats
from games.features.sessions import commands as sessions
from games.rulesets.tourists.commands import compels, drawing, progression, settling, tray
from games.rulesets.tourists.models import CardPlace, DeckCard
from games.rulesets.tourists.rules.codes import TouristCode
from tests.harness.tourists import ANN_HOLDS, BEN_HOLDS

ROCKS = "rock-ruler rock-lover rock-home"


def set_option(party, key, enabled=True):
    party.gm.do(campaigns.set_option, key=key, enabled=enabled)


def keep_only(party, cards):
    """Leave just these in the deck."""
    deck = DeckCard.objects.filter(campaign_id=party.table.id, place=CardPlace.DECK)
    with party.moving_as(party.gm):
        deck.exclude(key__in=cards.split()).delete()
    party.table.catch_up()


def test_each_present_pc_is_dealt_their_sleeve_size_which_is_three_unless_the_gm_raises_it(resting):
    assert resting.ann.refused(progression.set_sleeve_size, character_id=resting.wren, size=4) is Code.GM_ONLY
    resting.gm.do(progression.set_sleeve_size, character_id=resting.wren, size=5)
    resting.gm.do(sessions.start_session)
    assert (len(resting.sleeve(resting.wren)), len(resting.sleeve(resting.moth)), resting.count()) == (5, 3, 59)


def test_a_sleeve_is_seen_by_its_player_alone_and_everyone_sees_its_count(party):
    assert party.sleeve(party.wren) == set(ANN_HOLDS.split())
    for other in (party.gm, party.ben, party.spectator):
        assert (other[f"sleeve:{party.wren}"].cards, other[f"sleeve:{party.wren}"].card_count) == ([], 3)


def test_the_gm_is_shown_who_is_running_low(party):
    low = []
    for card in ANN_HOLDS.split():
        party.compel(party.wren, card, "setting")
        low.append(party.gm[f"sleeve:{party.wren}"].running_low)
    assert low == [False, True, True]


def test_cards_left_from_the_last_session_go_back_first_even_from_a_pc_who_is_away(party):
    party.ben.do(presence.mark_away, character_id=party.moth)
    party.next_session(ann=BEN_HOLDS, ben="")
    assert (party.sleeve(party.wren), party.sleeve(party.moth)) == (set(BEN_HOLDS.split()), set())


def test_option_sleeves_are_kept_and_topped_up_and_the_size_is_no_limit_on_the_hand(party):
    set_option(party, "keepSleeves")
    party.ben.do(compels.accept_compel, compel_id=party.compel(party.wren, "excuse", party.moth))
    party.next_session(ann="rock-ruler", ben="")
    assert party.sleeve(party.wren) == {"paper-home", "triumph-20", "rock-ruler"}
    assert party.sleeve(party.moth) == {*BEN_HOLDS.split(), "excuse"}


def test_option_the_gm_sees_sleeves_from_the_next_deal(party):
    set_option(party, "gmSeesSleeves")
    assert party.ann.story[-1] == "Gail turned on the Option The GM sees Sleeves."
    assert party.sleeve(party.wren, party.gm) == set()
    party.next_session(ann=ROCKS)
    assert (party.sleeve(party.wren, party.gm), party.sleeve(party.wren, party.ben)) == (set(ROCKS.split()), set())
    assert party.ann[f"sleeve:{party.wren}"].seen_by_gm
    for enabled in (False, True):
        set_option(party, "gmSeesSleeves", enabled)
        assert party.sleeve(party.wren, party.gm) == set()


def test_one_who_arrives_late_is_dealt_then_once(resting):
    resting.ben.do(presence.mark_away, character_id=resting.moth)
    resting.start_session(ben="")
    assert resting.sleeve(resting.moth) == set()
    resting.will_deal(ROCKS)
    resting.ben.do(presence.mark_present, character_id=resting.moth)
    resting.compel(resting.moth, "rock-home", "setting")
    resting.ben.do(presence.mark_away, character_id=resting.moth)
    resting.ben.do(presence.mark_present, character_id=resting.moth)
    assert resting.sleeve(resting.moth) == {"rock-ruler", "rock-lover"}


def test_retiring_or_leaving_returns_the_cards_to_the_deck(party):
    party.trick(party.deal("rock-ruler"), party.wren, "excuse", "rock-ruler")
    party.compel(party.moth, "blades-home", party.wren)
    party.ann.do(presence.retire_character, character_id=party.wren)
    assert party.count() == 64
    party.ben.do(seats.leave_campaign)
    assert party.count() == 67


def test_a_recovered_seat_is_dealt_afresh_as_many_as_it_held(party):
    party.compel(party.wren, "excuse", "setting")
    party.will_deal("rock-ruler rock-lover")
    newcomer = party.table.recover(party.ann)
    assert party.sleeve(party.wren, newcomer) == {"rock-ruler", "rock-lover"}
    assert "triumph-20" not in newcomer.everything_heard()


def test_the_tray_and_the_gms_sleeve_go_with_the_role_and_a_sleeve_stays_with_its_seat(party):
    challenge = party.deal("rock-ruler", gm_sleeve="triumph-5")
    party.draw_tray("triumph-1 triumph-2 triumph-3")
    party.gm.do(seats.hand_on_gm_role, seat_id=party.ben.id)
    assert (len(party.ben["tray"].cards), len(party.ben[challenge].gm_sleeve)) == (3, 1)
    assert party.gm["tray"].cards == party.gm[challenge].gm_sleeve == []
    assert (party.sleeve(party.moth), party.sleeve(party.moth, party.gm)) == (set(BEN_HOLDS.split()), set())


# The deck


def test_the_table_sees_where_all_the_cards_are_by_count(party):
    party.deal("rock-ruler rock-lover", gm_sleeve="triumph-5")
    party.compel(party.wren, "excuse", party.moth)
    party.draw_tray("triumph-1 triumph-2 triumph-3")
    counts = {count.place: count.count for count in party.ben["deck"].card_counts}
    assert counts == {"DECK": 55, "SLEEVE": 5, "COMPEL": 1, "CHALLENGE": 2, "GM_SLEEVE": 1, "ASPECT": 0, "TRAY": 3}


@pytest.mark.parametrize(
    "change", [{"place": "SLEEVE"}, {"place": "ELSEWHERE"}, {"key": "excuse"}, {"sleeve_id": "pc"}]
)
def test_the_database_keeps_every_card_in_exactly_one_place(resting, change):
    change = {name: resting.wren if value == "pc" else value for name, value in change.items()}
    with pytest.raises(IntegrityError), transaction.atomic():
        DeckCard.objects.filter(key="rock-ruler").update(**change)


def test_a_deal_that_needs_more_than_the_deck_holds_is_refused_whole_and_says_where_the_cards_are(party):
    keep_only(party, f"{ROCKS} triumph-1 triumph-2")
    party.draw_tray(ROCKS)
    challenge = party.frame(rank=2, gm_sleeve_size=1)
    (error,) = party.gm.send(drawing.deal_challenge, challenge_id=challenge)["errors"]
    assert error["message"] == (
        "That needs 3 from the deck, which holds 2. The other cards are: 6 in Sleeves, 3 in the GM’s tray."
    )
    assert party.count() == 2
    party.gm.do(tray.empty_tray)
    party.gm.do(drawing.deal_challenge, challenge_id=challenge)


def test_a_session_whose_sleeves_cannot_all_be_dealt_does_not_start(resting):
    keep_only(resting, f"{ROCKS} triumph-1 triumph-2")
    assert resting.gm.offers(resting.table.id)["startSession"] == "DECK_TOO_SHORT"
    assert resting.gm.refused(sessions.start_session) is TouristCode.DECK_TOO_SHORT
    resting.gm.do(presence.mark_away, character_id=resting.moth)
    resting.gm.do(sessions.start_session)
    assert resting.ben.offers(resting.moth)["markPresent"] == "DECK_TOO_SHORT"


def test_stopping_conceding_and_settling_are_never_refused_for_want_of_cards(party):
    keep_only(party, ROCKS)
    wrens, moths = party.deal("rock-ruler"), party.deal("rock-lover", party.moth)
    party.draw(wrens, "rock-home")
    assert party.ben.refused(drawing.draw_card, challenge_id=moths) is TouristCode.DECK_TOO_SHORT
    party.ben.do(settling.concede_challenge, challenge_id=moths)
    assert "rock-lover" in party.sleeve(party.moth)
    party.settle(wrens)
    assert party.count() == 2


def test_an_added_triumph_plays_by_the_number_that_the_gm_gave_it(party):
    DeckCard.objects.create(campaign_id=party.table.id, key="added-triumph-1", number=7)
    challenge = party.deal("triumph-7")
    party.draw(challenge, "added-triumph-1")
    assert not party.ann[challenge].reckoning.success
    party.settle(challenge)
    assert party.ann[challenge].player_piles[0].top.triumph == 7
    assert party.ann[party.play_out("triumph-6", "added-triumph-1")].reckoning.success
