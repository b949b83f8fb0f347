"""The reckoning and the odds of a Challenge played with physical cards."""

from collections.abc import Collection
from typing import Annotated

from games.api.context import Context
from games.api.schema.fields import query
from games.core.limits import Items
from games.core.refusals import ErrorCode, Refusal
from games.engine.shapes import input_shape, shape
from games.rulesets.tourists.deck.names import phrase_for
from games.rulesets.tourists.entities.cards import DrawOdds, Reckoning
from games.rulesets.tourists.limits import Rung, TriumphNumber
from games.rulesets.tourists.rules import cards, odds
from games.rulesets.tourists.rules.cards import Figure, LaidCard, Suit
from games.rulesets.tourists.rules.ladder import LADDER
from games.rulesets.tourists.rules.reckoning import reckon


class ReckonerCode(ErrorCode):
    NOT_A_CARD = "A card is a suit and a figure, or a Triumph’s number, or the Excuse: just one of the three."
    CARD_NAMED_TWICE = "The deck has only one {card}, and it is named twice."
    TOO_MANY_TRIUMPHS = (
        "A Triumph above XXI, or one with another’s number, is an added one, and a deck has at most {limit}."
    )


@input_shape
class CardInput:
    """A suit and a figure, or a Triumph's number, or the Excuse."""

    suit: Suit | None = None
    "A suit card's suit."
    figure: Figure | None = None
    "A suit card's figure."
    triumph: TriumphNumber | None = None
    "A Triumph's number. One above 21, or one that is repeated, names an added Triumph."
    excuse: bool = False
    "Whether it is the Excuse."
    reversed: bool = False
    "Whether it lies upside down."


@shape
class RankOdds:
    """The chances against one Rank, for a player who draws until winning or forced to stop, with no Tricks."""

    rank: int
    "The Rank."
    success_by_attribute: list[float]
    "The chance of success, from 0 to 1, with each Attribute from 0 to 9."


GmCards = Annotated[list[CardInput], Items(0, LADDER[-1])]
PlayerCards = Annotated[list[CardInput], Items(0, len(cards.CARDS_BY_KEY))]


@query
def reckon_challenge(context: Context, *, attribute: Rung, gm_cards: GmCards, player_cards: PlayerCards) -> Reckoning:
    """Reckon a Challenge of N-Dimensional Tourists from its cards. Needs no sign-in.

    Args:
        attribute: The Attribute in use.
        gm_cards: The GM's side, with a cover in place of what it covers.
        player_cards: The player's side, likewise.
    """
    return Reckoning.of(reckon(attribute, *_lay_out(gm_cards, player_cards)))


@query
def next_draw_odds(
    context: Context, *, attribute: Rung, gm_cards: GmCards, player_cards: PlayerCards
) -> DrawOdds | None:
    """The odds of one more draw from the rest of the standard deck. Needs no sign-in.

    Null once the player has drawn the Excuse or has drawn into a Wipe Out, and when no card is left.

    Args:
        attribute: The Attribute in use.
        gm_cards: The GM's side, with a cover in place of what it covers.
        player_cards: The player's side, likewise.
    """
    gm_side, player_side = _lay_out(gm_cards, player_cards)
    wiped_out = player_side and reckon(attribute, gm_side, player_side).wipe_out
    if wiped_out or any(laid.card.excuse for laid in player_side):
        return None
    rest = set(cards.STANDARD_DECK) - {laid.card for laid in gm_side + player_side}
    chances = odds.next_draw_odds(attribute, gm_side, player_side, rest)
    return DrawOdds.of(chances) if chances else None


@query
def challenge_odds(context: Context) -> list[RankOdds]:
    """The exact chance of success by Rank and Attribute, with the standard deck. Needs no sign-in."""
    return odds_by_rank(cards.STANDARD_DECK)


def odds_by_rank(deck: Collection[cards.Card]) -> list[RankOdds]:
    return [RankOdds(rank=rank, success_by_attribute=list(row)) for rank, row in enumerate(odds.success_table(deck))]


def _lay_out(gm_cards: list[CardInput], player_cards: list[CardInput]) -> tuple[list[LaidCard], list[LaidCard]]:
    table: list[LaidCard] = []
    for side, given in (("gm_cards", gm_cards), ("player_cards", player_cards)):
        for index, named in enumerate(given):
            card = _card(named, [laid.card for laid in table], f"{side}.{index}")
            table.append(LaidCard(card, named.reversed))
    return table[: len(gm_cards)], table[len(gm_cards) :]


def _card(named: CardInput, taken: list[cards.Card], field: str) -> cards.Card:
    match named:
        case CardInput(suit=None, figure=None, triumph=int(number), excuse=False):
            return _triumph(number, taken, field)
        case CardInput(suit=Suit() as suit, figure=Figure() as figure, triumph=None, excuse=False):
            card = cards.suit_card(suit, figure)
        case CardInput(suit=None, figure=None, triumph=None, excuse=True):
            card = cards.EXCUSE
        case _:
            raise Refusal(ReckonerCode.NOT_A_CARD, field)
    if card in taken:
        raise Refusal(ReckonerCode.CARD_NAMED_TWICE, field, card=phrase_for(card))
    return card


def _triumph(number: int, taken: list[cards.Card], field: str) -> cards.Card:
    if number <= cards.STANDARD_TRIUMPHS and cards.triumph(number) not in taken:
        return cards.triumph(number)
    keys = {card.key for card in taken}
    free = [card for card in cards.ADDABLE_CARDS if card.triumph and card.key not in keys]
    if not free:
        raise Refusal(ReckonerCode.TOO_MANY_TRIUMPHS, field, limit=cards.MAX_ADDED_TRIUMPHS)
    # XXII to XXVI keep the keys that `addableCards` gives them.
    added = next((card for card in free if card.triumph == number), free[-1])
    return cards.card_for(added.key, number)
