"""A seat's own characters, and the links that every game's entities have."""

from collections.abc import AsyncGenerator
from contextlib import aclosing

import strawberry

from games.api.schema.campaigns import AsSeatId, Campaign, CampaignId, SheetText, follow, texts_of
from games.api.schema.fields import FIELDS, field_of
from games.api.schema.links import Link, SeatView, link_of
from games.api.schema.query_limits import IS_LINK
from games.engine.entities import Character, CharacterSheet, Entity, Seat, Wait
from games.engine.live.feed import TableFrame


def _mine(view: SeatView) -> list[Character]:
    return [each for each in view.own_characters.values() if each.master_id not in view.own_characters]


@field_of(Campaign)
def my_characters(campaign: Campaign) -> list[Character]:
    """The characters that this seat plays, away and retired ones included. For the GM, those that have no player.

    Their minions are under `Character.minions`.
    """
    return _mine(campaign.seat_view())


@strawberry.subscription(
    description="`Campaign.myCharacters`, whole: at once, and then whenever anything that you selected changes.",
    graphql_type=list[Character],
    metadata={IS_LINK: True},
)
async def my_characters_changed(
    info: strawberry.Info, campaign_id: CampaignId, as_seat_id: AsSeatId = None
) -> AsyncGenerator[object]:
    async with aclosing(follow(info.context, campaign_id, as_seat_id, TableFrame)) as frames:
        async for _ in frames:
            yield Link(_mine)


FIELDS["Subscription"].append(my_characters_changed)


@link_of(Entity, Campaign)
def cache_key(seen: Entity | Campaign, view: SeatView) -> str:
    """Opaque. Unlike `id`, it differs between campaigns and between seats, so a normalising cache can key on it."""
    return f"{view.seat_id}:{type(seen).__name__}:{seen.id}"


@link_of(Character)
def sheet(character: Character, view: SeatView) -> CharacterSheet | None:
    """The game's sheet for them, as far as this seat may read it. Null if they have none."""
    return next(iter(view.where(CharacterSheet, character_id=character.id)), None)


@link_of(Character)
def sheet_texts(character: Character, view: SeatView) -> list[SheetText] | None:
    """The free text on their sheet. Null if this seat may not read the sheet."""
    if character.text_revision is None:
        return None
    row = view.access.table.placements[character.id].character
    return view.fetched(("texts", character.id), character.text_revision, lambda: texts_of(row))


@link_of(Character)
def minions(character: Character, view: SeatView) -> list[Character]:
    """The minions who follow them."""
    return view.where(Character, master_id=character.id)


@link_of(Character)
def master(character: Character, view: SeatView) -> Character | None:
    """The character whom this minion follows."""
    return view.get(Character, character.master_id)


@link_of(Character)
def seat(character: Character, view: SeatView) -> Seat | None:
    """Who plays them. Null for the GM's own characters."""
    return view.get(Seat, character.seat_id)


@link_of(Wait)
def subject(wait: Wait, view: SeatView) -> Entity | None:
    """The entity to act on."""
    return view.get(Entity, wait.subject_id)


@link_of(CharacterSheet)
def character(owned: CharacterSheet, view: SeatView) -> Character | None:
    """The character that `characterId` names."""
    return view.get(Character, owned.character_id)
