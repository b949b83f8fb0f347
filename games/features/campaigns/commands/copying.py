"""Copies one prepared thing, with all that goes with it, to another of the GM's campaigns."""

from dataclasses import dataclass, field

from django.db.models import Q

from games.core import limits
from games.core.phrases import Phrase
from games.core.refusals import ErrorCode, Refusal, refuse_any
from games.engine import checks
from games.engine.log.audiences import GM_ONLY
from games.engine.log.events import Event, Mention, event
from games.engine.moves import By, Move, command
from games.engine.registry import game_of
from games.engine.shapes import ID
from games.engine.state import placements_at, seats_at
from games.engine.table.state import CAST, SCENES, SEATS, TableState
from games.engine.view.in_play import castable
from games.engine.write.transaction import writing
from games.features.campaigns.commands import duplicating
from games.features.maps.rules import MAPS_PER_CAMPAIGN
from games.features.notes.commands import ensure_room_for_notes, tell_author
from games.features.scenes.order import arrange
from games.models import (
    Castable,
    CastMember,
    Map,
    MapToken,
    Note,
    Placement,
    Presence,
    Role,
    Scene,
    SceneAttachment,
    Seat,
)


class CopyCode(ErrorCode):
    NOT_GM_THERE = "You can copy only to another campaign of which you are the GM."
    COPY_TO_OTHER_GAME = "{name} plays another game, so this cannot be copied there."


@event("{actor} copied {thing} here from {campaign_name}.")
class CopiedHere(Event):
    """The GM copied something from another campaign, in secret."""

    thing: Mention
    "The copy."
    campaign_name: str
    "Where it came from."


@dataclass
class _Parcel:
    """A thing, with all that goes with it."""

    name: str
    scenes: list[Scene] = field(default_factory=list)
    cast: dict[str, Castable] = field(default_factory=dict)
    maps: list[Map] = field(default_factory=list)
    notes: list[Note] = field(default_factory=list)


@command(By.GM, in_person=True)
def copy_to_campaign(move: Move, *, item_id: ID, to_campaign_id: ID, reuse_namesakes: bool = False) -> None:
    """Copy something to another of your campaigns of this game. All of it arrives secret, and nothing here changes.

    A scene takes its cast, handouts, maps and tracks; a map takes the GM's characters who stand on it; and a character
    takes their minions. Each takes the GM's notes on it.

    Args:
        item_id: A scene, one of the GM's characters, an object, a map, or one of the GM's notes.
        to_campaign_id: A campaign of which you are the GM.
        reuse_namesakes: Of the cast that goes with it, use those who are there already under the same name.
    """
    parcel = _pack(move, item_id)
    gm = seats_at(to_campaign_id).filter(user_id=move.seat.user_id, role=Role.GM).exclude(pk=move.seat.id).first()
    if gm is None:
        raise Refusal(CopyCode.NOT_GM_THERE, "to_campaign_id")

    def seat_there(table: TableState) -> Seat:
        """The role may have been handed on before the lock was taken."""
        seat = table[SEATS].get(gm.id)
        if seat is None or not seat.is_gm or seat.user_id != gm.user_id:
            raise Refusal(CopyCode.NOT_GM_THERE, "to_campaign_id")
        return seat

    with writing(to_campaign_id, seat_there) as there:
        if there.campaign.ruleset != move.campaign.ruleset:
            raise Refusal(CopyCode.COPY_TO_OTHER_GAME, "to_campaign_id", name=there.campaign.name)
        refuse_any(checks.archive_bars(there.campaign))
        reused = _namesakes(there.table, parcel, item_id) if reuse_namesakes else {}
        copies = _unpack(there, move, parcel, reused)
        copied = CopiedHere(thing=Mention(id=copies[item_id], name=parcel.name), campaign_name=move.campaign.name)
        there.log(copied, GM_ONLY)


def _pack(move: Move, item_id: str) -> _Parcel:
    table, here = move.table, {"campaign": move.campaign}
    if thing := castable(table, item_id):
        parcel, cast_ids = _Parcel(thing.name), [item_id]
    elif scene := Scene.objects.filter(**here, pk=item_id).first():
        attached = SceneAttachment.objects.filter(scene=scene)
        maps = Map.objects.filter(Q(scene=scene) | Q(pk__in=attached.values("map_id")))
        parcel = _Parcel(
            scene.name, [scene], {}, list(maps), list(Note.objects.filter(pk__in=attached.values("note_id")))
        )
        cast_ids = list(CastMember.objects.filter(scene=scene).values_list("member_id", flat=True))
    elif row := Map.objects.filter(**here, pk=item_id).first():
        parcel, cast_ids = _Parcel(row.name, maps=[row]), []
    else:
        note = move.find(Note.objects.filter(seat=None, subject_id=""), item_id, "item_id")
        parcel, cast_ids = _Parcel(note.title, notes=[note]), []
    standing = MapToken.objects.filter(map__in=parcel.maps, placement__isnull=False)
    cast_ids += standing.values_list("placement__character_id", flat=True)
    cast_ids += [it.character_id for it in table.placements.where(seat_id=None) if it.character.master_id in cast_ids]
    parcel.cast = {key: member for key in cast_ids if (member := castable(table, key))}
    return parcel


def _namesakes(table: TableState, parcel: _Parcel, item_id: str) -> dict[str, str]:
    """From the ids here to those there. Each is used once, and a character's place has an id of its own."""
    there: dict[str, Castable] = {it.character_id: it for it in table.placements.where(seat_id=None)}
    there |= game_of(table).objects(table)
    free = {(type(thing), thing.name): (key, thing) for key, thing in there.items()}
    reused: dict[str, str] = {}
    for key, thing in parcel.cast.items():
        if key != item_id and (found := free.pop((type(thing), thing.name), None)):
            reused |= {key: found[0], thing.id: found[1].id}
    return reused


def _unpack(there: Move, source: Move, parcel: _Parcel, reused: dict[str, str]) -> dict[str, str]:
    new_cast = {key: thing for key, thing in parcel.cast.items() if key not in reused}
    placements = [thing for thing in new_cast.values() if isinstance(thing, Placement)]
    copies = dict(reused)
    for scene in parcel.scenes:
        copy = scene.save_copy(campaign_id=there.campaign.id, secret=True, began_at=None, ended_at=None)
        arrange(there.campaign.id, [copy.id], scene.group)
        copies[scene.id] = copy.id
    off_stage = {"secret": True, "always_in_play": False, "sheet_shared": False, "presence": Presence.PRESENT}
    duplicating.copy_cast(
        there, placements_at(source.campaign.id).filter(pk__in=[it.id for it in placements]), copies, **off_stage
    )
    object_ids = [key for key, thing in new_cast.items() if not isinstance(thing, Placement)]
    made = {key: copy_id for key, copy_id in copies.items() if key not in reused}
    copies |= game_of(there).copy_things(there, source.campaign, made, object_ids)
    duplicating.copy_maps(there, source, parcel.maps, copies)
    subject_ids = [*new_cast, *(scene.id for scene in parcel.scenes)]
    gm_notes = Note.objects.filter(campaign=source.campaign, subject_id__in=subject_ids)
    duplicating.copy_notes(there, [*parcel.notes, *gm_notes], copies)
    duplicating.copy_scene_contents(there, source.campaign, copies)
    _ensure_it_fitted(there)
    tell_author(there)
    return copies


def _ensure_it_fitted(there: Move) -> None:
    table = there.table
    for count, most, things in (
        (len(table[SCENES]), limits.PREPARED_SCENES, Phrase("prepared scenes")),
        (table.placements.count(seat_id=None), limits.GM_CHARACTERS, Phrase("characters for one seat")),
        (len(table[CAST]), limits.PLACES_IN_CASTS, Phrase("places in casts")),
        (Map.objects.filter(campaign=there.campaign).count(), MAPS_PER_CAMPAIGN, Phrase("maps")),
    ):
        limits.ensure_room(count - 1, most, things)
    ensure_room_for_notes(there.seat, 0)
