"""Makes a seat's notes of a folder, all or nothing: for the table, the admin site and the shell alike."""

import re
from dataclasses import dataclass
from pathlib import Path
from typing import ClassVar

from django.utils.translation import gettext, ngettext

from games.core import images as imaging
from games.core.refusals import Refusal, refuse_any
from games.engine.checks import archive_bars
from games.engine.moves import By
from games.engine.view.seat_access import SeatAccess
from games.engine.write.idempotency import Answer, Request
from games.engine.write.transaction import Actor, writing
from games.exchange import zips
from games.exchange.kinds import KINDS, Asked, Destination, Kind, Outcome
from games.exchange.progress import Progress, no_progress
from games.features.note_folders.exchange.files import MARKDOWN, File, file_alone, files_in_folder, files_in_zip
from games.features.note_folders.exchange.reading import NoteFolder, fault_in, some_of
from games.features.notes.commands import add_notes, ensure_room_for_notes, notes_by
from games.features.pictures.commands import delete_pictures, upload_picture
from games.models import Picture, Seat

_PICTURE_ID = re.compile(r"(?<=\(pictures/)[a-z2-7]{16}")
_BESIDE_OTHER_DATA = ("readme", "license", "licence", "credits", "changelog")


def check_against(seat: Seat, folder: NoteFolder) -> list[str]:
    """Refuses a folder that this seat has no room for. Returns what else its preview should say."""
    refuse_any(By.GM_OR_PLAYER.bars(seat), archive_bars(seat.campaign))
    ensure_room_for_notes(seat, len(folder.notes))
    had = set(notes_by(seat).values_list("folder", "title"))
    again = [note.title for note in folder.notes if (note.folder, note.title) in had]
    said = gettext("You already have notes with these titles, and will have both: {titles}")
    return [said.format(titles=some_of(again))] if again else []


def import_notes(actor: Actor, folder: NoteFolder, progress: Progress = no_progress) -> str:
    """Returns what to tell the person. With a request id, a repeat adds nothing."""
    seat = SeatAccess.of(actor.caller, actor.campaign_id, actor.as_seat_id).seat
    titles = [note.title for note in folder.notes]
    sent = Request(actor.request_id, "import_notes", {"seat": seat.id, "titles": titles})
    sender = actor.caller.token_id or seat.user_id
    if not sent.recall(sender):
        check_against(seat, folder)
        stored: dict[str, str] = {}
        try:
            # The slow work comes before the lock. Should the server stop, these are tidied away as unused.
            for stand_in, file in folder.pictures.items():
                stored[stand_in] = upload_picture(seat, _encoded(file)).id
                progress(len(stored), len(folder.pictures))
            with writing(actor.campaign_id, actor.seat) as move:
                # The first sending may have finished meanwhile.
                if not sent.recall(sender):
                    for note in folder.notes:
                        note.text = _PICTURE_ID.sub(lambda found: stored.get(found[0], found[0]), note.text)
                    add_notes(move, folder.notes)
                    sent.remember(sender, Answer(move.seat, None, move.campaign.version))
        except Refusal:
            delete_pictures(Picture.objects.filter(pk__in=stored.values()))
            raise
    told = ngettext("{count} note was added, in secret.", "{count} notes were added, in secret.", len(titles))
    return told.format(count=len(titles))


def _encoded(file: File) -> imaging.Encoded:
    try:
        return imaging.encode(file.read(imaging.MOST_BYTES), keep_clean_webp=True)
    except Refusal as refusal:
        raise fault_in(file.path, refusal) from None


@dataclass(frozen=True)
class _FoundNotes:
    needs_campaign: ClassVar[bool] = True
    has_columns: ClassVar[bool] = False
    ruleset: ClassVar[str | None] = None

    folder: NoteFolder

    def preview(self) -> list[str]:
        return self.folder.preview()

    def bring_in(self, destination: Destination) -> Outcome:
        return Outcome([import_notes(destination.gm(), self.folder, destination.progress)])


def _read(path: Path, head: bytes, asked: Asked) -> _FoundNotes | None:
    if path.is_dir():
        return _FoundNotes(NoteFolder(files_in_folder(path)))
    if zips.recognises(head):
        files = files_in_zip(path)
        notes = [file.path.stem.lower() for file in files if file.is_note]
        # A deck's zip may come with a README.
        has_sheet = any(file.path.suffix.lower() in (".csv", ".tsv", ".xlsx") for file in files)
        if not notes or (has_sheet and set(notes) <= set(_BESIDE_OTHER_DATA)):
            return None
        return _FoundNotes(NoteFolder(files))
    if path.suffix.lower() not in MARKDOWN:
        return None
    with path.open("rb") as file:
        return _FoundNotes(NoteFolder(file_alone(path.name, file)))


# Markdown has no mark of its own, and a zip of notes may hold any other kind of file besides.
KINDS.append(Kind("Markdown notes", _read, guess=True, takes_folders=True))
