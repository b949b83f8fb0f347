"""Tracks: made for a scene, openly or in secret, and ticked."""

from typing import Annotated

from games import models
from games.core import limits
from games.core.edit_conflicts import ensure_unchanged
from games.core.limits import Between, Former, Name
from games.core.refusals import Code, Refusal
from games.engine.log.audiences import EVERYONE
from games.engine.log.events import Event, Mention, event
from games.engine.log.topics import STORY
from games.engine.moves import By, Move, command
from games.engine.shapes import ID
from games.features.scenes.commands import open_scene
from games.features.tracks.view import TRACKS, Track, is_public

TRACKS_OF_A_SCENE = 8
MOST_BOXES = 20

Boxes = Annotated[int, Between(1, MOST_BOXES)]


@event("{track} stands at {ticked} of {boxes}.", topics=STORY)
class TrackTicked(Event):
    """A track that the table sees was ticked, unticked or revealed."""

    track: Mention
    "The track."
    ticked: int
    "How many of its boxes are ticked."
    boxes: int
    "How many it has."


@command(By.GM, answers=Track)
def add_track(move: Move, *, scene_id: ID, name: Name, boxes: Boxes = 6, secret: bool = False) -> str:
    """Give a scene a row of boxes to tick. It makes no log entry.

    Args:
        scene_id: The scene.
        name: What it counts.
        boxes: How many boxes it has.
        secret: Keep it from the players, even while its scene is in play.
    """
    scene = open_scene(move, scene_id)
    limits.ensure_room(move.table[TRACKS].count(scene_id=scene.id), TRACKS_OF_A_SCENE, "tracks for one scene")
    return models.Track.objects.create(campaign=move.campaign, scene=scene, name=name, boxes=boxes, secret=secret).id


@command(By.GM, answers=Track)
def tick_track(move: Move, *, track_id: ID, ticked: Annotated[int, Between(0, MOST_BOXES)]) -> str:
    """Say how many of a track's boxes are ticked. It is logged if the table sees the track.

    Args:
        track_id: The track.
        ticked: From none to all of its boxes.
    """
    track = _find(move, track_id)
    Between(0, track.boxes).clean(ticked, "ticked")
    if ticked != track.ticked:
        track.save_changes(ticked=ticked)
        _tell(move, track)
    return track.id


@command(By.GM, answers=Track)
def describe_track(move: Move, *, track_id: ID, name: Name, boxes: Boxes, name_was: Former | None = None) -> str:
    """Rename a track, or change its length. It makes no log entry.

    Args:
        track_id: The track.
        name: What it counts.
        boxes: How many boxes it has. Ticks that no longer fit are dropped.
        name_was: The name that you began from. If it has changed since, the move is refused with TEXT_CHANGED.
    """
    track = _find(move, track_id)
    ensure_unchanged("name", was=name_was, now=track.name, new=name)
    track.save_changes(name=name, boxes=boxes, ticked=min(track.ticked, boxes))
    return track.id


@command(By.GM, answers=Track)
def reveal_track(move: Move, *, track_id: ID) -> str:
    """Let the table see a secret track while its scene is in play.

    Args:
        track_id: The track.
    """
    track = _find(move, track_id)
    if not track.secret:
        raise Refusal(Code.NOT_SECRET, "track_id")
    track.save_changes(secret=False)
    _tell(move, track)
    return track.id


@command(By.GM, answers=Track)
def hide_track(move: Move, *, track_id: ID) -> str:
    """Keep a track from the players from now on. It makes no log entry.

    Args:
        track_id: The track.
    """
    track = _find(move, track_id)
    if track.secret:
        raise Refusal(Code.ALREADY_SO, "track_id")
    track.save_changes(secret=True)
    return track.id


@command(By.GM)
def remove_track(move: Move, *, track_id: ID) -> None:
    """Delete a track. It makes no log entry.

    Args:
        track_id: The track.
    """
    _find(move, track_id).delete()


def _find(move: Move, track_id: str) -> models.Track:
    track = move.table[TRACKS].get(track_id)
    if track is None:
        raise Refusal(Code.NOT_FOUND, "track_id")
    return track


def _tell(move: Move, track: models.Track) -> None:
    if is_public(move.campaign, track):
        named = Mention(id=track.id, name=track.name)
        move.log(TrackTicked(track=named, ticked=track.ticked, boxes=track.boxes), EVERYONE)
