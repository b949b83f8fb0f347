"""What every upload over plain HTTP has in common: the CSRF check, the sender and the file."""

import asyncio
from collections.abc import Awaitable, Callable, Coroutine
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import Any, Concatenate, NoReturn, ParamSpec, TypeVar

from django.http import HttpRequest, HttpResponseBase, JsonResponse
from django.urls import re_path
from django.views.decorators.http import require_POST

from games.api import ratelimit
from games.api.context import Context
from games.api.transport.bodies import FORM_WRAPPING, BodyPolicy
from games.api.transport.coded_views import FileCode, coded_view
from games.core.limits import Key, clean
from games.core.refusals import Code, Refusal
from games.core.threads import in_database
from games.engine.view.seat_access import SeatAccess
from games.models import Seat

P = ParamSpec("P")
T = TypeVar("T")

# One at a time: the largest picture takes most of a gigabyte while it is encoded.
_IMAGE_POOL = ThreadPoolExecutor(max_workers=1, thread_name_prefix="pictures")


async def in_image_pool(work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
    """Run picture work where it holds up neither the loop nor a database thread."""
    return await asyncio.get_running_loop().run_in_executor(_IMAGE_POOL, partial(work, *args, **kwargs))


def upload_view(
    sender: Callable[[HttpRequest], T], most_bytes: int, ensure_light: Callable[[int], None] = lambda length: None
) -> Callable[
    [Callable[Concatenate[HttpRequest, T, P], Awaitable[dict[str, Any]]]],
    Callable[..., Coroutine[Any, Any, HttpResponseBase]],
]:
    """A POST of a file. `sender` finds who is asking, or refuses them, without reading the body. It may run twice."""

    def decorate(
        act: Callable[Concatenate[HttpRequest, T, P], Awaitable[dict[str, Any]]],
    ) -> Callable[..., Coroutine[Any, Any, HttpResponseBase]]:
        @BodyPolicy(most_bytes, sender, ensure_light)
        @coded_view
        @require_POST
        async def view(request: HttpRequest, *args: P.args, **kwargs: P.kwargs) -> JsonResponse:
            return JsonResponse(
                {"errors": [], **await act(request, await in_database(sender, request), *args, **kwargs)}
            )

        return view

    return decorate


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


def _refuse_as_unknown(request: HttpRequest) -> NoReturn:
    raise Refusal(FileCode.NO_SUCH_FILE)


@BodyPolicy(0, _refuse_as_unknown)
@coded_view
async def _unknown(request: HttpRequest) -> NoReturn:
    _refuse_as_unknown(request)


unknown_files = re_path(r"^(?:files|pictures)/", _unknown)
"""The last of the routes, for whatever the others do not match."""
