"""Reading a campaign, and following it live."""

from collections.abc import AsyncGenerator
from dataclasses import replace
from datetime import datetime
from typing import Annotated, Any

import strawberry

from games import models
from games.api.context import Context
from games.api.live.preview import Preview, follow_preview, follow_preview_signals
from games.api.live.snapshot_parts import in_parts
from games.api.log_filters import on_topic
from games.api.schema.connections import Connection, connection, paged_field_of
from games.api.schema.fields import FIELDS, field_of, query
from games.api.schema.links import SeatScope, SeatView
from games.api.schema.moves import AS_SEAT
from games.api.schema.query_limits import QueryCode
from games.core.limits import Between, Items, Key, clean
from games.core.paging import Window
from games.core.refusals import Refusal
from games.engine import entities
from games.engine.callers import PREVIEW
from games.engine.discovery import Ruleset
from games.engine.live.feed import TableFrame
from games.engine.live.hub_registry import hub_registry
from games.engine.live.signals import Signal
from games.engine.log.events import Entry
from games.engine.log.topics import LogTopic
from games.engine.registry import game_for
from games.engine.shapes import ID, SHAPES, shape
from games.engine.state import seats_at
from games.engine.view.seat_access import SeatAccess
from games.engine.view.selection import Selection, TableScope
from games.engine.view.table import show_session
from games.models import Role


@shape
class OwnSeat:
    """A seat that you hold."""

    id: ID
    "The seat's id, for `asSeatId`."
    name: str
    "The seat's name."
    role: Role
    "Its role."

    @classmethod
    def of(cls, seat: models.Seat) -> "OwnSeat":
        return cls(id=seat.id, name=seat.name, role=Role(seat.role))


@shape
class Campaign(SeatScope):
    """A campaign, as seen from one of your seats."""

    id: ID
    "The campaign's id."
    name: str
    "Its name."
    ruleset: Ruleset
    "The game."
    created_at: datetime
    "When it was made."
    expires_at: datetime | None
    "When a ready-made campaign or a guided scene is deleted. Null for any other."
    guided: bool
    "Whether it is a guided scene."
    archived_at: datetime | None
    "When the GM archived it. While this is set, it can be read but takes no moves."
    seat: OwnSeat
    "The seat that it is seen from."
    access: strawberry.Private[SeatAccess]

    @classmethod
    def seen_from(cls, seat: models.Seat) -> "Campaign":
        row = seat.campaign
        return cls(
            id=row.id,
            name=row.name,
            ruleset=Ruleset(row.ruleset),
            created_at=row.created_at,
            expires_at=row.expires_at,
            guided=bool(row.guide_lesson),
            archived_at=row.archived_at,
            seat=OwnSeat.of(seat),
            access=SeatAccess(seat),
        )

    def seat_view(self) -> SeatView:
        return SeatView(self.access)


@shape
class SheetText:
    """One field of free text on a sheet."""

    field: str
    "Its name."
    text: str
    "The field's text."
    revision: int
    "The revision to pass to `writeSheetText`. It is 0 before the first write."
    max_length: int
    "The most characters that it can hold."


@query
def campaign(context: Context, *, id: ID, as_seat_id: ID | None = None) -> Campaign | None:
    """A campaign. Null unless you have a seat at it.

    Args:
        id: The campaign.
        as_seat_id: Which of your seats, if you hold several. By default the GM's, or else your first.
    """
    try:
        if as_seat_id and as_seat_id.startswith(PREVIEW):
            preview = Preview.asked_for(context.caller, id, as_seat_id)
            return replace(Campaign.seen_from(preview.seat), seat=OwnSeat.of(preview.through), access=preview)
        return Campaign.seen_from(SeatAccess.of(context.caller, id, as_seat_id).seat)
    except Refusal:
        return None


@query
def campaign_exists(context: Context, *, id: ID) -> bool:
    """Whether this server has the campaign. After `NO_SEAT`, it tells a deleted campaign from a lost seat.

    Args:
        id: The campaign.
    """
    return models.Campaign.objects.filter(pk=id).exists()


@field_of(Campaign, name="entities")
def entities_of(
    campaign: Campaign,
    *,
    types: Annotated[list[Key], Items(0, 100)] | None = None,
    scope: TableScope = TableScope.EVERYTHING,
) -> list[entities.Entity]:
    """All that is at the table, as far as this seat may see it.

    Args:
        types: Give only the entities of these types, such as `Character`. By default, all.
        scope: All that this seat may see, or only what is in play.
    """
    known = {kind.__name__: kind for shown in SHAPES for kind in shown.__mro__ if issubclass(kind, entities.Entity)}
    for name in types or ():
        if name not in known:
            raise Refusal(QueryCode.UNKNOWN_ENTITY_TYPE, "types", name=name)
    wanted = entities.Entity if types is None else tuple(known[name] for name in types)
    return [entity for entity in campaign.access.selected(Selection(scope)).values() if isinstance(entity, wanted)]


@field_of(Campaign)
def entity(campaign: Campaign, *, id: ID) -> entities.Entity | None:
    """One entity. Null for what is unknown or secret, alike.

    Args:
        id: The entity's id.
    """
    return campaign.access.entities.get(id)


@field_of(Campaign)
def own_seats(campaign: Campaign) -> list[OwnSeat]:
    """All of your seats here."""
    return [OwnSeat.of(seat) for seat in seats_at(campaign.id).filter(user_id=campaign.access.seat.user_id)]


@field_of(Campaign)
def invite_code(campaign: Campaign) -> str | None:
    """The code of the newest invite for players. Null for anyone but the GM."""
    invites = (entity for entity in campaign.access.entities.values() if isinstance(entity, entities.Invite))
    return next((invite.code for invite in reversed(list(invites)) if invite.role is Role.PLAYER), None)


@paged_field_of(Campaign)
def log(
    campaign: Campaign,
    window: Window,
    *,
    topic: LogTopic | None = None,
    session_number: Annotated[int, Between(1, 2**31 - 1)] | None = None,
) -> Connection[Entry]:
    """The log, as far as this seat may read it. It is kept for good. Any entry that it may read is a cursor.

    Args:
        topic: Give only the entries that have this topic, and were not undone.
        session_number: Give only the entries of this session.
    """
    whole = campaign.access.log
    rows = on_topic(whole, topic)
    if session_number is not None:
        session = models.GameSession.objects.filter(campaign_id=campaign.id, number=session_number).first()
        rows = rows.filter(session=session) if session else rows.none()
    return connection(rows, window, Entry.of, by="seq", unfiltered=whole)


@field_of(Campaign)
def latest_entries(
    campaign: Campaign, *, kinds: Annotated[list[Key], Items(1, 20)], count: Annotated[int, Between(1, 50)] = 1
) -> list[Entry]:
    """The latest log entries of some kinds that this seat may read, oldest first, however long ago they were made.

    Args:
        kinds: Values of `Event.kind`, such as `MomentFlagged`.
        count: The most entries to give.
    """
    return [Entry.of(row) for row in campaign.access.log.filter(kind__in=kinds).reverse()[:count]][::-1]


@paged_field_of(Campaign)
def sessions(campaign: Campaign, window: Window) -> Connection[entities.Session]:
    """The sessions so far."""
    return connection(models.GameSession.objects.filter(campaign_id=campaign.id), window, show_session, by="number")


@field_of(Campaign)
def sheet_texts(campaign: Campaign, *, character_id: ID) -> list[SheetText]:
    """The free text on a sheet that this seat may read. Fetch it again when `Character.textRevision` changes.

    Args:
        character_id: The character.
    """
    return texts_of(campaign.access.sheet(character_id).character)


def texts_of(character: models.Character) -> list[SheetText]:
    written = {text.field: text for text in models.SheetText.objects.filter(character_id=character.id)}
    blank = models.SheetText()
    return [
        SheetText(
            field=field,
            text=(row := written.get(field, blank)).text,
            revision=row.revision,
            max_length=longest,
        )
        for field, longest in game_for(character.ruleset).sheet_fields.items()
    ]


CampaignId = Annotated[ID, strawberry.argument(description="The campaign.")]
AsSeatId = Annotated[ID | None, strawberry.argument(description=AS_SEAT)]

_THINGS_LOOKED_UP = Items(0, 300)
_ENTITIES_IN_A_PART = Between(10, 10_000)
_PART_SIZE = (
    "Send each snapshot in frames of this many entities, for a slow line. The first has `reset`, the last has the log, "
    f"and `partsToCome` counts down. A subscription that selects links gets one frame. {_ENTITIES_IN_A_PART}"
)
_SCOPE = "All that this seat may see, or only what is in play. What goes out of play is listed in `removedIds`."
_ABOUT = (
    "Follow only these characters, objects, scenes and maps, with what belongs to them, such as sheets and Aspects, "
    f"and no log. What is unknown or secret is left out alike. {_THINGS_LOOKED_UP}"
)


def note_following(context: Context, campaign_id: str, as_seat_id: str | None) -> tuple[str, str | None]:
    """Check a subscription's arguments, and keep them for its links."""
    context.following = clean(campaign_id, ID, "campaign_id"), clean(as_seat_id, ID, "as_seat_id")
    return context.following


def follow(context: Context, campaign_id: str, as_seat_id: str | None, wants: type) -> AsyncGenerator[Any]:
    campaign_id, as_seat_id = note_following(context, campaign_id, as_seat_id)
    if as_seat_id and as_seat_id.startswith(PREVIEW):
        if wants is TableFrame:
            return follow_preview(context.caller, campaign_id, as_seat_id, context.selection)
        return follow_preview_signals(context.caller, campaign_id, as_seat_id)
    return hub_registry().follow(context.caller, campaign_id, as_seat_id, wants, context.outlet, context.selection)


@strawberry.subscription(
    description="A snapshot of the table, and then each change that this seat may see. "
    "It ends with a coded error when the seat is lost.",
    graphql_type=TableFrame,
)
def table_changed(
    info: strawberry.Info,
    campaign_id: CampaignId,
    as_seat_id: AsSeatId = None,
    scope: Annotated[TableScope, strawberry.argument(description=_SCOPE)] = TableScope.EVERYTHING,
    about: Annotated[list[ID] | None, strawberry.argument(description=_ABOUT)] = None,
    snapshot_part_size: Annotated[int | None, strawberry.argument(description=_PART_SIZE)] = None,
) -> AsyncGenerator[object]:
    things = clean(about, Annotated[list[ID], _THINGS_LOOKED_UP], "about")
    info.context.selection = Selection(scope, None if things is None else frozenset(things))
    size = clean(snapshot_part_size, Annotated[int, _ENTITIES_IN_A_PART], "snapshot_part_size")
    if size and (outlet := info.context.outlet):
        # A snapshot must take the queue, to be cut into parts.
        info.context.outlet = lambda frame: not frame.reset and outlet(frame)
    frames = follow(info.context, campaign_id, as_seat_id, TableFrame)
    return in_parts(frames, size) if size else frames


@strawberry.subscription(description="Passing signals, beginning with who is online.", graphql_type=Signal)
def table_signalled(
    info: strawberry.Info, campaign_id: CampaignId, as_seat_id: AsSeatId = None
) -> AsyncGenerator[object]:
    return follow(info.context, campaign_id, as_seat_id, Signal)


FIELDS["Subscription"] += [table_changed, table_signalled]
