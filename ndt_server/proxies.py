"""Makes a request that came through a proxy or a tunnel look as it did to the browser."""

from urllib.parse import quote

from django.conf import settings
from django.http.request import split_domain_port

from games.api.transport.bodies import Application, Message, Receive, Send
from games.core import public_address


def at_public_address(application: Application) -> Application:
    """The proxy may pass the sub-path on, or strip it, and need not say that the browser used HTTPS."""
    if settings.NDT_TUNNEL_FILE:
        return _at_tunnel_address(application)
    base, secure = settings.FORCE_SCRIPT_NAME or "", settings.SECURE_SSL_REDIRECT
    if not base and not secure:
        return application

    async def serve(scope: Message, receive: Receive, send: Send) -> None:
        path, is_http = scope["path"], scope["type"] == "http"
        if is_http and path == base:
            # The app's addresses are relative, and would lose the last part.
            await _redirect(send, f"{base}/".encode())
            return
        scope = {**scope, "root_path": base, "path": path if path.startswith(f"{base}/") else base + path}
        if is_http and secure:
            scope["scheme"] = "http" if (b"x-forwarded-proto", b"http") in scope["headers"] else "https"
        await application(scope, receive, send)

    return serve


def _at_tunnel_address(application: Application) -> Application:
    """Requests to the tunnel's host name are held to HTTPS. Those to the local address stay as they are."""
    always_allowed = list(settings.ALLOWED_HOSTS)

    async def serve(scope: Message, receive: Receive, send: Send) -> None:
        tunnel, headers = public_address.tunnel(), dict(scope["headers"])
        if tunnel and tunnel.hostname not in settings.ALLOWED_HOSTS:
            # Django has no other way to learn of a host name after it has started.
            settings.ALLOWED_HOSTS = [*always_allowed, tunnel.hostname]
        hostname, _ = split_domain_port(headers.get(b"host", b"").decode("latin-1"))

        async def send_secure_cookies(message: Message) -> None:
            if message["type"] == "http.response.start":
                message = {**message, "headers": [_secured(*header) for header in message["headers"]]}
            await send(message)

        if tunnel is None or hostname != tunnel.hostname or scope["type"] != "http":
            await application(scope, receive, send)
        elif headers.get(b"x-forwarded-proto") == b"http":
            query = scope["query_string"] and b"?" + scope["query_string"]
            await _redirect(send, (tunnel.url + quote(scope["path"][1:])).encode() + query)
        else:
            await application({**scope, "scheme": "https"}, receive, send_secure_cookies)

    return serve


def _secured(name: bytes, value: bytes) -> tuple[bytes, bytes]:
    return name, (value + b"; Secure" if name.lower() == b"set-cookie" else value)


async def _redirect(send: Send, location: bytes) -> None:
    headers = [(b"location", location), (b"content-length", b"0")]
    await send({"type": "http.response.start", "status": 308, "headers": headers})
    await send({"type": "http.response.body"})
