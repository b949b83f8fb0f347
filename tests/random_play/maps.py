"""Random moves on maps, tokens, drawings and fog, which both games share."""

from functools import reduce

import shapely

from games.engine.entities import Character, Scene
from games.features.maps.commands.drawings import MapPointInput
from games.features.maps.commands.token_groups import TokenPlaceInput
from games.features.maps.entities import Drawing, FloorPlan, FogTile, Map, MapToken
from games.models import DrawingKind, GridKind, Ink, Presence, Role
from tests.harness.fog import TWO_ROOMS, points

MOST_MAPS, MOST_TOKENS, MOST_DRAWINGS = 3, 8, 5

_ON_A_MAP = {"openMap": 0.3, "showMap": 1, "putMapAway": 0.15, "clearDrawings": 0.1, "deleteMap": 0.1}
_ON_A_MAP |= {"fogMap": 0.15, "unfogMap": 0.05, "undoFogChange": 0.2}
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
    "revealMapArea": 0.5,
    "coverMapArea": 0.2,
    "revealMapRoom": 0.2,
    "coverMapRoom": 0.1,
    "steerTelevision": 0.15,
    "releaseTelevision": 0.1,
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
        case "steerTelevision":
            return {"map_id": entity.map_id, "x": 100, "y": 100, "width": play.random.randint(1, 900), "height": 300}
        case "releaseTelevision":
            return {"map_id": entity.map_id}
        case "prepareMap" if len(sitter.sees(Map)) < MOST_MAPS:
            fog = {"fogged": play.sometimes(), "floor_plan": TWO_ROOMS}
            return {"name": play.words("Map"), "scene_id": scene_id, **size, **fog}
        case "revealMapArea" | "coverMapArea" if play.sometimes():
            path = [MapPointInput(**_spot(play)) for _ in range(play.random.randint(1, 6))]
            return {"map_id": entity.id, "points": path, "brush_width": play.random.choice([10, 150])}
        case "revealMapArea" | "coverMapArea":
            # It may cross itself, and its first three corners give it an area.
            corners = [*points((0, 0), (200, 0), (200, 200)), *(MapPointInput(**_spot(play)) for _ in range(2))]
            return {"map_id": entity.id, "points": corners}
        case "revealMapRoom" | "coverMapRoom":
            return {"map_id": entity.id, **_spot(play)}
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
            ends = [MapPointInput(**_spot(play)) for _ in range(2)]
            return {"map_id": entity.id, "drawing_kind": DrawingKind.LINE, "points": ends, "hidden": hidden}
    return None


def _some_tokens(play, sitter, on):
    return [token.id for token in sitter.sees(MapToken, map_id=on.id) if play.sometimes(0.7)]


def check_fog(play):
    """Judged from the outlines that each seat is sent, and not by the code that withholds things."""
    for sitter in play.table.sitters:
        if sitter.cut_off or sitter[sitter.id].role is Role.GM:
            continue
        assert not sitter.sees(FloorPlan)
        if not sitter.sees(Map, fogged=True):
            continue
        # Outlines are rounded to whole pixels.
        revealed = shapely.union_all([_area(tile.revealed) for tile in sitter.sees(FogTile)]).buffer(1.5)
        for token in sitter.sees(MapToken):
            is_of_the_party = token.stands_for_id and sitter[token.stands_for_id].seat_id
            assert is_of_the_party or revealed.covers(shapely.Point(token.x, token.y)), token
        for drawing in sitter.sees(Drawing):
            lines = _lines(drawing.clipped.strokes if drawing.clipped else drawing.points.replace(",", " "))
            assert revealed.covers(shapely.MultiPoint([point for line in lines for point in line])), drawing


def _lines(path):
    lines = (list(map(int, line.split())) for line in path.split("M") if line)
    return [list(zip(numbers[::2], numbers[1::2], strict=True)) for numbers in lines]


def _area(path):
    return reduce(shapely.symmetric_difference, map(shapely.Polygon, _lines(path)))


def _spot(play):
    """On the smallest map that `arguments` can make."""
    return {"x": play.random.randint(0, 200), "y": play.random.randint(0, 200)}


def _placeable(sitter, on):
    """Only an open map's tokens are in view, so on any other it is not known who stands there already."""
    standing = {token.stands_for_id for token in sitter.sees(MapToken, map_id=on.id)}
    own = sitter.sees(Character) if sitter[sitter.id].role is Role.GM else sitter.sees(Character, seat_id=sitter.id)
    return [each.id for each in own if on.opened and each.presence is not Presence.RETIRED and each.id not in standing]
