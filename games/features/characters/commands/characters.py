"""Making, naming, revealing and copying characters, and the free text on their sheets."""

from typing import Annotated

from django.utils import timezone
from django.utils.translation import gettext

from games.core import limits
from games.core.edit_conflicts import ensure_unchanged
from games.core.limits import Former, Key, Name, Revision, Text
from games.core.refusals import Code, Refusal
from games.engine import entities
from games.engine.log.audiences import EVERYONE, unless_secret
from games.engine.log.events import Event, Mention, event, mention
from games.engine.log.topics import STORY
from games.engine.moves import By, Move, command
from games.engine.registry import game_for, game_of
from games.engine.shapes import ID
from games.engine.state import placements_at
from games.features.casts.casting import bring_on, retitle_gm_notes
from games.features.characters.commands.attendance import greet
from games.features.characters.earlier_texts import keep_earlier, worth_keeping
from games.features.wikilinks.binding import keep_links
from games.models import Character, CharacterKind, Placement, Seat, SheetText, User

SheetProse = Annotated[str, Text(20_000, lines=True, verbatim=True)]


@event("{actor} brought {character} into the story.")
class CharacterCreated(Event):
    """There is a new character at the table."""

    character: Mention
    "The character."


@event("{former_name} is now called {character}.")
class CharacterRenamed(Event):
    """A character has a new name."""

    character: Mention
    "The character, with the new name."
    former_name: str
    "The name that they had."


@event("{character} enters the story.", topics=STORY)
class CharacterRevealed(Event):
    """The GM revealed a character who was prepared in secret."""

    character: Mention
    "The character."


@event("{actor} showed the table the sheet of {character}.")
class SheetShared(Event):
    """A sheet was shown to the table, or put away."""

    character: Mention
    "Whose sheet."
    shared: bool
    "Whether the table may now read it."

    def sentence(self) -> str:
        return super().sentence() if self.shared else gettext("{actor} put away the sheet of {character}.")


def place_character(
    move: Move,
    name: str,
    kind: CharacterKind,
    seat: Seat | None,
    *,
    secret: bool = False,
    master: Placement | None = None,
) -> Placement:
    """Make a character for that seat, or for the GM's role if there is none."""
    count = placements_at(move.campaign.id).filter(seat=seat).count()
    limits.ensure_room(count, limits.CHARACTERS_PER_SEAT if seat else limits.GM_CHARACTERS, "characters for one seat")
    character = Character.objects.create(
        owner_id=seat.user_id if seat else None,
        ruleset=move.campaign.ruleset,
        kind=kind,
        name=name,
        master=master.character if master else None,
    )
    placement = Placement.objects.create(campaign=move.campaign, character=character, seat=seat, secret=secret)
    move.log(CharacterCreated(character=mention(placement)), unless_secret(secret), about=placement)
    return placement


def copy_character(character: Character, owner: User, master: Character | None = None) -> Character:
    """A copy of the sheet, with its minions, that is at no table."""
    copy = Character.objects.create(
        owner=owner,
        ruleset=character.ruleset,
        kind=character.kind,
        name=character.name,
        master=master,
        retired_alone=character.retired_alone,
        portrait_id=character.portrait_id,
    )
    SheetText.objects.bulk_create(
        SheetText(character=copy, field=text.field, text=text.text) for text in character.texts.all()
    )
    game = game_for(character.ruleset)
    game.import_sheet(copy, game.export_sheet(character))
    for minion in character.minions.order_by("created_at"):
        copy_character(minion, owner, copy)
    return copy


def mark_tried(placement: Placement) -> None:
    """A ready-made character's first roll or Challenge ends its free rewording."""
    if placement.untried:
        placement.untried = False
        placement.save(update_fields=["untried"])


def text_changed(character: Character) -> None:
    """Tell those who read this sheet to fetch again what is kept outside the live view."""
    character.text_revision += 1
    character.save(update_fields=["text_revision"])


def set_sheet_text(character: Character, field: str, text: str, revision: int | None = None, keep: bool = True) -> None:
    longest = game_for(character.ruleset).sheet_fields.get(field)
    if longest is None:
        raise Refusal(Code.UNKNOWN_SHEET_FIELD, "field", name=field)
    stored = SheetText.objects.filter(character_id=character.id, field=field)
    row = next(iter(stored), None) or SheetText(character=character, field=field)
    if revision not in (None, row.revision):
        raise Refusal(Code.TEXT_CHANGED, "revision", text=row.text, revision=row.revision)
    text = Text(longest, lines=True, verbatim=True).clean(text, "text")
    if keep or worth_keeping(row, text):
        keep_earlier(character, field, row.text, text)
    row.text, row.written_at = text, timezone.now()
    row.revision += 1
    row.save(update_fields=["text", "written_at", "revision"] if stored else None)
    text_changed(character)


def reveal(move: Move, placement: Placement) -> None:
    placement.secret = False
    placement.save(update_fields=["secret"])
    move.log(CharacterRevealed(character=mention(placement)), EVERYONE, about=placement, replaced={"secret": True})
    bring_on(move, placement.character_id)
    game_of(move).character_revealed(move, placement)


@command(By.PLAYER, answers=entities.Character)
def create_character(move: Move, *, name: Name) -> str:
    """Begin a new PC, with the game's blank sheet.

    Args:
        name: The character's name.
    """
    placement = place_character(move, name, CharacterKind.PC, move.seat)
    game_of(move).character_created(move, placement)
    greet(move, [placement])
    return placement.character_id


@command(By.GM_OR_PLAYER, answers=entities.Character)
def rename_character(move: Move, *, character_id: ID, name: Name, was: Former | None = None) -> str:
    """Rename one of your own characters.

    Args:
        character_id: The character.
        name: The new name.
        was: The name that you began from. If it has changed since, the move is refused with TEXT_CHANGED.
    """
    placement = move.own_character(character_id)
    ensure_unchanged("name", was=was, now=placement.name, new=name)
    keep_links(move, character_id, was=placement.name, new=name)
    former, placement.character.name = placement.name, name
    if former != name:
        placement.character.save(update_fields=["name"])
        retitle_gm_notes(move, character_id, name)
        event = CharacterRenamed(character=mention(placement), former_name=former)
        move.log(event, unless_secret(placement.secret), about=placement, replaced={"name": former})
    return character_id


@command(By.GM, answers=entities.Character, reveals=True)
def reveal_character(move: Move, *, character_id: ID) -> str:
    """Show the table a character who was prepared in secret. One who is off stage joins the current scene's cast.

    Args:
        character_id: The character.
    """
    placement = move.own_character(character_id)
    if not placement.secret:
        raise Refusal(Code.NOT_SECRET, "character_id")
    reveal(move, placement)
    return character_id


@command(By.GM_OR_PLAYER, answers=entities.Character)
def share_sheet(move: Move, *, character_id: ID, shared: bool) -> str:
    """Let the whole table read one of your sheets, or only you and the GM.

    Args:
        character_id: The character.
        shared: Whether the table may read it.
    """
    placement = move.own_character(character_id)
    if placement.sheet_shared != shared:
        placement.sheet_shared = shared
        placement.save(update_fields=["sheet_shared"])
        event = SheetShared(character=mention(placement), shared=shared)
        move.log(event, unless_secret(placement.secret), about=placement, replaced={"shared": not shared})
    return character_id


@command(By.GM_OR_PLAYER, answers=entities.Character)
def write_sheet_text(
    move: Move, *, character_id: ID, field: Key, text: SheetProse, revision: Revision, keep_replaced: bool = False
) -> str:
    """Save one field of one of your sheets. It makes no log entry, and the field's revision rises by one.

    Args:
        character_id: The character.
        field: The field, as `Campaign.sheetTexts` lists it.
        text: All of its text.
        revision: The revision that you edited. If it is stale, the error's params hold the current text and revision.
        keep_replaced: Keep what this replaces among `earlierTexts`, however small the change.
    """
    set_sheet_text(move.own_character(character_id).character, field, text, revision, keep_replaced)
    return character_id
