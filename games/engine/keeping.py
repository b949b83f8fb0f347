"""Views come in parts, and a part is made again only when something that it was made from has changed."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from types import FunctionType
from typing import Any, TypeVar

from games.engine.callers import Viewer
from games.engine.entities import Entity

State = TypeVar("State")

Part = dict[str, Entity]


def part_of(entities: Iterable[Entity]) -> Part:
    return {entity.id: entity for entity in entities}


class View(Mapping[str, Entity]):
    """All that one viewer may see, by id."""

    def __init__(self, shown: Iterable[Entity | Part]) -> None:
        self._parts: list[Part] = [each if isinstance(each, dict) else {each.id: each} for each in shown]

    def __getitem__(self, entity_id: str) -> Entity:
        for part in self._parts:
            if entity_id in part:
                return part[entity_id]
        raise KeyError(entity_id)

    def __iter__(self) -> Iterator[str]:
        return (entity_id for part in self._parts for entity_id in part)

    def __len__(self) -> int:
        return sum(map(len, self._parts))

    def __repr__(self) -> str:
        return f"View({self.values()!r})"

    def values(self) -> Sequence[Entity]:  # type: ignore[override]
        return [entity for part in self._parts for entity in part.values()]

    def changes_since(self, earlier: "View") -> tuple[list[Entity], list[str]]:
        """The entities that are new or have changed, and the ids of those that are gone."""
        was, now = earlier._apart_from(self), self._apart_from(earlier)
        return [entity for key, entity in now.items() if was.get(key) != entity], [key for key in was if key not in now]

    def _apart_from(self, other: "View") -> Part:
        shared, rest = set(map(id, other._parts)), Part()
        for part in self._parts:
            if id(part) not in shared:
                rest |= part
        return rest


class Keeper:
    """It serves one table's readings for as long as the shared rows stay as they are."""

    def __init__(self) -> None:
        self._made: dict[tuple[object, Viewer], tuple[dict[str, Any], Part]] = {}

    def part(
        self, show: Callable[[State, Viewer], Iterable[Entity]], state: State, viewer: Viewer, key: object = None
    ) -> Part:
        """`show(state, viewer)`, or what that gave before if each attribute that it read is still the same object.

        What it reads is noted as it runs, so there is no list of dependencies to keep true.
        """
        place = (key or show, viewer)
        if place in self._made:
            read, part = self._made[place]
            if all(getattr(state, name) is value for name, value in read.items()):
                return part
        noting: Any = _Noting(state)
        part = part_of(show(noting, viewer))
        self._made[place] = noting._read, part
        return part


class _Noting:
    """Stands in for a game's state. Its methods and properties run on the stand-in, so their reads are noted too."""

    def __init__(self, state: object) -> None:
        self._state, self._read = state, dict[str, Any]()

    def __getattr__(self, name: str) -> Any:
        declared = getattr(type(self._state), name, None)
        if isinstance(declared, FunctionType | property):
            return declared.__get__(self)
        value = self._read[name] = vars(self)[name] = getattr(self._state, name)
        return value
