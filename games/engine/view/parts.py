"""A view is made of parts, one for each row that it shows. After a move, only those that read a changed row are built.

Viewers of one role and language share each part that did not ask whether they hold a particular seat.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from games.engine.callers import Viewer
from games.engine.discovery import ruleset_of
from games.engine.entities import Entity
from games.engine.reads import Reads, with_reads
from games.engine.table.rows import CAMPAIGN, M, RowSet
from games.engine.table.state import TableState

Show = Callable[[TableState, M, Viewer], Iterable[Entity]]


@dataclass(frozen=True, eq=False)
class Section:
    row_set: RowSet[Any]
    show: Show[Any]
    ruleset: str | None = None


SECTIONS: list[Section] = []


def shows(row_set: RowSet[M]) -> Callable[[Show[M]], Show[M]]:
    """Declare what a viewer sees of each of these rows. The function may read anything in the table, and no more.

    One in a game's folder serves that game's tables alone.
    """

    def declare(show: Show[M]) -> Show[M]:
        SECTIONS.append(Section(row_set, show, ruleset_of(show.__module__)))
        return show

    return declare


class Part(NamedTuple):
    entities: dict[str, Entity]
    reads: Reads


Place = tuple[Section, str]


class View(Mapping[str, Entity]):
    """All that one viewer may see of a table, by id. It never changes."""

    by_id: dict[str, Entity]
    _parts: dict[Place, Part]

    def __init__(
        self, table: TableState, viewer: Viewer, sections: Sequence[Section], show: Callable[..., Any]
    ) -> None:
        """`show(section, row)` gives a part's entities."""
        self.rows, self._viewer, self._sections = table.rows, viewer, sections
        earlier: View | None = table.views.get(viewer)
        if earlier and earlier.rows[CAMPAIGN] is self.rows[CAMPAIGN]:
            self._parts, self.by_id, stale = earlier._parts, earlier.by_id, self._stale_in(earlier, table)
        else:
            self._parts, self.by_id, stale = {}, {}, list(self._places())
        if stale:
            views = list(table.views.values())
            self._rebuild(stale, [it for it in views if it.rows is self.rows and it._viewer.is_like(viewer)], show)

    def _stale_in(self, earlier: "View", table: TableState) -> list[Place]:
        changed, added = table.changes_since(earlier.rows)
        if not changed:
            return []
        new = [(section, key) for row_set, key in added for section in self._sections if section.row_set is row_set]
        return [place for place, part in earlier._parts.items() if not changed.isdisjoint(part.reads)] + new

    def _rebuild(self, stale: list[Place], peers: list["View"], show: Callable[..., Any]) -> None:
        old = self._parts
        self._parts, self.by_id = old.copy(), self.by_id.copy()
        for place in stale:
            for entity_id in old[place].entities if place in old else ():
                del self.by_id[entity_id]
        for place in stale:
            if place[1] in self.rows[place[0].row_set].by_key:
                part = self._parts[place] = self._shared(place, peers) or Part(*with_reads(self._build, place, show))
                self.by_id.update(part.entities)
            else:
                del self._parts[place]

    def _shared(self, place: Place, peers: list["View"]) -> Part | None:
        for peer in peers:
            part = peer._parts[place]
            if not (self._viewer.was_asked_about(part.reads) or peer._viewer.was_asked_about(part.reads)):
                return part
        return None

    def _build(self, place: Place, show: Callable[..., Any]) -> dict[str, Entity]:
        section, key = place
        return {entity.id: entity for entity in show(section, self.rows[section.row_set][key])}

    def _places(self) -> Iterator[Place]:
        return ((section, key) for section in self._sections for key in self.rows[section.row_set].by_key)

    def __getitem__(self, entity_id: str) -> Entity:
        return self.by_id[entity_id]

    def __iter__(self) -> Iterator[str]:
        """In the order of the rows, whatever the order in which the parts were built."""
        return (entity_id for place in self._places() for entity_id in self._parts[place].entities)

    def __len__(self) -> int:
        return len(self.by_id)

    def __repr__(self) -> str:
        return f"View({list(self.values())!r})"


def differences(was: Mapping[str, Entity], now: Mapping[str, Entity]) -> tuple[list[Entity], list[str]]:
    """The entities that are new or have changed, and the ids of those that are gone."""
    if was is now:
        return [], []
    upserts = [entity for key, entity in now.items() if (old := was.get(key)) is not entity and old != entity]
    added = sum(entity.id not in was for entity in upserts)
    return upserts, [key for key in was if key not in now] if len(was) + added > len(now) else []
