"""What every game shows of a character."""

from collections.abc import Iterator

from games import models
from games.core.images import Size
from games.core.picture_urls import picture_url
from games.engine import checks
from games.engine.callers import Viewer
from games.engine.entities import (
    Character,
    MoveOffer,
    offer,
)
from games.engine.registry import game_of
from games.engine.table.state import PLACEMENTS, SEATS, TEXT_REVISIONS, TableState
from games.engine.view.in_play import is_on_stage
from games.engine.view.parts import shows
from games.models import CharacterKind, Presence


@shows(PLACEMENTS)
def show_character(table: TableState, placement: models.Placement, viewer: Viewer) -> Iterator[Character]:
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
