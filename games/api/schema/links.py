"""Links: fields that lead from one thing in a seat's view to another, such as `Character.sleeve`.

Entities are shared between viewers, so they cannot hold their links. A link's resolver returns a `Link`, and the
`LinkResolver` middleware follows it in the view of the nearest enclosing `SeatScope`. Only an operation that selects
a link runs with that middleware.
"""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterator, Mapping
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple, TypeVar

from django.utils.functional import cached_property
from graphql import GraphQLResolveInfo
from graphql.pyutils import Path

from games.api import ratelimit
from games.api.live.preview import Preview
from games.api.schema.fields import FIELDS, make_field
from games.api.schema.query_limits import IS_LINK, MOST_COST, QueryCode
from games.core.refusals import Refusal
from games.engine.callers import PREVIEW
from games.engine.entities import Character, Entity
from games.engine.signatures import Signature
from games.engine.view.seat_access import SeatAccess

E = TypeVar("E", bound=Entity)
F = TypeVar("F", bound=Callable[..., Any])
T = TypeVar("T")

_FIELDS_PER_CHARGE = 5000


class SeatView:
    """One seat's entities at one moment, indexed. A link can find nothing that the seat does not see."""

    def __init__(self, access: SeatAccess, earlier: "SeatView | None" = None) -> None:
        self.access = access
        self._indexes: dict[tuple[type, str], Mapping[Hashable, list[Any]]] = {}
        self._fetched: dict[Hashable, tuple[object, Any]] = earlier._fetched if earlier else {}

    @property
    def seat_id(self) -> str:
        """The `asSeatId` that gives this view."""
        return PREVIEW + self.access.through.id if isinstance(self.access, Preview) else self.access.seat.id

    @cached_property
    def entities(self) -> list[Entity]:
        return list(self.access.entities.values())

    @cached_property
    def own_characters(self) -> dict[str, Character]:
        viewer, placements = self.access.seeming, self.access.table.placements
        return {it.id: it for it in self.entities if isinstance(it, Character) and viewer.controls(placements[it.id])}

    def get(self, kind: type[E], entity_id: str | None) -> E | None:
        entity = self.access.entities.get(entity_id or "")
        return entity if isinstance(entity, kind) else None

    def where(self, kind: type[E], **condition: Hashable) -> list[E]:
        """The entities of a type that have this value in one field, in the view's order."""
        ((name, value),) = condition.items()
        if (kind, name) not in self._indexes:
            index = self._indexes[kind, name] = defaultdict(list)
            for entity in self.entities:
                if isinstance(entity, kind):
                    index[getattr(entity, name, None)].append(entity)
        return self._indexes[kind, name].get(value, [])

    def fetched(self, key: Hashable, revision: object, fetch: Callable[[], T]) -> T:
        """Something that is kept outside the view. It is read again only when its revision in the view changes."""
        if key not in self._fetched or self._fetched[key][0] != revision:
            self._fetched[key] = revision, fetch()
        found: T = self._fetched[key][1]
        return found


class SeatScope:
    """A shape that is seen from one seat. The links anywhere below it resolve in that seat's view."""

    def seat_view(self) -> SeatView:
        raise NotImplementedError


class Link:
    def __init__(self, follow: Callable[[SeatView], Any]) -> None:
        self.follow = follow


def link_of(*parents: type, name: str | None = None) -> Callable[[F], F]:
    """A field of these shapes or interfaces. The function is given the instance and the SeatView."""

    def declare(function: F) -> F:
        signature = replace(Signature.of(function), name=name or function.__name__)
        for parent in parents:
            field = make_field(signature, lambda root, _: Link(partial(function, root)))
            field.metadata = {IS_LINK: True}  # type: ignore[assignment]
            FIELDS[parent.__name__].append(field)
        return function

    return declare


class Followed(NamedTuple):
    link: Link
    result: Any


class LinkResolver:
    """graphql-core middleware for one operation.

    Links can form cycles, which a document's cost underestimates, so this also counts the fields that are resolved.
    """

    def __init__(self, spender: str) -> None:
        self._spender = spender
        self.start(None)

    def start(self, view: SeatView | None) -> None:
        """Begin one result. A subscription gives the view of its seat."""
        self._outermost, self._fields, self._charged = view, 0, 0
        self.refusal: Refusal | None = None
        self._scopes: dict[Path | None, SeatScope] = {}
        self._views: dict[Path | None, SeatView] = {}
        self._entity_ids: dict[Path | None, str] = {}
        self.followed: dict[str | None, list[Followed]] = defaultdict(list)
        """In a subscription, the links that were followed, by the id of the outermost entity that they are under."""

    def resolve(self, resolver: Callable[..., Any], root: Any, info: "GraphQLResolveInfo[Any]", /, **given: Any) -> Any:
        self._fields += 1
        if isinstance(root, SeatScope):
            self._scopes[info.path.prev] = root
        elif self._outermost and isinstance(root, Entity):
            self._entity_ids[info.path.prev] = root.id
        value = resolver(root, info, **given)
        if not isinstance(value, Link):
            return value
        self._charge()
        result = value.follow(self._view_at(info.path))
        if self._outermost:
            under = [self._entity_ids[path] for path in _ancestors(info.path) if path in self._entity_ids]
            self.followed[under[-1] if under else None].append(Followed(value, result))
        return result

    def _view_at(self, field: Path) -> SeatView:
        for path in _ancestors(field):
            if path in self._scopes:
                if path not in self._views:
                    self._views[path] = self._scopes[path].seat_view()
                return self._views[path]
        assert self._outermost, "A link is outside any seat's view."
        return self._outermost

    def _charge(self) -> None:
        if self.refusal is None and self._fields > MOST_COST:
            self.refusal = Refusal(QueryCode.TOO_COSTLY, limit=MOST_COST)
        if self.refusal is None and self._fields - self._charged >= _FIELDS_PER_CHARGE:
            try:
                ratelimit.WORK.spend(self._spender, self._fields - self._charged)
            except Refusal as refusal:
                self.refusal = refusal
            self._charged = self._fields
        if self.refusal:
            raise self.refusal.with_traceback(None)


def _ancestors(field: Path) -> Iterator[Path]:
    path = field.prev
    while path:
        yield path
        path = path.prev
