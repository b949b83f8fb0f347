"""`/graphql` over HTTP, as the GraphQL over HTTP specification has it."""

from dataclasses import replace
from functools import cache
from hashlib import sha256
from typing import Any

from django.http import HttpRequest, HttpResponse, HttpResponseRedirect, JsonResponse
from django.middleware.csrf import CsrfViewMiddleware
from django.views.decorators.cache import cache_control
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import etag, require_safe
from graphql import OperationType
from strawberry.types.execution import ExecutionResult, PreExecutionError

from games.api.context import Context
from games.api.cookies import session_keys
from games.api.schema.assembly import get_schema
from games.api.schema.execution import error_for
from games.api.transport.bodies import NO_FILES
from games.api.transport.envelopes import MOST_BYTES, Envelope, decode, malformed, too_large
from games.core.phrases import Phrase
from games.core.refusals import Code, Refusal
from games.core.threads import in_database

_JSON = "application/json"
_GRAPHQL_JSON = "application/graphql-response+json"
_ALLOWED = {"GET": [OperationType.QUERY], "POST": [OperationType.QUERY, OperationType.MUTATION]}
_STATUSES = {
    "API_TOKEN_INVALID": 401,
    "CROSS_SITE": 403,
    "WRONG_TRANSPORT": 405,
    "REQUEST_TOO_LARGE": 413,
    "RATE_LIMITED": 429,
    **dict.fromkeys(("INTERNAL", "DATABASE_DAMAGED", "DATABASE_READ_ONLY", "DATABASE_MISSING"), 500),
    "UNAVAILABLE": 503,
    "DISK_FULL": 507,
}
_PREFLIGHT = {
    "Access-Control-Allow-Methods": "GET, POST",
    "Access-Control-Allow-Headers": "Authorization, Content-Type, *",
    "Access-Control-Max-Age": "86400",
}


def _rides_on_cookie(request: HttpRequest) -> bool:
    return bool(session_keys(request.COOKIES)) and Context(request).bearer is None


def forged(request: HttpRequest) -> bool:
    """Whether a request rides on a cookie without Django's CSRF token."""
    if not _rides_on_cookie(request):
        return False
    return CsrfViewMiddleware(lambda _: HttpResponse()).process_view(request, forged, (), {}) is not None  # type: ignore[arg-type]


@replace(NO_FILES, answer=lambda request, refusal: _with_cors(request, refusal_response(refusal, 400)))
@csrf_exempt
async def graphql(request: HttpRequest) -> HttpResponse:
    if request.method == "OPTIONS":
        response = HttpResponse(status=204, headers=_PREFLIGHT)
    elif request.method == "GET" and not request.GET and "text/html" in request.headers.get("Accept", ""):
        response = HttpResponseRedirect("../explorer" if request.path.endswith("/") else "explorer")
    else:
        response = await in_database(_answer, request)
    return _with_cors(request, response)


@cache
def _schema_text() -> bytes:
    return f"{get_schema().as_str()}\n".encode()


@require_safe
@cache_control(no_cache=True)
@etag(lambda request: sha256(_schema_text()).hexdigest())
def schema_file(request: HttpRequest) -> HttpResponse:
    """For code generators. It is the same for everyone, so any origin may read it."""
    headers = {"Access-Control-Allow-Origin": "*"}
    return HttpResponse(_schema_text(), "text/plain; charset=utf-8", headers=headers)


def _with_cors(request: HttpRequest, response: HttpResponse) -> HttpResponse:
    response["Cache-Control"] = "no-store"
    # Browsers never send or accept a cookie under the wildcard, so other origins have tokens and nothing else.
    if not _rides_on_cookie(request):
        response["Access-Control-Allow-Origin"] = "*"
        response["Access-Control-Expose-Headers"] = "Retry-After"
    return response


def _answer(request: HttpRequest) -> HttpResponse:
    media_type = request.get_preferred_type([_JSON, _GRAPHQL_JSON]) or _JSON
    if request.method not in _ALLOWED:
        return refusal_response(malformed("the method must be GET or POST"), 405, media_type)
    # A form on another site can send any other type, and could sign a browser in as someone else.
    if request.method == "POST" and request.content_type != _JSON:
        return refusal_response(malformed(Phrase("its Content-Type must be {type}", type=_JSON)), 415, media_type)
    try:
        if forged(request):
            raise Refusal(Code.CROSS_SITE)
        sent = _envelope(request)
    except Refusal as refusal:
        return refusal_response(refusal, 400, media_type)
    result = get_schema().execute_sync(
        sent.query, sent.variables, Context(request), sent.operation_name, _ALLOWED[request.method]
    )
    # Clients that ask for plain JSON expect 200 for any request that was well formed.
    invalid = isinstance(result, PreExecutionError) and media_type == _GRAPHQL_JSON
    return _response(result, 400 if invalid else 200, media_type)


def _envelope(request: HttpRequest) -> Envelope:
    if request.method == "GET":
        sent: dict[str, Any] = request.GET.dict()
        return Envelope.of(
            sent | {key: decode(sent[key] or "null") for key in sent.keys() & {"variables", "extensions"}}
        )
    body = request.read(MOST_BYTES + 1)
    if len(body) > MOST_BYTES:
        raise too_large()
    return Envelope.of(decode(body))


def refusal_response(refusal: Refusal, status: int, media_type: str = _JSON) -> HttpResponse:
    return _response(PreExecutionError(None, [error_for(refusal)]), status, media_type)


def _response(result: ExecutionResult, status: int, media_type: str) -> HttpResponse:
    body: dict[str, Any] = {"errors": [error.formatted for error in result.errors]} if result.errors else {}
    headers = {}
    if isinstance(result, PreExecutionError):
        details = body["errors"][0]["extensions"]
        status = _STATUSES.get(details["code"], status)
        if status == 401:
            headers["WWW-Authenticate"] = 'Bearer error="invalid_token"'
        elif status == 405:
            headers["Allow"] = "GET, POST"
        elif status == 429:
            headers["Retry-After"] = str(details["params"]["seconds"])
    else:
        body = {"data": result.data, **body}
    return JsonResponse(body, status=status, content_type=f"{media_type}; charset=utf-8", headers=headers)
