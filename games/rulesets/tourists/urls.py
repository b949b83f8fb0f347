"""Serves the built-in deck's pictures, and a campaign's deck as a file."""

from collections.abc import Callable

from django.http import Http404, HttpRequest, HttpResponse
from django.urls import path, re_path
from django.views.decorators.gzip import gzip_page
from django.views.decorators.http import conditional_page, require_safe

from games.rulesets.tourists.api.deck_files import download_deck, upload_deck
from games.rulesets.tourists.deck.addresses import edition
from games.rulesets.tourists.deck.pictures import frame_of, picture_of, picture_of_back, reversed_frame_of
from games.rulesets.tourists.rules.cards import Card, card_for


@require_safe
@gzip_page
@conditional_page
def card_picture(
    request: HttpRequest, draw: Callable[[Card], str], key: str, number: str | None = None
) -> HttpResponse:
    try:
        card = card_for(key, int(number) if number else None)
    except KeyError:
        raise Http404 from None
    return _svg(request, draw(card))


@require_safe
@gzip_page
@conditional_page
def card_back(request: HttpRequest) -> HttpResponse:
    return _svg(request, picture_of_back())


def _svg(request: HttpRequest, picture: str) -> HttpResponse:
    # A URL with the drawing's current checksum can be cached for ever; any other may show a new one after an upgrade.
    for_good = request.GET.get("v") == edition(picture)
    headers = {
        "Cache-Control": "public, max-age=31536000, immutable" if for_good else "public, max-age=3600",
        "Content-Security-Policy": "default-src 'none'; sandbox",
        "X-Content-Type-Options": "nosniff",
    }
    return HttpResponse(picture, content_type="image/svg+xml", headers=headers)


_CARD = r"(?P<key>[a-z0-9-]+)(?:\.(?P<number>[1-9][0-9]?))?\.svg\Z"

urlpatterns = [
    re_path(r"^files/deck\.(?P<suffix>csv|xlsx|zip)\Z", download_deck),
    path("files/deck/import", upload_deck),
    path("deck/back.svg", card_back),
    re_path(rf"^deck/{_CARD}", card_picture, {"draw": picture_of}),
    re_path(rf"^deck/frames/{_CARD}", card_picture, {"draw": frame_of}),
    re_path(rf"^deck/frames/reversed/{_CARD}", card_picture, {"draw": reversed_frame_of}),
]
