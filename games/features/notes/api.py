"""Reading notes and handouts."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from datetime import datetime
from functools import partial

import strawberry
from django.db.models import QuerySet

from games import models
from games.api.live.preview import Preview
from games.api.schema.campaigns import Campaign
from games.api.schema.connections import Connection, connection, paged_field_of
from games.api.schema.fields import FIELDS, field_of
from games.api.schema.moves import MovePayload
from games.api.schema.twins import twin
from games.core.images import Size
from games.core.markdown_comments import without_comments
from games.core.paging import Window
from games.core.picture_urls import picture_url
from games.engine.checks import archive_bars
from games.engine.entities import MoveOffer, offer
from games.engine.shapes import ID, shape
from games.engine.view.note_access import is_author
from games.engine.view.seat_access import SeatAccess
from games.features.notes.commands import NoteShown, NoteTakenDown
from games.features.wikilinks.api import LinkTarget, NoteLink
from games.features.wikilinks.directory import Thing
from games.features.wikilinks.resolving import Resolver

twin(NoteShown, "note", "mentioned_note")
twin(NoteTakenDown, "note", "mentioned_note")


@shape
class NotePicture:
    """A picture that a note's text shows. Draw no other."""

    id: ID
    "The id that the text names."
    url: str
    "The whole picture, relative to the server's address."
    medium_url: str
    "A copy for a screen."
    width: int
    "Of the whole picture, in pixels."
    height: int
    "Of the whole picture, in pixels."


@shape
class Note:
    """A note of your own, or a handout: one that someone has shown you."""

    id: ID
    "The note's id."
    created_at: datetime
    "When it was begun."
    title: str
    "Its heading."
    text: str
    """Markdown, to render with HTML turned off. Its author gets it exactly as it was typed. Others get no comments or
    front matter, and only the words of a `[[link]]` that leads to nothing that they can see."""
    revision: int
    "The revision to pass to `writeNote`. For a reader, it does not count edits to comments alone."
    author_name: str | None
    "Who wrote it. Null for the GM's notes, which go with the role."
    own: bool
    "Whether it is this seat's."
    everyone: bool
    "Whether the whole table may read it."
    reader_seat_ids: list[ID]
    "The seats that it is shown to, if not to everyone. Empty for anyone but its author."
    subject_id: ID | None
    "The scene, character or object that these are the GM's notes on. Null for any other note."
    pictures: list[NotePicture]
    "The pictures in its text."
    moves: list[MoveOffer]
    "What this seat can do with it."
    folder: str
    "The folder that it was imported from, with slashes. Empty for anyone but its author."
    find_links: strawberry.Private[Callable[[], Iterable[tuple[str, Thing]]]]

    @strawberry.field(description="The `[[links]]` in its text that lead to something that this seat can see.")
    def links(self) -> list[NoteLink]:
        found = dict(reversed(list(self.find_links())))
        return [NoteLink(written=written, target=LinkTarget.of(thing)) for written, thing in reversed(found.items())]

    @strawberry.field(description="The text without its comments and front matter, which only its author gets.")
    def shared_text(self) -> str:
        return without_comments(self.text) if self.own else self.text

    @classmethod
    def of(cls, row: models.Note, seat: models.Seat, resolver: Resolver) -> "Note":
        text = resolver.text_of(row)
        own = is_author(seat, row)
        moves = ["renameNote", "writeNote", "showNote", "deleteNote"] if own else ["takeDownNote"] * seat.is_gm
        if row.subject_id:
            moves = ["writeNote"]
        elif seat.is_gm and (own or row.public):
            moves.append("showHandoutLarge")
        barred = archive_bars(seat.campaign)
        return cls(
            id=row.id,
            created_at=row.created_at,
            title=row.title,
            text=text,
            revision=row.revision if own else row.shared_revision,
            author_name=row.seat.name if row.seat else None,
            own=own,
            everyone=row.public,
            reader_seat_ids=row.reader_ids.split() if own else [],
            subject_id=row.subject_id or None,
            pictures=[_picture(held.picture) for held in row.pictures.all() if held.picture_id in text],
            moves=[] if seat.role == models.Role.SPECTATOR else [offer(name, barred) for name in moves],
            folder=row.folder if resolver.wrote(row) else "",
            find_links=partial(resolver.links_of, row),
        )


def _picture(row: models.Picture) -> NotePicture:
    medium = picture_url(row.id, Size.MEDIUM)
    return NotePicture(id=row.id, url=picture_url(row.id), medium_url=medium, width=row.width, height=row.height)


def _rows(access: SeatAccess) -> QuerySet[models.Note]:
    return access.notes.select_related("seat").prefetch_related("pictures__picture")


def _show(resolver: Resolver, row: models.Note) -> Note:
    access = resolver.access
    if isinstance(access, Preview):
        return replace(Note.of(row, access.through, resolver), revision=row.shared_revision, moves=[])
    return Note.of(row, access.seat, resolver)


def _find(access: SeatAccess, note_id: str) -> Note | None:
    row = _rows(access).filter(pk=note_id).first()
    return _show(Resolver(access), row) if row else None


@paged_field_of(Campaign)
def notes(campaign: Campaign, window: Window) -> Connection[Note]:
    """The notes that this seat may read, apart from `gmNotes`.

    Fetch them again when `Notebook.notesRevision` changes.
    """
    return connection(_rows(campaign.access).filter(subject_id=""), window, partial(_show, Resolver(campaign.access)))


@field_of(Campaign)
def note(campaign: Campaign, *, id: ID) -> Note | None:
    """One note. Null unless this seat may read it.

    Args:
        id: The note.
    """
    return _find(campaign.access, id)


@field_of(Campaign)
def gm_notes(campaign: Campaign, *, subject_id: ID) -> Note | None:
    """The GM's own notes on a scene, a character or an object. Null before `beginGmNotes`, and for anyone else.

    Args:
        subject_id: The scene, character or object.
    """
    row = _rows(campaign.access).filter(subject_id=subject_id).exclude(subject_id="").first()
    return _show(Resolver(campaign.access), row) if row else None


def _subject(self: MovePayload) -> Note | None:
    return _find(SeatAccess(self.answer.seat), self.answer.subject_id or "") if self.answer else None


# A command's `answers` is looked up in the live view, which holds no note.
for _move in ("CreateNote", "RenameNote", "WriteNote", "ShowNote", "BeginGmNotes"):
    FIELDS[f"{_move}Payload"].append(strawberry.field(_subject, name="note", description="The note, as it is now."))
