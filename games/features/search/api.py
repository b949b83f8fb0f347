"""Searching the log, the sheets and the notes."""

from datetime import datetime
from typing import Annotated

from games.api import ratelimit
from games.api.schema.campaigns import Campaign
from games.api.schema.fields import field_of
from games.core.limits import Between, Items, Key, Text
from games.core.matching import Terms
from games.engine.log.events import Entry
from games.engine.search_sources import SearchKind
from games.engine.shapes import ID, shape
from games.features.search import scan as engine

_LEAST_EFFORT = 200
"""The least that one search counts against the rate limit."""


@shape
class ExcerptPiece:
    """A piece of the text around a match."""

    text: str
    "Plain text."
    matches: bool
    "Whether it is one of the words that were looked for."


@shape
class SearchHit:
    """A note, a part of a sheet or a log entry that a search found."""

    kind: SearchKind
    "Where it is."
    subject_id: ID
    "The note, the character or the log entry."
    title: str
    "The note's title, or the character's name. Empty for a log entry."
    excerpt: list[ExcerptPiece]
    "The text around the first match."
    entry: Entry | None
    "The log entry, if it is one."
    created_at: datetime
    "When it was first written."


@shape
class SearchPage:
    """One page of a search's results."""

    hits: list[SearchHit]
    "Notes, then sheets, then the log; and within each, the newest first."
    next_cursor: str | None
    "For `after`. Null once everything has been read: until then there may be more, even if this page has no hits."


@field_of(Campaign)
def search(
    campaign: Campaign,
    *,
    text: Annotated[str, Text(200)] = "",
    kinds: Annotated[list[SearchKind], Items(1, len(SearchKind))] | None = None,
    session_id: ID | None = None,
    about_character_id: ID | None = None,
    first: Annotated[int, Between(1, 50)] = 20,
    after: Key | None = None,
) -> SearchPage:
    """Search all that this seat may read. Letter case and accents do not count.

    Args:
        text: Words, or phrases in quotation marks, that must all occur. With none, the filters alone decide.
        kinds: Only these.
        session_id: Only the log of this session.
        about_character_id: Only this character's sheet, and the log entries that name them.
        first: The most hits to return.
        after: The `nextCursor` of the page before, from the same search.
    """
    spender = campaign.access.seat.user_id
    ratelimit.SEARCHES.spend(spender, _LEAST_EFFORT)
    terms = Terms.of(text)
    wanted = engine.Wanted(terms, kinds or tuple(SearchKind), session_id, about_character_id)
    found = engine.search(campaign.access, wanted, first, after)
    if found.effort > _LEAST_EFFORT:
        ratelimit.SEARCHES.spend(spender, found.effort - _LEAST_EFFORT)
    hits = [
        SearchHit(
            kind=passage.kind,
            subject_id=passage.subject_id,
            title=passage.title,
            excerpt=[ExcerptPiece(text=piece, matches=matches) for piece, matches in terms.excerpt(passage.text)],
            entry=passage.entry,
            created_at=row.created_at,
        )
        for row, passage in found.hits
    ]
    return SearchPage(hits=hits, next_cursor=found.cursor)
