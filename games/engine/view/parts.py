"""A view is made of parts, one for each row that it shows. After a move, only those that read a changed row are built.

Viewers of one role and language share each part that did not ask whether they hold a particular seat.
"""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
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


class _Parts(NamedTuple):
    """One section's parts by their rows' keys, and all that they read, so that a whole section can be skipped."""

    by_key: dict[str, Part]
    reads: Reads


class View(Mapping[str, Entity]):
    """All that one viewer may see of a table, by id. It never changes."""

    by_id: dict[str, Entity]
    _sections: dict[Section, _Parts]

    def __init__(
        self, table: TableState, viewer: Viewer, sections: Sequence[Section], show: Callable[..., Any]
    ) -> None:
        """`show(section, row)` gives a part's entities."""
        self.rows, self._viewer = table.rows, viewer
        earlier: View | None = table.views.get(viewer)
        if earlier and earlier.rows[CAMPAIGN] is self.rows[CAMPAIGN]:
            self.by_id, self._sections = earlier.by_id, earlier._sections
            changed, added = table.changes_since(earlier.rows)
        else:
            self.by_id, self._sections = {}, {section: _Parts({}, Reads()) for section in sections}
            changed, added = Reads(), {row_set: list(rows.by_key) for row_set, rows in self.rows.items()}
        self._built_on, self._touched = self.by_id, dict[str, Entity]()
        stale = {}
        for section, (parts, reads) in self._sections.items():
            if added.get(section.row_set) or not changed.isdisjoint(reads):
                keys = [key for key, part in parts.items() if not changed.isdisjoint(part.reads)]
                stale[section] = keys + added.get(section.row_set, [])
        if stale:
            views = list(table.views.values())
            self._rebuild(stale, [it for it in views if it.rows is self.rows and it._viewer.is_like(viewer)], show)

    def _rebuild(self, stale: dict[Section, list[str]], peers: list["View"], show: Callable[..., Any]) -> None:
        self.by_id, self._sections, built = self.by_id.copy(), self._sections.copy(), list[Part]()
        for section, keys in stale.items():
            parts, reads = self._sections[section].by_key.copy(), self._sections[section].reads
            first = len(built)
            for key in keys:
                for entity_id in parts.pop(key).entities if key in parts else ():
                    self._touched[entity_id] = self.by_id.pop(entity_id)
                if key in self.rows[section.row_set].by_key:
                    parts[key] = self._shared(section, key, peers) or Part(*with_reads(self._build, section, key, show))
                    built.append(parts[key])
            if not all(part.reads <= reads for part in built[first:]):
                reads = Reads().union(*(part.reads for part in parts.values()))
            self._sections[section] = _Parts(parts, reads)
        # Last, since an entity may have moved from one part to another.
        for part in built:
            self.by_id.update(part.entities)
            self._touched.update(part.entities)

    def changes_since(self, earlier: "View") -> tuple[list[Entity], list[str]]:
        """The entities that are new or have changed, and the ids of those that are gone."""
        was, now = earlier.by_id, self.by_id
        return differences(was, now, () if was is now else self._touched if was is self._built_on else was | now)

    def _shared(self, section: Section, key: str, peers: list["View"]) -> Part | None:
        for peer in peers:
            part = peer._sections[section].by_key[key]
            if not (self._viewer.was_asked_about(part.reads) or peer._viewer.was_asked_about(part.reads)):
                return part
        return None

    def _build(self, section: Section, key: str, show: Callable[..., Any]) -> dict[str, Entity]:
        return {entity.id: entity for entity in show(section, self.rows[section.row_set][key])}

    def __getitem__(self, entity_id: str) -> Entity:
        return self.by_id[entity_id]

    def __iter__(self) -> Iterator[str]:
        """In the order of the rows, whatever the order in which the parts were built."""
        for section, parts in self._sections.items():
            for key in self.rows[section.row_set].by_key:
                yield from parts.by_key[key].entities

    def __len__(self) -> int:
        return len(self.by_id)

    def __repr__(self) -> str:
        return f"View({list(self.values())!r})"


def differences(
    was: Mapping[str, Entity], now: Mapping[str, Entity], among: Collection[str]
) -> tuple[list[Entity], list[str]]:
    upserts = [now[key] for key in among if key in now and was.get(key) is not now[key] and was.get(key) != now[key]]
    return upserts, [key for key in among if key not in now]
