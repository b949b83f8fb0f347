"""A fresh campaign from what the GM prepared in another: no players, no sessions and no log."""

from collections.abc import Iterable

from django.db.models import F, Q

from games.core.limits import PREPARED_SCENES, Name, clean
from games.core.refusals import Code, Refusal, refuse_any
from games.engine.moves import By, Move
from games.engine.registry import game_of
from games.engine.state import placements_at
from games.engine.write.transaction import writing
from games.features.campaigns.commands.campaigns import found_campaign
from games.features.character_offers.commands import copy_offers
from games.features.wikilinks.binding import links_among
from games.models import (
    Campaign,
    CastMember,
    Drawing,
    FloorPlan,
    FogTile,
    Map,
    MapToken,
    Note,
    Placement,
    Scene,
    SceneAttachment,
    Seat,
    ServerPolicy,
    Track,
)


def duplicate_campaign(source: Move, name: str) -> Seat:
    """Copies a campaign under its lock, so that the copy is consistent. Returns the GM's seat at the copy."""
    refuse_any(By.GM.bars(source.seat))
    if not ServerPolicy.current().lets_create(source.seat.user):
        raise Refusal(Code.MAY_NOT_CREATE)
    gm = found_campaign(source.seat.user, clean(name, Name, "name"), source.campaign.ruleset, source.seat.name)
    with writing(gm.campaign_id, lambda _: gm) as move:
        move.campaign.options = dict(source.campaign.options)
        move.campaign.save(update_fields=["options"])
        copies = _copy_scenes(move, source.campaign)
        copy_cast(move, placements_at(source.campaign.id).filter(seat=None), copies)
        copy_maps(move, source, Map.objects.filter(campaign=source.campaign), copies)
        copy_offers(move, source.campaign)
        copies |= game_of(move).copy_preparation(move, source.campaign, copies) or {}
        copy_notes(move, Note.objects.filter(campaign=source.campaign, seat=None).prefetch_related("pictures"), copies)
        copy_scene_contents(move, source.campaign, copies)
    return gm


def _copy_scenes(move: Move, source: Campaign) -> dict[str, str]:
    """Copies the scenes, and makes the played ones secret again.

    If there are too many, the oldest played ones are left out.
    """
    kept = Scene.objects.filter(Q(ended_at=None) | Q(began_at__isnull=False), campaign=source)
    fresh = {"campaign_id": move.campaign.id, "began_at": None, "ended_at": None}
    return {
        scene.id: scene.save_copy(**fresh, secret=scene.secret or scene.began_at is not None).id
        for scene in kept.order_by(F("ended_at").desc(nulls_first=True))[:PREPARED_SCENES]
    }


def copy_cast(move: Move, cast: Iterable[Placement], copies: dict[str, str], **changes: object) -> None:
    for placement in sorted(cast, key=lambda placement: placement.character.master_id is not None):
        original = placement.character
        character = original.save_copy(master_id=copies.get(original.master_id or ""))
        for text in original.texts.all():
            text.save_copy(character_id=character.id)
        game_of(move).import_sheet(character, game_of(move).export_sheet(original))
        placed = placement.save_copy(
            campaign_id=move.campaign.id, character_id=character.id, greeted_in_id=None, **changes
        )
        copies |= {original.id: character.id, placement.id: placed.id}


def copy_scene_contents(move: Move, source: Campaign, copies: dict[str, str]) -> None:
    """Casts, handouts, maps and tracks. The tracks start with no box ticked."""
    here = {"campaign_id": move.campaign.id}
    for member in CastMember.objects.filter(campaign=source):
        if member.scene_id in copies and member.member_id in copies:
            member.save_copy(**here, scene_id=copies[member.scene_id], member_id=copies[member.member_id])
    for held in SceneAttachment.objects.filter(campaign=source):
        if held.scene_id in copies and (held.note_id or held.map_id) in copies:
            note_id, map_id = copies.get(held.note_id or ""), copies.get(held.map_id or "")
            held.save_copy(**here, scene_id=copies[held.scene_id], note_id=note_id, map_id=map_id)
    for track in Track.objects.filter(campaign=source):
        if track.scene_id in copies:
            track.save_copy(**here, scene_id=copies[track.scene_id], ticked=0)


def copy_notes(move: Move, notes: Iterable[Note], copies: dict[str, str]) -> None:
    """The copies are shown to nobody. Call it last, so that their links can lead to the other copies."""
    made = []
    for note in notes:
        subject_id = copies.get(note.subject_id, "")
        if note.subject_id and not subject_id:
            continue
        copy = note.save_copy(campaign_id=move.campaign.id, public=False, reader_ids="", subject_id=subject_id)
        copies[note.id] = copy.id
        for held in note.pictures.all():
            held.save_copy(campaign_id=move.campaign.id, note_id=copy.id)
        made.append(copy)
    for copy in made:
        copy.save_changes(links=links_among(copy, copies))


def copy_maps(move: Move, source: Move, rows: Iterable[Map], copies: dict[str, str]) -> None:
    here = {"campaign_id": move.campaign.id}
    for row in rows:
        copy = row.save_copy(**here, scene_id=copies.get(row.scene_id or ""), shown=False, opened=False)
        copies[row.id] = copy.id
        for token in MapToken.objects.filter(map=row):
            if token.placement_id is None or token.placement_id in copies:
                token.save_copy(**here, map_id=copy.id, placement_id=copies.get(token.placement_id or ""), moved_by="")
        for drawing in Drawing.objects.filter(Q(seat=None) | Q(seat=source.seat), map=row):
            drawing.save_copy(**here, map_id=copy.id, seat_id=drawing.seat_id and move.seat.id)
        for kept in (*FogTile.objects.filter(map=row), *FloorPlan.objects.filter(map=row)):
            kept.save_copy(**here, map_id=copy.id)
