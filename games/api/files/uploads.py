"""What every upload over plain HTTP has in common: the CSRF check, the seat, the file, and coded refusals."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Coroutine
from concurrent.futures import ThreadPoolExecutor
from functools import partial, wraps
from typing import Any, ParamSpec, TypeVar

from django.http import HttpRequest, HttpResponseBase, JsonResponse
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_POST

from games.api import ratelimit
from games.api.context import Context
from games.core.limits import Key, clean
from games.core.refusals import Code, Refusal
from games.core.storage_errors import storage_error_behind
from games.core.threads import in_database
from games.engine.errors import Error
from games.engine.view.seat_access import SeatAccess
from games.models import Seat

logger = logging.getLogger(__name__)

P = ParamSpec("P")
T = TypeVar("T")

FORM_WRAPPING = 64 * 1024
"""What a form may add to the file that it carries."""

# One at a time: the largest picture takes most of a gigabyte while it is decoded.
_WORKSHOP = ThreadPoolExecutor(max_workers=1, thread_name_prefix="pictures")
_STATUS = {
    **dict.fromkeys(("NOT_SIGNED_IN", "API_TOKEN_INVALID"), 401),
    "API_TOKEN_READ_ONLY": 403,
    "RATE_LIMITED": 429,
    "UNAVAILABLE": 503,
    "DISK_FULL": 507,
    "NOT_WITH_API_TOKEN": 403,
    "NOT_ON_YOUR_SHELF": 404,
    "CHARACTER_FILE_TOO_HEAVY": 413,
    **dict.fromkeys(("CROSS_SITE", "NO_SEAT", "GM_ONLY", "SPECTATORS_WATCH", "NO_UPLOADS_HERE", "MAY_NOT_CREATE"), 403),
    **dict.fromkeys(("PICTURE_TOO_HEAVY", "PICTURE_QUOTA", "MAP_FILE_TOO_HEAVY"), 413),
}


async def in_image_pool(work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
    """Run picture work where it holds up neither the loop nor a database thread."""
    return await asyncio.get_running_loop().run_in_executor(_WORKSHOP, partial(work, *args, **kwargs))


def coded_view(act: Callable[P, Awaitable[HttpResponseBase]]) -> Callable[P, Coroutine[Any, Any, HttpResponseBase]]:
    """Answers a refusal as a mutation does, with `errors`. `context_of` makes the CSRF check."""

    @wraps(act)
    async def view(*args: P.args, **kwargs: P.kwargs) -> HttpResponseBase:
        try:
            return await act(*args, **kwargs)
        except Exception as cause:
            refusal = cause if isinstance(cause, Refusal) else storage_error_behind(cause)
            if refusal is None:
                raise
            if refusal is not cause:
                logger.exception("An upload or a download failed")
            error = Error.of(refusal)
            described = {"code": error.code, "message": error.message(), "field": error.field, "params": error.params}
            return JsonResponse({"errors": [described]}, status=_STATUS.get(error.code, 400))

    return csrf_exempt(view)


def upload_view(
    act: Callable[[HttpRequest, Seat], Awaitable[dict[str, Any]]],
) -> Callable[[HttpRequest], Coroutine[Any, Any, HttpResponseBase]]:
    """A POST with `?campaignId=` and perhaps `asSeatId=`."""

    @coded_view
    @require_POST
    @wraps(act)
    async def view(request: HttpRequest) -> JsonResponse:
        return JsonResponse({"errors": [], **await act(request, await in_database(seat_of, request))})

    return view


async def read_file(request: HttpRequest, most: int, ensure_light: Callable[[int], None]) -> bytes:
    """The request's body, or the `file` of a form. One that says it is too heavy is not read."""

    def read() -> bytes:
        stated = request.headers.get("Content-Length", "")
        ensure_light(int(stated[:20]) - FORM_WRAPPING if stated.isdecimal() else 0)
        if request.content_type != "multipart/form-data":
            return request.read(most + 1)
        if "file" not in request.FILES:
            raise Refusal(Code.REQUIRED, "file")
        file = request.FILES.getlist("file")[0]
        ensure_light(file.size or 0)
        data: bytes = file.read()
        return data

    data = await asyncio.to_thread(read)
    ensure_light(len(data))
    return data


def context_of(request: HttpRequest) -> Context:
    # Imported late: that module builds the schema, which imports every module here.
    from games.api.transport.http import forged

    if forged(request):
        raise Refusal(Code.CROSS_SITE)
    context = Context(request)
    if request.method == "POST":
        context.caller.ensure_plays()
    ratelimit.MOVES.spend(context.spender)
    return context


def seat_of(request: HttpRequest) -> Seat:
    context = context_of(request)
    campaign_id = clean(request.GET.get("campaignId", ""), Key, "campaign_id")
    as_seat_id = clean(request.GET.get("asSeatId") or None, Key, "as_seat_id")
    return SeatAccess.of(context.caller, campaign_id, as_seat_id).seat
