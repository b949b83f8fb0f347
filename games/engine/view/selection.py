"""Which of a viewer's entities a query or a subscription asks for."""

from collections.abc import Collection
from dataclasses import dataclass
from enum import StrEnum

from games.engine.entities import Entity
from games.engine.view.parts import View, differences


class TableScope(StrEnum):
    """EVERYTHING that the seat may see, or only what is IN_PLAY: the party, the setting, the current scene with its
    cast and map, and open moves."""

    EVERYTHING = "EVERYTHING"
    IN_PLAY = "IN_PLAY"


@dataclass(frozen=True)
class Selection:
    """It only narrows a view, so it has no secret to keep."""

    scope: TableScope = TableScope.EVERYTHING
    about: frozenset[str] | None = None
    """Only the entities that belong to these characters, objects, scenes and maps."""

    @property
    def has_log(self) -> bool:
        return self.about is None

    def holds(self, seen: View, entity: Entity) -> bool:
        if self.scope is TableScope.IN_PLAY and entity.id in seen.out_of_play:
            return False
        return self.about is None or entity.belongs_to() in self.about

    def changes(self, earlier: View, now: View) -> tuple[list[Entity], list[str]]:
        """The entities that are new to this selection or have changed, and the ids of those that have left it."""
        touched = now.touched_since(earlier)
        was, held = self._among(earlier, touched), self._among(now, touched)
        return differences(was, held, [key for key in touched if key in was or key in held])

    def _among(self, seen: View, ids: Collection[str]) -> dict[str, Entity]:
        return {key: entity for key in ids if (entity := seen.by_id.get(key)) and self.holds(seen, entity)}


EVERYTHING = Selection()
