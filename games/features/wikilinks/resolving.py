"""Where a note's links lead. They are resolved as their author sees the table, and shown as far as the reader does."""

from collections.abc import Iterator
from dataclasses import replace

from django.utils.functional import cached_property

from games.api.live.preview import Preview
from games.core.markdown_comments import without_comments
from games.core.wikilinks import WikiLink, folded, links_in, name_key, replace_links
from games.engine.view.note_access import is_author
from games.engine.view.seat_access import SeatAccess
from games.features.wikilinks.directory import Directory, Thing
from games.models import Note, Role, Seat


class Resolver:
    """For one seat and one request. It reads each directory once, and none for a note with no links."""

    def __init__(self, access: SeatAccess) -> None:
        self.access = access
        self._of_authors: dict[str | None, Directory] = {}

    @cached_property
    def directory(self) -> Directory:
        return Directory.of(self.access)

    def wrote(self, note: Note) -> bool:
        return not isinstance(self.access, Preview) and is_author(self.access.seat, note)

    def intended(self, note: Note, link: WikiLink) -> Thing | None:
        """What its author meant, which the reader may not be allowed to know."""
        known = self._directory_of_author(note)
        bound = note.links.get(name_key(link.target))
        return (known.by_id.get(bound) if isinstance(bound, str) else None) or known.find(link)

    def target(self, note: Note, link: WikiLink) -> Thing | None:
        intended = self.intended(note, link)
        return intended and self.directory.by_id.get(intended.id)

    def text_of(self, note: Note) -> str:
        """The author's text is as they typed it. Anyone else's names only what they can see."""
        return note.text if self.wrote(note) else self.shared_text(note)

    def shared_text(self, note: Note) -> str:
        def shown(link: WikiLink) -> str:
            thing = self.target(note, link)
            return str(replace(link, embeds=False).to(self.directory.target_for(thing))) if thing else link.words

        return replace_links(without_comments(note.text), shown, keep_unclosed=False)

    def links_of(self, note: Note) -> Iterator[tuple[str, Thing]]:
        """Each link that leads somewhere, by its target as `text_of` has it."""
        wrote = self.wrote(note)
        for link in links_in(note.text if wrote else without_comments(note.text)):
            if thing := self.target(note, link):
                yield link.target if wrote else self.directory.target_for(thing), thing

    def mentioning(self, thing_id: str) -> Iterator[Thing]:
        """The notes in which this seat can read a link to it, newest first. GM's notes are given as their subject."""
        if thing := self.directory.by_id.get(thing_id):
            for note in self.access.notes.filter(text__contains="[[").reverse():
                source = self.directory.by_id.get(note.subject_id or note.id)
                targets = (found for _, found in self.links_of(note))
                if source and source != thing and may_link_to(note, thing) and thing in targets:
                    yield source

    def _directory_of_author(self, note: Note) -> Directory:
        if self.wrote(note):
            return self.directory
        if note.seat_id not in self._of_authors:
            seats = Seat.objects.filter(campaign_id=note.campaign_id).select_related("campaign")
            author = seats.get(pk=note.seat_id) if note.seat_id else seats.get(role=Role.GM, left_at=None)
            self._of_authors[note.seat_id] = Directory.of(SeatAccess(author).at(self.access.table))
        return self._of_authors[note.seat_id]


def may_link_to(note: Note, thing: Thing) -> bool:
    """A quick test, which spares most notes from being parsed."""
    text = folded(note.text)
    return thing.id in note.links.values() or all(word in text for word in name_key(thing.name).split())
