"""The campaign at a glance: its timeline, and its luck against chance."""

from collections import Counter
from datetime import datetime

from django.db.models import Q

from games import models
from games.api import ratelimit
from games.api.schema.campaigns import Campaign
from games.api.schema.connections import Connection, connection, paged_field_of
from games.api.schema.fields import field_of
from games.core.paging import Window
from games.engine import entities
from games.engine.log.events import mention
from games.engine.registry import game_for
from games.engine.shapes import ID, shape
from games.engine.view.table import show_session
from games.features.glance.plots import Plot, plot

PLOTS = ratelimit.Rate("counts of the dice and cards", 60, 60)


@shape
class PlayedScene:
    """A scene that the story has been in. Beginning a scene reveals it, so none of these is secret."""

    id: ID
    "The scene's id."
    name: str
    "Where, or what, it was."
    description: str
    "What the table knew of it."
    began_at: datetime
    "When it began. That is before its chapter's session if it was carried into it."
    ended_at: datetime | None
    "When it ended. Null while it is in play."


@shape
class Chapter:
    """A session, with its scenes."""

    session: entities.Session
    "The session, with the recap that opened it."
    scenes: list[PlayedScene]
    "The scenes that were in play during it, oldest first. The first chapter has any from before it too."
    interlude: list[PlayedScene]
    "The scenes that began after it, and were not carried into a later session."


def _chapter(session: models.GameSession) -> Chapter:
    return Chapter(session=show_session(session), scenes=[], interlude=[])


@paged_field_of(Campaign)
def timeline(campaign: Campaign, window: Window) -> Connection[Chapter]:
    """The sessions so far, each with its recap and its scenes."""
    sessions = models.GameSession.objects.filter(campaign_id=campaign.id)
    page = connection(sessions, window, _chapter, by="number")
    if not page.nodes:
        return page
    first, last = page.nodes[0].session, page.nodes[-1].session
    after_the_page = sessions.filter(number__gt=last.number).order_by("number").first()
    next_starts = [chapter.session.started_at for chapter in page.nodes[1:]]
    rows = models.Scene.objects.filter(campaign_id=campaign.id).order_by("began_at")
    if page.page_info.has_previous_page:
        rows = rows.filter(Q(ended_at=None) | Q(ended_at__gt=first.started_at))
    if after_the_page:
        rows = rows.filter(began_at__lt=after_the_page.created_at)
    scenes = [
        PlayedScene(id=row.id, name=row.name, description=row.description, began_at=row.began_at, ended_at=row.ended_at)
        for row in rows
        if row.began_at
    ]
    last_next = after_the_page.created_at if after_the_page else None
    for chapter, next_start in zip(page.nodes, [*next_starts, last_next], strict=True):
        _fill(chapter, scenes, next_start)
    return page


def _fill(chapter: Chapter, scenes: list[PlayedScene], next_start: datetime | None) -> None:
    session = chapter.session
    for scene in scenes:
        if session.ended_at is None or scene.began_at <= session.ended_at:
            if session.number == 1 or scene.ended_at is None or scene.ended_at > session.started_at:
                chapter.scenes.append(scene)
        elif next_start is None or (scene.ended_at and scene.ended_at <= next_start):
            chapter.interlude.append(scene)


@field_of(Campaign)
def plots(campaign: Campaign, *, session_id: ID | None = None) -> list[Plot]:
    """The dice thrown or the cards drawn, as far as this seat may read of them: the whole table's, then each seat's.

    Empty until there is something to count.

    Args:
        session_id: Count this session alone.
    """
    PLOTS.spend(campaign.access.seat.user_id)
    log = campaign.access.log.order_by()
    tally = game_for(campaign.ruleset).tally(campaign.id, log if session_id is None else log.filter(session=session_id))
    if tally is None or not tally.by_seat:
        return []
    seats = models.Seat.objects.filter(campaign_id=campaign.id, pk__in=list(tally.by_seat))
    whole = plot(tally, None, sum(tally.by_seat.values(), Counter()))
    return [whole, *(plot(tally, mention(seat), tally.by_seat[seat.id]) for seat in seats)]
