"""A person's own characters, wherever they are, and bringing a copy of one to a campaign."""

from django.db import transaction
from django.db.models import Q, QuerySet
from django.utils.translation import gettext

from games.core import limits
from games.core.limits import Line
from games.core.refusals import ErrorCode, Refusal, refuse_any
from games.engine import checks, entities
from games.engine.callers import Viewer
from games.engine.log.audiences import EVERYONE, gm_and
from games.engine.log.events import Event, Mention, event, mention
from games.engine.moves import By, Move, command
from games.engine.registry import game_for
from games.engine.shapes import ID
from games.engine.state import placements_at
from games.features.characters.commands.attendance import greet
from games.features.characters.commands.characters import copy_character
from games.features.shelf import view as admissions
from games.models import Admission, Character, CharacterKind, Placement, Presence, Seat

WAITING_PER_SEAT = 5


class ShelfCode(ErrorCode):
    NOT_ON_YOUR_SHELF = "That character is not on your shelf."
    STILL_AT_A_TABLE = "{name} is still at the table of {campaign}."
    MADE_FOR_ANOTHER_GAME = "{name} was made for {game}, which this campaign does not play."


@event("{actor} asks to bring {name} to the table.")
class CharacterBrought(Event):
    """A character from elsewhere waits for the GM."""

    name: str
    "The character's name."


@event("{character} arrives from another story, played by {seat}.")
class CharacterAdmitted(Event):
    """The GM admitted a character from elsewhere."""

    character: Mention
    "The character."
    seat: Mention
    "Who plays them."


@event("{actor} did not admit {name}.[ {reason}]")
class CharacterTurnedAway(Event):
    """A character from elsewhere was declined, or taken back."""

    name: str
    "The character's name."
    withdrawn: bool
    "Whether their player took them back."
    reason: str
    "What the GM said."

    def sentence(self) -> str:
        return gettext("{actor} no longer asks to bring {name}.") if self.withdrawn else super().sentence()


def shelf_of(user_id: str) -> QuerySet[Character]:
    """Minions go with their masters, and a copy that waits for a GM is not on the shelf yet."""
    own = Character.objects.filter(owner_id=user_id, master=None, admission=None)
    return own.select_related("placement__seat", "placement__campaign")


def on_shelf(user_id: str, character_id: str) -> Character:
    character = shelf_of(user_id).filter(pk=character_id).first()
    if character is None:
        raise Refusal(ShelfCode.NOT_ON_YOUR_SHELF, "character_id")
    return character


def seated_at(character: Character) -> Placement | None:
    """The character's placement in a campaign where its owner still has a seat."""
    placement: Placement | None = getattr(character, "placement", None)
    return placement if placement and placement.seat and placement.seat.left_at is None else None


def summary_of(character: Character) -> list[str]:
    game = game_for(character.ruleset)

    def lines_of(each: Character) -> list[str]:
        return game.preview_sheet(CharacterKind(each.kind), game.export_sheet(each))

    minions = (minion for minion in character.minions.order_by("created_at") if not minion.retired_alone)
    return lines_of(character) + minion_lines([(minion.name, lines_of(minion)) for minion in minions])


def minion_lines(minions: list[tuple[str, list[str]]]) -> list[str]:
    """The minions' names, and then a line for each with the summary of its own sheet."""
    if not minions:
        return []
    names = gettext("Minions: {names}").format(names="; ".join(name for name, _ in minions))
    return [names, *(f"{name}: {' · '.join(lines)}" for name, lines in minions)]


def remove_from_shelf(user_id: str, character_id: str) -> None:
    with transaction.atomic():
        character = on_shelf(user_id, character_id)
        if placement := seated_at(character):
            raise Refusal(ShelfCode.STILL_AT_A_TABLE, name=character.name, campaign=placement.campaign.name)
        if hasattr(character, "placement"):
            # That campaign's history still names these rows. With no owner, they go when it does.
            Character.objects.filter(Q(pk=character.id) | Q(master=character)).update(owner=None)
        else:
            character.delete()


def drop_admissions(seat: Seat) -> None:
    """Deletes the pending admissions of a seat that its user has lost."""
    Character.objects.filter(admission__seat=seat).delete()


def _ensure_room(seat: Seat, character: Character) -> None:
    already = placements_at(seat.campaign_id).filter(seat=seat).count()
    limits.ensure_room(already + character.minions.count(), limits.CHARACTERS_PER_SEAT, "characters for one seat")


def _waiting(move: Move, admission_id: str, *, own: bool = False) -> Admission:
    rows = Admission.objects.select_related("character", "seat")
    return move.find(rows.filter(seat=move.seat) if own else rows, admission_id, "admission_id")


def _turn_away(move: Move, admission: Admission, *, withdrawn: bool, reason: str) -> None:
    turned = CharacterTurnedAway(name=admission.character.name, withdrawn=withdrawn, reason=reason)
    move.log(turned, gm_and(admission.seat_id))
    admission.character.delete()


@command(By.PLAYER, answers=admissions.Admission, in_person=True)
def bring_character(move: Move, *, character_id: ID) -> str:
    """Ask the GM to admit a copy of a character from your shelf. The original stays as it is.

    Args:
        character_id: One of `Viewer.shelf`, made for this campaign's game.
    """
    original = on_shelf(move.seat.user_id, character_id)
    if original.ruleset != move.campaign.ruleset:
        game = game_for(original.ruleset).title
        raise Refusal(ShelfCode.MADE_FOR_ANOTHER_GAME, "character_id", name=original.name, game=game)
    waiting = Admission.objects.filter(seat=move.seat).count()
    limits.ensure_room(waiting, WAITING_PER_SEAT, "characters from one seat waiting for the GM")
    _ensure_room(move.seat, original)
    copy = copy_character(original, move.seat.user)
    move.log(CharacterBrought(name=copy.name), gm_and(move.seat.id))
    return Admission.objects.create(campaign=move.campaign, seat=move.seat, character=copy, summary=summary_of(copy)).id


@command(By.GM, answers=entities.Character)
def admit_character(move: Move, *, admission_id: ID) -> str:
    """Admit a character from elsewhere, with their sheet and minions, and no cards, Hero Points or bruises.

    In a running session they then get what its start gave the others.

    Args:
        admission_id: The character who waits.
    """
    admission = _waiting(move, admission_id)
    seat, character = admission.seat, admission.character
    refuse_any(checks.player_needed(Viewer.at(seat)))
    _ensure_room(seat, character)
    placement, *_ = (
        Placement.objects.create(
            campaign=move.campaign,
            character=arrival,
            seat=seat,
            presence=Presence.RETIRED if arrival.retired_alone else Presence.PRESENT,
        )
        for arrival in (character, *character.minions.order_by("created_at"))
    )
    admission.delete()
    move.log(CharacterAdmitted(character=mention(placement), seat=mention(seat)), EVERYONE, about=placement)
    greet(move, [placement])
    return character.id


@command(By.GM)
def decline_character(move: Move, *, admission_id: ID, reason: Line = "") -> None:
    """Decline a character from elsewhere. Their player keeps the original.

    Args:
        admission_id: The character who waits.
        reason: What their player is told.
    """
    _turn_away(move, _waiting(move, admission_id), withdrawn=False, reason=reason)


@command(By.ANY_SEAT)
def withdraw_character(move: Move, *, admission_id: ID) -> None:
    """Take back a character whom the GM has not yet admitted.

    Args:
        admission_id: The character who waits.
    """
    _turn_away(move, _waiting(move, admission_id, own=True), withdrawn=True, reason="")
