"""`/graphql` over WebSocket, in both subprotocols."""

from typing import Any
from urllib.parse import urlsplit

from django.conf import settings
from django.http import parse_cookie
from django.http.request import split_domain_port, validate_host
from strawberry.channels import GraphQLWSConsumer

from games.api.context import Context


class SocketConsumer(GraphQLWSConsumer[Context, None]):
    # Sockets hear from their table's hub. A channel of the layer for each would only slow every broadcast.
    channel_layer_alias = "none"

    async def get_context(self, request: Any, response: Any) -> Context:
        return Context(session_key=self._session_key())

    def _session_key(self) -> str | None:
        cookies = parse_cookie(self.get_websocket_headers(self).get("cookie", ""))
        return cookies.get(settings.SESSION_COOKIE_NAME)

    def _check_websocket_origin(self, request: Any) -> bool:
        """A cookie counts only from our own pages. A socket without one has nothing to abuse.

        Strawberry's public hook is not asked when Origin is missing, nor when it matches a Host that is not ours.
        """
        if self._session_key() is None:
            return True
        headers = self.get_websocket_headers(self)
        origin, host = headers.get("origin", ""), headers.get("host", "")
        if origin in settings.CSRF_TRUSTED_ORIGINS:
            return True
        return urlsplit(origin).netloc == host and validate_host(split_domain_port(host)[0], settings.ALLOWED_HOSTS)
