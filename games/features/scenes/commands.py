"""Scenes: prepared, perhaps in secret; begun; ended."""

from games.core import limits
from games.core.limits import Former, Phrase, Prose
from games.core.refusals import Code, Refusal, refuse_any
from games.engine import checks, entities
from games.engine.log.audiences import EVERYONE, unless_secret
from games.engine.log.events import Event, Mention, event, mention
from games.engine.log.topics import STORY
from games.engine.moves import By, Move, command
from games.engine.registry import game_of
from games.engine.shapes import ID
from games.engine.write.edit_conflicts import ensure_unchanged
from games.features.maps.commands.maps import put_away_map_of, show_map_of
from games.models import Scene, clock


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


@command(By.GM, answers=entities.Scene)
def prepare_scene(move: Move, *, name: Phrase, description: Prose = "", secret: bool = True) -> str:
    """Prepare a scene, to begin now or later.

    Args:
        name: Where, or what, it is.
        description: What the table should know of it.
        secret: Keep it from the players until it is revealed or begun.
    """
    prepared = Scene.objects.filter(campaign=move.campaign, ended_at=None).count()
    limits.ensure_room(prepared, limits.PREPARED_SCENES, "prepared scenes")
    scene = Scene.objects.create(campaign=move.campaign, name=name, description=description, secret=secret)
    move.log(ScenePrepared(scene=mention(scene)), unless_secret(secret))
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
    scene.name, scene.description = name, description
    scene.save(update_fields=["name", "description"])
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

    Args:
        scene_id: The scene.
    """
    scene = open_scene(move, scene_id)
    if move.campaign.scene_id == scene.id:
        raise Refusal(Code.SCENE_IN_PLAY, "scene_id")
    if move.campaign.scene_id:
        end_scene(move, scene_id=move.campaign.scene_id)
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
    move.log(SceneEnded(scene=mention(scene)), unless_secret(scene.secret))
    # Before the hook, so that what ended with the scene can be told from what was retired earlier.
    scene.ended_at = clock.now()
    game_of(move).scene_ended(move, scene)
    put_away_map_of(move, scene)
    scene.save(update_fields=["ended_at"])
