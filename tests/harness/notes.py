from games.engine.view.seat_access import SeatAccess
from games.features.notes import commands as notes
from games.features.wikilinks.resolving import Resolver
from games.models import Note


def written(sitter, title, text="", **shown):
    """The id of a new note, shown as `show_note` is told."""
    sitter.do(notes.create_note, title=title, text=text)
    note_id = Note.objects.filter(campaign_id=sitter.table.id, title=title).last().id
    if shown:
        sitter.do(notes.show_note, note_id=note_id, **shown)
    return note_id


def titles(sitter):
    return [note["title"] for note in sitter.campaign("notes { nodes { title } }")["notes"]["nodes"]]


def links_at(seat, title):
    """The names of what the links in that campaign's note lead to."""
    note = Note.objects.get(campaign_id=seat.campaign_id, title=title)
    return [thing.name for _, thing in Resolver(SeatAccess(seat)).links_of(note)]
