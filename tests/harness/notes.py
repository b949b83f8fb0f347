from games.features.notes import commands as notes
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
