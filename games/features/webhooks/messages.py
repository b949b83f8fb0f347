"""Puts a table's news into the bodies that each kind of webhook takes."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass, field, is_dataclass
from enum import Enum
from typing import Any

from django.core.serializers.json import DjangoJSONEncoder
from django.utils.translation import gettext
from strawberry.types import get_object_definition
from strawberry.utils.str_converters import to_camel_case

from games.core import emphasis
from games.engine.entities import Wait
from games.engine.log.events import EMPHASIS, Entry, LogPart, Mention, PartKind, put_into_words
from games.models import Campaign, WebhookKind

DISCORD_LENGTH = 2000
_LONGEST_WORD = 300
_SUPPRESS_EMBEDS = 1 << 2
# Discord drops a backslash before any punctuation. Full stops matter only where they would begin a numbered list.
_MARKUP = re.compile(r"[\\*_~`|<>#@\[\]()-]|:(?=\S)|(?<=\d)\.(?=\s)")
_ESCAPED_LETTER = re.compile(r"\\.|.", re.DOTALL)


@dataclass(frozen=True)
class News:
    campaign: Campaign
    entries: list[Entry]
    waits: list[tuple[Mention, Wait]]
    """New ones, each with the seat that it waits for."""
    discord_ids: dict[str, str] = field(default_factory=dict)
    """The Discord user to ping, by the id of each seat that asked for that."""


def bodies(kind: WebhookKind, news: News) -> list[str]:
    made = _for_discord(news) if kind is WebhookKind.DISCORD else _as_data(news)
    return [json.dumps(body, cls=DjangoJSONEncoder) for body in made]


def _waiting(name: str, wait: Wait) -> str:
    return gettext("Waiting for {name} to {prompt}.").format(name=name, prompt=wait.prompt)


def _as_data(news: News) -> Iterator[dict[str, Any]]:
    campaign = {"id": news.campaign.id, "name": news.campaign.name}
    for entry in news.entries:
        data = _plain(entry) | {"text": "".join(part.text for part in put_into_words(entry))}
        data["topics"] = _plain(entry.topics())
        data["event"]["kind"] = type(entry.event).__name__
        yield {"type": "entry", "campaign": campaign, "data": data}
    for seat, wait in news.waits:
        data = {"seat": _plain(seat), "subjectId": wait.subject_id, "prompt": wait.prompt}
        yield {"type": "wait", "campaign": campaign, "data": data | {"text": _waiting(seat.name, wait)}}


def _plain(value: Any) -> Any:
    """A shape's stored fields under the API's names, and none that the API keeps private."""
    if isinstance(value, list | tuple):
        return [_plain(item) for item in value]
    if is_dataclass(value):
        fields = (f for f in get_object_definition(value, strict=True).fields if not f.base_resolver)
        return {f.graphql_name or to_camel_case(f.python_name): _plain(getattr(value, f.python_name)) for f in fields}
    return value.name if isinstance(value, Enum) else value


def _escaped(text: str) -> str:
    """On one line too, so that nobody can pass their words off as another entry."""
    return _MARKUP.sub(r"\\\g<0>", re.sub(r"\s", " ", text))


def _marked_up(part: LogPart) -> str:
    if part.code == EMPHASIS:
        return "".join(f"{'*' * marks}{_escaped(text)}{'*' * marks}" for text, marks in emphasis.runs(part.text))
    return f"**{_escaped(part.text)}**" if part.kind in (PartKind.CARD, PartKind.DIE) else _escaped(part.text)


def _for_discord(news: News) -> Iterator[dict[str, Any]]:
    lines = ["".join(map(_marked_up, put_into_words(entry))) for entry in news.entries]
    for seat, wait in news.waits:
        ping = f" <@{news.discord_ids[seat.id]}>" if seat.id in news.discord_ids else ""
        lines.append(f"> {_escaped(_waiting(seat.name, wait))}{ping}")
    contents: list[str] = []
    for piece in (piece for line in lines for piece in _cut(line)):
        if contents and _length(contents[-1]) + 1 + _length(piece) <= DISCORD_LENGTH:
            contents[-1] += f"\n{piece}"
        else:
            contents.append(piece)
    for content in contents:
        # A player's own text cannot match, since its brackets and @ are escaped.
        pinged = sorted({user_id for user_id in news.discord_ids.values() if f"<@{user_id}>" in content})
        mentions = {"parse": [], "users": pinged} if pinged else {"parse": []}
        yield {"content": content, "allowed_mentions": mentions, "flags": _SUPPRESS_EMBEDS}


def _length(text: str) -> int:
    """In UTF-16 units, which is the safe way to count an emoji."""
    return len(text.encode("utf-16-le")) // 2


def _cut(line: str) -> Iterator[str]:
    """After a space, if one is near the limit, and never between a backslash and what it escapes."""
    piece, length = "", 0
    for letter in _ESCAPED_LETTER.findall(line):
        if length + _length(letter) > DISCORD_LENGTH:
            end = piece.rfind(" ", len(piece) - _LONGEST_WORD) + 1 or len(piece)
            yield piece[:end]
            piece = f"…{piece[end:]}"
            length = _length(piece)
        piece, length = piece + letter, length + _length(letter)
    yield piece
