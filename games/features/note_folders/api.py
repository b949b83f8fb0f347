"""A folder of notes over plain HTTP: the download, and an import with its preview."""

import shutil
from tempfile import TemporaryFile
from typing import IO, Any

from django.http import HttpRequest, HttpResponseBase
from django.urls import path
from django.views.decorators.http import require_safe

from games.api.context import Context
from games.api.files.downloads import download, in_file_pool
from games.api.files.uploads import seat_of, upload_view
from games.api.ratelimit import Rate
from games.api.transport.coded_views import coded_view
from games.core.limits import Key, clean
from games.core.refusals import Code, Refusal, refuse_any
from games.core.threads import in_database
from games.engine.checks import uploads_barred
from games.engine.moves import By
from games.engine.write.transaction import Actor
from games.exchange import zips
from games.features.note_folders.exchange import files
from games.features.note_folders.exchange.export import SUFFIX, export_notes
from games.features.note_folders.exchange.importing import check_against, import_notes
from games.features.note_folders.exchange.reading import NoteFolder
from games.models import Seat

FOLDERS = Rate("folders of notes downloaded or imported", 120, 3600)


def _folder_for(seat: Seat) -> IO[bytes]:
    refuse_any(By.GM_OR_PLAYER.bars(seat))
    FOLDERS.spend(seat.user_id)
    file = TemporaryFile()  # noqa: SIM115 - `download` closes it.
    export_notes(seat, file)
    return file


@coded_view
@require_safe
async def download_folder(request: HttpRequest) -> HttpResponseBase:
    seat = await in_database(seat_of, request)
    return download(await in_file_pool(_folder_for, seat), seat.campaign.name, SUFFIX, "application/zip")


def _importer(request: HttpRequest) -> Seat:
    seat = seat_of(request)
    refuse_any(By.GM_OR_PLAYER.bars(seat), uploads_barred(seat.campaign))
    FOLDERS.ensure_some_left(seat.user_id)
    return seat


@upload_view(_importer, files.MOST_BYTES)
async def upload_folder(request: HttpRequest, seat: Seat) -> dict[str, Any]:
    return await in_file_pool(_bring_in, request, seat)


def _bring_in(request: HttpRequest, seat: Seat) -> dict[str, Any]:
    FOLDERS.spend(seat.user_id)
    request_id = clean(request.GET.get("requestId") or None, Key, "request_id")
    with TemporaryFile() as file:
        name = request.GET.get("name", "")
        if request.content_type != "multipart/form-data":
            shutil.copyfileobj(request, file)
        elif "file" in request.FILES:
            sent = request.FILES.getlist("file")[0]
            name = name or sent.name or ""
            shutil.copyfileobj(sent, file)
        else:
            raise Refusal(Code.REQUIRED, "file")
        file.seek(0)
        is_zip = zips.recognises(file.read(4))
        file.seek(0)
        folder = NoteFolder(files.files_in_zip(file) if is_zip else files.file_alone(name, file))
        if "preview" in request.GET:
            return {"preview": [*folder.preview(), *check_against(seat, folder)]}
        return {"told": import_notes(Actor(Context(request).caller, seat.campaign_id, seat.id, request_id), folder)}


urlpatterns = [path("files/notes/folder", download_folder), path("files/notes/import", upload_folder)]
