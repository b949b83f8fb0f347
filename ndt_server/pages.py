"""The web app's pages, and the health check."""

import asyncio
import logging
import threading
from collections.abc import Awaitable, Callable

from cachetools import TTLCache, cached
from channels.layers import get_channel_layer
from django.conf import settings
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.views.decorators.cache import never_cache
from django.views.decorators.clickjacking import xframe_options_exempt
from django.views.decorators.csrf import ensure_csrf_cookie
from django.views.decorators.http import require_safe

from games.core import database_faults
from games.core.database_faults import Fault
from games.core.threads import in_database
from games.models import ServerPolicy
from ndt_server import checkup

logger = logging.getLogger(__name__)

_PATIENCE_SECONDS = 5
_POLICY = (
    "default-src 'self'; img-src 'self' data: blob:; font-src 'self' data:; style-src 'self' 'unsafe-inline'; "
    "connect-src 'self' ws://{host} wss://{host}; base-uri 'none'; object-src 'none'"
)


@require_safe
@never_cache
@ensure_csrf_cookie
def spa(request: HttpRequest, file: str = "index.html") -> HttpResponse:
    return page(request, file)


@require_safe
@never_cache
@xframe_options_exempt
def embed(request: HttpRequest) -> HttpResponse:
    """The one page that any site may frame. It ignores the cookie, and makes no moves."""
    return page(request, "embed.html", framed_by=None)


def page(request: HttpRequest, file: str, framed_by: str | None = "'none'") -> HttpResponse:
    """One of the built pages. `framed_by` is its frame-ancestors, or None if any site may frame it."""
    policy = f"{_POLICY}; frame-ancestors {framed_by}" if framed_by else _POLICY
    try:
        html = (settings.SPA_DIR / file).read_bytes()
    except FileNotFoundError:
        return HttpResponse("The web app is not built. `ndt serve` builds it.", "text/plain", status=503)
    return HttpResponse(html, headers={"Content-Security-Policy": policy.format(host=request.get_host())})


@require_safe
@never_cache
async def health(request: HttpRequest) -> HttpResponse:
    faults: list[Fault] = []

    async def database() -> None:
        if fault := await in_database(checkup.fault_while_serving):
            faults.append(fault)
        else:
            await in_database(ServerPolicy.current)

    parts = {"database": await _answers(database), "channelLayer": await _answers(_channel_layer)}
    body: dict[str, object] = {"ok": all(parts.values()), **parts}
    if fault := faults[0] if faults else database_faults.noticed:
        body |= {"ok": False, "database": False, "fault": fault, "advice": await asyncio.to_thread(_advice, fault)}
    return JsonResponse(body, status=200 if body["ok"] else 503)


@cached(TTLCache(maxsize=4, ttl=60), lock=threading.Lock())
def _advice(fault: Fault) -> str:
    """Kept for a while, because it reads every backup and anyone may ask."""
    return database_faults.advice(fault, with_paths=False)


async def _answers(probe: Callable[[], Awaitable[None]]) -> bool:
    try:
        await asyncio.wait_for(probe(), _PATIENCE_SECONDS)
    except Exception:
        logger.exception("The health check failed")
        return False
    return True


async def _channel_layer() -> None:
    layer = get_channel_layer()
    if settings.REDIS_URL:
        await layer.ping()
    else:
        channel = await layer.new_channel()
        await layer.send(channel, {"type": "health"})
        await layer.receive(channel)
