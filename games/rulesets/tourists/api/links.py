"""From a character to the rest of what the seat sees of them, and from a card to its face in the campaign's deck."""

from games.api.schema.links import SeatView, link_of
from games.engine.entities import Character, Scene
from games.rulesets.tourists.api.campaign_deck import face_of
from games.rulesets.tourists.api.deck import CardFace
from games.rulesets.tourists.entities import (
    DECK_ID,
    Aspect,
    Challenge,
    Compel,
    Deck,
    Setting,
    Sleeve,
    StoryObject,
    TouristSuggestion,
    sleeve_id,
)
from games.rulesets.tourists.entities.cards import Card
from games.rulesets.tourists.models.faces import own_faces
from games.rulesets.tourists.rules import cards


@link_of(Character)
def sleeve(character: Character, view: SeatView) -> Sleeve | None:
    """Their hand of cards, in N-Dimensional Tourists. Null for an NPC, a draft and a retired PC."""
    return view.get(Sleeve, sleeve_id(character.id))


@link_of(Character, Scene, Setting, StoryObject)
def aspects(holder: Character | Scene | Setting | StoryObject, view: SeatView) -> list[Aspect]:
    """The Aspects that sit on it, in N-Dimensional Tourists. Only the GM gets the secret ones."""
    return view.where(Aspect, holder_id=holder.id)


@link_of(Character)
def challenges(character: Character, view: SeatView) -> list[Challenge]:
    """Their Challenges that are at the table, in N-Dimensional Tourists."""
    return view.where(Challenge, character_id=character.id)


@link_of(Character)
def compels(character: Character, view: SeatView) -> list[Compel]:
    """The Compels at the table that fall on them, in N-Dimensional Tourists."""
    at_table = (entity for entity in view.entities if isinstance(entity, Compel))
    return [each for each in at_table if any(target.holder_id == character.id for target in each.compel_targets)]


@link_of(Challenge, Sleeve, TouristSuggestion)
def character(owned: Challenge | Sleeve | TouristSuggestion, view: SeatView) -> Character | None:
    """The character that `characterId` names."""
    return view.get(Character, owned.character_id)


@link_of(Card)
def face(card: Card, view: SeatView) -> CardFace:
    """All of its words and pictures, as the campaign's deck has them now."""
    deck = view.get(Deck, DECK_ID)
    revision = deck and deck.faces_revision
    own = view.fetched("faces", revision, lambda: own_faces(view.access.seat.campaign_id))[card.key]
    plain = cards.Card(card.key, card.suit, card.figure, card.triumph)
    return view.fetched(("face", plain), revision, lambda: face_of(plain, own))


@link_of(Card)
def title(card: Card, view: SeatView) -> str:
    """Its title, as the campaign's deck has it now."""
    return face(card, view).title


@link_of(Card)
def reading(card: Card, view: SeatView) -> str:
    """Its reading for the way up that it lies, as the campaign's deck has it now."""
    shown = face(card, view)
    return shown.reversed_reading if card.reversed else shown.upright_reading


@link_of(Card)
def picture_url(card: Card, view: SeatView) -> str:
    """Its picture, upright, relative to the server's address."""
    return face(card, view).picture_url
