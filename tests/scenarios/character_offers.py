from games.features.character_offers import commands as offers
from games.features.character_offers.view import CharacterOffer
from games.features.seats.commands import add_own_seat

RULESET = "BEYOND"


def play(table, chance):
    gm, ann = table.gm, table.ann
    gm.do(offers.offer_character_set)
    first, second, third, *_ = gm.sees(CharacterOffer)
    ann.do(offers.take_character, character_offer_id=first.id)
    gm.do(offers.remove_character_offer, character_offer_id=second.id)
    own_seat = table.follow(gm.person, gm.do(add_own_seat, name="Understudy"))
    gm.do(offers.offer_character, character_id=own_seat.do(offers.take_character, character_offer_id=third.id))
