"""Lines, shapes and labels on a map. None of it is logged."""

from typing import Annotated

from games.core import limits
from games.core.limits import Between, Items, Text
from games.core.refusals import Code, Refusal, refuse_any
from games.engine.moves import By, Move, command
from games.engine.shapes import ID, input_shape
from games.features.maps import entities, rules
from games.features.maps.commands.maps import Coordinate, known_map, map_at_hand
from games.features.maps.revealed import is_wholly_under_fog
from games.features.maps.rules import MapCode
from games.models import Drawing, DrawingKind, Ink

_POINTS = {
    DrawingKind.LINE: Items(2, rules.POINTS_PER_DRAWING),
    DrawingKind.BOX: Items(2, 2),
    DrawingKind.ELLIPSE: Items(2, 2),
    DrawingKind.LABEL: Items(1, 1),
}
_LETTERING = Text(80, required=True)


@input_shape
class MapPointInput:
    """A point on a map, in its own pixels."""

    x: Coordinate
    "From the left."
    y: Coordinate
    "From the top."


@command(By.GM_OR_PLAYER, answers=entities.Drawing)
def draw_on_map(
    move: Move,
    *,
    map_id: ID,
    drawing_kind: DrawingKind,
    points: Annotated[list[MapPointInput], Items(1, rules.POINTS_PER_DRAWING)],
    ink: Ink = Ink.DARK,
    weight: Annotated[int, Between(1, 400)] | None = None,
    filled: bool = False,
    lettering: Annotated[str, Text(_LETTERING.most)] = "",
    hidden: bool = False,
) -> str:
    """Draw a line or a shape on a map, or write a label.

    Args:
        map_id: The map.
        drawing_kind: What to draw.
        points: Two or more for a line, two opposite corners for a box or an ellipse, and one for a label.
        ink: Its colour.
        weight: The thickness of the line (6 by default) or the height of the letters (40), in hundredths of a cell.
        filled: Close it and colour it in.
        lettering: A label's words.
        hidden: Keep it from the players. For the GM.
    """
    on = map_at_hand(move, map_id)
    if hidden and not move.seat.is_gm:
        raise Refusal(Code.GM_ONLY, "hidden")
    _POINTS[drawing_kind].clean(points, "points")
    refuse_any(*(rules.off_the_map(on, point.x, point.y, f"points.{index}") for index, point in enumerate(points)))
    known = rules.drawings_known_to(move.viewer).filter(map=on)
    count = known.count()
    if count >= rules.DRAWINGS_PER_MAP and not move.seat.is_gm:
        # A refusal would tell a player how many drawings are under the fog.
        table = move.table
        count = sum(not is_wholly_under_fog(table, on, drawing) for drawing in known)
    limits.ensure_room(count, rules.DRAWINGS_PER_MAP, "drawings on a map")
    if not move.seat.is_gm:
        own = known.filter(seat=move.seat).count()
        limits.ensure_room(own, rules.DRAWINGS_PER_PLAYER, "drawings by one player on a map")
    is_label = drawing_kind is DrawingKind.LABEL
    return Drawing.objects.create(
        campaign=move.campaign,
        map=on,
        seat=move.seat,
        kind=drawing_kind,
        points=" ".join(f"{round(point.x)},{round(point.y)}" for point in points),
        ink=ink,
        weight=weight or (40 if is_label else 6),
        filled=filled and not is_label,
        text=_LETTERING.clean(lettering, "lettering") if is_label else "",
        hidden=hidden,
    ).id


@command(By.GM, answers=entities.Drawing, reveals=True)
def reveal_drawing(move: Move, *, drawing_id: ID) -> str:
    """Stop hiding a drawing or a label.

    Args:
        drawing_id: The drawing.
    """
    drawing = move.find(Drawing, drawing_id, "drawing_id")
    if not drawing.hidden:
        raise Refusal(Code.NOT_SECRET, "drawing_id")
    drawing.hidden = False
    drawing.save(update_fields=["hidden"])
    return drawing_id


@command(By.GM_OR_PLAYER)
def erase_drawing(move: Move, *, drawing_id: ID) -> None:
    """Erase a drawing or a label. Players erase their own, and the GM any.

    Args:
        drawing_id: The drawing.
    """
    drawing = move.find(rules.drawings_known_to(move.viewer), drawing_id, "drawing_id")
    if not move.seat.is_gm and is_wholly_under_fog(move.table, drawing.map, drawing):
        raise Refusal(Code.NOT_FOUND, "drawing_id")
    if not rules.may_erase(move.viewer, drawing):
        raise Refusal(MapCode.NOT_YOUR_DRAWING, "drawing_id")
    drawing.delete()


@command(By.GM, answers=entities.Map)
def clear_drawings(move: Move, *, map_id: ID, keep_own: bool = False) -> str:
    """Erase the drawings and labels on a map.

    Args:
        map_id: The map.
        keep_own: Erase only those of other seats.
    """
    drawings = known_map(move, map_id).drawings.all()
    (drawings.exclude(seat=move.seat) if keep_own else drawings).delete()
    return map_id
