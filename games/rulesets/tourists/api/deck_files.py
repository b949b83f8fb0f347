"""A campaign's deck as a spreadsheet, over plain HTTP."""

import io
from typing import Any

from django.http import HttpRequest, HttpResponseBase
from django.views.decorators.http import require_safe

from games.api.files.downloads import download, in_file_pool
from games.api.files.uploads import context_of, seat_of, upload_view
from games.api.ratelimit import Rate
from games.api.transport.coded_views import coded_view
from games.core.languages import explained
from games.core.limits import Key, clean
from games.core.refusals import Code, Refusal, refuse_any
from games.core.threads import in_database
from games.engine.moves import By
from games.engine.write.transaction import Actor
from games.exchange import spreadsheets, zips
from games.models import Seat
from games.rulesets.tourists.exchange import deck_export
from games.rulesets.tourists.exchange.deck_import import MOST_ZIP_BYTES, DeckFile, deck_name, match_sheet

DECK_FILES = Rate("decks downloaded, previewed or imported", 300, 3600)

_FORMATS = {
    "csv": (deck_export.write_csv, "text/csv; charset=utf-8"),
    "xlsx": (deck_export.write_workbook, "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"),
    "zip": (deck_export.write_zip, "application/zip"),
}


@coded_view
@require_safe
async def download_deck(request: HttpRequest, suffix: str) -> HttpResponseBase:
    seat = await in_database(seat_of, request)
    DECK_FILES.spend(seat.user_id)
    write, content_type = _FORMATS[suffix]
    await in_file_pool(write, seat.campaign_id, file := io.BytesIO())
    return download(file, f"{seat.campaign.name} deck", f".{suffix}", content_type)


def _importer(request: HttpRequest) -> Seat:
    seat = seat_of(request)
    refuse_any(By.GM.bars(seat), None if seat.campaign.ruleset == DeckFile.ruleset else Refusal(Code.WRONG_GAME))
    DECK_FILES.ensure_some_left(seat.user_id)
    return seat


@upload_view(_importer, MOST_ZIP_BYTES + spreadsheets.MOST_BYTES)
async def upload_deck(request: HttpRequest, seat: Seat) -> dict[str, Any]:
    DECK_FILES.spend(seat.user_id)
    return await in_file_pool(_bring_in, request, seat)


def _bring_in(request: HttpRequest, seat: Seat) -> dict[str, Any]:
    if not (files := request.FILES.getlist("file")):
        raise Refusal(Code.REQUIRED, "file")
    asked = request.GET
    uses = asked["columns"].split(",") if "columns" in asked else None
    found, pictures = match_sheet(files[0], uses, asked["header"] == "true" if "header" in asked else None)
    for zipped in request.FILES.getlist("pictures")[:1]:
        pictures = zips.Zip(zipped, MOST_ZIP_BYTES)
    example = found.rows[0].cells if found.rows else [""] * len(found.names)
    matched = {
        "hasHeader": found.header is not None,
        "columns": [
            {"name": name, "use": use, "example": cell[:80]}
            for name, use, cell in zip(found.names, found.uses, example, strict=True)
        ],
    }
    try:
        deck = DeckFile(asked.get("name") or deck_name(files[0].name or ""), found, pictures)
    except Refusal as refusal:
        if "preview" not in asked:
            raise
        # The GM may be able to mend it by correcting the columns, so a preview shows both.
        return {**matched, "problem": explained(refusal)}
    if "preview" not in asked:
        request_id = clean(asked.get("requestId") or None, Key, "request_id")
        deck.import_as(Actor(context_of(request).caller, seat.campaign_id, seat.id, request_id))
    cards = [card.describe() for card in deck.sheet.cards]
    return {**matched, "summary": deck.summary(), "notes": deck.notes(), "cards": cards, "isOurs": deck.sheet.is_ours}
