"""The GM's changes to a campaign's deck: words, pictures, and added cards."""

from typing import Annotated

from games.core.edit_conflicts import ensure_unchanged
from games.core.limits import Former, Items
from games.core.refusals import Code, Refusal, refuse_any
from games.engine.log.audiences import EVERYONE, GM_ONLY, only
from games.engine.log.events import Event, Mention, event, mention
from games.engine.log.topics import NO_TOPIC
from games.engine.moves import By, Move, command
from games.engine.shapes import ID, input_shape
from games.features.pictures.commands import usable_picture
from games.rulesets.tourists import entities
from games.rulesets.tourists.checks.deck import DeckCode, cannot_remove_cards
from games.rulesets.tourists.deck.faces import is_built_in
from games.rulesets.tourists.deck.names import phrase_for
from games.rulesets.tourists.entities.cards import Card
from games.rulesets.tourists.limits import CardKey, CardReading, CardTitle, TriumphNumber
from games.rulesets.tourists.models import CardPlace, DeckCard, OwnFace
from games.rulesets.tourists.rules.cards import CARDS_BY_KEY, card_for, is_added
from games.rulesets.tourists.rules.codes import TouristCode
from games.rulesets.tourists.state.pack import Pack


@input_shape
class CardWords:
    """What one card is to say and show. Null leaves a part as it is."""

    card_key: CardKey
    "The card."
    triumph: TriumphNumber | None = None
    "The number of a Triumph that this adds to the deck."
    title: CardTitle | None = None
    "Its title."
    upright_reading: CardReading | None = None
    "The prompt when it lies upright."
    reversed_reading: CardReading | None = None
    "The prompt when it lies reversed."
    picture_id: ID | None = None
    "The picture id from a POST of the file to `pictures/`."


@event("{actor} rewrote {count} of the deck’s cards.", topics=NO_TOPIC)
class DeckRewritten(Event):
    """Many cards have new words or pictures."""

    count: int
    "How many."


@event("{actor} reworded {card}.", topics=NO_TOPIC)
class CardReworded(Event):
    """A card has a new title or reading."""

    card: Card
    "The card."


@event("{actor} changed the picture of {card}.", topics=NO_TOPIC)
class CardPictureSet(Event):
    """A card has another picture."""

    card: Card
    "The card."


@event("{actor} restored the built-in words and picture of {card}.", topics=NO_TOPIC)
class CardRestored(Event):
    """A card is as the built-in deck has it."""

    card: Card
    "The card."


@event("{actor} added {card} to the deck.", topics=NO_TOPIC)
class CardAddedToDeck(Event):
    """The campaign has one more card."""

    card: Card
    "The card."


@event("{actor} took {card} out of the deck.", topics=NO_TOPIC)
class CardRemovedFromDeck(Event):
    """An added card has left the campaign."""

    card: Card
    "The card."


@event("{character} had {card} left in their Sleeve, and gets {replacement} for it.")
class SleeveCardReplaced(Event):
    """A card that left the campaign was in a Sleeve. Only that player is told."""

    character: Mention
    "Whose Sleeve it was in."
    card: Card
    "The card that left."
    replacement: Card
    "The card that was drawn in its place."


@command(By.GM, answers=entities.Deck)
def reword_card(
    move: Move,
    *,
    card_key: CardKey,
    title: CardTitle | None = None,
    upright_reading: CardReading | None = None,
    reversed_reading: CardReading | None = None,
    title_was: Former | None = None,
    upright_reading_was: Former | None = None,
    reversed_reading_was: Former | None = None,
) -> str:
    """Give a card of this campaign your own words. Null leaves a part as it is, and "" restores it.

    Args:
        card_key: The card.
        title: Its title.
        upright_reading: The prompt when it lies upright.
        reversed_reading: The prompt when it lies reversed.
        title_was: The title that you began from. If it has changed since, the move is refused with TEXT_CHANGED.
        upright_reading_was: The upright prompt that you began from, likewise.
        reversed_reading_was: The reversed prompt that you began from, likewise.
    """
    row = _in_campaign(move, card_key)
    shown = _own_face(move, card_key).words
    for field, was, now, new in (
        ("title", title_was, shown.title, title),
        ("upright_reading", upright_reading_was, shown.upright, upright_reading),
        ("reversed_reading", reversed_reading_was, shown.reversed, reversed_reading),
    ):
        if new is not None:
            ensure_unchanged(field, was=was, now=now, new=new)
    if replaced := change_face(move, card_key, **_own_words(card_key, title, upright_reading, reversed_reading)):
        move.log(CardReworded(card=Card.of(row.card)), GM_ONLY, replaced=replaced)
    return entities.DECK_ID


@command(By.GM, answers=entities.Deck)
def rewrite_deck(move: Move, *, cards: Annotated[list[CardWords], Items(1, len(CARDS_BY_KEY))]) -> str:
    """Give many cards your own words and pictures at once. An addable card that the deck lacks is added.

    Args:
        cards: The cards.
    """
    present, replaced = {row.key for row in Pack(move.table).rows}, {}
    for card in cards:
        if card.card_key not in present:
            add_card_to_deck(move, card_key=card.card_key, triumph=card.triumph)
            present.add(card.card_key)
        parts = _own_words(card.card_key, card.title, card.upright_reading, card.reversed_reading)
        if card.picture_id is not None:
            parts["picture_id"] = usable_picture(move, card.picture_id, "cards").id
        if former := change_face(move, card.card_key, **parts):
            replaced[card.card_key] = former
    if replaced:
        move.log(DeckRewritten(count=len(replaced)), GM_ONLY, replaced=replaced)
    return entities.DECK_ID


@command(By.GM, answers=entities.Deck)
def set_card_picture(move: Move, *, card_key: CardKey, picture_id: ID | None = None) -> str:
    """Give a card of this campaign your own picture, which everyone at the table can then see.

    Args:
        card_key: The card.
        picture_id: The picture id from a POST of the file to `pictures/`. Null for the built-in picture.
    """
    row = _in_campaign(move, card_key)
    if picture_id is not None:
        usable_picture(move, picture_id)
    if replaced := change_face(move, card_key, picture_id=picture_id):
        move.log(CardPictureSet(card=Card.of(row.card)), GM_ONLY, replaced=replaced)
    return entities.DECK_ID


@command(By.GM, answers=entities.Deck)
def restore_card(move: Move, *, card_key: CardKey) -> str:
    """Give a card back its built-in words and picture.

    Args:
        card_key: The card.
    """
    row = _in_campaign(move, card_key)
    replaced = change_face(move, card_key, title="", upright_reading="", reversed_reading="", picture_id=None)
    if not replaced:
        raise Refusal(Code.ALREADY_SO, "card_key")
    move.log(CardRestored(card=Card.of(row.card)), GM_ONLY, replaced=replaced)
    return entities.DECK_ID


@command(By.GM, answers=entities.Deck)
def add_card_to_deck(move: Move, *, card_key: CardKey, triumph: TriumphNumber | None = None) -> str:
    """Shuffle in a Mover, a Child or one of five more Triumphs.

    Args:
        card_key: One of `addableCards`.
        triumph: For a Triumph, its number, which may equal another's. By default it follows on from XXI.
    """
    if card_key not in CARDS_BY_KEY:
        raise Refusal(DeckCode.NO_SUCH_CARD_TO_ADD, "card_key")
    if present := Pack(move.table).card(card_key):
        raise Refusal(DeckCode.CARD_ALREADY_IN_DECK, "card_key", card=phrase_for(present))
    card = card_for(card_key, triumph)
    if triumph is not None and card.triumph is None:
        raise Refusal(DeckCode.ONLY_TRIUMPHS_ARE_NUMBERED, "triumph")
    DeckCard.objects.create(campaign=move.campaign, key=card.key, number=card.triumph)
    _raise_revision(_own_face(move, card_key))
    move.log(CardAddedToDeck(card=Card.of(card)), EVERYONE)
    return entities.DECK_ID


@command(By.GM, answers=entities.Deck)
def remove_card_from_deck(move: Move, *, card_key: CardKey) -> str:
    """Take an added card out again, between sessions. Your words and picture for it are kept.

    If it was left in a Sleeve, that player gets another card for it, and nobody else learns of that.

    Args:
        card_key: The card.
    """
    row = _in_campaign(move, card_key)
    if not is_added(row.card):
        raise Refusal(DeckCode.STANDARD_CARD_STAYS, "card_key")
    refuse_any(cannot_remove_cards(move.campaign))
    if row.place not in (CardPlace.DECK, CardPlace.SLEEVE):
        raise Refusal(DeckCode.CARD_IN_PLAY, "card_key", card=phrase_for(row.card))
    move.log(CardRemovedFromDeck(card=Card.of(row.card)), EVERYONE)
    # To refuse here would tell the GM what is in a Sleeve.
    if row.sleeve_id:
        _replace_in_sleeve(move, row, row.sleeve_id)
    row.delete()
    _raise_revision(_own_face(move, card_key))
    return entities.DECK_ID


def change_face(move: Move, key: str, **parts: str | None) -> dict[str, str | None]:
    """Set fields of a card's OwnFace, and return the values that they replaced: none if nothing changed."""
    face = _own_face(move, key)
    replaced = {name: getattr(face, name) for name, value in parts.items() if getattr(face, name) != value}
    for name in replaced:
        setattr(face, name, parts[name])
    if replaced:
        _raise_revision(face)
    return replaced


def _own_words(key: str, title: str | None, upright: str | None, upside_down: str | None) -> dict[str, str]:
    """The text to store: blank if it equals the built-in deck's."""
    given = (
        ("title", title, "title"),
        ("upright_reading", upright, "upright"),
        ("reversed_reading", upside_down, "reversed"),
    )
    return {name: "" if is_built_in(key, part, text) else text for name, text, part in given if text is not None}


def _replace_in_sleeve(move: Move, row: DeckCard, character_id: str) -> None:
    pack, holder = Pack(move.table), move.character(character_id)
    (drawn,) = pack.pick(move.chance, 1)
    pack.to_sleeve([drawn], character_id)
    told = SleeveCardReplaced(character=mention(holder), card=Card.of(row.card), replacement=Card.of(drawn.card))
    move.log(told, only(holder.seat_id) if holder.seat_id else only(), about=holder)


def _in_campaign(move: Move, key: str) -> DeckCard:
    row = DeckCard.objects.filter(campaign=move.campaign, key=key).first()
    if row is None:
        raise Refusal(TouristCode.CARD_NOT_IN_DECK, "card_key")
    return row


def _own_face(move: Move, key: str) -> OwnFace:
    return OwnFace.objects.filter(campaign=move.campaign, key=key).first() or OwnFace(campaign=move.campaign, key=key)


def _raise_revision(face: OwnFace) -> None:
    face.revision += 1
    face.save()
