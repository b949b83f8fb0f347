"""The ASGI application: Django for HTTP, and Strawberry's consumer for sockets."""

import os

from channels.routing import ProtocolTypeRouter, URLRouter
from django.core.asgi import get_asgi_application
from django.urls import re_path

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "ndt_server.settings")
_django = get_asgi_application()

# These need Django set up first.
from games.api.schema.assembly import get_schema  # noqa: E402
from games.api.transport.bodies import Message, Receive, Send, checking_bodies  # noqa: E402
from games.api.transport.sockets import SocketConsumer  # noqa: E402
from ndt_server.lifespan import lifespan  # noqa: E402
from ndt_server.proxies import at_public_address  # noqa: E402


async def _no_socket_here(scope: Message, receive: Receive, send: Send) -> None:
    await send({"type": "websocket.close"})


_sockets = [
    re_path(r"^graphql/?$", SocketConsumer.as_asgi(schema=get_schema())),
    re_path("", _no_socket_here),  # type: ignore[arg-type]
]
application = ProtocolTypeRouter(
    {
        "http": at_public_address(checking_bodies(_django)),
        "websocket": at_public_address(URLRouter(_sockets)),
        "lifespan": lifespan,
    }
)
