"""A campaign's archive over plain HTTP: the GM's download, and an import with its preview."""

import shutil
from tempfile import TemporaryFile
from typing import IO, Any

from django.http import HttpRequest, HttpResponseBase
from django.urls import path
from django.views.decorators.http import require_safe

from games.api.files.downloads import download, in_file_pool
from games.api.files.uploads import context_of, seat_of, upload_view
from games.api.ratelimit import Rate
from games.api.transport.coded_views import coded_view
from games.core.limits import Key, clean
from games.core.refusals import Code, Refusal, refuse_any
from games.core.threads import in_database
from games.engine.moves import By
from games.engine.write.idempotency import Answer, Request
from games.features.archives.exchange import layout
from games.features.archives.exchange.export import export_campaign
from games.features.archives.exchange.importer import ensure_may_import, import_campaign
from games.features.archives.exchange.reader import Archive
from games.models import Seat, User

ARCHIVES = Rate("campaigns downloaded or imported", 60, 3600)


def archive_for(gm: Seat) -> IO[bytes]:
    refuse_any(By.GM.bars(gm))
    ARCHIVES.spend(gm.user_id)
    file = TemporaryFile()  # noqa: SIM115 - `download` closes it.
    export_campaign(gm.campaign_id, file, gm)
    return file


@coded_view
@require_safe
async def download_campaign(request: HttpRequest) -> HttpResponseBase:
    gm = await in_database(seat_of, request)
    file = await in_file_pool(archive_for, gm)
    return download(file, gm.campaign.name, ".ndt.zip", "application/zip")


def _importer(request: HttpRequest) -> User:
    user = context_of(request).signed_in()
    ensure_may_import(user)
    ARCHIVES.ensure_some_left(user.id)
    return user


@upload_view(_importer, layout.MOST_BYTES)
async def upload_campaign(request: HttpRequest, user: User) -> dict[str, Any]:
    return await in_file_pool(_bring_in, request, user)


def _bring_in(request: HttpRequest, user: User) -> dict[str, Any]:
    ARCHIVES.spend(user.id)
    sent = Request(clean(request.GET.get("requestId") or None, Key, "request_id"), "import_campaign", {})
    if first := sent.recall(user.id):
        # A stored answer holds no links. The GM makes new ones at the table.
        return {"preview": [], "campaignId": first.seat.campaign_id, "links": []}
    with TemporaryFile() as file:
        if request.content_type == "multipart/form-data" and "file" not in request.FILES:
            raise Refusal(Code.REQUIRED, "file")
        shutil.copyfileobj(
            request.FILES.getlist("file")[0] if request.content_type == "multipart/form-data" else request, file
        )
        archive = Archive(file)
        if "preview" in request.GET:
            return {"preview": archive.preview()}
        imported = import_campaign(archive, user)
    sent.remember(user.id, Answer(imported.gm, None, imported.gm.campaign.version))
    links = [{"seatName": seat.name, "secret": secret} for seat, secret in imported.links]
    return {"preview": archive.preview(), "campaignId": imported.gm.campaign_id, "links": links}


urlpatterns = [path("files/campaign", download_campaign), path("files/campaign/import", upload_campaign)]
