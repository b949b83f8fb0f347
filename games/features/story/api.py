"""The story so far, over plain HTTP."""

from collections.abc import Callable
from datetime import tzinfo
from functools import cache
from tempfile import TemporaryFile
from typing import IO
from zoneinfo import ZoneInfo, available_timezones

from django.http import HttpRequest, HttpResponseBase
from django.urls import path
from django.views.decorators.http import require_safe

from games.api.files.downloads import download, in_file_pool
from games.api.files.uploads import seat_of
from games.api.ratelimit import Rate
from games.api.transport.coded_views import coded_view
from games.core.refusals import Code, Refusal
from games.core.threads import in_database
from games.engine.log.topics import LogTopic
from games.engine.view.seat_access import SeatAccess
from games.features.story import exchange as story

STORIES = Rate("stories", 120, 3600)

Writer = Callable[[SeatAccess, int | None, IO[bytes], tzinfo | None, LogTopic | None], None]


def _zone_called(name: str) -> tzinfo | None:
    """A browser may know a zone that this server does not, which is no reason to refuse the story."""
    return ZoneInfo(name) if name in _zone_names() else None


_zone_names = cache(available_timezones)


async def _story(request: HttpRequest, write: Writer, suffix: str, content_type: str) -> HttpResponseBase:
    seat = await in_database(seat_of, request)
    session = request.GET.get("session", "")
    if session and not (session.isdecimal() and len(session) < 10):
        raise Refusal(Code.NOT_FOUND, "session")
    topic = request.GET.get("topic", "")
    if topic and topic not in LogTopic.__members__:
        raise Refusal(Code.NOT_FOUND, "topic")
    STORIES.spend(seat.user_id)
    file = TemporaryFile()  # noqa: SIM115 - `download` closes it.
    zone = await in_file_pool(_zone_called, request.GET.get("timeZone", ""))
    await in_file_pool(
        write, SeatAccess(seat), int(session) if session else None, file, zone, LogTopic(topic) if topic else None
    )
    return download(file, f"{seat.campaign.name} {session}", suffix, content_type)


@coded_view
@require_safe
async def markdown(request: HttpRequest) -> HttpResponseBase:
    return await _story(request, story.write_markdown, ".md", "text/markdown; charset=utf-8")


@coded_view
@require_safe
async def page(request: HttpRequest) -> HttpResponseBase:
    response = await _story(request, story.write_page, ".html", "text/html; charset=utf-8")
    response["Content-Disposition"] = response["Content-Disposition"].replace("attachment", "inline", 1)
    response["Content-Security-Policy"] = "default-src 'none'; style-src 'unsafe-inline'"
    return response


urlpatterns = [path("files/story.md", markdown), path("files/story.html", page)]
