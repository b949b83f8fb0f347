"""Completing a link, and finding the notes that mention a thing."""

from itertools import islice
from typing import Annotated

from games.api import ratelimit
from games.api.schema.campaigns import Campaign
from games.api.schema.fields import field_of
from games.core.limits import Between, Text
from games.core.matching import Terms, fold
from games.core.wikilinks import WikiLink, writable
from games.engine.shapes import ID, shape
from games.features.wikilinks.directory import LinkKind, Thing
from games.features.wikilinks.resolving import Resolver

_EFFORT_OF_MENTIONS = 200
"""Against the rate limit of searches, since it too reads every note."""


@shape
class LinkTarget:
    """Something that a `[[link]]` in a note can lead to."""

    subject_id: ID
    "The character, object, scene, note or map."
    kind: LinkKind
    "Which of those it is."
    name: str
    "What it is called now."
    folder: str
    "For a note of your own, the folder that it was imported from."
    secret: bool
    "Whether some of the table cannot see it. They get only the words of a link to it."
    belongs_to_gm: bool
    "Whether it goes with the GM's role, and so is in the binder. False for a player's character or note."

    @classmethod
    def of(cls, thing: Thing) -> "LinkTarget":
        return cls(
            subject_id=thing.id,
            kind=thing.kind,
            name=thing.name,
            folder=thing.folder,
            secret=thing.secret,
            belongs_to_gm=thing.is_gms,
        )


@shape
class NoteLink:
    """A `[[link]]`, with what it leads to."""

    written: str
    "For `Note.links`, what stands between the brackets before any bar. For `linkTargets`, all that goes between them."
    target: LinkTarget
    "What it leads to."


@field_of(Campaign)
def link_targets(
    campaign: Campaign, *, matching: Annotated[str, Text(200)] = "", first: Annotated[int, Between(1, 50)] = 8
) -> list[NoteLink]:
    """What this seat can link to, for completing a link as it is typed. Names that begin with the words come first.

    Args:
        matching: Words that must all be in the name. Letter case and accents do not count.
        first: The most to return.
    """
    directory, terms, start = Resolver(campaign.access).directory, Terms.of(matching), fold(matching)
    found = [thing for thing in directory.by_id.values() if writable(thing.name) and terms.occur_in(thing.name)]
    found.sort(key=lambda thing: (not fold(thing.name).startswith(start), fold(thing.name)))
    links = ((WikiLink("", writable(thing.name)).to(directory.target_for(thing)), thing) for thing in found[:first])
    return [NoteLink(written=str(link)[2:-2], target=LinkTarget.of(thing)) for link, thing in links]


@field_of(Campaign)
def mentioned_in(campaign: Campaign, *, id: ID, first: Annotated[int, Between(1, 200)] = 50) -> list[LinkTarget]:
    """The notes in which this seat can read a link to something, newest first. Empty for what is unknown or secret.

    The GM's notes on a scene, a character or an object are given as that thing.

    Args:
        id: A character, an object, a scene, a note or a map.
        first: The most to return.
    """
    ratelimit.SEARCHES.spend(campaign.access.seat.user_id, _EFFORT_OF_MENTIONS)
    return [LinkTarget.of(thing) for thing in islice(Resolver(campaign.access).mentioning(id), first)]
