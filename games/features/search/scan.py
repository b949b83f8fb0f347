"""Search: reads what a seat may read, newest first, in the words that it would be shown, a bounded batch at a time.

There is no index. One would cost every move a write for each language, and would go stale when a sentence is reworded.
Instead, `sieve.py` rules out most of the log before it is put into words.
"""

import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass, field
from functools import cache, partial
from typing import Any

from django.db.models import QuerySet, TextField, functions

from games.core.languages import current_language
from games.core.limits import PAGE_SIZE
from games.core.matching import Terms
from games.core.paging import Window, page
from games.core.refusals import Code, Refusal
from games.core.wikilinks import replace_links
from games.engine.discovery import feature_of, ruleset_of
from games.engine.log.events import Entry, event_kinds
from games.engine.registry import game_for
from games.engine.search_sources import Cast, Passage, SearchKind, Source
from games.engine.state import placements_at
from games.engine.view.seat_access import SeatAccess
from games.features.chat.commands.dice import DiceRolled
from games.features.search.sieve import Sieve
from games.models import GameSession, LogEntry, Note, Placement, SheetText

MOST_EFFORT = 2000
"""For one request: each passage counts one, and one more for each thousand characters."""
SIFTED_PER_EFFORT = 20
"""How many log entries that the sieve rules out count as one passage."""

_KINDS_BY_FEATURE = {
    "chat": SearchKind.CHAT,
    **dict.fromkeys(("sessions", "scenes", "tracks", "characters", "maps", "notes"), SearchKind.STORY),
}
_ADDRESS = re.compile(r"!?\[([^\[\]]*)\]\([^()]*\)")
_MARKS = re.compile(r"^[-|: ]+$|^ {0,3}(?:#{1,6} |>+ ?|- )|[*`|]+|~~", re.MULTILINE)


@dataclass(frozen=True)
class Wanted:
    terms: Terms
    kinds: Collection[SearchKind] = tuple(SearchKind)
    session_id: str | None = None
    character_id: str | None = None


@dataclass
class Found:
    hits: list[tuple[Any, Passage]] = field(default_factory=list)
    """Each hit, with its row."""
    cursor: str | None = None
    """Where the next page starts. None when everything has been read."""
    effort: int = 0


@dataclass(frozen=True)
class _RuledOut:
    """A stretch of the log that cannot match, which ends at the entry with this id."""

    id: str
    effort: int


def search(access: SeatAccess, wanted: Wanted, most: int, after: str | None) -> Found:
    found = Found()
    for source, row in _rows(list(_sources(access, wanted)), after, wanted.terms):
        if len(found.hits) >= most or found.effort >= MOST_EFFORT:
            return found
        found.cursor = f"{source.name}:{row.id}"
        if isinstance(row, _RuledOut):
            found.effort += row.effort
            continue
        passage = source.read(row)
        found.effort += 1 + (len(passage.text) // 1000 if passage else 0)
        if passage and passage.text.strip() and wanted.terms.occur_in(_searched(passage)):
            found.hits.append((row, passage))
    found.cursor = None
    return found


def _searched(passage: Passage) -> str:
    """A sheet's passages all bear the character's name, which should not find every one of them."""
    return f"{passage.title} {passage.text}" if passage.kind is SearchKind.NOTE else passage.text


def _rows(sources: list[Source], after: str | None, terms: Terms) -> Iterator[tuple[Source, Any]]:
    before = None
    if after is not None:
        name, _, before = after.partition(":")
        while sources and sources[0].name != name:
            del sources[0]
        if not sources or not sources[0].rows.filter(id=before).exists():
            raise Refusal(Code.BAD_CURSOR, "after")
    for source in sources:
        is_sifted = source.rows.model is LogEntry and terms.folded
        rows = _sifted(source.rows, before, terms) if is_sifted else _newest_first(source, before)
        yield from ((source, row) for row in rows)
        before = None


def _newest_first(source: Source, before: str | None) -> Iterator[Any]:
    while True:
        batch = page(source.rows, Window(last=PAGE_SIZE, before=before), source.by)
        yield from reversed(batch.rows)
        if not batch.has_previous:
            return
        before = batch.rows[0].id


def _sifted(log: QuerySet[LogEntry], before: str | None, terms: Terms) -> Iterator[LogEntry | _RuledOut]:
    """Newest first, the entries that may match; and after each batch, what was ruled out."""
    may_match = Sieve(terms, current_language()).may_match
    stored = log.order_by("-seq").values_list("seq", "kind", "actor_name", functions.Cast("params", TextField()))
    last = log.values_list("seq", flat=True).get(id=before) if before else None
    while batch := list((stored.filter(seq__lt=last) if last else stored)[: PAGE_SIZE * 10]):
        kept = [seq for seq, kind, actor_name, params in batch if may_match(kind, actor_name, params)]
        for start in range(0, len(kept), PAGE_SIZE):
            yield from log.filter(seq__in=kept[start : start + PAGE_SIZE]).order_by("-seq")
        last = batch[-1][0]
        if last not in kept[-1:]:
            rows = log.filter(seq=last).values_list("id", flat=True)
            yield from (_RuledOut(key, (len(batch) - len(kept)) // SIFTED_PER_EFFORT) for key in rows)


def _sources(access: SeatAccess, wanted: Wanted) -> Iterator[Source]:
    campaign = access.seat.campaign
    about = None if wanted.character_id is None else access.character(wanted.character_id, "about_character_id")
    # Excluded, and not picked, so that the database walks the log in its order and sorts nothing.
    log = access.log.exclude(kind__in=[name for name in event_kinds() if _kind_of(name) not in wanted.kinds])
    if wanted.session_id is not None:
        if not GameSession.objects.filter(campaign=campaign, pk=wanted.session_id).exists():
            raise Refusal(Code.NOT_FOUND, "session_id")
        log = log.filter(session_id=wanted.session_id)
    else:
        if SearchKind.NOTE in wanted.kinds and about is None:
            yield Source("note", access.notes, partial(_read_note, access))
        if SearchKind.SHEET in wanted.kinds:
            yield from _sheets(access, about)
    yield Source("log", log.defer("replaced"), partial(_read_entry, wanted.character_id), by="seq")


def _sheets(access: SeatAccess, about: Placement | None) -> Iterator[Source]:
    campaign = access.seat.campaign
    placements = [about] if about else filter(access.seeming.sees, placements_at(campaign.id))
    cast = Cast(access.seeming, {placement.character_id: placement for placement in placements})
    yield cast.source("name", placements_at(campaign.id).filter(character_id__in=cast.known), "name")
    yield cast.source("text", SheetText.objects.filter(character_id__in=cast.readable).exclude(text=""), "text")
    yield from game_for(campaign.ruleset).sheet_sources(cast)


def _read_note(access: SeatAccess, note: Note) -> Passage:
    """A note's text as its readers see it: without the addresses of its links and pictures, or the commonest marks."""
    # Only the author's text still has its links, and they may look for what one leads to.
    text = replace_links(
        access.text_of(note), lambda link: f"{link.alias} ({link.target})" if link.alias else link.target
    )
    words = " ".join(_MARKS.sub("", _ADDRESS.sub(r"\1", text)).split())
    return Passage(SearchKind.NOTE, note.id, words or note.title, note.title)


def _read_entry(character_id: str | None, row: LogEntry) -> Passage | None:
    entry = Entry.of(row)
    parts = entry.parts()
    if character_id not in (None, entry.character_id) and all(part.code != character_id for part in parts):
        return None
    return Passage(_kind_of(row.kind), entry.id, "".join(part.text for part in parts), entry=entry)


@cache
def _kind_of(event_name: str) -> SearchKind:
    kind = event_kinds()[event_name]
    if kind is DiceRolled or ruleset_of(kind.__module__):
        return SearchKind.PLAY
    return _KINDS_BY_FEATURE.get(feature_of(kind.__module__), SearchKind.TABLE)
