"""How a route outside GraphQL refuses: with `errors`, as a mutation does, and a fitting status."""

import logging
from collections.abc import Awaitable, Callable, Coroutine
from functools import wraps
from typing import Any, ParamSpec

from django.core.exceptions import SuspiciousOperation
from django.http import HttpResponseBase, HttpResponseNotAllowed, JsonResponse
from django.http.multipartparser import MultiPartParserError
from django.views.decorators.csrf import csrf_exempt

from games.core.refusals import Code, ErrorCode, Refusal
from games.core.storage_errors import storage_error_behind
from games.engine.errors import Error

logger = logging.getLogger(__name__)

P = ParamSpec("P")

_STATUSES = {
    401: ("NOT_SIGNED_IN", "API_TOKEN_INVALID"),
    403: (
        *("API_TOKEN_READ_ONLY", "NOT_WITH_API_TOKEN", "CROSS_SITE", "NO_SEAT", "GM_ONLY", "SPECTATORS_WATCH"),
        *("NO_UPLOADS_HERE", "MAY_NOT_CREATE"),
    ),
    404: ("NOT_ON_YOUR_SHELF", "NO_SUCH_FILE"),
    405: ("WRONG_METHOD",),
    413: (
        *("REQUEST_TOO_LARGE", "FILE_TOO_HEAVY", "CHARACTER_FILE_TOO_HEAVY", "MAP_FILE_TOO_HEAVY"),
        *("PICTURE_TOO_HEAVY", "PICTURE_QUOTA"),
    ),
    429: ("RATE_LIMITED",),
    500: (
        "INTERNAL",
        "DATABASE_DAMAGED",
        "DATABASE_READ_ONLY",
        "DATABASE_MISSING",
    ),
    503: ("UNAVAILABLE",),
    507: ("DISK_FULL", "PICTURE_NOT_STORED", "PICTURE_NEEDS_MEMORY"),
}


class FileCode(ErrorCode):
    FILE_TOO_HEAVY = "That file is over the limit of {megabytes} MB."
    NO_SUCH_FILE = "There is no file at this address."
    WRONG_METHOD = "This address takes only {methods} requests."
    FORM_UNREADABLE = "The form that carries the file is damaged, or has too many parts."


def status_of(refusal: Refusal) -> int:
    return next((status for status, codes in _STATUSES.items() if refusal.code.name in codes), 400)


def refusal_behind(cause: Exception) -> Refusal:
    """What to tell the caller of any exception. One that is the server's fault is logged."""
    if isinstance(cause, Refusal):
        return cause
    if isinstance(cause, MultiPartParserError | SuspiciousOperation):
        return Refusal(FileCode.FORM_UNREADABLE, "file")
    logger.error("An upload or a download failed", exc_info=cause)
    return storage_error_behind(cause) or Refusal(Code.INTERNAL)


def answer_refusal(refusal: Refusal) -> JsonResponse:
    error, status = Error.of(refusal), status_of(refusal)
    described = {"code": error.code, "message": error.message(), "field": error.field, "params": error.params}
    headers = {"Cache-Control": "no-store"}
    if status == 405:
        headers["Allow"] = str(refusal.params["methods"])
    elif status == 429:
        headers["Retry-After"] = str(refusal.params["seconds"])
    return JsonResponse({"errors": [described]}, status=status, headers=headers)


def coded_view(act: Callable[P, Awaitable[HttpResponseBase]]) -> Callable[P, Coroutine[Any, Any, HttpResponseBase]]:
    """Answers every failure with a code. `context_of` makes the CSRF check."""

    @wraps(act)
    async def view(*args: P.args, **kwargs: P.kwargs) -> HttpResponseBase:
        try:
            response = await act(*args, **kwargs)
        except Exception as cause:
            return answer_refusal(refusal_behind(cause))
        if isinstance(response, HttpResponseNotAllowed):
            return answer_refusal(Refusal(FileCode.WRONG_METHOD, methods=response["Allow"]))
        return response

    return csrf_exempt(view)
