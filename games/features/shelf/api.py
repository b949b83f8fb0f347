"""A person's shelf of characters, and the files that go to and from it."""

import base64
import hashlib
import io
from datetime import datetime
from typing import Any

from django.http import HttpRequest, StreamingHttpResponse
from django.urls import path
from django.views.decorators.http import require_safe

from games.api.context import Context
from games.api.files.downloads import download
from games.api.files.uploads import context_of, in_image_pool, read_file, upload_view
from games.api.schema.connections import Connection, connection, paged_field_of
from games.api.schema.fields import Payload, RequestId, field_of, mutation
from games.api.transport.coded_views import coded_view
from games.core.images import Size
from games.core.limits import clean
from games.core.paging import Window
from games.core.picture_urls import picture_url
from games.core.threads import in_database
from games.engine.discovery import Ruleset
from games.engine.shapes import ID, shape
from games.features.accounts.api.people import Viewer
from games.features.shelf import commands
from games.features.shelf.exchange import character_file as characters
from games.models import Character, User


@shape
class ShelvedCharacter:
    """One of your characters. It stays yours when you leave its campaign, or the campaign is deleted."""

    id: ID
    "The character's id."
    name: str
    "The character's name."
    ruleset: Ruleset
    "The game."
    portrait_url: str | None
    "Their portrait, relative to the server's address."
    campaign_id: ID | None
    "The campaign at which you play them. Null if they are at no table, and so can be removed."
    campaign_name: str | None
    "That campaign's name."
    expires_at: datetime | None
    "When they go with their ready-made campaign. Null for any other."
    file_url: str
    "Where to download them, relative to the server's address."

    @classmethod
    def of(cls, row: Character) -> "ShelvedCharacter":
        seated = commands.seated_at(row)
        return cls(
            id=row.id,
            name=row.name,
            ruleset=Ruleset(row.ruleset),
            portrait_url=picture_url(row.portrait_id, Size.SMALL),
            campaign_id=seated.campaign_id if seated else None,
            campaign_name=seated.campaign.name if seated else None,
            expires_at=row.placement.campaign.expires_at if hasattr(row, "placement") else None,
            file_url=f"files/characters/{row.id}",
        )


@shape
class RemoveFromShelfPayload(Payload):
    """The answer to `removeFromShelf`."""


@paged_field_of(Viewer)
def shelf(viewer: Viewer, window: Window, *, ruleset: Ruleset | None = None) -> Connection[ShelvedCharacter]:
    """All your characters. POST a character file to `files/characters/` to add one.

    Args:
        ruleset: Only those of this game.
    """
    rows = commands.shelf_of(viewer.id)
    return connection(rows.filter(ruleset=ruleset) if ruleset else rows, window, ShelvedCharacter.of)


@field_of(Viewer)
def character_summary(viewer: Viewer, *, character_id: ID) -> list[str]:
    """What is on the sheet of one of your characters, in a few lines.

    Args:
        character_id: One from your shelf.
    """
    return commands.summary_of(commands.on_shelf(viewer.id, character_id))


@mutation
def remove_from_shelf(context: Context, request_id: str | None, *, character_id: ID) -> RemoveFromShelfPayload:
    """Give up, for good, a character who is at no table.

    Args:
        character_id: One from your shelf.
    """
    user = context.signed_in()
    # A receipt needs a seat, and there is none here: a retry is known by finding its work done.
    if not request_id or Character.objects.filter(pk=character_id).exclude(owner=None).exists():
        commands.remove_from_shelf(user.id, character_id)
    return RemoveFromShelfPayload()


def _person(request: HttpRequest) -> User:
    return context_of(request).signed_in()


@coded_view
@require_safe
async def download_character(request: HttpRequest, character_id: str) -> StreamingHttpResponse:
    character = await in_database(lambda: commands.on_shelf(_person(request).id, character_id))
    data = await in_database(characters.write, character)
    return download(io.BytesIO(data), character.name, ".json", "application/json; charset=utf-8")


@upload_view(_person, characters.MOST_BYTES, characters.ensure_light)
async def upload_character(request: HttpRequest, user: User, preview: bool = False) -> dict[str, Any]:
    request_id = clean(request.GET.get("requestId"), RequestId, "request_id")
    data = await read_file(request, characters.MOST_BYTES, characters.ensure_light)
    found = await in_image_pool(characters.read, data)
    portraits = await in_image_pool(found.encode_portraits)
    answer: dict[str, Any] = {"name": found.character.name, "ruleset": found.ruleset, "summary": found.summary}
    if not preview:
        added = await in_database(characters.add_to_shelf, user, found, portraits, _id_for(user, request_id, data))
        answer["id"] = added.id
    return {"character": {**answer, "hasPortrait": portraits[0] is not None}}


def _id_for(user: User, request_id: str | None, data: bytes) -> str | None:
    """The same request makes the same id, so that a retry adds nothing."""
    if not request_id:
        return None
    return base64.b32encode(hashlib.sha256(f"{user.id}:{request_id}:".encode() + data).digest()[:10]).decode().lower()


urlpatterns = [
    path("files/characters/", upload_character),
    path("files/characters/preview", upload_character, {"preview": True}),
    path("files/characters/<slug:character_id>", download_character),
]
