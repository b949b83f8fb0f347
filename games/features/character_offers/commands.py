"""Offering ready-made characters, and taking one."""

import json
from typing import Annotated

from django.db.models import QuerySet
from django.utils.translation import gettext

from games.core import limits
from games.core.languages import current_language
from games.core.limits import Text
from games.core.refusals import ErrorCode, Refusal
from games.engine import entities
from games.engine.log.audiences import EVERYONE
from games.engine.log.events import Event, Mention, event, mention
from games.engine.moves import By, Move, command
from games.engine.registry import game_for, game_of
from games.engine.shapes import ID
from games.engine.state import placements_at
from games.features.character_offers import view
from games.features.character_offers.character_sets import character_set
from games.features.characters.commands.attendance import greet
from games.features.shelf.commands import ShelfCode, on_shelf
from games.features.shelf.exchange.character_file import clean_text
from games.models import Campaign, Character, CharacterKind, CharacterOffer, Placement, SheetText

OFFERS = 30
MOST_KILOBYTES = 200
"""Of one offer's sheets and texts, with its minions'. The sheets are held in memory with the live table."""

Pitch = Annotated[str, Text(200)]


class OfferCode(ErrorCode):
    OFFER_TAKEN = "Someone has just taken {name}. Choose another character."
    OFFER_UNFINISHED = "{name} is still a draft. Finish the sheet, and then offer it."
    OFFER_TOO_LARGE = "The sheet of {name} is too long to offer: the limit is {kilobytes} kB."
    SET_ALREADY_OFFERED = "Every character that comes with this game has been offered already."


@event("{actor} offers ready-made characters: {names}.")
class CharactersOffered(Event):
    """The GM offered ready-made characters."""

    names: list[str]
    "Their names."

    def sentence(self) -> str:
        return (
            gettext("{actor} offers a ready-made character: {names}.") if len(self.names) == 1 else super().sentence()
        )


@event("{actor} no longer offers {name}.")
class CharacterOfferRemoved(Event):
    """The GM withdrew a ready-made character that nobody had taken."""

    name: str
    "The character's name."


@event("{actor} plays {character}.")
class CharacterTaken(Event):
    """A player took a ready-made character."""

    character: Mention
    "The character."


def _offers(campaign: Campaign) -> QuerySet[CharacterOffer]:
    return CharacterOffer.objects.filter(campaign=campaign, master=None)


def copy_offers(move: Move, source: Campaign) -> None:
    """For a duplicate of the campaign, where those that were taken are on offer again."""
    for offer in _offers(source).prefetch_related("minions"):
        copy = offer.save_copy(campaign_id=move.campaign.id, taken=False)
        for minion in offer.minions.all():
            minion.save_copy(campaign_id=move.campaign.id, master_id=copy.id)


def _publish(move: Move, offers: list[CharacterOffer]) -> None:
    limits.ensure_room(_offers(move.campaign).count() + len(offers) - 1, OFFERS, "ready-made characters")
    for offer in offers:
        offer.campaign = move.campaign
        offer.save()
    move.log(CharactersOffered(names=[offer.name for offer in offers]), EVERYONE)


def _offer_of(move: Move, character: Character) -> CharacterOffer:
    game = game_of(move)
    sheet = game.as_ready_made(CharacterKind(character.kind), game.export_sheet(character))
    if sheet is None:
        raise Refusal(OfferCode.OFFER_UNFINISHED, "character_id", name=character.name)
    texts = dict(character.texts.exclude(text="").values_list("field", "text"))
    return CharacterOffer(
        campaign=move.campaign, name=character.name, portrait_id=character.portrait_id, texts=texts, sheet=sheet
    )


def _place(move: Move, offer: CharacterOffer, master: Placement | None = None) -> Placement:
    game = game_of(move)
    character = Character.objects.create(
        owner_id=move.seat.user_id,
        ruleset=move.campaign.ruleset,
        kind=CharacterKind.MINION if master else CharacterKind.PC,
        name=offer.name,
        master=master.character if master else None,
        portrait_id=offer.portrait_id,
    )
    # An offer may have come from an archive, which anyone can edit.
    SheetText.objects.bulk_create(
        SheetText(character=character, field=field, text=clean_text(game.sheet_fields, field, text))
        for field, text in offer.texts.items()
    )
    game.import_sheet(character, offer.sheet)
    return Placement.objects.create(campaign=move.campaign, character=character, seat=move.seat, untried=True)


@command(By.GM)
def offer_character_set(move: Move) -> None:
    """Offer the ready-made characters that come with the game, in your language. Any already listed are left out."""
    listed = set(_offers(move.campaign).values_list("set_key", flat=True))
    offers = [offer for offer in character_set(game_of(move), current_language()) if offer.set_key not in listed]
    if not offers:
        raise Refusal(OfferCode.SET_ALREADY_OFFERED)
    _publish(move, offers)


@command(By.GM, answers=view.CharacterOffer, in_person=True)
def offer_character(move: Move, *, character_id: ID, pitch: Pitch = "") -> str:
    """Offer a copy of a finished character from your shelf, with its minions. The original stays as it is.

    In Beyond Destination the copy's tropes are unlocked, and it has none that were earned.

    Args:
        character_id: One of `Viewer.shelf`, made for this campaign's game.
        pitch: Who they are, in a line.
    """
    original = on_shelf(move.seat.user_id, character_id)
    if original.ruleset != move.campaign.ruleset:
        game = game_for(original.ruleset).title
        raise Refusal(ShelfCode.MADE_FOR_ANOTHER_GAME, "character_id", name=original.name, game=game)
    offer = _offer_of(move, original)
    minions = [
        _offer_of(move, minion) for minion in original.minions.filter(retired_alone=False).order_by("created_at")
    ]
    written = json.dumps([[each.sheet, each.texts] for each in (offer, *minions)], ensure_ascii=False)
    if len(written.encode()) > MOST_KILOBYTES * 1000:
        raise Refusal(OfferCode.OFFER_TOO_LARGE, "character_id", name=original.name, kilobytes=MOST_KILOBYTES)
    offer.pitch = pitch
    _publish(move, [offer])
    for minion in minions:
        minion.master = offer
        minion.save()
    return offer.id


@command(By.GM)
def remove_character_offer(move: Move, *, character_offer_id: ID) -> None:
    """Take a ready-made character off the list. If a player has taken it, they keep their character.

    Args:
        character_offer_id: The offer.
    """
    offer = move.find(_offers(move.campaign), character_offer_id, "character_offer_id")
    if not offer.taken:
        move.log(CharacterOfferRemoved(name=offer.name), EVERYONE)
    offer.delete()


@command(By.PLAYER, answers=entities.Character)
def take_character(move: Move, *, character_offer_id: ID) -> str:
    """Take a ready-made character. It is yours as if you had written it, to reword until its first roll or Challenge.

    In a running session it gets what the session's start gave the others.

    Args:
        character_offer_id: The offer. If someone else was quicker, the move is refused with OFFER_TAKEN.
    """
    offer = move.find(_offers(move.campaign), character_offer_id, "character_offer_id")
    if offer.taken:
        raise Refusal(OfferCode.OFFER_TAKEN, "character_offer_id", name=offer.name)
    minions = list(offer.minions.all())
    already = placements_at(move.campaign.id).filter(seat=move.seat).count()
    limits.ensure_room(already + len(minions), limits.CHARACTERS_PER_SEAT, "characters for one seat")
    offer.taken = True
    offer.save(update_fields=["taken"])
    placement = _place(move, offer)
    for minion in minions:
        _place(move, minion, placement)
    move.log(CharacterTaken(character=mention(placement)), EVERYONE, about=placement)
    greet(move, [placement])
    return placement.character_id
