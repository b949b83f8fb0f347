"""One way out: a table's state and a viewer in, what that viewer may see out."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace

from django.utils.translation import gettext
from strawberry.utils.str_converters import to_snake_case

from games import models
from games.core.images import Size
from games.core.languages import speaking
from games.engine import checks
from games.engine.callers import PREVIEW, Viewer
from games.engine.entities import (
    Character,
    Entity,
    Invite,
    MoveOffer,
    OptionSetting,
    Scene,
    Seat,
    Session,
    Table,
    offer,
)
from games.engine.keeping import Part, View, part_of
from games.engine.pause import pause_bars
from games.engine.registry import Ruleset
from games.engine.state import TableState
from games.engine.view.picture_urls import picture_url
from games.features.maps.view import show_maps
from games.features.notes.view import show_notebook
from games.features.shelf.view import show_admissions
from games.models import CharacterKind, Presence, Role


def view(table: TableState, viewer: Viewer) -> View:
    with speaking(viewer.language):
        shared = [_kept(show, table, viewer) for show in (_table, _surroundings, _story)]
        seen = View([*shared, *table.game.show(table, table.of_game, viewer)])
        if not (table.campaign.paused or table.campaign.archived_at):
            return seen
        # Copies: an entity may be in several views.
        halted = (replace(it, moves=[_when_halted(table.campaign, move) for move in it.moves]) for it in seen.values())
        return View([part_of(halted)])


def _kept(show: Callable[[TableState, Viewer], Iterable[Entity]], table: TableState, viewer: Viewer) -> Part:
    return table.keeper.part(lambda state, _: show(replace(table, of_game=state), viewer), table.of_game, viewer, show)


def _surroundings(table: TableState, viewer: Viewer) -> Iterator[Entity]:
    for show in (_seats, _invites, show_admissions, show_maps):
        yield from show(table, viewer)


def _story(table: TableState, viewer: Viewer) -> Iterator[Entity]:
    yield from _scenes(table, viewer)
    yield from _characters(table, viewer)
    yield show_notebook(table, viewer)


def _when_halted(campaign: models.Campaign, move: MoveOffer) -> MoveOffer:
    name = to_snake_case(move.name)
    barred = checks.archive_bars(campaign, name) or pause_bars(campaign, name)
    return offer(move.name, barred) if barred else move


def show_session(session: models.GameSession) -> Session:
    return Session(
        id=session.id,
        number=session.number,
        started_at=session.created_at,
        ended_at=session.ended_at,
        recap=session.recap,
    )


def _table(table: TableState, viewer: Viewer) -> Iterator[Table]:
    campaign = table.campaign
    moves = [
        offer("say"),
        offer("renameSeat"),
        *map(offer, ("resumePlay",) if campaign.paused and viewer.is_gm else ()),
        *map(offer, ("pauseTable", "flagMoment", "addBoundary")),
        offer("leaveCampaign", checks.gm_must_stay(table.gm) if viewer.is_gm else None),
    ]
    if viewer.is_gm:
        present = (placement for placement in table.placements.values() if placement.is_present)
        cannot_start = checks.session_in_the_way(campaign) or table.game.cannot_greet(table.of_game, present)
        moves += [
            offer("startSession", cannot_start),
            offer("endSession", checks.session_needed(campaign)),
            offer("setSessionRecap"),
            offer("addWebhook", checks.webhooks_barred(campaign)),
            *map(offer, ("retryWebhook", "removeWebhook", "createEmbedLink", "removeBoundary")),
            *map(offer, ("prepareScene", "prepareMap", "createInvite", "addOwnSeat", "renameCampaign", "setOption")),
        ]
    if viewer.is_gm and campaign.archived_at:
        moves.append(offer("unarchiveCampaign"))
    if viewer.plays:
        moves.append(offer("undoSlip"))
    if viewer.role is Role.PLAYER:
        moves += map(offer, ("createCharacter", "bringCharacter"))
    yield Table(
        id=campaign.id,
        moves=moves,
        name=campaign.name,
        ruleset=Ruleset(campaign.ruleset),
        options=[
            OptionSetting(
                key=option.key,
                label=gettext(option.label),
                description=gettext(option.description),
                enabled=option.is_on(campaign),
            )
            for option in table.game.options
        ],
        session=show_session(campaign.session) if campaign.session else None,
        scene_id=campaign.scene_id,
        paused=campaign.paused,
        expires_at=campaign.expires_at,
        archived_at=campaign.archived_at,
    )


def _seats(table: TableState, viewer: Viewer) -> Iterator[Seat]:
    held = defaultdict(list)
    for seat in table.seats:
        held[seat.user_id].append(seat.id)
    manage = [offer(name) for name in ("changeSeatRole", "handOnGmRole", "createSeatLink", "removeSeat")]
    for seat in table.seats:
        yield Seat(
            id=seat.id,
            moves=([offer("removeSeat")] if seat.embedded else manage) if viewer.is_gm and not seat.is_gm else [],
            embedded=seat.embedded,
            preview_id=PREVIEW + seat.id if viewer.is_gm and not seat.is_gm else None,
            name=seat.name,
            role=Role(seat.role),
            shared_with_seat_ids=[other for other in held[seat.user_id] if other != seat.id],
        )


def _invites(table: TableState, viewer: Viewer) -> Iterator[Invite]:
    for invite in table.invites if viewer.is_gm else ():
        yield Invite(id=invite.id, moves=[offer("revokeInvite")], code=invite.code, role=Role(invite.role))


def _scenes(table: TableState, viewer: Viewer) -> Iterator[Scene]:
    held = table.game.holds_scene(table.of_game) if viewer.is_gm and table.campaign.scene_id else None
    for scene in table.scenes:
        if scene.secret and not viewer.is_gm:
            continue
        in_play = scene.id == table.campaign.scene_id
        moves = []
        if viewer.is_gm:
            moves = [offer("describeScene"), offer("endScene", held if in_play else None)]
            moves += [] if in_play else [offer("beginScene", held)]
            moves += [offer("revealScene")] if scene.secret else []
        yield Scene(
            id=scene.id,
            moves=moves,
            name=scene.name,
            description=scene.description,
            secret=scene.secret,
            in_play=in_play,
            created_at=scene.created_at,
        )


def _characters(table: TableState, viewer: Viewer) -> Iterator[Character]:
    seats = {seat.id: seat for seat in table.seats}
    for placement in filter(viewer.sees, table.placements.values()):
        character = placement.character
        master = table.placements.get(character.master_id or "")
        yield Character(
            id=character.id,
            moves=list(_character_moves(table, placement, seats.get(placement.seat_id or ""), viewer)),
            name=character.name,
            portrait_url=picture_url(character.portrait_id, Size.SMALL),
            character_kind=CharacterKind(character.kind),
            seat_id=placement.seat_id,
            master_id=master.character_id if master and viewer.sees(master) else None,
            presence=Presence(placement.presence),
            secret=placement.secret,
            sheet_shared=placement.sheet_shared,
            text_revision=character.text_revision if viewer.reads_sheet(placement) else None,
            created_at=placement.created_at,
        )


def _character_moves(
    table: TableState, placement: models.Placement, seat: models.Seat | None, viewer: Viewer
) -> Iterator[MoveOffer]:
    controls = viewer.controls(placement)
    if controls:
        yield from map(offer, ("renameCharacter", "writeSheetText", "shareSheet"))
        yield offer("setPortrait", checks.uploads_barred(table.campaign))
        if placement.presence != Presence.RETIRED:
            yield offer("retireCharacter")
        if placement.secret:
            yield offer("revealCharacter")
    if controls or viewer.is_gm:
        if placement.is_present:
            yield offer("markAway")
        else:
            ungreeted = table.game.cannot_greet(table.of_game, [placement]) if table.campaign.session_id else None
            yield offer("markPresent", checks.cannot_return(viewer, placement, seat), ungreeted)
