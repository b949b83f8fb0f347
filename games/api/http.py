"""`/graphql` over HTTP."""

from typing import Any

from django.conf import settings
from django.http import HttpRequest, HttpResponse, HttpResponseBase, JsonResponse
from django.middleware.csrf import CsrfViewMiddleware
from django.views.decorators.csrf import csrf_exempt
from strawberry.django.views import AsyncGraphQLView

from games.api.context import Context
from games.api.schema import get_schema
from games.refusals import Code


class _View(AsyncGraphQLView[Context, None]):
    graphql_ide = None

    async def get_context(self, request: HttpRequest, response: HttpResponse) -> Context:
        return Context(request)


def forged(request: HttpRequest) -> bool:
    """Whether a request rides on a cookie without Django's CSRF token. One with no cookie has nothing to ride on."""
    if settings.SESSION_COOKIE_NAME not in request.COOKIES:
        return False
    return CsrfViewMiddleware(lambda _: HttpResponse()).process_view(request, forged, (), {}) is not None  # type: ignore[arg-type]


@csrf_exempt
async def graphql(request: HttpRequest) -> HttpResponseBase:
    if forged(request):
        error: dict[str, Any] = {
            "message": Code.CROSS_SITE.value,
            "extensions": {"code": Code.CROSS_SITE.name},
        }
        return JsonResponse({"errors": [error]}, status=403)
    response = await _View(schema=get_schema(), graphql_ide=None).dispatch(request)
    response["Cache-Control"] = "no-store"
    return response
