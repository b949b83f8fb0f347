"""One way out: a table's state and a viewer in, what that viewer may see out."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cache, partial

from django.utils.translation import gettext
from strawberry.utils.str_converters import to_snake_case

from games import models
from games.core.images import Size
from games.core.languages import speaking
from games.engine import checks
from games.engine.callers import PREVIEW, Viewer
from games.engine.discovery import Ruleset
from games.engine.entities import (
    Character,
    Entity,
    Invite,
    MoveOffer,
    OptionSetting,
    Seat,
    Session,
    Table,
    offer,
)
from games.engine.pause import pause_bars
from games.engine.registry import game_of
from games.engine.table.rows import CAMPAIGN
from games.engine.table.state import INVITES, PLACEMENTS, SEATS, TEXT_REVISIONS, TableState
from games.engine.view.in_play import is_on_stage
from games.engine.view.parts import SECTIONS, Section, View, shows
from games.engine.view.picture_urls import picture_url
from games.models import CharacterKind, Presence, Role


def view(table: TableState, viewer: Viewer) -> View:
    seen: View | None = table.views.get(viewer)
    if seen is None or seen.rows is not table.rows:
        with speaking(viewer.language):
            sections = _sections_of(table.campaign.ruleset)
            seen = table.views[viewer] = View(table, viewer, sections, partial(_show, table, viewer))
    return seen


@cache
def _sections_of(ruleset: str) -> list[Section]:
    """The shared table's, the features' and then the game's, whatever the order in which they were imported."""
    sections = (section for section in SECTIONS if section.ruleset in (None, ruleset))
    return sorted(sections, key=lambda section: section.show.__module__)


def _show(table: TableState, viewer: Viewer, section: Section, row: models.Row) -> Iterable[Entity]:
    entities, campaign = section.show(table, row, viewer), table.campaign
    if not (campaign.paused or campaign.archived_at):
        return entities
    # Copies: an entity may be in several views.
    return (replace(it, moves=[_when_halted(campaign, move) for move in it.moves]) for it in entities)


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


@shows(CAMPAIGN)
def _table(table: TableState, campaign: models.Campaign, viewer: Viewer) -> Iterator[Table]:
    game = game_of(table)
    moves = [
        offer("say"),
        offer("emote"),
        offer("renameSeat"),
        *map(offer, ("resumePlay",) if campaign.paused and viewer.is_gm else ()),
        *map(offer, ("pauseTable", "flagMoment", "addBoundary")),
        offer("leaveCampaign", checks.gm_must_stay(table.gm) if viewer.is_gm else None),
    ]
    if viewer.is_gm:
        present = (placement for placement in table.placements.values() if placement.is_present)
        cannot_start = checks.session_in_the_way(campaign) or game.cannot_greet(game.state_of(table), present)
        moves += [
            offer("startSession", cannot_start),
            offer("endSession", checks.session_needed(campaign)),
            offer("setSessionRecap"),
            offer("narrate"),
            offer("beginRound"),
            offer("addWebhook", checks.webhooks_barred(campaign)),
            *map(offer, ("retryWebhook", "removeWebhook", "createEmbedLink", "removeBoundary")),
            *map(offer, ("prepareScene", "prepareMap", "createInvite", "addOwnSeat", "renameCampaign", "setOption")),
        ]
        moves += map(offer, ("offerCharacter", "offerCharacterSet") if game.character_set else ("offerCharacter",))
    if viewer.is_gm and campaign.archived_at:
        moves.append(offer("unarchiveCampaign"))
    if viewer.plays:
        moves += map(offer, ("speakAs", "undoSlip"))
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
            for option in game.options
        ],
        session=show_session(campaign.session) if campaign.session else None,
        scene_id=campaign.scene_id,
        paused=campaign.paused,
        expires_at=campaign.expires_at,
        archived_at=campaign.archived_at,
    )


@shows(SEATS)
def _seat(table: TableState, seat: models.Seat, viewer: Viewer) -> Iterator[Seat]:
    manage = ["removeSeat"] if seat.embedded else ["changeSeatRole", "handOnGmRole", "createSeatLink", "removeSeat"]
    yield Seat(
        id=seat.id,
        moves=list(map(offer, manage)) if viewer.is_gm and not seat.is_gm else [],
        embedded=seat.embedded,
        preview_id=PREVIEW + seat.id if viewer.is_gm and not seat.is_gm else None,
        name=seat.name,
        role=Role(seat.role),
        shared_with_seat_ids=[other.id for other in table[SEATS].where(user_id=seat.user_id) if other.id != seat.id],
    )


@shows(INVITES)
def _invite(table: TableState, invite: models.Invite, viewer: Viewer) -> Iterator[Invite]:
    if viewer.is_gm:
        yield Invite(id=invite.id, moves=[offer("revokeInvite")], code=invite.code, role=Role(invite.role))


@shows(PLACEMENTS)
def _character(table: TableState, placement: models.Placement, viewer: Viewer) -> Iterator[Character]:
    if not viewer.sees(placement):
        return
    character = placement.character
    master = table.placements.get(character.master_id) if character.master_id else None
    yield Character(
        id=character.id,
        moves=list(_character_moves(table, placement, viewer)),
        name=character.name,
        portrait_url=picture_url(character.portrait_id, Size.SMALL),
        character_kind=CharacterKind(character.kind),
        seat_id=placement.seat_id,
        master_id=master.character_id if master and viewer.sees(master) else None,
        presence=Presence(placement.presence),
        secret=placement.secret,
        on_stage=is_on_stage(table, viewer, character.id),
        always_in_play=viewer.is_gm and placement.always_in_play,
        sheet_shared=placement.sheet_shared,
        text_revision=table[TEXT_REVISIONS][character.id].text_revision if viewer.reads_sheet(placement) else None,
        created_at=placement.created_at,
    )


def _character_moves(table: TableState, placement: models.Placement, viewer: Viewer) -> Iterator[MoveOffer]:
    controls = viewer.controls(placement)
    if controls:
        yield from map(offer, ("renameCharacter", "writeSheetText", "shareSheet"))
        yield offer("setPortrait", checks.uploads_barred(table.campaign))
        if placement.presence != Presence.RETIRED:
            yield offer("retireCharacter")
        if placement.secret:
            yield offer("revealCharacter")
        if placement.seat_id is None:
            yield from map(offer, ("keepInPlay", "beginGmNotes"))
    if controls or viewer.is_gm:
        if placement.is_present:
            yield offer("markAway")
        else:
            game, seat = game_of(table), table[SEATS].get(placement.seat_id or "")
            ungreeted = game.cannot_greet(game.state_of(table), [placement]) if table.campaign.session_id else None
            yield offer("markPresent", checks.cannot_return(viewer, placement, seat), ungreeted)


@shows(CAMPAIGN)
def _whole_game(table: TableState, campaign: models.Campaign, viewer: Viewer) -> Iterable[Entity]:
    game = game_of(table)
    return () if game.incremental else game.show(table, table.of_game, viewer)
