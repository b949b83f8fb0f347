"""The story so far, as one seat may read it: in Markdown, or as a page to print."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import UTC, datetime, tzinfo
from itertools import groupby
from typing import IO

from django.template.loader import render_to_string
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString
from django.utils.translation import gettext

from games.api.log_filters import on_topic
from games.core import emphasis
from games.core.languages import isolated
from games.core.refusals import Code, Refusal
from games.engine.log.events import EMPHASIS, Entry, LogPart, PartKind
from games.engine.log.topics import TALK, LogTopic
from games.engine.registry import game_for
from games.engine.view.seat_access import SeatAccess
from games.exchange.kinds import WRITERS
from games.features.scenes.commands import SceneBegan
from games.models import GameSession

# All that can start markup, a link or a mention in CommonMark and its usual extensions.
_MARKUP = re.compile(r"[\\`*_{}\[\]<>#+|~&!$^=@]|^\s*-|(?<=\d)[.)](?=\s|$)|:(?=//)|(?<=www)\.", re.MULTILINE)
_BODY = "<!-- story -->"
_EMPHASISED = ("{}", "<em>{}</em>", "<strong>{}</strong>", "<strong><em>{}</em></strong>")
# No stored text holds control characters, so this one can stand for an asterisk while the rest is escaped.
_ASTERISK = "\x01"


@dataclass(frozen=True)
class Heading:
    level: int
    text: str


@dataclass(frozen=True)
class Passage:
    parts: list[LogPart]
    private: bool = False
    out_of_character: bool = False


def _day(moment: datetime, zone: tzinfo | None) -> str:
    """In the reader's zone. Where that is not known, it says which zone it is in."""
    return f"{moment.astimezone(zone):%Y-%m-%d}" if zone else f"{moment.astimezone(UTC):%Y-%m-%d} UTC"


def _blocks(
    access: SeatAccess, session_number: int | None, zone: tzinfo | None, topic: LogTopic | None
) -> Iterator[Heading | Passage]:
    sessions = {session.id: session for session in GameSession.objects.filter(campaign_id=access.seat.campaign_id)}
    rows = on_topic(access.log, topic)
    if session_number is not None:
        chosen = [session for session in sessions.values() if session.number == session_number]
        if not chosen:
            raise Refusal(Code.NOT_FOUND, "session")
        rows = rows.filter(session=chosen[0])
    played = False
    for session_id, entries in groupby(map(Entry.of, rows.iterator(2000)), lambda entry: entry.session_id):
        if session := sessions.get(session_id or ""):
            played = True
            yield Heading(
                2, f"{gettext('Session {number}').format(number=session.number)}, {_day(session.created_at, zone)}"
            )
            if session.recap:
                yield Passage(
                    [LogPart(kind=PartKind.QUOTE, text=gettext("Previously: {recap}").format(recap=session.recap))]
                )
        else:
            yield Heading(2, gettext("Between sessions") if played else gettext("Before the first session"))
        for entry in entries:
            if isinstance(entry.event, SceneBegan):
                yield Heading(3, entry.event.scene.name)
            yield Passage(entry.parts(), entry.private, entry.event.topics == TALK)


def _byline(access: SeatAccess) -> str:
    game = game_for(access.seat.campaign.ruleset).title
    return gettext("A story of {game}, as {reader} saw it.").format(game=game, reader=isolated(access.seat.name))


def _plain(text: str) -> str:
    escaped = _MARKUP.sub(lambda found: f"{found[0][:-1]}\\{found[0][-1]}", text)
    return "\\\n".join(line.strip() for line in escaped.split("\n") if line.strip()) if "\n" in text else escaped


def _marked(part: LogPart) -> str:
    if part.code != EMPHASIS:
        return part.text
    return "".join(f"{_ASTERISK * marks}{text}{_ASTERISK * marks}" for text, marks in emphasis.runs(part.text))


def _html(part: LogPart) -> SafeString:
    runs = emphasis.runs(part.text) if part.code == EMPHASIS else [(part.text, 0)]
    return format_html_join("", "{}", ((format_html(_EMPHASISED[marks], text),) for text, marks in runs))


def write_markdown(
    access: SeatAccess,
    session_number: int | None,
    file: IO[bytes],
    zone: tzinfo | None = None,
    topic: LogTopic | None = None,
) -> None:
    file.write(f"# {_plain(access.seat.campaign.name)}\n\n{_plain(_byline(access))}\n".encode())
    for block in _blocks(access, session_number, zone, topic):
        if isinstance(block, Heading):
            text = f"{'#' * block.level} {_plain(block.text)}"
        else:
            text = _plain("".join(isolated(_marked(part)) for part in block.parts)).replace(_ASTERISK, "*")
            text += f" *({gettext('private')})*" if block.private else ""
        file.write(f"\n{text}\n".encode())


def write_page(
    access: SeatAccess,
    session_number: int | None,
    file: IO[bytes],
    zone: tzinfo | None = None,
    topic: LogTopic | None = None,
) -> None:
    page = render_to_string("games/story.html", {"title": access.seat.campaign.name, "byline": _byline(access)})
    head, foot = page.split(_BODY)
    file.write(head.encode())
    for block in _blocks(access, session_number, zone, topic):
        if isinstance(block, Heading):
            html = format_html('<h{0} dir="auto">{1}</h{0}>', block.level, block.text)
        else:
            parts = format_html_join("", '<bdi class="{}">{}</bdi>', ((p.kind.lower(), _html(p)) for p in block.parts))
            note = format_html(" <small>{}</small>", gettext("private")) if block.private else ""
            html = format_html('<p class="aside">{}{}</p>' if block.out_of_character else "<p>{}{}</p>", parts, note)
        file.write(f"{html}\n".encode())
    file.write(foot.encode())


WRITERS[".md"] = lambda source, file: write_markdown(SeatAccess(source.gm), source.session_number, file)
WRITERS[".html"] = lambda source, file: write_page(SeatAccess(source.gm), source.session_number, file)
