"""Typed events: the data of log entries, and how they are put into words."""

import re
from base64 import b32encode
from collections.abc import Callable, Iterator
from datetime import datetime
from enum import Enum, StrEnum
from functools import cache
from typing import Any, ClassVar, TypeVar, dataclass_transform

import strawberry
from cattrs.preconf.json import make_converter
from django.utils.crypto import salted_hmac
from django.utils.translation import gettext

from games.engine.discovery import load_everything, ruleset_of
from games.engine.log.topics import MECHANICS, NO_TOPIC, LogStep, LogTopic, Topics
from games.engine.shapes import ID, interface, publish_enums, shape
from games.models import LogEntry, Placement, Scene, Seat, Undoer

converter = make_converter()
"""Turns shapes into JSON and back."""


class PartKind(StrEnum):
    """What a piece of a log sentence is, so that a client can draw it."""

    TEXT = "TEXT"
    NAME = "NAME"
    QUOTE = "QUOTE"
    CARD = "CARD"
    DIE = "DIE"
    THROW = "THROW"
    NOTE = "NOTE"


@shape
class LogPart:
    """A piece of a log sentence. A value in an event chooses its own piece by having `as_part()`."""

    kind: PartKind
    "What the piece is. Show `text` for a kind that you do not know."
    text: str
    "The piece in plain words. Never markup."
    code: str | None = None
    """For a name or a note, its id; for a card, its key, with `:reversed` added if it is; for a die, its number.
    A THROW is a die outside the rules: its number, with `:dropped` added if it does not count.
    A QUOTE has `emphasis` if asterisks in it mark emphasis."""


EMPHASIS = "emphasis"


@shape
class Mention:
    """Something that an event names, with the name that it had at the time."""

    id: ID
    "The id of the thing."
    name: str
    "What it was called."

    def as_part(self) -> LogPart:
        return LogPart(kind=PartKind.NAME, text=self.name, code=self.id)


def mention(row: Placement | Scene | Seat) -> Mention:
    return Mention(id=row.character_id if isinstance(row, Placement) else row.id, name=row.name)


@interface
class Event:
    """Something that happened at a table. New kinds may appear."""

    template: ClassVar[str]
    topics: ClassVar[Topics]
    borrows_words: ClassVar[bool] = False
    """Whether its sentence takes words from elsewhere than its own module, so that a search must always read it."""

    @strawberry.field(name="kind", description="The name of this event's type.")
    def kind_name(self) -> str:
        return type(self).__name__

    def sentence(self) -> str:
        """Override this where the wording depends on the values."""
        return gettext(self.template)

    def step(self) -> LogStep | None:
        """Override this in the events of a move that takes several steps, which the log folds into one item."""
        return None


E = TypeVar("E", bound=Event)

_KINDS: dict[str, type[Event]] = {}


@dataclass_transform(kw_only_default=True)
def event(template: str, *, topics: Topics | None = None) -> Callable[[type[E]], type[E]]:
    """Declare a kind of log entry.

    The template names fields, properties or `{actor}` in braces. A stretch in `[brackets]` is left out
    when a value in it is empty. Class and field names are stored, so a new field needs a default.
    Without `topics`, a game's event is of the mechanics, and any other has no topic.
    """

    def declare(cls: type[E]) -> type[E]:
        if cls.__name__ in _KINDS:
            raise TypeError(f"There are two events called {cls.__name__}.")
        cls.template = template
        cls.topics = topics if topics is not None else MECHANICS if ruleset_of(cls.__module__) else NO_TOPIC
        _KINDS[cls.__name__] = cls
        return shape(cls)

    return declare


@cache
def event_kinds() -> dict[str, type[Event]]:
    load_everything()
    return _KINDS


publish_enums(LogTopic)


@shape
class Entry:
    """One line of the log."""

    id: ID
    "The entry's id, which is also its cursor."
    move_id: ID
    "Opaque. The entries that one move made share it."
    event: Event
    "What happened, as data."
    actor: Mention
    "The seat that made the move. For an anonymous move, its id and its name are both empty."
    character_id: ID | None
    "The character whom it is chiefly about."
    session_id: ID | None
    "The session that was running."
    private: bool
    "Whether someone at the table may not read it."
    created_at: datetime
    "When it happened."
    undoable_by: Undoer | None
    "Who may pass it to `undoSlip`, until a session starts or ends. A later `SlipUndone` says that someone has."

    @classmethod
    def of(cls, row: LogEntry) -> "Entry":
        return cls(
            id=row.id,
            move_id=_move_id(row),
            event=converter.structure(row.params, event_kinds()[row.kind]),
            actor=Mention(id=row.seat_id or "", name=row.actor_name),
            character_id=row.character_id or None,
            session_id=row.session_id,
            private=not row.public,
            created_at=row.created_at,
            undoable_by=Undoer(row.undoable_by) if row.undoable_by else None,
        )

    @strawberry.field(description="What happened, as a sentence in plain text.")
    def text(self) -> str:
        return "".join(part.text for part in put_into_words(self))

    @strawberry.field(description="The same sentence in pieces, so that cards and dice can be drawn in line.")
    def parts(self) -> list[LogPart]:
        return put_into_words(self)

    @strawberry.field(description="The filters of `Campaign.log` that it is in.")
    def topics(self) -> list[LogTopic]:
        return [topic for topic in LogTopic if topic in self.event.topics]

    @strawberry.field(description="Its place in a roll, a Challenge or a Compel. Null for an entry that stands alone.")
    def step(self) -> LogStep | None:
        return self.event.step()


def _move_id(row: LogEntry) -> str:
    """A keyed hash, since the version itself would count secret moves."""
    digest = salted_hmac("move id", f"{row.campaign_id}:{row.version}", algorithm="sha256").digest()
    return b32encode(digest[:10]).decode().lower()


_FIELD = re.compile(r"\{(\w+)\}")
_OPTIONAL = re.compile(r"\[([^\]]*)\]")


def put_into_words(entry: Entry) -> list[LogPart]:
    return in_words(entry.event, entry.actor)


def in_words(told: Event, actor: Mention) -> list[LogPart]:
    def value(name: str) -> Any:
        return actor if name == "actor" else getattr(told, name)

    def if_filled(stretch: re.Match[str]) -> str:
        return "" if any(value(name) in (None, "", []) for name in _FIELD.findall(stretch[1])) else stretch[1]

    pieces = _FIELD.split(_OPTIONAL.sub(if_filled, told.sentence()))
    parts: list[LogPart] = []
    for index, piece in enumerate(pieces):
        parts.extend(_parts(value(piece)) if index % 2 else [words(piece)])
    return [part for part in parts if part.text]


def words(text: str) -> LogPart:
    """The table's own words, as opposed to a person's."""
    return LogPart(kind=PartKind.TEXT, text=text)


def quote(text: str) -> LogPart:
    """A person's words."""
    return LogPart(kind=PartKind.QUOTE, text=text)


def word_of(member: Enum) -> str:
    return member.name.replace("_", " ").capitalize()


def _parts(value: Any) -> Iterator[LogPart]:
    if isinstance(value, LogPart):
        yield value
    elif hasattr(value, "as_part"):
        yield value.as_part()
    elif isinstance(value, list):
        for index, item in enumerate(value):
            if index:
                yield words(gettext(" and ") if index == len(value) - 1 else gettext(", "))
            yield from _parts(item)
    elif isinstance(value, tuple):
        # Pieces that run on, with no commas between them.
        for item in value:
            yield from _parts(item)
    elif isinstance(value, Enum):
        yield words(gettext(word_of(value)))
    elif isinstance(value, str):
        yield quote(value)
    else:
        yield words(str(value))
