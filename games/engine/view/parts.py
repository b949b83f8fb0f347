"""A view is made of parts, one for each row that it shows. After a move, only those that read a changed row are built.

Viewers of one role and language share each part that did not ask whether they hold a particular seat.
"""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any, NamedTuple

from games.engine.callers import Viewer
from games.engine.discovery import ruleset_of
from games.engine.entities import Entity
from games.engine.reads import Reads, with_reads
from games.engine.table.rows import CAMPAIGN, M, RowSet
from games.engine.table.state import TableState
from games.engine.view.in_play import is_in_play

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
    out_of_play: frozenset[str]
    reads: Reads


class _Parts(NamedTuple):
    """One section's parts by their rows' keys, and all that they read, so that a whole section can be skipped."""

    by_key: dict[str, Part]
    reads: Reads


class View(Mapping[str, Entity]):
    """All that one viewer may see of a table, by id. It never changes."""

    by_id: dict[str, Entity]
    out_of_play: frozenset[str]
    """The ids of the entities that are in the binder, or that this viewer has met and left behind."""
    _sections: dict[Section, _Parts]

    def __init__(
        self, table: TableState, viewer: Viewer, sections: Sequence[Section], show: Callable[..., Any]
    ) -> None:
        """`show(section, row)` gives a part's entities."""
        self.rows, self._viewer = table.rows, viewer
        earlier: View | None = table.views.get(viewer)
        if earlier and earlier.rows[CAMPAIGN] is self.rows[CAMPAIGN]:
            self.by_id, self.out_of_play, self._sections = earlier.by_id, earlier.out_of_play, earlier._sections
            changed, added = table.changes_since(earlier.rows)
        else:
            self.by_id, self._sections = {}, {section: _Parts({}, Reads()) for section in sections}
            self.out_of_play = frozenset()
            changed, added = Reads(), {row_set: list(rows.by_key) for row_set, rows in self.rows.items()}
        self._built_on, self._touched = self.by_id, dict[str, Entity]()
        stale = {}
        for section, (parts, reads) in self._sections.items():
            if added.get(section.row_set) or not changed.isdisjoint(reads):
                keys = [key for key, part in parts.items() if not changed.isdisjoint(part.reads)]
                stale[section] = keys + added.get(section.row_set, [])
        if stale:
            views = list(table.views.values())
            peers = [it for it in views if it.rows is self.rows and it._viewer.is_like(viewer)]
            self._rebuild(stale, peers, partial(self._build, table, show))

    def _rebuild(self, stale: dict[Section, list[str]], peers: list["View"], build: Callable[..., Part]) -> None:
        self.by_id, self._sections, built = self.by_id.copy(), self._sections.copy(), list[Part]()
        for section, keys in stale.items():
            parts, reads = self._sections[section].by_key.copy(), self._sections[section].reads
            first = len(built)
            for key in keys:
                for entity_id in parts.pop(key).entities if key in parts else ():
                    self._touched[entity_id] = self.by_id.pop(entity_id)
                if key in self.rows[section.row_set].by_key:
                    parts[key] = self._shared(section, key, peers) or build(section, key)
                    built.append(parts[key])
            if not all(part.reads <= reads for part in built[first:]):
                reads = Reads().union(*(part.reads for part in parts.values()))
            self._sections[section] = _Parts(parts, reads)
        # Last, since an entity may have moved from one part to another.
        for part in built:
            self.by_id.update(part.entities)
            self._touched.update(part.entities)
        out_of_play = frozenset().union(*(part.out_of_play for part in built))
        if out_of_play or not self.out_of_play.isdisjoint(self._touched):
            self.out_of_play = self.out_of_play.difference(self._touched) | out_of_play

    def touched_since(self, earlier: "View") -> Collection[str]:
        """The ids of all the entities that may have come, changed or gone."""
        was, now = earlier.by_id, self.by_id
        return () if was is now else self._touched if was is self._built_on else was | now

    def _shared(self, section: Section, key: str, peers: list["View"]) -> Part | None:
        for peer in peers:
            part = peer._sections[section].by_key[key]
            if not (self._viewer.was_asked_about(part.reads) or peer._viewer.was_asked_about(part.reads)):
                return part
        return None

    def _build(self, table: TableState, show: Callable[..., Any], section: Section, key: str) -> Part:
        def build() -> tuple[dict[str, Entity], frozenset[str]]:
            entities = {entity.id: entity for entity in show(section, self.rows[section.row_set][key])}
            things = ((entity.id, entity.belongs_to()) for entity in entities.values())
            out = (entity_id for entity_id, thing in things if thing and not is_in_play(table, self._viewer, thing))
            return entities, frozenset(out)

        built, reads = with_reads(build)
        return Part(*built, reads)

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
