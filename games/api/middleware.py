"""Limits that must act before a view does."""

from django.http import HttpRequest, HttpResponse
from django.utils.deprecation import MiddlewareMixin

from games.api import ratelimit
from games.api.context import Context
from games.core.languages import explained
from games.core.refusals import Refusal


class PasswordAttempts(MiddlewareMixin):
    """The admin site's sign-in form draws on the same allowance as `signIn`."""

    def process_view(self, request: HttpRequest, *view: object) -> HttpResponse | None:
        if request.method != "POST" or request.resolver_match is None or request.resolver_match.url_name != "login":
            return None
        try:
            ratelimit.try_password(Context(request).address, request.POST.get("username", ""))
        except Refusal as refusal:
            headers = {"Retry-After": str(refusal.params["seconds"])}
            return HttpResponse(
                f"{explained(refusal)} ({refusal.code.name})", "text/plain; charset=utf-8", status=429, headers=headers
            )
        return None
