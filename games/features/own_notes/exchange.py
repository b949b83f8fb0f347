"""A person's own notes from one campaign, as Markdown: one file, or a zip of it with the pictures that it shows."""

import re
import zipfile
from collections.abc import Sequence
from typing import IO

from games.features.pictures.stored import note_on_missing, read_stored
from games.models import KeptNote, Note

_PICTURE = re.compile(r"\(pictures/([a-z2-7]{16})/\w+")


def write_notes(notes: Sequence[Note | KeptNote], file: IO[bytes]) -> str:
    """Returns the file's suffix."""
    text = "\n\n---\n\n".join(f"# {note.title}\n\n{note.text.rstrip()}" for note in notes) + "\n"
    shown = {held.picture: note.title for note in notes for held in note.pictures.all()}
    if not shown:
        file.write(text.encode())
        return ".md"
    lost = []
    with zipfile.ZipFile(file, "w") as archive:
        for picture, title in shown.items():
            if data := read_stored(picture):
                archive.writestr(f"pictures/{picture.id}.webp", data)
            else:
                lost.append(title)
        archive.writestr("notes.md", _PICTURE.sub(r"(pictures/\1.webp", text), zipfile.ZIP_DEFLATED)
        if lost:
            archive.writestr("missing-pictures.txt", f"{note_on_missing(lost)}\n")
    return ".zip"
