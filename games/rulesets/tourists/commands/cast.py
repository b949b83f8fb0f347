"""The GM's NPCs and objects, perhaps prepared in secret."""

from typing import Annotated

from games.core import limits
from games.core.edit_conflicts import ensure_unchanged
from games.core.limits import Former, Items, Name, Prose
from games.core.refusals import Code, Refusal
from games.engine.entities import Character
from games.engine.log.audiences import unless_secret
from games.engine.log.events import Event, Mention, event
from games.engine.moves import By, Move, command
from games.engine.shapes import ID
from games.features.casts.casting import cast_new, retitle_gm_notes
from games.features.characters.commands.characters import place_character
from games.features.wikilinks.binding import keep_links
from games.models import CharacterKind, Undoer, clock
from games.rulesets.tourists import entities
from games.rulesets.tourists.commands.aspects import bring_to_light, end_aspects, write_aspect
from games.rulesets.tourists.limits import OBJECTS, AspectText
from games.rulesets.tourists.models import Aspect, StoryObject
from games.rulesets.tourists.state.play import Holder, HolderKind, Play

FirstAspects = Annotated[list[AspectText], Items(0, 20)]


@event("{actor} put {story_object} into the story.")
class ObjectCreated(Event):
    """There is a new object."""

    story_object: Mention
    "The object."


@event("{actor} rewrote {story_object}.")
class ObjectDescribed(Event):
    """An object has a new name or description."""

    story_object: Mention
    "The object."


@event("{story_object} leaves the story.")
class ObjectRetired(Event):
    """An object is gone, with its Aspects."""

    story_object: Mention
    "The object."


def _holder(row: StoryObject) -> Holder:
    return Holder(HolderKind.OBJECT, row.id, row)


def _find(move: Move, object_id: str) -> StoryObject:
    return move.find(StoryObject.objects.filter(retired_at=None), object_id, "object_id")


def _write_all(move: Move, holder: Holder, texts: list[str] | None) -> None:
    for text in texts or ():
        write_aspect(move, Play(move.table), holder, Aspect(text=text))


@command(By.GM, answers=Character, added=("scene_id", "on_stage"))
def create_tourist_npc(
    move: Move,
    *,
    name: Name,
    aspects: FirstAspects | None = None,
    secret: bool = False,
    scene_id: ID | None = None,
    on_stage: bool = False,
) -> str:
    """Make an NPC: a name, and a few Aspects.

    Args:
        name: Their name.
        aspects: Their first Aspects, which are seen by whoever sees the NPC.
        secret: Keep them from the players until they are revealed or used.
        scene_id: The scene whose cast is to hold them. With none, what is not secret comes on stage at once.
        on_stage: With no scene named, put what is secret on the GM's stage too, and not only in the binder.
    """
    npc = place_character(move, name, CharacterKind.NPC, None, secret=secret)
    cast_new(move, [npc.character_id], scene_id, on_stage=on_stage or not secret)
    _write_all(move, Holder(HolderKind.NPC, npc.character_id, npc), aspects)
    return npc.character_id


@command(By.GM, answers=entities.StoryObject, added=("scene_id", "on_stage"))
def create_object(
    move: Move,
    *,
    name: Name,
    description: Prose = "",
    aspects: FirstAspects | None = None,
    secret: bool = False,
    scene_id: ID | None = None,
    on_stage: bool = False,
) -> str:
    """Make an object that can have Aspects.

    Args:
        name: What it is called.
        description: What the table should know of it.
        aspects: Its first Aspects, which are seen by whoever sees the object.
        secret: Keep it from the players until it is revealed or used.
        scene_id: The scene whose cast is to hold it. With none, what is not secret comes on stage at once.
        on_stage: With no scene named, put what is secret on the GM's stage too, and not only in the binder.
    """
    limits.ensure_room(StoryObject.objects.filter(campaign=move.campaign, retired_at=None).count(), OBJECTS, "objects")
    row = StoryObject.objects.create(campaign=move.campaign, name=name, description=description, secret=secret)
    move.log(ObjectCreated(story_object=_holder(row).mention), unless_secret(secret))
    cast_new(move, [row.id], scene_id, on_stage=on_stage or not secret)
    _write_all(move, _holder(row), aspects)
    return row.id


@command(By.GM, answers=entities.StoryObject)
def describe_object(
    move: Move,
    *,
    object_id: ID,
    name: Name,
    description: Prose,
    name_was: Former | None = None,
    description_was: Former | None = None,
) -> str:
    """Rewrite an object's name and description.

    Args:
        object_id: The object.
        name: What it is called.
        description: What the table should know of it.
        name_was: The name that you began from. If it has changed since, the move is refused with TEXT_CHANGED.
        description_was: The description that you began from, likewise.
    """
    row = _find(move, object_id)
    ensure_unchanged("name", was=name_was, now=row.name, new=name)
    ensure_unchanged("description", was=description_was, now=row.description, new=description)
    replaced = {"name": row.name, "description": row.description}
    keep_links(move, row.id, was=row.name, new=name)
    row.name, row.description = name, description
    row.save()
    retitle_gm_notes(move, row.id, name)
    move.log(ObjectDescribed(story_object=_holder(row).mention), unless_secret(row.secret), replaced=replaced)
    return row.id


@command(By.GM, answers=entities.StoryObject, reveals=True)
def reveal_object(move: Move, *, object_id: ID) -> str:
    """Show the table a secret object, with those of its Aspects that are not secret themselves.

    Args:
        object_id: The object.
    """
    row = _find(move, object_id)
    if not row.secret:
        raise Refusal(Code.NOT_SECRET, "object_id")
    bring_to_light(move, _holder(row))
    return row.id


@command(By.GM)
def retire_object(move: Move, *, object_id: ID) -> None:
    """Take an object out of the story. Its Aspects end, and any cards on them go back.

    Args:
        object_id: The object.
    """
    row, play = _find(move, object_id), Play(move.table)
    ended = end_aspects(play, play.aspects_on(row.id))
    row.retired_at = clock.now()
    row.save()
    move.log(
        ObjectRetired(story_object=_holder(row).mention), unless_secret(row.secret), replaced=ended, undo=Undoer.GM
    )
