"""The story so far, over plain HTTP."""

from collections.abc import Callable
from tempfile import TemporaryFile
from typing import IO

from django.http import HttpRequest, HttpResponseBase
from django.urls import path
from django.views.decorators.http import require_safe

from games.api.allowances import Rate
from games.api.downloads import at_the_porters, download
from games.api.uploads import coded_view, seat_of
from games.engine.sight import Sight
from games.engine.threads import in_database
from games.exchange import story
from games.refusals import Code, Refusal

STORIES = Rate("stories", 120, 3600)

Writer = Callable[[Sight, int | None, IO[bytes]], None]


async def _story(request: HttpRequest, write: Writer, suffix: str, content_type: str) -> HttpResponseBase:
    seat = await in_database(seat_of, request)
    session = request.GET.get("session", "")
    if session and not (session.isdecimal() and len(session) < 10):
        raise Refusal(Code.NOT_FOUND, "session")
    STORIES.spend(seat.user_id)
    file = TemporaryFile()  # noqa: SIM115 - `download` closes it.
    await at_the_porters(write, Sight(seat), int(session) if session else None, file)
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
