"""Writes a seat's own notes as a zip of a folder, which Obsidian opens and which imports again as it was."""

import posixpath
import re
import zipfile
from collections.abc import Sequence
from functools import partial
from itertools import count
from typing import IO

from django.db.models import Q

from games.core.wikilinks import WikiLink, replace_links
from games.engine.view.seat_access import SeatAccess
from games.exchange.kinds import WRITERS
from games.features.note_folders.exchange.files import Paths
from games.features.note_folders.exchange.titles import file_name_for, with_title
from games.features.notes.commands import notes_by
from games.features.pictures.stored import note_on_missing, read_stored
from games.features.wikilinks.directory import Directory
from games.features.wikilinks.resolving import Resolver
from games.models import Note, Seat

SUFFIX = ".notes.zip"
_PICTURE = re.compile(r"\(pictures/([a-z2-7]{16})/\w+")


def export_notes(seat: Seat, file: IO[bytes]) -> list[str]:
    """Returns the titles of the notes whose pictures the storage has lost."""
    resolver = Resolver(SeatAccess(seat))
    notes = list(notes_by(seat).filter(Q(subject_id="") | ~Q(text="")).prefetch_related("pictures__picture"))
    paths = _paths_of(notes, resolver.directory)
    # The GM's notes on a thing stand for it, so that a link to the thing leads to their file.
    file_of = {note.subject_id or note.id: paths[note.id] for note in notes}
    index = Paths((path, thing_id) for thing_id, path in file_of.items())
    top, lost = file_name_for(seat.campaign.name), []

    def portable(note: Note, link: WikiLink) -> str | None:
        """A link to something that has been renamed must name it as it is now, since the folder holds no ids."""
        thing = resolver.target(note, link)
        if thing is None:
            return None
        folder, wanted = posixpath.dirname(paths[note.id]), thing.id if thing.id in file_of else None
        if index.find("/".join(link.path), folder) == wanted and (wanted or resolver.directory.find(link) == thing):
            return None
        if wanted:
            name = posixpath.basename(file_of[wanted])
            path = name if index.find(name, folder) == wanted else posixpath.relpath(file_of[wanted], folder or ".")
            return str(link.to(path + link.heading))
        target = resolver.directory.target_for(thing)
        return str(link.to(f"{thing.place}/{target}" if index.find(target, folder) else target))

    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        written = set()
        for picture, title in {held.picture: note.title for note in notes for held in note.pictures.all()}.items():
            if data := read_stored(picture):
                archive.writestr(f"{top}/pictures/{picture.id}.webp", data, zipfile.ZIP_STORED)
                written.add(picture.id)
            else:
                lost.append(title)
        for note in notes:
            path = paths[note.id]
            text = replace_links(note.text, partial(portable, note))
            text = _PICTURE.sub(partial(_picture_address, "../" * path.count("/"), written), text)
            is_titled = posixpath.basename(path) == note.title
            archive.writestr(f"{top}/{path}.md", text if is_titled else with_title(text, note.title))
        if lost:
            archive.writestr(f"{top}/missing-pictures.txt", f"{note_on_missing(lost)}\n")
    return lost


def _picture_address(up: str, written: set[str], found: re.Match[str]) -> str:
    return f"({up}pictures/{found[1]}.webp" if found[1] in written else found[0]


def _paths_of(notes: Sequence[Note], directory: Directory) -> dict[str, str]:
    """By id, without `.md`. No two differ only in letter case, which Windows and macOS would take for one."""
    paths, taken = {}, set()
    for note in notes:
        subject = directory.by_id.get(note.subject_id)
        folder = subject.place if subject else note.folder
        wanted = "/".join(map(file_name_for, (*filter(None, folder.split("/")), note.title)))
        numbered = (wanted if number == 1 else f"{wanted} {number}" for number in count(1))
        paths[note.id] = next(path for path in numbered if path.casefold() not in taken)
        taken.add(paths[note.id].casefold())
    return paths


WRITERS[SUFFIX] = lambda source, file: export_notes(source.gm, file)
