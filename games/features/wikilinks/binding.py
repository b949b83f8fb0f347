"""Ties each link to the id of what it names, so that it survives a renaming and the arrival of a namesake."""

from collections.abc import Mapping

from games.core.wikilinks import links_in, name_key
from games.engine.moves import Move
from games.engine.view.seat_access import SeatAccess
from games.features.wikilinks.directory import LinkKind, Thing
from games.features.wikilinks.resolving import Resolver, may_link_to
from games.models import Note


def bind_links(move: Move, note: Note, former_text: str = "") -> None:
    """After its author has written a note. Most saves change no link, and make no query here."""
    links = {name_key(link.target): link for link in links_in(note.text)}
    if links.keys() != {name_key(link.target) for link in links_in(former_text)}:
        resolver = _resolver(move)
        found = {key: resolver.intended(note, link) for key, link in links.items()}
        note.save_changes(links={key: thing.id for key, thing in found.items() if thing})


def keep_links(move: Move, thing_id: str, *, was: str, new: str) -> None:
    """Before a thing is renamed. Links that were written before it was made still find it by its name alone."""
    if name_key(was) == name_key(new):
        return
    resolver, named = _resolver(move), Thing(LinkKind.NOTE, thing_id, was, False)
    for note in list(Note.objects.filter(campaign=move.campaign, text__contains="[[")):
        if may_link_to(note, named):
            found = {name_key(link.target): resolver.intended(note, link) for link in links_in(note.text)}
            bound = {key: thing_id for key, thing in found.items() if thing and thing.id == thing_id}
            note.save_changes(links=note.links | bound)


def _resolver(move: Move) -> Resolver:
    return Resolver(SeatAccess(move.seat).at(move.table))


def links_among(note: Note, copies: Mapping[str, str]) -> dict[str, str]:
    """For a copy of the note in another campaign: the links to what was copied with it. The rest go by name."""
    return {key: copies[bound] for key, bound in note.links.items() if isinstance(bound, str) and bound in copies}
