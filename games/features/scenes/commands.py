"""Scenes: prepared, perhaps in secret; begun; ended."""

from typing import Annotated

from games.core import limits
from games.core.edit_conflicts import ensure_unchanged
from games.core.limits import Former, Items, Phrase, Prose, Text
from games.core.refusals import Code, Refusal, refuse_any
from games.engine import checks, entities
from games.engine.log.audiences import EVERYONE, GM_ONLY, unless_secret
from games.engine.log.events import Event, Mention, event, mention
from games.engine.log.topics import STORY
from games.engine.moves import By, Move, command
from games.engine.registry import game_of
from games.engine.shapes import ID
from games.engine.table.state import SCENES
from games.features.casts.casting import retitle_gm_notes
from games.features.maps.commands.maps import close_opened_map, put_away_map_of, show_map_of
from games.features.pictures.commands import usable_picture
from games.features.rounds.commands import clear_rounds
from games.features.scenes.order import arrange
from games.features.wikilinks.binding import keep_links
from games.models import Scene, Showing, clock

Group = Annotated[str, Text(80)]


@event("{actor} prepared the scene {scene}.")
class ScenePrepared(Event):
    """There is a new scene, not yet in play."""

    scene: Mention
    "The scene."


@event("{actor} rewrote the scene {scene}.")
class SceneDescribed(Event):
    """A scene has a new name or description."""

    scene: Mention
    "The scene."


@event("{actor} revealed the scene {scene}.", topics=STORY)
class SceneRevealed(Event):
    """A secret scene is now known to all."""

    scene: Mention
    "The scene."


@event("The story moves to {scene}.[ {description}]", topics=STORY)
class SceneBegan(Event):
    """A scene is now in play."""

    scene: Mention
    "The scene."
    description: str
    "Its description."


@event("The scene {scene} ends.", topics=STORY)
class SceneEnded(Event):
    """A scene is over, or was put away unplayed."""

    scene: Mention
    "The scene."


def open_scene(move: Move, scene_id: str) -> Scene:
    """A scene that has not ended, and that this seat knows of."""
    scene = move.find(
        Scene.objects.all() if move.seat.is_gm else Scene.objects.filter(secret=False), scene_id, "scene_id"
    )
    refuse_any(checks.scene_over(scene))
    return scene


@command(By.GM, answers=entities.Scene, added=("group",))
def prepare_scene(move: Move, *, name: Phrase, description: Prose = "", secret: bool = True, group: Group = "") -> str:
    """Prepare a scene, to begin now or later.

    Args:
        name: Where, or what, it is.
        description: What the table should know of it.
        secret: Keep it from the players until it is revealed or begun.
        group: Its heading in the binder, such as a session or an arc. It goes last under that heading.
    """
    _ensure_room_for_a_scene(move)
    scene = Scene.objects.create(campaign=move.campaign, name=name, description=description, secret=secret)
    arrange(move.campaign.id, [scene.id], group)
    move.log(ScenePrepared(scene=mention(scene)), unless_secret(secret))
    return scene.id


@command(By.GM, answers=entities.Scene)
def prepare_scene_again(move: Move, *, scene_id: ID) -> str:
    """Put an ended or discarded scene back among the prepared ones, in secret, with its cast, handouts and tracks.

    Args:
        scene_id: The scene. What ended with it, such as its Aspects, stays ended.
    """
    scene = move.find(Scene, scene_id, "scene_id")
    if scene.ended_at is None:
        raise Refusal(Code.ALREADY_SO, "scene_id")
    _ensure_room_for_a_scene(move)
    scene.save_changes(secret=True, began_at=None, ended_at=None)
    move.log(ScenePrepared(scene=mention(scene)), GM_ONLY)
    return scene.id


@command(By.GM)
def arrange_scenes(
    move: Move,
    *,
    scene_ids: Annotated[list[ID], Items(1, limits.PREPARED_SCENES)],
    group: Group,
    before_id: ID | None = None,
) -> None:
    """Move scenes in the binder, under one heading. It also renames or moves a whole group. It makes no log entry.

    Args:
        scene_ids: The scenes, in the order that they are to have.
        group: Their heading, such as a session or an arc. Empty for none.
        before_id: The scene that they go before. By default they go last under that heading.
    """
    prepared = move.table[SCENES]
    if any(scene_id not in prepared for scene_id in scene_ids):
        raise Refusal(Code.NOT_FOUND, "scene_ids")
    if before_id is not None and (before_id not in prepared or before_id in scene_ids):
        raise Refusal(Code.NOT_FOUND, "before_id")
    arrange(move.campaign.id, list(dict.fromkeys(scene_ids)), group, before_id)


@command(By.GM, answers=entities.Scene)
def set_scene_picture(move: Move, *, scene_id: ID, picture_id: ID | None = None) -> str:
    """Give a scene the picture that sets its mood, or take it away. It makes no log entry.

    Args:
        scene_id: The scene. Whoever knows of it sees the picture.
        picture_id: What a POST of the file to `pictures/` answered with. Null for no picture.
    """
    scene = open_scene(move, scene_id)
    scene.picture = None if picture_id is None else usable_picture(move, picture_id)
    scene.save(update_fields=["picture"])
    return scene.id


@command(By.GM, answers=entities.Scene)
def describe_scene(
    move: Move,
    *,
    scene_id: ID,
    name: Phrase,
    description: Prose,
    name_was: Former | None = None,
    description_was: Former | None = None,
) -> str:
    """Rewrite a scene's name and description.

    Args:
        scene_id: The scene.
        name: Where, or what, it is.
        description: What the table should know of it.
        name_was: The name that you began from. If it has changed since, the move is refused with TEXT_CHANGED.
        description_was: The description that you began from, likewise.
    """
    scene = open_scene(move, scene_id)
    ensure_unchanged("name", was=name_was, now=scene.name, new=name)
    ensure_unchanged("description", was=description_was, now=scene.description, new=description)
    replaced = {"name": scene.name, "description": scene.description}
    keep_links(move, scene.id, was=scene.name, new=name)
    scene.name, scene.description = name, description
    scene.save(update_fields=["name", "description"])
    retitle_gm_notes(move, scene.id, name)
    move.log(SceneDescribed(scene=mention(scene)), unless_secret(scene.secret), replaced=replaced)
    return scene.id


@command(By.GM, answers=entities.Scene, reveals=True)
def reveal_scene(move: Move, *, scene_id: ID) -> str:
    """Show the players a secret scene, without beginning it.

    Args:
        scene_id: The scene.
    """
    scene = open_scene(move, scene_id)
    if not scene.secret:
        raise Refusal(Code.NOT_SECRET, "scene_id")
    scene.secret = False
    scene.save(update_fields=["secret"])
    move.log(SceneRevealed(scene=mention(scene)), EVERYONE, replaced={"secret": True})
    return scene.id


@command(By.GM, answers=entities.Scene, reveals=True)
def begin_scene(move: Move, *, scene_id: ID) -> str:
    """Move the story to a prepared scene. That reveals it, and ends the scene that was in play.

    Those of its cast who are not secret come on stage, and the last scene's cast and results leave it.

    Args:
        scene_id: The scene.
    """
    scene = open_scene(move, scene_id)
    if move.campaign.scene_id == scene.id:
        raise Refusal(Code.SCENE_IN_PLAY, "scene_id")
    if move.campaign.scene_id:
        end_scene(move, scene_id=move.campaign.scene_id)
    else:
        _clear_stage(move)
    move.log(
        SceneBegan(scene=mention(scene), description=scene.description),
        EVERYONE,
        replaced={"secret": scene.secret},
    )
    scene.secret, scene.began_at = False, clock.now()
    scene.save(update_fields=["secret", "began_at"])
    move.campaign.scene = scene
    move.campaign.save(update_fields=["scene"])
    show_map_of(move, scene)
    return scene.id


@command(By.GM)
def end_scene(move: Move, *, scene_id: ID) -> None:
    """End the scene in play, or put a prepared one away. Whatever lasts only as long as the scene ends too.

    Args:
        scene_id: The scene.
    """
    scene = open_scene(move, scene_id)
    if move.campaign.scene_id == scene.id:
        refuse_any(game_of(move).holds_scene(game_of(move).load(move.table)))
        move.campaign.scene = None
        move.campaign.save(update_fields=["scene"])
        _clear_stage(move)
    move.log(SceneEnded(scene=mention(scene)), unless_secret(scene.secret))
    # Before the hook, so that what ended with the scene can be told from what was retired earlier.
    scene.ended_at = clock.now()
    game_of(move).scene_ended(move, scene)
    put_away_map_of(move, scene)
    scene.save(update_fields=["ended_at"])


def _ensure_room_for_a_scene(move: Move) -> None:
    limits.ensure_room(len(move.table[SCENES]), limits.PREPARED_SCENES, "prepared scenes")


def _clear_stage(move: Move) -> None:
    clear_rounds(move)
    Showing.objects.filter(campaign=move.campaign).delete()
    close_opened_map(move)
    game_of(move).clear_stage(move)
