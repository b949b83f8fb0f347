"""Cookies that belong to one installation. A browser shares its cookies between all the ports of a host."""

import re
from collections.abc import Mapping

from django.conf import settings
from django.contrib.sessions import middleware
from django.http import HttpRequest, HttpResponse

from games.api.sign_ins import SessionStore

RELEASED_SESSION_COOKIE = "sessionid"
SHARED_CSRF_COOKIE = "csrftoken"
"""The name that the API documents, for programs to copy into their X-CSRFToken header."""
_CSRF_COOKIE = re.compile(rf"{SHARED_CSRF_COOKIE}|ndt_csrf_\w+")
_MOST_SESSION_COOKIES = 8


def session_keys(cookies: Mapping[str, str]) -> list[str]:
    """The cookies that may name a session here, with this installation's own first.

    The others come from before the data folder was moved or restored, or from the first release.
    """
    family = settings.SESSION_COOKIE_NAME.rpartition("_")[0]
    earlier = (name for name in cookies if name.startswith(family))
    names = (settings.SESSION_COOKIE_NAME, *earlier, RELEASED_SESSION_COOKIE)
    return list(dict.fromkeys(cookies[name] for name in names if cookies.get(name)))[:_MOST_SESSION_COOKIES]


class SessionMiddleware(middleware.SessionMiddleware):
    """Django's, which also accepts the earlier cookies, and never deletes one for being unknown."""

    def process_request(self, request: HttpRequest) -> None:
        request.session = SessionStore(*session_keys(request.COOKIES))
        _choose_csrf_cookie(request)

    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        name, session = settings.SESSION_COOKIE_NAME, request.session
        found = session.found_key if isinstance(session, SessionStore) else None
        if found is None:
            # Django would delete it. It is a guest's only claim to their seats, and a restore may make it good again.
            request.COOKIES.pop(name, None)
        response = super().process_response(request, response)
        if found and found == session.session_key != request.COOKIES.get(name) and name not in response.cookies:
            _set(response, name, found, settings.SESSION_COOKIE_PATH, httponly=True)
        if csrf := response.cookies.get(settings.CSRF_COOKIE_NAME):
            _set(response, SHARED_CSRF_COOKIE, csrf.value, settings.CSRF_COOKIE_PATH, httponly=False)
        return response


def _choose_csrf_cookie(request: HttpRequest) -> None:
    """A script cannot tell which CSRF cookie is this installation's, so Django checks the one that it copied."""
    offered = [value for name, value in request.COOKIES.items() if _CSRF_COOKIE.fullmatch(name)]
    if (copied := request.META.get(settings.CSRF_HEADER_NAME)) in offered:
        request.COOKIES[settings.CSRF_COOKIE_NAME] = copied
    elif SHARED_CSRF_COOKIE in request.COOKIES:
        request.COOKIES.setdefault(settings.CSRF_COOKIE_NAME, request.COOKIES[SHARED_CSRF_COOKIE])


def _set(response: HttpResponse, name: str, value: str, path: str, httponly: bool) -> None:
    age, secure = settings.SESSION_COOKIE_AGE, settings.SESSION_COOKIE_SECURE
    response.set_cookie(name, value, max_age=age, path=path, secure=secure, httponly=httponly, samesite="Lax")
