"""When the GM may change the deck."""

from games.core.refusals import ErrorCode, Refusal
from games.models import Campaign


class DeckCode(ErrorCode):
    NO_SUCH_CARD_TO_ADD = "The cards that can be added are a Mover and a Child in each suit, and five Triumphs."
    CARD_ALREADY_IN_DECK = "The deck already has that card, as the {card}."
    ONLY_TRIUMPHS_ARE_NUMBERED = "Only a Triumph has a number."
    STANDARD_CARD_STAYS = "Only an added card can be taken out."
    DECK_IN_USE = "A card can be taken out between sessions. During one, it might be in someone’s Sleeve."
    CARD_IN_PLAY = "The {card} is in play. It can be taken out once it is back in the deck."


def cannot_remove_cards(campaign: Campaign) -> Refusal | None:
    return Refusal(DeckCode.DECK_IN_USE) if campaign.session_id else None
