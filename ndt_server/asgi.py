"""The ASGI application: Django for HTTP, Strawberry's consumer for sockets, webhooks, and an hourly tidy."""

import asyncio
import logging
import multiprocessing
import os
import signal
import threading

from channels.routing import ProtocolTypeRouter, URLRouter
from django.core.asgi import get_asgi_application
from django.urls import re_path

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "ndt_server.settings")
_django = get_asgi_application()

# These need Django set up first.
from games.api.gates import Message, Receive, Send, cutting_long_bodies  # noqa: E402
from games.api.schema import get_schema  # noqa: E402
from games.api.sockets import SocketConsumer  # noqa: E402
from games.commands.housekeeping import tidy  # noqa: E402
from games.engine.threads import in_database  # noqa: E402
from games.exchange.webhooks.courier import keep_delivering  # noqa: E402

logger = logging.getLogger(__name__)

_TIDY_EVERY_SECONDS = 3600


async def _keep_tidy() -> None:
    while True:
        try:
            await in_database(tidy)
        except Exception:
            logger.exception("Could not clear away what has expired")
        await asyncio.sleep(_TIDY_EVERY_SECONDS)


def _end_with_parent() -> None:
    """A worker whose `ndt serve` was killed would keep the port from the next one."""
    if parent := multiprocessing.parent_process():
        parent.join()
        signal.raise_signal(signal.SIGTERM)


async def _lifespan(scope: Message, receive: Receive, send: Send) -> None:
    await receive()
    threading.Thread(target=_end_with_parent, daemon=True).start()
    chores = [asyncio.create_task(chore()) for chore in (_keep_tidy, keep_delivering)]
    await send({"type": "lifespan.startup.complete"})
    await receive()
    for chore in chores:
        chore.cancel()
    await asyncio.wait(chores)
    await send({"type": "lifespan.shutdown.complete"})


async def _no_socket_here(scope: Message, receive: Receive, send: Send) -> None:
    await send({"type": "websocket.close"})


_sockets = [
    re_path(r"^graphql/?$", SocketConsumer.as_asgi(schema=get_schema())),
    re_path("", _no_socket_here),  # type: ignore[arg-type]
]
application = ProtocolTypeRouter(
    {"http": cutting_long_bodies(_django), "websocket": URLRouter(_sockets), "lifespan": _lifespan}
)
