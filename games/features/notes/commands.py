"""Notes and handouts: written in Markdown, and shown to nobody, to some seats, or to all."""

import re
from collections.abc import Sequence
from functools import partial
from typing import Annotated

from django.db.models import F, Q, QuerySet
from django.utils.translation import gettext

from games.core import limits
from games.core.edit_conflicts import ensure_unchanged
from games.core.limits import Former, Items, Phrase, Revision, Text
from games.core.markdown_comments import without_comments
from games.core.refusals import Code, ErrorCode, Refusal, refuse_any
from games.core.wikilinks import WikiLink, replace_links
from games.engine.checks import archive_bars
from games.engine.log.audiences import EVERYONE, Audience, only
from games.engine.log.events import Event, LogPart, Mention, PartKind, event
from games.engine.log.topics import STORY
from games.engine.moves import By, Move, command
from games.engine.pause import play_paused
from games.engine.shapes import ID
from games.engine.state import seats_at
from games.engine.view.note_access import is_author
from games.engine.view.seat_access import SeatAccess
from games.features.pictures.commands import usable_picture
from games.features.wikilinks.binding import bind_links, keep_links
from games.features.wikilinks.resolving import Resolver
from games.models import Campaign, Note, NotePicture, Role, Seat, Showing

NOTES_PER_PLAYER = 200
GM_NOTES = 1000
PICTURES_PER_NOTE = 20
LONGEST_NOTE = 20_000

Markdown = Annotated[str, Text(LONGEST_NOTE, lines=True, verbatim=True)]

_PICTURE = re.compile(r"\(pictures/([a-z2-7]{16})/")


class NoteCode(ErrorCode):
    NOT_YOUR_NOTE = "Only whoever wrote this note can do that."
    GM_NOTES_STAY_SECRET = "The GM’s notes on a scene, a character or an object cannot be shown. Write a handout."
    SPECTATORS_READ_WITH_ALL = "A spectator reads only what is shown to everyone."


@event("{actor} showed the table {handout}.", topics=STORY)
class NoteShown(Event):
    """A note has new readers."""

    note: Mention
    "The note, by its title."
    everyone: bool
    "Whether the whole table may read it. If not, the entry does not say who else may."

    @property
    def handout(self) -> LogPart:
        return LogPart(kind=PartKind.NOTE, text=self.note.name, code=self.note.id)

    def sentence(self) -> str:
        return super().sentence() if self.everyone else gettext("{actor} showed {handout} in private.")


@event("{actor} took {note} out of the handouts.")
class NoteTakenDown(Event):
    """The GM took down a player's handout, so that only its author can read it."""

    note: Mention
    "The note, by its title."


@command(By.GM_OR_PLAYER)
def create_note(move: Move, *, title: Phrase, text: Markdown = "") -> str:
    """Begin a note that only you can read. The GM's notes go with the role. It makes no log entry.

    Args:
        title: Its heading.
        text: Markdown, as for `writeNote`.
    """
    author = None if move.seat.is_gm else move.seat
    ensure_room_for_notes(move.seat, 1)
    note = Note.objects.create(campaign=move.campaign, seat=author, title=title, text=text)
    note_created(move, note)
    return note.id


def note_created(move: Move, note: Note) -> None:
    _hold_pictures(move, note)
    bind_links(move, note)
    _tell_readers(note)


def notes_by(seat: Seat) -> QuerySet[Note]:
    return Note.objects.filter(campaign_id=seat.campaign_id, seat=None if seat.is_gm else seat, sealed=False)


def ensure_room_for_notes(seat: Seat, more: int) -> None:
    most = GM_NOTES if seat.is_gm else NOTES_PER_PLAYER
    limits.ensure_room(notes_by(seat).filter(subject_id="").count() + more - 1, most, "notes by one author")


def add_notes(move: Move, notes: Sequence[Note]) -> None:
    """`create_note` for many at once. They are unsaved rows, with their links already bound."""
    refuse_any(By.GM_OR_PLAYER.bars(move.seat), archive_bars(move.campaign))
    ensure_room_for_notes(move.seat, len(notes))
    for note in notes:
        note.campaign, note.seat = move.campaign, None if move.seat.is_gm else move.seat
        note.title, note.text = limits.clean(note.title, Phrase, "title"), limits.clean(note.text, Markdown, "text")
        note.save(force_insert=True)
        if _PICTURE.search(note.text):
            _hold_pictures(move, note)
    tell_author(move)


def tell_author(move: Move) -> None:
    """This seat has new notes, which nobody else may read."""
    Seat.objects.filter(pk=move.seat.id).update(notes_revision=F("notes_revision") + 1)


@command(By.GM_OR_PLAYER)
def rename_note(move: Move, *, note_id: ID, title: Phrase, was: Former | None = None) -> str:
    """Give one of your notes another title. It makes no log entry.

    Args:
        note_id: The note.
        title: Its heading.
        was: The title that you began from. If it has changed since, the move is refused with TEXT_CHANGED.
    """
    note = _own_note(move, note_id)
    ensure_unchanged("title", was=was, now=note.title, new=title)
    keep_links(move, note.id, was=note.title, new=title)
    note.title = title
    note.save(update_fields=["title"])
    _tell_readers(note)
    return note.id


@command(By.GM_OR_PLAYER)
def write_note(move: Move, *, note_id: ID, text: Markdown, revision: Revision) -> str:
    """Save the text of one of your notes. It makes no log entry, and the note's revision rises by one.

    Args:
        note_id: The note.
        text: All of it, in Markdown. `![words](pictures/ID/full)` shows a picture that you uploaded or can see.
            `[[Name]]` or `[[Name|words]]` links to a character, an object, a scene, a note or a map.
            Front matter, and comments as `%%…%%` or `<!-- … -->`, are withheld from everyone else.
        revision: The revision that you edited. If it is stale, the error's params hold the current text and revision.
    """
    note = _own_note(move, note_id)
    if revision != note.revision:
        raise Refusal(Code.TEXT_CHANGED, "revision", text=note.text, revision=note.revision)
    only_comments_changed = text != note.text and without_comments(text) == without_comments(note.text)
    former, note.text, note.revision = note.text, text, revision + 1
    note.comment_revisions += only_comments_changed
    note.save(update_fields=["text", "revision", "comment_revisions"])
    _hold_pictures(move, note)
    bind_links(move, note, former)
    if only_comments_changed:
        _raise_revisions(note, False, set())
    else:
        _tell_readers(note)
    return note.id


@command(By.GM_OR_PLAYER)
def show_note(
    move: Move, *, note_id: ID, everyone: bool = False, seat_ids: Annotated[list[ID], Items(0, 50)] | None = None
) -> str:
    """Say who may read one of your notes, in place of those who may now. New readers get a log entry.

    While the table is paused, it can lose readers but not gain any.

    Args:
        note_id: The note.
        everyone: The whole table, with its spectators and whoever joins later.
        seat_ids: Otherwise, these players' or the GM's seats. With none, the note is yours alone.
    """
    note = _own_note(move, note_id)
    if note.subject_id:
        raise Refusal(NoteCode.GM_NOTES_STAY_SECRET, "note_id")
    chosen = set() if everyone else set(seat_ids or ()) - {move.seat.id}
    roles = list(seats_at(move.campaign.id).filter(pk__in=chosen).values_list("role", flat=True))
    if len(roles) != len(chosen):
        raise Refusal(Code.NOT_FOUND, "seat_ids")
    if Role.SPECTATOR in roles:
        raise Refusal(NoteCode.SPECTATORS_READ_WITH_ALL, "seat_ids")
    if not note.public and (everyone or chosen - set(note.reader_ids.split())):
        refuse_any(play_paused(move.campaign))
    shown = NoteShown(note=Mention(id=note.id, name=note.title), everyone=everyone)
    if everyone and not note.public:
        move.log(shown, EVERYONE)
    elif not note.public and (newcomers := sorted(chosen - set(note.reader_ids.split()))):
        move.log(shown, only(move.seat.id, *newcomers) if note.seat_id else Audience(gm=True, seat_ids=(*newcomers,)))
    _set_readers(note, everyone, chosen)
    return note.id


@command(By.GM)
def take_down_note(move: Move, *, note_id: ID) -> None:
    """Take down a player's handout that was shown to you, so that only its author can read it. They are told.

    Args:
        note_id: The note.
    """
    note = move.find(SeatAccess(move.seat).notes.exclude(seat=None), note_id, "note_id")
    told = () if note.sealed else (note.seat_id or "",)
    move.log(NoteTakenDown(note=Mention(id=note.id, name=note.title)), only(move.seat.id, *told))
    _set_readers(note, False, set())


@command(By.GM_OR_PLAYER)
def delete_note(move: Move, *, note_id: ID) -> None:
    """Delete one of your notes for good, for all its readers.

    Args:
        note_id: The note.
    """
    note = _own_note(move, note_id)
    _tell_readers(note)
    note.delete()


def withhold_private_notes(move: Move) -> None:
    """The seat has a new user, who may be the GM: leave it only the notes that the GM can read anyway."""
    seat = move.seat
    private = Note.objects.filter(campaign=move.campaign, public=False).exclude(seat=None)
    if not seat.is_gm:
        gm = seats_at(move.campaign.id).get(role=Role.GM)
        private = private.exclude(seat=gm).exclude(reader_ids__contains=gm.id)
    private.filter(seat=seat).update(sealed=True)
    for note in private.filter(reader_ids__contains=seat.id):
        _set_readers(note, False, set(note.reader_ids.split()) - {seat.id})
    # Comments were for their author alone, who has been given a copy of each note.
    resolver = Resolver(SeatAccess(seat).at(move.table))
    for note in Note.objects.filter(seat=seat, sealed=False):
        note.save_changes(folder="")
        shared = replace_links(without_comments(note.text), partial(_without_hidden_name, resolver, note))
        if shared != note.text:
            note.text, note.revision, note.comment_revisions = shared, note.revision + 1, note.comment_revisions + 1
            note.save(update_fields=["text", "revision", "comment_revisions"])
            _hold_pictures(move, note)
    # It would count the changes to those notes.
    Seat.objects.filter(pk=seat.id).update(notes_revision=0)


def _without_hidden_name(resolver: Resolver, note: Note, link: WikiLink) -> str | None:
    """A link's target may be the title of one of the notes that have just been sealed."""
    return None if link.target == link.words or resolver.target(note, link) else link.words


def _own_note(move: Move, note_id: str) -> Note:
    note = move.find(SeatAccess(move.seat).notes, note_id, "note_id")
    if not is_author(move.seat, note):
        raise Refusal(NoteCode.NOT_YOUR_NOTE, "note_id")
    return note


def _set_readers(note: Note, public: bool, seat_ids: set[str]) -> None:
    """Tells the author, and those for whom the note comes or goes: a reader never learns of the others."""
    come_or_go = seat_ids ^ set(note.reader_ids.split())
    was_public, note.public, note.reader_ids = note.public, public, " ".join(sorted(seat_ids))
    note.save(update_fields=["public", "reader_ids"])
    if was_public and not public:
        Showing.objects.filter(note=note).delete()
    _raise_revisions(note, public != was_public, come_or_go)


def _tell_readers(note: Note) -> None:
    _raise_revisions(note, note.public, set(note.reader_ids.split()))


def _raise_revisions(note: Note, for_everyone: bool, seat_ids: set[str]) -> None:
    raised = F("notes_revision") + 1
    if for_everyone:
        Campaign.objects.filter(pk=note.campaign_id).update(notes_revision=raised)
        return
    told = Q(pk__in=seat_ids)
    if not note.sealed:
        told |= Q(pk=note.seat_id) if note.seat_id else Q(role=Role.GM)
    seats_at(note.campaign_id).filter(told).update(notes_revision=raised)


def pictures_named_in(text: str) -> set[str]:
    return set(_PICTURE.findall(text))


def _hold_pictures(move: Move, note: Note) -> None:
    named = pictures_named_in(note.text)
    if len(named) > PICTURES_PER_NOTE:
        raise Refusal(Code.LIMIT_REACHED, "text", limit=PICTURES_PER_NOTE, things="pictures in a note")
    held = set(note.pictures.values_list("picture_id", flat=True))
    if held - named:
        note.pictures.filter(picture_id__in=held - named).delete()
    for picture_id in sorted(named - held):
        try:
            picture = usable_picture(move, picture_id)
        except Refusal:
            # Text is saved as it is typed, so a wrong address is no reason to refuse it. It shows as its words.
            continue
        NotePicture.objects.create(campaign=move.campaign, note=note, picture=picture)
