"""Random moves on casts and tracks, which both games share."""

from games.engine.entities import Character
from games.features.maps.entities import Map
from games.features.tracks.view import Track
from games.rulesets.tourists.entities import StoryObject

MOST_TRACKS = 3

_ON_A_TRACK = {"revealTrack": 0.1, "hideTrack": 0.05, "removeTrack": 0.05}
WEIGHTS = {
    **_ON_A_TRACK,
    "addToScene": 0.3,
    "removeFromScene": 0.1,
    "keepInPlay": 0.2,
    "revealCast": 0.1,
    "addTrack": 0.1,
    "tickTrack": 0.1,
}


def arguments(play, sitter, entity, name):
    """Input that is good whenever the offer is legal. None passes the move over."""
    if name in _ON_A_TRACK:
        return {"track_id": entity.id}
    things = [thing.id for thing in (*sitter.sees(Character, seat_id=None), *sitter.sees((StoryObject, Map)))]
    match name:
        case "addToScene" | "removeFromScene" if things:
            return {"scene_id": entity.id, "item_ids": play.random.sample(things, min(len(things), 2))}
        case "keepInPlay":
            return {"thing_id": entity.id, "always": play.sometimes(0.3)}
        case "revealCast":
            return {"scene_id": entity.id}
        case "addTrack" if len(sitter.sees(Track)) < MOST_TRACKS:
            return {"scene_id": entity.id, "name": play.words("Track"), "secret": play.sometimes()}
        case "tickTrack":
            return {"track_id": entity.id, "ticked": play.random.randint(0, entity.boxes)}
    return None
