"""Makes a request that came through a proxy look as it did to the browser."""

from django.conf import settings

from games.api.transport.bodies import Application, Message, Receive, Send


def at_public_address(application: Application) -> Application:
    """The proxy may pass the sub-path on, or strip it, and need not say that the browser used HTTPS."""
    base, secure = settings.FORCE_SCRIPT_NAME or "", settings.SECURE_SSL_REDIRECT
    if not base and not secure:
        return application

    async def serve(scope: Message, receive: Receive, send: Send) -> None:
        path, is_http = scope["path"], scope["type"] == "http"
        if is_http and path == base:
            # The app's addresses are relative, and would lose the last part.
            headers = [(b"location", f"{base}/".encode()), (b"content-length", b"0")]
            await send({"type": "http.response.start", "status": 308, "headers": headers})
            await send({"type": "http.response.body"})
            return
        scope = {**scope, "root_path": base, "path": path if path.startswith(f"{base}/") else base + path}
        if is_http and secure:
            scope["scheme"] = "http" if (b"x-forwarded-proto", b"http") in scope["headers"] else "https"
        await application(scope, receive, send)

    return serve
