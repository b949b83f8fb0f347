"""The page for a host name that the server does not answer to."""

from django.core.exceptions import DisallowedHost
from django.http import HttpRequest, HttpResponse
from django.http.request import split_domain_port
from django.middleware import common
from django.template.loader import render_to_string

from games.core.languages import current_language

_HEADERS = {
    "Content-Security-Policy": "default-src 'none'; style-src 'unsafe-inline'; frame-ancestors 'none'",
    "Cache-Control": "no-store",
}


class CommonMiddleware(common.CommonMiddleware):
    """Django's, which checks the host name, with an explanation in place of its bare Bad Request."""

    def process_request(self, request: HttpRequest) -> HttpResponse | None:  # type: ignore[override]
        try:
            return super().process_request(request)
        except DisallowedHost:
            host = request.headers.get("Host", "")
            # A request that came through a proxy was most likely made over HTTPS.
            scheme = "https" if request.is_secure() or "X-Forwarded-For" in request.headers else "http"
            url = f"{scheme}://{host}" if split_domain_port(host)[0] else "https://table.example.org"
            page = render_to_string("games/unknown_host.html", {"url": url, "language": current_language()})
            return HttpResponse(page, status=400, headers=_HEADERS)
