"""Sheets, Aspects and the places where cards are kept, as a viewer sees them."""

from collections.abc import Collection, Iterator
from datetime import datetime

from django.utils.translation import gettext

from games.engine.entities import Character, CharacterSheet, Entity, Revelation
from games.engine.shapes import ID, shape
from games.rulesets.tourists.entities.cards import Card
from games.rulesets.tourists.models import AspectKind, AspectOrigin, CardPlace, HeldCardsUse, SpreadYield
from games.rulesets.tourists.rules.cards import Suit
from games.rulesets.tourists.rules.sheet import CreationPrompt, SheetStage
from games.rulesets.tourists.state.play import HolderKind

DECK_ID = "deck"
TRAY_ID = "tray"


def sheet_id(character_id: str) -> str:
    return f"sheet:{character_id}"


def sleeve_id(character_id: str) -> str:
    return f"sleeve:{character_id}"


@shape
class AttributeScore:
    """One of a PC's five Attributes."""

    suit: Suit
    "Which Attribute."
    score: int | None
    "From 0 to 9. Null in a draft, until it is given."
    word: str | None
    "The ladder's word for the score."


@shape
class CreationDraw:
    """An oracle card that was drawn to help make a PC."""

    prompt: CreationPrompt
    "What it was asked about."
    card: Card
    "The card."


@shape
class TouristSheet(CharacterSheet):
    """A PC's sheet. Their Aspects name them as `holderId`, and their notes are in `Campaign.sheetTexts`."""

    character_id: ID
    "The PC."
    sheet_stage: SheetStage
    "A draft gets no cards and faces no Challenge."
    attribute_scores: list[AttributeScore]
    "All five. Empty if you may not read the sheet."
    personal_card: Card | None
    "When it is drawn face up, the table is told that it concerns this PC."
    sleeve_size: int
    "How many cards they are dealt."
    creation_draws: list[CreationDraw]
    "Their past, present and quest, as far as these were drawn."
    swaps_left: int
    "How often two Attributes of the finished sheet may be swapped just now."
    rewordings_left: int
    "How many Aspects of the finished sheet may be reworded just now."
    untried: bool
    "Whether the PC was taken ready-made and has yet to be dealt a Challenge. Until then rewording is free."

    def move_arguments(self, move: str, own_characters: Collection[Character]) -> dict[str, object]:
        return {"character_id": self.character_id, "holder_id": self.character_id, "swaps": None}


@shape
class TouristSuggestion(Entity):
    """Words that the GM offers for a PC's sheet. Only the GM and that player see it."""

    character_id: ID
    "The PC."
    suggested_kind: AspectKind | None
    "The kind of Aspect. Null for a passage of the notes."
    text: str
    "The words."

    def move_arguments(self, move: str, own_characters: Collection[Character]) -> dict[str, object]:
        return {"suggestion_id": self.id}


@shape
class Sleeve(Entity):
    """A PC's hand of cards."""

    character_id: ID
    "The PC."
    card_count: int
    "How many cards it holds."
    cards: list[Card]
    "The cards. Empty if they are hidden from you."
    seen_by_gm: bool
    "Whether the GM sees the cards, by the campaign's Option."
    running_low: bool
    "Whether a PC who is in the session has one card or none."


@shape
class Aspect(Entity):
    """A short phrase that is true."""

    text: str
    "The phrase."
    aspect_kind: AspectKind
    "Plain, a Weakness or a Specialty."
    aspect_origin: AspectOrigin
    "How it came to be."
    holder_id: ID
    "The Character, StoryObject, Scene or Setting that it sits on."
    holder_kind: HolderKind
    "The kind of thing that it sits on."
    secret: bool
    "Whether only the GM knows of it, because it is secret or sits on something that is."
    secret_itself: bool
    "Whether the Aspect itself is secret, and so stays secret when what it sits on is revealed."
    cards_use: HeldCardsUse | None
    "Set for an Advantage or a hostile Aspect."
    cards: list[Card]
    "The cards that lie face up on it."
    created_at: datetime
    "When it was written."

    def belongs_to(self) -> str | None:
        return None if self.holder_kind is HolderKind.SETTING else self.holder_id

    def revelations(self) -> Iterator[Revelation]:
        yield Revelation(self.id, gettext("Aspect"), self.text)

    def move_arguments(self, move: str, own_characters: Collection[Character]) -> dict[str, object]:
        return {"aspect_id": self.id} if self.secret else {"aspect_id": self.id, "reason": None}


@shape
class StoryObject(Entity):
    """A thing in the story that can have Aspects."""

    name: str
    "What it is called."
    description: str
    "What the table should know of it."
    secret: bool
    "Whether only the GM knows of it."
    on_stage: bool
    "Whether it is in the current scene's cast, or always in play."
    always_in_play: bool
    "Whether the GM keeps it on stage in every scene. False for anyone but the GM."
    created_at: datetime
    "When it was made."

    def belongs_to(self) -> str:
        return self.id

    def revelations(self) -> Iterator[Revelation]:
        yield Revelation(self.id, gettext("Object"), self.name)

    def move_arguments(self, move: str, own_characters: Collection[Character]) -> dict[str, object]:
        return dict.fromkeys(("object_id", "holder_id", "thing_id", "subject_id"), self.id)


@shape
class Setting(Entity):
    """The world of the story, under the id `setting`. Its `addAspect` move also applies to NPCs and scenes."""

    def move_arguments(self, move: str, own_characters: Collection[Character]) -> dict[str, object]:
        return {"holder_id": self.id}


@shape
class CardCount:
    """How many cards are in one kind of place."""

    place: CardPlace
    "The kind of place."
    count: int
    "How many cards."


@shape
class Deck(Entity):
    """The campaign's cards, under the id `deck`."""

    card_count: int
    "How many are left to draw."
    card_total: int
    "How many the campaign has in all."
    card_counts: list[CardCount]
    "Where they all are."
    faces_revision: int
    "Rises when a card is reworded, given a picture, added or taken out. Fetch `Campaign.deck` again."


@shape
class OracleDeck(Entity):
    """An extra deck, such as a tarot, that the oracle can draw from."""

    name: str
    "Its name."
    card_total: int
    "How many cards it has."


@shape
class OwnSpread(Entity):
    """A guided spread that the GM wrote. Only the GM sees these."""

    name: str
    "What it makes."
    questions: list[str]
    "One for each card."
    yields: SpreadYield
    "What its answers are meant to become."

    def move_arguments(self, move: str, own_characters: Collection[Character]) -> dict[str, object]:
        return {"own_spread_id": self.id, "spread_id": self.id}


@shape
class Tray(Entity):
    """The three cards from which the GM picks one for a Compel, under the id `tray`."""

    card_count: int
    "Three, or none."
    cards: list[Card]
    "The cards, for the GM alone."
    redraws: int
    "How often the GM has drawn afresh since their last Compel."
