"""The things that one seat can link to, by name."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from enum import StrEnum

from games.core.wikilinks import WikiLink, name_key, writable
from games.engine.registry import game_of
from games.engine.view.seat_access import SeatAccess
from games.models import Map, Scene


class LinkKind(StrEnum):
    """What a link in a note leads to."""

    CHARACTER = "CHARACTER"
    OBJECT = "OBJECT"
    SCENE = "SCENE"
    NOTE = "NOTE"
    MAP = "MAP"


@dataclass(frozen=True)
class Thing:
    kind: LinkKind
    id: str
    name: str
    secret: bool
    """Whether some of the table cannot see it."""
    folder: str = ""
    is_gms: bool = True
    """Whether it goes with the GM's role, and so is in the binder."""

    @property
    def place(self) -> str:
        """What stands before its name in a link, to tell it from its namesakes."""
        return self.folder or f"{self.kind.lower()}s"


class Directory:
    def __init__(self, things: Iterable[Thing]) -> None:
        # Open things come first, so that making a secret never changes where a handout's link leads.
        self.by_id = {thing.id: thing for thing in sorted(things, key=lambda thing: thing.secret)}
        self._by_name: dict[str, list[Thing]] = defaultdict(list)
        for thing in self.by_id.values():
            self._by_name[name_key(thing.name)].append(thing)

    @classmethod
    def of(cls, access: SeatAccess) -> "Directory":
        return cls(thing for thing in _things(access) if access.seeming.is_gm or _is_known(thing))

    def find(self, link: WikiLink) -> Thing | None:
        """By name alone."""
        *folders, name = link.path
        for whole in (link.target, "/".join(link.path)):
            if found := self._by_name.get(name_key(whole)):
                return found[0]
        if not folders:
            return None
        # The name itself may hold a slash or a hash.
        for start in range(1, len(link.path)):
            place, rest = name_key("/".join(link.path[:start])), "/".join(link.path[start:])
            for thing in (*self._named(rest + link.heading), *self._named(rest)):
                if f" {name_key(thing.place)}".endswith(f" {place}"):
                    return thing
        return next(iter(self._named(name)), None)

    def target_for(self, thing: Thing) -> str:
        """The shortest text that leads to it."""
        name = writable(thing.name)
        return name if self.find(WikiLink(name)) == thing else f"{writable(thing.place)}/{name}"

    def _named(self, name: str) -> list[Thing]:
        return self._by_name.get(name_key(name), [])


def _is_known(thing: Thing) -> bool:
    """The notes are those that the seat may read already."""
    return thing.kind is LinkKind.NOTE or not thing.secret


def _things(access: SeatAccess) -> Iterator[Thing]:
    table, viewer = access.table, access.seeming
    for key, row in table.placements.items():
        yield Thing(LinkKind.CHARACTER, key, row.name, row.secret, is_gms=row.seat_id is None)
    yield from (Thing(LinkKind.OBJECT, key, it.name, it.secret) for key, it in game_of(table).objects(table).items())
    scenes = Scene.objects.filter(campaign_id=table.campaign_id).exclude(ended_at__isnull=False, began_at=None)
    yield from (Thing(LinkKind.SCENE, *row) for row in scenes.values_list("id", "name", "secret"))
    notes = access.notes.filter(subject_id="").values_list("id", "title", "public", "seat_id", "folder")
    for key, title, public, seat_id, folder in notes:
        is_own = viewer.is_gm if seat_id is None else viewer.holds(seat_id)
        yield Thing(LinkKind.NOTE, key, title, not public, folder if is_own else "", is_gms=seat_id is None)
    for key, name, shown in Map.objects.filter(campaign_id=table.campaign_id).values_list("id", "name", "shown"):
        yield Thing(LinkKind.MAP, key, name, not shown)
