"""Ready-made characters, as the GM and the players see them."""

from collections.abc import Iterator
from datetime import datetime

from games import models
from games.core.images import Size
from games.core.picture_urls import picture_url
from games.engine.callers import Viewer
from games.engine.entities import Entity, offer
from games.engine.registry import game_of
from games.engine.shapes import shape
from games.engine.state import TableState
from games.engine.table.rows import RowSet
from games.engine.view.parts import shows
from games.features.shelf.commands import minion_lines
from games.models import CharacterKind, Role


@shape
class CharacterOffer(Entity):
    """A ready-made character that a player may take. Spectators see none, and only the GM sees one that is taken."""

    name: str
    "The character's name."
    pitch: str
    "Who they are, in a line. It may be empty."
    portrait_url: str | None
    "Their portrait, relative to the server's address."
    summary_lines: list[str]
    "What is on the sheet, in brief."
    from_set: bool
    "Whether it is from the set that comes with the game."
    taken: bool
    "Whether a player has taken it."
    created_at: datetime
    "When it was offered."


_OFFERS = RowSet(models.CharacterOffer, defer=["texts"])


@shows(_OFFERS)
def show_offer(table: TableState, row: models.CharacterOffer, viewer: Viewer) -> Iterator[Entity]:
    may_take = viewer.role is Role.PLAYER and not row.taken
    if row.master_id or not (may_take or viewer.is_gm):
        return
    preview = game_of(table).preview_sheet
    minions = [(it.name, preview(CharacterKind.MINION, it.sheet)) for it in table[_OFFERS].where(master_id=row.id)]
    yield CharacterOffer(
        id=row.id,
        moves=[offer("takeCharacter" if may_take else "removeCharacterOffer")],
        name=row.name,
        pitch=row.pitch,
        portrait_url=picture_url(row.portrait_id, Size.SMALL),
        summary_lines=preview(CharacterKind.PC, row.sheet) + minion_lines(minions),
        from_set=bool(row.set_key),
        taken=row.taken,
        created_at=row.created_at,
    )
