"""Listing, downloading and discarding a person's own notes."""

from tempfile import TemporaryFile
from typing import IO

from django.db import transaction
from django.db.models import Count, Max, Q
from django.http import HttpRequest, HttpResponseBase
from django.urls import path
from django.utils.translation import gettext
from django.views.decorators.http import require_safe

from games.api.context import Context
from games.api.files.downloads import download, in_file_pool
from games.api.files.uploads import context_of
from games.api.ratelimit import Rate
from games.api.schema.fields import Payload, field_of, mutation
from games.api.transport.coded_views import FileCode, coded_view
from games.core.limits import Key, clean
from games.core.refusals import Refusal
from games.core.threads import in_database
from games.engine.shapes import ID, shape
from games.engine.write.idempotency import BareRequest
from games.features.accounts.api.people import Viewer
from games.features.own_notes import commands
from games.features.own_notes.exchange import write_notes
from games.models import KeptNote, Note

NOTE_FILES = Rate("downloads of notes", 120, 3600)
_TYPES = {".md": "text/markdown; charset=utf-8", ".zip": "application/zip"}


@shape
class OwnNotes:
    """The notes that you wrote as a player in one campaign. They stay yours without the seat or the campaign."""

    campaign_id: ID
    "The campaign, which may have been deleted."
    campaign_name: str
    "Its name."
    note_count: int
    "How many notes there are."
    kept_count: int
    "How many of them are from a seat that you no longer hold. `discardKeptNotes` deletes those."
    file_url: str
    "Where to download them, relative to the server's address: Markdown, or a zip if they show pictures."


@shape
class DiscardKeptNotesPayload(Payload):
    """The answer to `discardKeptNotes`."""


@field_of(Viewer)
def own_notes(viewer: Viewer) -> list[OwnNotes]:
    """Your own notes, by campaign, in the order of the campaigns' names."""
    written = commands.written_by(viewer.id).order_by().values_list("campaign_id")
    copied = KeptNote.objects.filter(owner_id=viewer.id).values_list("campaign_id")
    groups = (
        *copied.annotate(name=Max("campaign_name"), all=Count("pk"), kept=Count("pk")),
        *written.annotate(
            name=Max("campaign__name"), all=Count("pk"), kept=Count("pk", filter=Q(seat__left_at__isnull=False))
        ),
    )
    found: dict[str, OwnNotes] = {}
    for campaign_id, name, count, kept in groups:
        earlier = found.get(campaign_id)
        found[campaign_id] = OwnNotes(
            campaign_id=campaign_id,
            campaign_name=name,
            note_count=count + (earlier.note_count if earlier else 0),
            kept_count=kept + (earlier.kept_count if earlier else 0),
            file_url=f"files/notes?campaignId={campaign_id}",
        )
    return sorted(found.values(), key=lambda notes: (notes.campaign_name.casefold(), notes.campaign_id))


@mutation
def discard_kept_notes(context: Context, request_id: str | None, *, campaign_id: ID) -> DiscardKeptNotesPayload:
    """Delete, for good, your notes from the seats that you no longer hold in one campaign.

    Args:
        campaign_id: As `Viewer.ownNotes` gives it.
    """
    user = context.signed_in()
    with transaction.atomic():
        # A late repeat must not delete notes that have been kept since.
        if BareRequest(request_id, ("discard_kept_notes", user.id, campaign_id)).is_first():
            commands.discard(user.id, campaign_id)
    return DiscardKeptNotesPayload()


def _notes_file(user_id: str, campaign_id: str) -> tuple[IO[bytes], str, str]:
    """The file, its suffix and the campaign's name."""
    NOTE_FILES.spend(user_id)
    written = list(commands.written_by(user_id).filter(campaign_id=campaign_id).prefetch_related("pictures__picture"))
    copied = list(
        KeptNote.objects.filter(owner_id=user_id, campaign_id=campaign_id).prefetch_related("pictures__picture")
    )
    notes: list[Note | KeptNote] = [*written, *copied]
    if not notes:
        raise Refusal(FileCode.NO_SUCH_FILE)
    file = TemporaryFile()  # noqa: SIM115 - `download` closes it.
    suffix = write_notes(sorted(notes, key=lambda note: note.created_at), file)
    return file, suffix, written[0].campaign.name if written else copied[0].campaign_name


@coded_view
@require_safe
async def download_notes(request: HttpRequest) -> HttpResponseBase:
    user = await in_database(lambda: context_of(request).signed_in())
    campaign_id = clean(request.GET.get("campaignId", ""), Key, "campaign_id")
    file, suffix, name = await in_file_pool(_notes_file, user.id, campaign_id)
    return download(file, gettext("{campaign} notes").format(campaign=name), suffix, _TYPES[suffix])


urlpatterns = [path("files/notes", download_notes)]
