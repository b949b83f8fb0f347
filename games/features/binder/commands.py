"""Filling scenes with their casts, handouts and maps; and the GM's notes on what is in the binder."""

from typing import Annotated

from django.db.models import Q

from games.core import limits
from games.core.limits import Items
from games.core.refusals import Code, ErrorCode, Refusal
from games.engine import entities
from games.engine.moves import By, Move, command
from games.engine.registry import game_of
from games.engine.shapes import ID
from games.engine.table.state import SCENES
from games.engine.view.in_play import castable
from games.features.casts.casting import join_cast
from games.features.characters.commands.characters import reveal
from games.features.notes.commands import Markdown, note_created
from games.features.scenes.commands import open_scene
from games.features.scenes.view import cast_of
from games.models import CastMember, Map, Note, Placement, Scene, SceneAttachment

ATTACHMENTS_OF_A_SCENE = 30

ItemIds = Annotated[list[ID], Items(1, limits.CAST_OF_A_SCENE)]


class BinderCode(ErrorCode):
    SCENE_NOT_BEGUN = "Begin this scene first."
    NOTES_ARE_ON_ONE_THING = "Notes are about one character. Make several first, and then write notes on each."


@command(By.GM, answers=entities.Scene)
def add_to_scene(move: Move, *, scene_id: ID, item_ids: ItemIds) -> str:
    """Add to a scene's cast, handouts and maps. It reveals nothing, and makes no log entry.

    A thing may be in several scenes. A scene's first map is laid out when it begins, unless another begins with it.

    Args:
        scene_id: The scene.
        item_ids: The GM's characters, objects, notes and maps. One that the scene has already is passed over.
    """
    scene, table = open_scene(move, scene_id), move.table
    cast = [key for key in item_ids if castable(table, key)]
    notes = Note.objects.filter(campaign=move.campaign, seat=None, subject_id="").only("pk").in_bulk(item_ids)
    maps = Map.objects.filter(campaign=move.campaign).in_bulk(item_ids)
    if set(item_ids) - {*cast, *notes, *maps}:
        raise Refusal(Code.NOT_FOUND, "item_ids")
    join_cast(move, scene.id, cast)
    for key in item_ids:
        if key in notes:
            _attach(scene, note_id=key)
        elif key in maps:
            _add_map(move, scene, maps[key])
    return scene.id


@command(By.GM, answers=entities.Scene)
def remove_from_scene(move: Move, *, scene_id: ID, item_ids: ItemIds) -> str:
    """Take from a scene's cast, handouts and maps. They stay in the binder. It makes no log entry.

    Args:
        scene_id: The scene.
        item_ids: Characters, objects, notes and maps. One that the scene does not have is passed over.
    """
    scene = open_scene(move, scene_id)
    CastMember.objects.filter(scene=scene, member_id__in=item_ids).delete()
    SceneAttachment.objects.filter(Q(note__in=item_ids) | Q(map__in=item_ids), scene=scene).delete()
    Map.objects.filter(scene=scene, pk__in=item_ids).update(scene=None)
    return scene.id


@command(By.GM)
def keep_in_play(move: Move, *, thing_id: ID, always: bool = True) -> None:
    """Keep a character or an object on stage in every scene, or only in those whose cast holds it. No log entry.

    Args:
        thing_id: One of the GM's characters, or an object. A secret one stays secret.
        always: Whether it is always in play.
    """
    thing = castable(move.table, thing_id)
    if thing is None:
        raise Refusal(Code.NOT_FOUND, "thing_id")
    thing.save_changes(always_in_play=always)


@command(By.GM, answers=entities.Scene, reveals=True)
def reveal_cast(move: Move, *, scene_id: ID) -> str:
    """Show the table all who are still secret in the current scene's cast.

    Args:
        scene_id: The scene in play.
    """
    scene = open_scene(move, scene_id)
    if move.campaign.scene_id != scene.id:
        raise Refusal(BinderCode.SCENE_NOT_BEGUN, "scene_id")
    secret = [thing for thing in cast_of(move.table, scene.id).values() if thing.secret]
    if not secret:
        raise Refusal(Code.NOT_SECRET, "scene_id")
    for thing in secret:
        if isinstance(thing, Placement):
            reveal(move, thing)
        else:
            game_of(move).reveal_object(move, thing.id)
    return scene.id


@command(By.GM)
def begin_gm_notes(move: Move, *, subject_id: ID, text: Markdown = "") -> str:
    """Begin the GM's own notes on something, to go on with `writeNote`. They can never be shown. No log entry.

    Args:
        subject_id: A scene, also one that has ended; one of the GM's characters; or an object.
        text: Markdown, as for `writeNote`. If the notes are already begun, it must be empty, and they are the answer.
    """
    subject = castable(move.table, subject_id) or move.find(Scene, subject_id, "subject_id")
    if note := Note.objects.filter(campaign=move.campaign, subject_id=subject_id).first():
        if text:
            raise Refusal(Code.TEXT_CHANGED, "text", text=note.text, revision=note.revision)
        return note.id
    note = Note.objects.create(campaign=move.campaign, subject_id=subject_id, title=subject.name, text=text)
    note_created(move, note)
    return note.id


def _add_map(move: Move, scene: Scene, row: Map) -> None:
    if row.scene_id == scene.id:
        return
    is_free = row.scene_id is None or row.scene_id not in move.table[SCENES]
    if is_free and not Map.objects.filter(scene=scene).exists():
        if row.scene_id:
            # The scene that it was played in keeps it, should that be prepared again.
            SceneAttachment.objects.get_or_create(campaign=move.campaign, scene_id=row.scene_id, map=row)
        row.save_changes(scene_id=scene.id)
    else:
        _attach(scene, map_id=row.id)


def _attach(scene: Scene, **item: str) -> None:
    attached = SceneAttachment.objects.filter(scene=scene)
    if not attached.filter(**item).exists():
        limits.ensure_room(attached.count(), ATTACHMENTS_OF_A_SCENE, "handouts and maps for one scene")
        SceneAttachment.objects.create(campaign_id=scene.campaign_id, scene=scene, **item)
