"""Uploading and fetching pictures, over plain HTTP."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.urls import path, re_path
from django.views.decorators.http import require_safe

from games.api.context import Context
from games.api.files.uploads import in_image_pool, read_file, seat_of, upload_view
from games.api.token_auth import use_picture_key
from games.api.transport.coded_views import FileCode, coded_view
from games.core import images as imaging
from games.core.images import Size
from games.core.picture_urls import picture_url
from games.core.refusals import Refusal
from games.core.threads import in_database
from games.engine.callers import Caller
from games.features.pictures.commands import ensure_may_upload, upload_picture
from games.features.pictures.picture_access import may_fetch
from games.models import Picture, Seat

Substitute = Callable[[Caller, Picture, Size], Awaitable[bytes | None]]

_SUBSTITUTES: list[Substitute] = []
_HEADERS = {
    "Cache-Control": "private, max-age=31536000, immutable",
    "Content-Security-Policy": "default-src 'none'; sandbox",
    "Cross-Origin-Resource-Policy": "same-origin",
}
_FOR_ANY_ORIGIN = {"Cross-Origin-Resource-Policy": "cross-origin", "Access-Control-Allow-Origin": "*"}


def _uploader(request: HttpRequest) -> Seat:
    ensure_may_upload(seat := seat_of(request))
    return seat


@upload_view(_uploader, imaging.MOST_BYTES, imaging.ensure_light)
async def upload(request: HttpRequest, seat: Seat) -> dict[str, Any]:
    data = await read_file(request, imaging.MOST_BYTES, imaging.ensure_light)
    # What the header alone refuses need not wait behind another upload.
    await asyncio.to_thread(imaging.measure, data)
    encoded = await in_image_pool(imaging.encode, data, with_tiles=seat.is_gm)
    return {"picture": describe(await in_database(upload_picture, seat, encoded))}


def describe(picture: Picture) -> dict[str, Any]:
    return {
        "id": picture.id,
        "width": picture.width,
        "height": picture.height,
        "url": picture_url(picture.id),
        "mediumUrl": picture_url(picture.id, Size.MEDIUM),
        "smallUrl": picture_url(picture.id, Size.SMALL),
    }


def in_place_of_a_picture(substitute: Substitute) -> Substitute:
    """Declare what a picture's address may give to someone who may not fetch the picture itself."""
    _SUBSTITUTES.append(substitute)
    return substitute


@coded_view
@require_safe
async def fetch(request: HttpRequest, picture_id: str, size: str) -> HttpResponse:
    """A picture that the caller may not see is answered exactly as one that does not exist."""

    def find() -> tuple[Caller, Picture, bool] | None:
        caller, picture = fetcher_of(request), Picture.objects.filter(pk=picture_id).first()
        return (caller, picture, may_fetch(caller, picture)) if caller and picture else None

    if found := await in_database(find):
        caller, picture, is_visible = found
        if is_visible:
            with suppress(FileNotFoundError):
                return picture_response(request, await asyncio.to_thread(picture.read, Size(size)))
        else:
            for substitute in _SUBSTITUTES:
                if file := await substitute(caller, picture, Size(size)):
                    return picture_response(request, file, lasting=False)
    raise Refusal(FileCode.NO_SUCH_FILE)


def fetcher_of(request: HttpRequest) -> Caller | None:
    """Call it whether or not the picture exists: reading the session adds a Vary header, which would tell."""
    try:
        key = request.GET.get("key")
        return Caller.bearing(use_picture_key(key)) if key else Context(request).caller
    except Refusal:
        return None


def picture_response(request: HttpRequest, file: bytes, *, lasting: bool = True) -> HttpResponse:
    """`lasting` says that this address will never give another picture."""
    headers = _HEADERS | _FOR_ANY_ORIGIN if request.GET.get("key") else _HEADERS
    return HttpResponse(file, "image/webp", headers=headers if lasting else headers | {"Cache-Control": "no-store"})


urlpatterns = [
    path("pictures/", upload),
    re_path(rf"^pictures/(?P<picture_id>[a-z0-9]{{1,16}})/(?P<size>{'|'.join(Size)})$", fetch),
]
