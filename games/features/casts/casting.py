"""Puts the GM's characters and objects in casts, for the commands that make and reveal them."""

from games.core import limits
from games.core.refusals import Code, Refusal
from games.engine.move import Move
from games.engine.table.state import CAST, SCENES
from games.engine.view.in_play import castable, is_in_cast, is_staged
from games.models import CastMember, Note


def join_cast(move: Move, scene_id: str, thing_ids: list[str]) -> None:
    table = move.table
    if scene_id not in table[SCENES]:
        raise Refusal(Code.NOT_FOUND, "scene_id")
    if new := [key for key in dict.fromkeys(thing_ids) if not is_in_cast(table, scene_id, key)]:
        in_scene = table[CAST].count(scene_id=scene_id)
        limits.ensure_room(in_scene + len(new) - 1, limits.CAST_OF_A_SCENE, "members of one cast")
        limits.ensure_room(len(table[CAST]) + len(new) - 1, limits.PLACES_IN_CASTS, "places in casts")
        CastMember.objects.bulk_create(
            CastMember(campaign=move.campaign, scene_id=scene_id, member_id=key) for key in new
        )


def bring_on(move: Move, thing_id: str) -> None:
    """What the table is shown must be on stage. It joins the current scene, or else stays until the GM sends it off."""
    table, scene_id = move.table, move.campaign.scene_id
    thing = castable(table, thing_id)
    if thing is None or is_staged(table, thing_id):
        return
    has_room = table[CAST].count(scene_id=scene_id) < limits.CAST_OF_A_SCENE
    if scene_id and has_room and len(table[CAST]) < limits.PLACES_IN_CASTS:
        join_cast(move, scene_id, [thing_id])
    else:
        thing.save_changes(always_in_play=True)


def cast_new(move: Move, thing_ids: list[str], scene_id: str | None, *, on_stage: bool) -> None:
    """New characters or objects join the scene that was named. With none, they come on stage or wait in the binder."""
    if scene_id:
        join_cast(move, scene_id, thing_ids)
    elif on_stage:
        for thing_id in thing_ids:
            bring_on(move, thing_id)


def retitle_gm_notes(move: Move, thing_id: str, name: str) -> None:
    """The GM's notes on a thing go by its name, as in a search."""
    Note.objects.filter(campaign=move.campaign, subject_id=thing_id).exclude(title=name).update(title=name)
