"""Tokens on a map. Revealing one is logged, as part of the story. No other move here is."""

from typing import Annotated

from games.core import limits
from games.core.edit_conflicts import ensure_unchanged
from games.core.limits import Between, Former, Name
from games.core.refusals import Code, Refusal, refuse_any
from games.engine.log.audiences import unless_secret
from games.engine.log.events import Event, Mention, event
from games.engine.moves import By, Move, command
from games.engine.shapes import ID
from games.features.characters.commands.characters import reveal
from games.features.maps import entities, rules
from games.features.maps.commands.maps import Coordinate, map_at_hand
from games.features.maps.rules import MapCode
from games.features.maps.settling import cells_around
from games.features.maps.state import fog_hides, known_token, token_is_secret
from games.features.pictures.commands import usable_picture
from games.models import Ink, MapToken, Presence

TokenCells = Annotated[float, Between(0.25, 20)]


@event("{token} appears on the map.")
class TokenRevealed(Event):
    """The GM revealed a hidden token."""

    token: Mention
    "The token."


def handled_token(move: Move, token_id: str) -> MapToken:
    token, on = known_token(move.table, move.viewer, token_id)
    token.map = on
    refuse_any(rules.handling_needed(move.viewer, token))
    return token


@command(By.GM_OR_PLAYER, answers=entities.MapToken)
def place_token(
    move: Move,
    *,
    map_id: ID,
    character_id: ID,
    x: Coordinate | None = None,
    y: Coordinate | None = None,
    cells: TokenCells = 1,
    hidden: bool = False,
) -> str:
    """Put a character on a map, in the free cell nearest to a point. Players place their own, and the GM any.

    Args:
        map_id: The map.
        character_id: The character.
        x: From the left. By default, the middle.
        y: From the top. By default, the middle.
        cells: How many cells wide the token is.
        hidden: Keep it from the players. For the GM.
    """
    on = map_at_hand(move, map_id)
    placement = move.character(character_id) if move.seat.is_gm else move.own_character(character_id)
    if hidden and not move.seat.is_gm:
        raise Refusal(Code.GM_ONLY, "hidden")
    if placement.presence == Presence.RETIRED:
        raise Refusal(Code.NOT_PRESENT, "character_id", name=placement.name)
    if rules.tokens_known_to(move.viewer).filter(map=on, placement=placement).exists():
        raise Refusal(MapCode.ALREADY_ON_THE_MAP, "character_id", name=placement.name)
    # A refusal would tell a player that the GM has hidden their token.
    on.tokens.filter(placement=placement).delete()
    return _stand(move, MapToken(map=on, placement=placement, cells=cells, hidden=hidden), x, y)


@command(By.GM, answers=entities.MapToken)
def place_marker(
    move: Move,
    *,
    map_id: ID,
    name: Name,
    ink: Ink = Ink.GOLD,
    picture_id: ID | None = None,
    x: Coordinate | None = None,
    y: Coordinate | None = None,
    cells: TokenCells = 1,
    hidden: bool = False,
) -> str:
    """Put a token that is no character on a map, in the free cell nearest to a point.

    Args:
        map_id: The map.
        name: What it marks.
        ink: Its colour.
        picture_id: An uploaded picture for it.
        x: From the left. By default, the middle.
        y: From the top. By default, the middle.
        cells: How many cells wide it is.
        hidden: Keep it from the players.
    """
    marker = MapToken(map=map_at_hand(move, map_id), label=name, ink=ink, cells=cells, hidden=hidden)
    marker.picture = None if picture_id is None else usable_picture(move, picture_id)
    return _stand(move, marker, x, y)


@command(By.GM, answers=entities.MapToken)
def describe_marker(
    move: Move, *, token_id: ID, name: Name, ink: Ink, picture_id: ID | None = None, name_was: Former | None = None
) -> str:
    """Give a marker another name, colour or picture.

    Args:
        token_id: The marker.
        name: What it marks.
        ink: Its colour.
        picture_id: An uploaded picture for it. Null for none.
        name_was: The name that you began from. If it has changed since, the move is refused with TEXT_CHANGED.
    """
    marker = handled_token(move, token_id)
    if marker.placement:
        raise Refusal(MapCode.NOT_A_MARKER, "token_id")
    ensure_unchanged("name", was=name_was, now=marker.label, new=name)
    if picture_id != marker.picture_id:
        marker.picture = None if picture_id is None else usable_picture(move, picture_id)
    marker.label, marker.ink = name, ink
    marker.save(update_fields=["label", "ink", "picture"])
    return token_id


@command(By.GM_OR_PLAYER, answers=entities.MapToken)
def move_token(move: Move, *, token_id: ID, x: Coordinate, y: Coordinate) -> str:
    """Move a token to exactly that point, without snapping. Players move their own, and the GM any.

    Args:
        token_id: The token.
        x: Its centre, from the left.
        y: Its centre, from the top.
    """
    token = handled_token(move, token_id)
    refuse_any(rules.off_the_map(token.map, x, y))
    if (x, y) != (token.x, token.y):
        token.moved_by, token.former_x, token.former_y = move.seat.id, token.x, token.y
        token.x, token.y = x, y
        token.save(update_fields=["x", "y", "moved_by", "former_x", "former_y"])
    return token_id


@command(By.GM_OR_PLAYER, answers=entities.MapToken)
def resize_token(move: Move, *, token_id: ID, cells: TokenCells) -> str:
    """Make a token larger or smaller, settling it on the grid.

    Args:
        token_id: The token.
        cells: How many cells wide it is to be.
    """
    token = handled_token(move, token_id)
    token.cells = cells
    token.x, token.y = next(cells_around(token.map, token.x, token.y, cells), (token.x, token.y))
    token.save(update_fields=["cells", "x", "y"])
    return token_id


@command(By.GM, answers=entities.MapToken)
def hide_token(move: Move, *, token_id: ID) -> str:
    """Hide a token. To the players it is as if it had been removed.

    Args:
        token_id: The token.
    """
    token = handled_token(move, token_id)
    if token.secret:
        raise Refusal(Code.ALREADY_SO, "token_id")
    token.hidden = True
    token.save(update_fields=["hidden"])
    return token_id


@command(By.GM, answers=entities.MapToken, reveals=True)
def reveal_token(move: Move, *, token_id: ID) -> str:
    """Stop hiding a token. If its character is secret, that reveals the character too.

    Args:
        token_id: The token.
    """
    token = handled_token(move, token_id)
    if not token.secret:
        raise Refusal(Code.NOT_SECRET, "token_id")
    token.hidden = False
    token.save(update_fields=["hidden"])
    if token.placement and token.placement.secret:
        reveal(move, token.placement)
    else:
        revealed = TokenRevealed(token=Mention(id=token.id, name=token.name))
        move.log(
            revealed,
            unless_secret(token_is_secret(move.table, token)),
            about=token.placement,
            replaced={"hidden": True},
        )
    return token_id


@command(By.GM_OR_PLAYER)
def remove_token(move: Move, *, token_id: ID) -> None:
    """Take a token off its map. Its character stays in the story.

    Args:
        token_id: The token.
    """
    handled_token(move, token_id).delete()


def _stand(move: Move, token: MapToken, x: float | None, y: float | None) -> str:
    on = token.map
    x, y = on.width / 2 if x is None else x, on.height / 2 if y is None else y
    refuse_any(rules.off_the_map(on, x, y))
    table = move.table
    others = list(rules.tokens_known_to(move.viewer).filter(map=on))
    in_the_clear = [other for other in others if not fog_hides(table, other, other.x, other.y)]
    others, is_fogged = others if move.seat.is_gm else in_the_clear, fog_hides(table, token, x, y)
    limits.ensure_room(len(others), rules.TOKENS_PER_MAP, "tokens on a map")
    # Avoiding a hidden token's cell would reveal where it is.
    in_the_way = others if token.secret or is_fogged else [other for other in in_the_clear if not other.secret]

    def is_free(spot: tuple[float, float]) -> bool:
        # Stepping aside must not take a token out of the fog, nor into it.
        return fog_hides(table, token, *spot) == is_fogged and not any(
            max(abs(other.x - spot[0]), abs(other.y - spot[1])) < (other.cells + token.cells) * on.cell_size * 0.49
            for other in in_the_way
        )

    token.x, token.y = next(filter(is_free, cells_around(on, x, y, token.cells)), (x, y))
    token.campaign = move.campaign
    token.save()
    return token.id
