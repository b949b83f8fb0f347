"""Random moves on maps, tokens and drawings, which both games share."""

from games.engine.entities import Character, Scene
from games.features.maps.commands.drawings import MapPointInput
from games.features.maps.commands.token_groups import TokenPlaceInput
from games.features.maps.entities import Drawing, Map, MapToken
from games.models import DrawingKind, GridKind, Ink, Presence, Role

MOST_MAPS, MOST_TOKENS, MOST_DRAWINGS = 3, 8, 5

_ON_A_MAP = {"openMap": 0.3, "showMap": 1, "putMapAway": 0.15, "clearDrawings": 0.1, "deleteMap": 0.1}
_ON_A_TOKEN = {"hideToken": 0.3, "revealToken": 0.5, "removeToken": 0.2, "undoTokenMove": 0.3}
_ON_A_DRAWING = {"revealDrawing": 0.3, "eraseDrawing": 0.2}
WEIGHTS = {
    **_ON_A_MAP,
    **_ON_A_TOKEN,
    **_ON_A_DRAWING,
    "prepareMap": 0.4,
    "describeMap": 0.3,
    "alignGrid": 0.1,
    "resizeMap": 0.2,
    "placeToken": 1.2,
    "placeMarker": 0.2,
    "describeMarker": 0.1,
    "moveToken": 1.5,
    "moveTokens": 0.4,
    "hideTokens": 0.15,
    "revealTokens": 0.3,
    "resizeToken": 0.1,
    "drawOnMap": 0.4,
}


def arguments(play, sitter, entity, name):
    """Input that is good whenever the offer is legal. None passes the move over."""
    for names, key in ((_ON_A_MAP, "map_id"), (_ON_A_TOKEN, "token_id"), (_ON_A_DRAWING, "drawing_id")):
        if name in names:
            return {key: entity.id}
    hidden = sitter[sitter.id].role is Role.GM and play.sometimes(0.3)
    size = {"columns": play.random.randint(4, 12), "rows": play.random.randint(4, 12)}
    scene_id = play.random.choice([None, *(scene.id for scene in sitter.sees(Scene))])
    match name:
        case "prepareMap" if len(sitter.sees(Map)) < MOST_MAPS:
            return {"name": play.words("Map"), "scene_id": scene_id, **size}
        case "describeMap":
            return {"map_id": entity.id, "name": play.words("Map"), "scene_id": scene_id}
        case "alignGrid":
            grid = {"grid_kind": play.random.choice(list(GridKind)), "cell_size": play.random.choice([50, 100])}
            return {"map_id": entity.id, **grid}
        case "resizeMap":
            return {"map_id": entity.id, **size}
        case "placeToken" if characters := _placeable(sitter, entity):
            return {"map_id": entity.id, "character_id": play.random.choice(characters), "hidden": hidden}
        case "placeMarker" if len(sitter.sees(MapToken, map_id=entity.id)) < MOST_TOKENS:
            return {"map_id": entity.id, "name": play.words("Marker"), "hidden": hidden}
        case "describeMarker":
            return {"token_id": entity.id, "name": play.words("Marker"), "ink": play.random.choice(list(Ink))}
        case "moveToken":
            return {"token_id": entity.id, **_spot(play)}
        case "moveTokens" if group := _some_tokens(play, sitter, entity):
            return {"places": [TokenPlaceInput(token_id=each, **_spot(play)) for each in group]}
        case "hideTokens" | "revealTokens" if group := _some_tokens(play, sitter, entity):
            return {"token_ids": group}
        case "resizeToken":
            return {"token_id": entity.id, "cells": play.random.choice([0.5, 1, 2])}
        case "drawOnMap" if len(sitter.sees(Drawing, map_id=entity.id)) < MOST_DRAWINGS:
            points = [MapPointInput(**_spot(play)) for _ in range(2)]
            return {"map_id": entity.id, "drawing_kind": DrawingKind.LINE, "points": points, "hidden": hidden}
    return None


def _some_tokens(play, sitter, on):
    return [token.id for token in sitter.sees(MapToken, map_id=on.id) if play.sometimes(0.7)]


def _spot(play):
    """On the smallest map that `arguments` can make."""
    return {"x": play.random.randint(0, 200), "y": play.random.randint(0, 200)}


def _placeable(sitter, on):
    """Only an open map's tokens are in view, so on any other it is not known who stands there already."""
    standing = {token.stands_for_id for token in sitter.sees(MapToken, map_id=on.id)}
    own = sitter.sees(Character) if sitter[sitter.id].role is Role.GM else sitter.sees(Character, seat_id=sitter.id)
    return [each.id for each in own if on.opened and each.presence is not Presence.RETIRED and each.id not in standing]
