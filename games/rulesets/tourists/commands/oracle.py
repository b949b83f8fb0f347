"""The oracle, and the personal cards that any face-up draw may turn up."""

from collections.abc import Iterable, Iterator
from itertools import islice
from typing import Annotated

import strawberry
from django.utils.translation import gettext

from games.core.languages import ENGLISH, speaking
from games.core.limits import Between, Line
from games.core.refusals import Code, Refusal
from games.engine.log.audiences import EVERYONE, GM_ONLY, Audience
from games.engine.log.events import Event, LogPart, Mention, event, mention, quote, words
from games.engine.log.topics import MECHANICS, STORY
from games.engine.moves import By, Move, command
from games.engine.shapes import shape
from games.models import Presence
from games.rulesets.tourists.deck.faces import for_this_reader
from games.rulesets.tourists.entities.cards import Card
from games.rulesets.tourists.limits import CARDS_IN_A_SPREAD
from games.rulesets.tourists.models.faces import own_faces
from games.rulesets.tourists.rules.cards import LaidCard
from games.rulesets.tourists.state.play import Play

SpreadSize = Annotated[int, Between(1, CARDS_IN_A_SPREAD)]


@shape
class OracleCard:
    """A card that the oracle drew, with its words as they were then."""

    card: Card
    "The card."
    title: strawberry.Private[str]
    reading: strawberry.Private[str]

    @strawberry.field(name="title", description="Its title.")
    def shown_title(self) -> str:
        return for_this_reader(self.card.key, self.title)

    @strawberry.field(name="reading", description="Its reading, for the way up that it landed.")
    def shown_reading(self) -> str:
        return for_this_reader(self.card.key, self.reading)


def read_aloud(cards: Iterable[OracleCard]) -> tuple[Card | LogPart, ...]:
    parts: list[Card | LogPart] = []
    for drawn in cards:
        parts += [words(" "), drawn.card, words(", "), quote(drawn.shown_title())]
        parts += [words(gettext(": ")), quote(drawn.shown_reading())]
    return tuple(parts[1:])


@event("{actor} asked the oracle: “{question}” {spread}", topics=STORY | MECHANICS)
class OracleAsked(Event):
    """Someone drew from the oracle."""

    question: str
    "What they asked."
    oracle_cards: list[OracleCard]
    "The answer."

    borrows_words = True

    @property
    def spread(self) -> tuple[Card | LogPart, ...]:
        return read_aloud(self.oracle_cards)

    def sentence(self) -> str:
        return super().sentence() if self.question else gettext("{actor} asked the oracle. {spread}")


@event("{card} is the personal card of {character}: this concerns them.", topics=STORY | MECHANICS)
class PersonalCardDrawn(Event):
    """Someone drew a PC's personal card face up."""

    character: Mention
    "The PC."
    card: Card
    "The card."


def from_a_whole_deck(move: Move, play: Play) -> Iterator[LaidCard]:
    """Draws cards as if from a full deck. No card moves, so the draw reveals nothing about any Sleeve."""
    left = [row.card for row in play.pack.rows]
    while left:
        card = move.chance.pick(left)
        left.remove(card)
        yield LaidCard(card, move.chance.coin())


def read_cards(move: Move, cards: Iterable[LaidCard]) -> list[OracleCard]:
    own = own_faces(move.campaign.id)
    with speaking(ENGLISH):
        faces = [(laid, own[laid.card.key].words) for laid in cards]
    return [
        OracleCard(card=Card.of(laid), title=face.title, reading=face.reversed if laid.reversed else face.upright)
        for laid, face in faces
    ]


def announce_personal_cards(move: Move, play: Play, cards: Iterable[LaidCard], audience: Audience = EVERYONE) -> None:
    for laid in cards:
        owners = play.sheets.values_of("character_id", personal_card=laid.card.key)
        for pc in play.pcs if owners else ():
            if pc.presence != Presence.RETIRED and pc.character_id in owners:
                move.log(PersonalCardDrawn(character=mention(pc), card=Card.of(laid)), audience, about=pc)


@command(By.GM_OR_PLAYER)
def ask_oracle(move: Move, *, question: Line = "", count: SpreadSize = 1, private: bool = False) -> None:
    """Draw a card or a spread as a prompt. It comes as from a whole deck, moves no card, and is in the payload's log.

    Args:
        question: What you ask.
        count: How many cards.
        private: For the GM: keep the question and the answer from the table.
    """
    if private and not move.seat.is_gm:
        raise Refusal(Code.GM_ONLY, "private")
    play, audience = Play(move.table), GM_ONLY if private else EVERYONE
    cards = list(islice(from_a_whole_deck(move, play), count))
    move.log(OracleAsked(question=question, oracle_cards=read_cards(move, cards)), audience)
    announce_personal_cards(move, play, cards, audience)
