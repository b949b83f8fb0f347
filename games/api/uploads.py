"""What every upload over plain HTTP has in common: the CSRF check, the seat, the file, and coded refusals."""

import asyncio
from collections.abc import Awaitable, Callable, Coroutine
from concurrent.futures import ThreadPoolExecutor
from functools import partial, wraps
from typing import Any, ParamSpec, TypeVar

from django.http import HttpRequest, JsonResponse
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_POST

from games.api import allowances
from games.api.context import Context
from games.engine.errors import Error
from games.engine.sight import Sight
from games.engine.threads import in_database
from games.limits import Key, clean
from games.models import Seat
from games.refusals import Code, Refusal

P = ParamSpec("P")
T = TypeVar("T")

# One at a time: the largest picture takes most of a gigabyte while it is decoded.
_WORKSHOP = ThreadPoolExecutor(max_workers=1, thread_name_prefix="pictures")
_STATUS = {
    **dict.fromkeys(("NOT_SIGNED_IN", "API_TOKEN_INVALID"), 401),
    "API_TOKEN_READ_ONLY": 403,
    "RATE_LIMITED": 429,
    **dict.fromkeys(("CROSS_SITE", "NO_SEAT", "GM_ONLY", "SPECTATORS_WATCH", "NO_UPLOADS_HERE"), 403),
    **dict.fromkeys(("PICTURE_TOO_HEAVY", "PICTURE_QUOTA", "MAP_FILE_TOO_HEAVY"), 413),
}


async def in_workshop(work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
    """Run picture work where it holds up neither the loop nor a database thread."""
    return await asyncio.get_running_loop().run_in_executor(_WORKSHOP, partial(work, *args, **kwargs))


def upload_view(
    act: Callable[[HttpRequest, Seat], Awaitable[dict[str, Any]]],
) -> Callable[[HttpRequest], Coroutine[Any, Any, JsonResponse]]:
    """A POST with `?campaignId=` and perhaps `asSeatId=`. It answers as a mutation does, with `errors`."""

    @csrf_exempt
    @require_POST
    @wraps(act)
    async def view(request: HttpRequest) -> JsonResponse:
        try:
            return JsonResponse({"errors": [], **await act(request, await in_database(_seat_of, request))})
        except Refusal as refusal:
            error = Error.of(refusal)
            described = {"code": error.code, "message": error.message(), "field": error.field, "params": error.params}
            return JsonResponse({"errors": [described]}, status=_STATUS.get(error.code, 400))

    return view


async def read_file(request: HttpRequest, most: int, ensure_light: Callable[[int], None]) -> bytes:
    """The request's body, or the `file` of a form. One that says it is too heavy is not read."""

    def read() -> bytes:
        if request.content_type != "multipart/form-data":
            stated = request.headers.get("Content-Length", "")
            ensure_light(int(stated[:20]) if stated.isdecimal() else 0)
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


def _seat_of(request: HttpRequest) -> Seat:
    # Imported late: that module builds the schema, which imports every module here.
    from games.api.http import forged

    if forged(request):
        raise Refusal(Code.CROSS_SITE)
    campaign_id = clean(request.GET.get("campaignId", ""), Key, "campaign_id")
    as_seat_id = clean(request.GET.get("asSeatId") or None, Key, "as_seat_id")
    context = Context(request)
    context.caller.ensure_plays()
    allowances.MOVES.spend(context.spender)
    return Sight.of(context.caller, campaign_id, as_seat_id).seat
