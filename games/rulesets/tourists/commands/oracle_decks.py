"""Extra decks for the oracle."""

from typing import Annotated

from django.utils.translation import gettext

from games.core import limits
from games.core.images import Size
from games.core.limits import Items, Line, Name
from games.core.picture_urls import picture_url
from games.core.refusals import Code, Refusal
from games.engine.log.audiences import EVERYONE, unless_secret
from games.engine.log.events import Event, LogPart, Mention, event, quote, words
from games.engine.log.topics import MECHANICS, NO_TOPIC, STORY
from games.engine.moves import By, Move, command
from games.engine.shapes import ID, input_shape, shape
from games.features.pictures.commands import usable_picture
from games.rulesets.tourists import entities
from games.rulesets.tourists.commands.oracle import SpreadSize
from games.rulesets.tourists.limits import CARDS_IN_AN_ORACLE_DECK, ORACLE_DECKS, CardReading
from games.rulesets.tourists.models import OracleDeck, OracleDeckCard


@input_shape
class OracleDeckCardInput:
    """A card of an extra deck."""

    title: Name
    "Its title."
    upright_reading: CardReading = ""
    "The prompt when it lands upright."
    reversed_reading: CardReading = ""
    "The prompt when it lands reversed. A card with none always lands upright."
    picture_id: ID | None = None
    "The picture id from a POST of the file to `pictures/`."


@shape
class OracleDeckDraw:
    """A card that the oracle drew from an extra deck."""

    title: str
    "Its title."
    reading: str
    "Its reading, for the way up that it landed."
    reversed: bool
    "Whether it landed upside down."
    picture_url: str | None
    "Its picture, for as long as the campaign has the deck."


@event("{actor} gave the oracle the deck {deck}.", topics=NO_TOPIC)
class OracleDeckAdded(Event):
    """The oracle has another deck to draw from."""

    deck: Mention
    "The deck."


@event("{actor} took the deck {deck} from the oracle.", topics=NO_TOPIC)
class OracleDeckRemoved(Event):
    """An extra deck is gone."""

    deck: Mention
    "The deck."


@event("{actor} asked the oracle, with {deck}[: “{question}”]. {spread}", topics=STORY | MECHANICS)
class OracleDeckAsked(Event):
    """Someone drew from one of the oracle's extra decks."""

    question: str
    "What they asked."
    deck: Mention
    "The deck."
    draws: list[OracleDeckDraw]
    "The answer."

    @property
    def spread(self) -> tuple[LogPart, ...]:
        parts = []
        for draw in self.draws:
            parts += [words(" · "), quote(draw.title), words(gettext(" (reversed)") if draw.reversed else "")]
            parts += [words(gettext(": ")), quote(draw.reading)] if draw.reading else []
        return tuple(parts[1:])


def _mention(deck: OracleDeck) -> Mention:
    return Mention(id=deck.id, name=deck.name)


@command(By.GM, answers=entities.OracleDeck)
def add_oracle_deck(
    move: Move, *, name: Name, cards: Annotated[list[OracleDeckCardInput], Items(1, CARDS_IN_AN_ORACLE_DECK)]
) -> str:
    """Give the oracle another deck to draw from, such as a tarot. Its cards never come into play.

    Args:
        name: The deck's name.
        cards: Its cards.
    """
    limits.ensure_room(OracleDeck.objects.filter(campaign=move.campaign).count(), ORACLE_DECKS, "extra decks")
    for picture_id in filter(None, {card.picture_id for card in cards}):
        usable_picture(move, picture_id, "cards")
    deck = OracleDeck.objects.create(campaign=move.campaign, name=name, card_count=len(cards))
    OracleDeckCard.objects.bulk_create(
        OracleDeckCard(
            campaign=move.campaign,
            deck=deck,
            position=position,
            title=card.title,
            upright_reading=card.upright_reading,
            reversed_reading=card.reversed_reading,
            picture_id=card.picture_id or None,
        )
        for position, card in enumerate(cards)
    )
    move.log(OracleDeckAdded(deck=_mention(deck)), EVERYONE)
    return deck.id


@command(By.GM)
def remove_oracle_deck(move: Move, *, oracle_deck_id: ID) -> None:
    """Delete an extra deck. The log keeps the words of what was drawn from it.

    Args:
        oracle_deck_id: The deck.
    """
    deck = move.find(OracleDeck, oracle_deck_id, "oracle_deck_id")
    move.log(OracleDeckRemoved(deck=_mention(deck)), EVERYONE)
    deck.delete()


@command(By.GM_OR_PLAYER)
def ask_oracle_deck(
    move: Move, *, oracle_deck_id: ID, question: Line = "", count: SpreadSize = 1, private: bool = False
) -> None:
    """Like `askOracle`, from an extra deck. The answer is in the payload's log.

    Args:
        oracle_deck_id: The deck.
        question: What you ask.
        count: How many cards. A smaller deck gives all that it has.
        private: For the GM: keep the question and the answer from the table.
    """
    if private and not move.seat.is_gm:
        raise Refusal(Code.GM_ONLY, "private")
    deck = move.find(OracleDeck, oracle_deck_id, "oracle_deck_id")
    left = list(deck.cards.all())
    draws: list[OracleDeckDraw] = []
    while left and len(draws) < count:
        left.remove(card := move.chance.pick(left))
        upside_down = bool(card.reversed_reading) and move.chance.coin()
        reading = card.reversed_reading if upside_down else card.upright_reading
        picture = picture_url(card.picture_id, Size.SMALL)
        draws.append(OracleDeckDraw(title=card.title, reading=reading, reversed=upside_down, picture_url=picture))
    move.log(OracleDeckAsked(question=question, deck=_mention(deck), draws=draws), unless_secret(private))
