"""The things that a viewer sees at any table. Each game adds entities of its own."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, field
from datetime import datetime
from functools import cache

from django.utils.translation import gettext
from strawberry.utils.str_converters import to_snake_case

from games.core.refusals import Refusal
from games.engine.discovery import Ruleset
from games.engine.errors import Error
from games.engine.shapes import ID, interface, shape
from games.models import CharacterKind, Presence, Role


@shape
class MoveOffer:
    """A move that is this viewer's to make on an entity."""

    name: str
    "The name of the mutation."
    refusal: Error | None
    "Why it cannot be made just now. Null when it is legal."


def offer(name: str, *refusals: Refusal | None) -> MoveOffer:
    """Offer a mutation, disabled by the first of the checks that its command also makes."""
    for refusal in refusals:
        if refusal:
            return MoveOffer(name=name, refusal=Error.of(refusal))
    return _legal(name)


@cache
def _legal(name: str) -> MoveOffer:
    return MoveOffer(name=name, refusal=None)


@dataclass(frozen=True)
class Revelation:
    """One line in the list of what a move would show the players."""

    id: str
    kind: str
    """Such as "Aspect", in the reader's language."""
    name: str


@interface
class Entity:
    """Something at the table, as one viewer may see it. Entities name each other by id. New types may appear."""

    id: ID
    "Unique among this table's entities."
    moves: list[MoveOffer] = field(default_factory=list)
    "What this viewer can do with it."

    def revelations(self) -> Iterator[Revelation]:
        """What the players learn when this comes into their view. Nothing, unless the GM can prepare it in secret."""
        return iter(())

    def belongs_to(self) -> str | None:
        """The character, object, scene or map with which this goes into the binder. None for what never does."""
        return None

    def move_arguments(self, move: str, own_characters: Collection["Character"]) -> dict[str, object]:
        """What this entity settles of the input of one of its moves. Names that the mutation lacks are dropped.

        None marks an optional argument that the mover must choose all the same.
        """
        character = {"character_id": self.character_id} if hasattr(self, "character_id") else {}
        in_binder = {"thing_id": self.id, "subject_id": self.id} if move in ("keepInPlay", "beginGmNotes") else {}
        return {f"{to_snake_case(type(self).__name__)}_id": self.id, **character, **in_binder}


@shape
class OptionSetting:
    """One of the game's Options, as this campaign has it."""

    key: str
    "What `setOption` calls it."
    label: str
    "Its short name."
    description: str
    "What it changes."
    enabled: bool
    "Whether it is on."


@shape
class Session:
    """One sitting of a campaign, which may run for weeks."""

    id: ID
    "The session's id."
    number: int
    "Counted from 1."
    started_at: datetime
    "When the GM started it."
    ended_at: datetime | None
    "When the GM ended it."
    recap: str
    "The recap of the session before, as it was typed at the start of this one."


@shape
class Table(Entity):
    """The campaign itself, under the campaign's id."""

    name: str
    "The campaign's name."
    ruleset: Ruleset
    "The game."
    options: list[OptionSetting]
    "The game's Options."
    session: Session | None
    "The session that is running."
    scene_id: ID | None
    "The scene in play."
    paused: bool
    "Whether someone has paused the table. Play is refused until the GM resumes it."
    expires_at: datetime | None
    "When a ready-made campaign or a guided scene is deleted. Null for any other."
    archived_at: datetime | None
    "When the GM archived it. While this is set, it can be read but takes no moves."

    def move_arguments(self, move: str, own_characters: Collection["Character"]) -> dict[str, object]:
        if move == "speakAs":
            return {"character_id": None}
        return {"session_id": self.session and self.session.id}


@shape
class Seat(Entity):
    """A place at the table. Every move is made, and every view is seen, from one."""

    name: str
    "What the table calls whoever sits here."
    role: Role
    "GM, player or spectator."
    shared_with_seat_ids: list[ID]
    "The other seats that the same person holds."
    embedded: bool
    "Whether it belongs to a link for watching, and not to a person."
    preview_id: ID | None
    """For the GM alone. As the `asSeatId` of `campaign` or `tableChanged`, it shows the table as this seat sees it,
    without its Sleeves, whispers and private notes. No move can be made with it."""


@shape
class Invite(Entity):
    """A way to get a seat. Only the GM sees these."""

    code: str
    "What `joinCampaign` takes. The link is the server's address with `#/join/` and this."
    role: Role
    "The role of those who join by it."


@shape
class Scene(Entity):
    """A scene that is prepared or in play."""

    name: str
    "Where, or what, it is."
    description: str
    "What the table should know of it."
    secret: bool
    "Whether only the GM knows of it."
    in_play: bool
    "Whether the story is here now."
    picture_url: str | None
    "The picture that sets its mood, whole, relative to the server's address."
    picture_medium_url: str | None
    "A copy of that picture for a screen."
    group: str
    "Its heading in the GM's binder, such as a session or an arc. Empty for anyone else."
    cast_ids: list[ID]
    "The characters and objects that come on stage with it. Empty for anyone but the GM."
    handout_ids: list[ID]
    "The notes that the GM keeps at hand for it. Empty for anyone else."
    map_ids: list[ID]
    "Its maps, with any that it begins with first. Empty for anyone but the GM."
    created_at: datetime
    "When it was prepared."

    def belongs_to(self) -> str:
        return self.id

    def revelations(self) -> Iterator[Revelation]:
        yield Revelation(self.id, gettext("Scene"), self.name)


@shape
class Character(Entity):
    """A character of any game. The game's own entities hold the rest, and name it by `characterId`."""

    name: str
    "The character's name."
    portrait_url: str | None
    "Their portrait, relative to the server's address."
    character_kind: CharacterKind
    "PC, NPC or minion."
    seat_id: ID | None
    "Who plays them. Null for the GM's own characters."
    master_id: ID | None
    "The character whom this minion follows."
    presence: Presence
    "Present, away or retired."
    secret: bool
    "Whether only the GM knows of them."
    on_stage: bool
    "Whether they are in the party, in the current scene's cast, always in play, or on the shown map."
    always_in_play: bool
    "Whether the GM keeps them on stage in every scene. False for anyone but the GM."
    sheet_shared: bool
    "Whether the whole table may read their sheet."
    text_revision: int | None
    "Changes when text that is kept outside the live view does. Null when this viewer may not read the sheet."
    created_at: datetime
    "When they came to the table."

    def belongs_to(self) -> str:
        return self.id

    def revelations(self) -> Iterator[Revelation]:
        yield Revelation(self.id, gettext("Character"), self.name)
        if self.sheet_shared:
            yield Revelation(f"whole-sheet:{self.id}", gettext("Whole sheet"), self.name)


@interface
class CharacterSheet(Entity):
    """What a game keeps of one character. Each game has a type of its own."""

    character_id: ID
    "The character."

    def belongs_to(self) -> str:
        return self.character_id


@shape
class Wait(Entity):
    """The table waits for a seat to do something."""

    seat_id: ID | None
    "Whom it waits for. Null when it is no one seat."
    subject_id: ID
    "The entity to act on."
    prompt: str
    "What they are to do, as a phrase such as `answer a Compel`."


def wait(seat_id: str, subject_id: str, prompt: str) -> Wait:
    return Wait(id=f"wait:{subject_id}:{seat_id}", seat_id=seat_id, subject_id=subject_id, prompt=prompt)
