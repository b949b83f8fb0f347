"""Changing a finished sheet: between sessions, or as the GM allows."""

from typing import Annotated

from django.utils.translation import ngettext

from games.core.limits import Between
from games.core.refusals import Code, Refusal, refuse_any
from games.engine.log.audiences import EVERYONE, sheet_readers
from games.engine.log.events import Event, LogPart, Mention, event, mention, words
from games.engine.moves import By, Move, command
from games.engine.shapes import ID
from games.rulesets.tourists import entities
from games.rulesets.tourists.checks import sheets as checks
from games.rulesets.tourists.commands.creation import own_sheet, save_attributes, scores_of
from games.rulesets.tourists.limits import EXTRA_CHANGES, SleeveSize
from games.rulesets.tourists.rules.cards import Suit
from games.rulesets.tourists.rules.codes import TouristCode
from games.rulesets.tourists.rules.sheet import SheetStage
from games.rulesets.tourists.state.play import Play

ExtraChanges = Annotated[int, Between(0, EXTRA_CHANGES)]


@event("{character} swapped {first} and {second}.")
class AttributesSwapped(Event):
    """Two of a PC's Attributes traded numbers."""

    character: Mention
    "The PC."
    first: Suit
    "One Attribute."
    second: Suit
    "The other."


@event("{actor} allowed {character} {changes}.")
class ProgressionAllowed(Event):
    """The GM allowed a PC more changes than the rules give."""

    character: Mention
    "The PC."
    swaps: int
    "How many more swaps of Attributes."
    rewordings: int
    "How many more rewordings of Aspects."

    @property
    def changes(self) -> list[LogPart]:
        swaps = ngettext("{} more swap of Attributes", "{} more swaps of Attributes", self.swaps)
        rewordings = ngettext("{} more rewording", "{} more rewordings", self.rewordings)
        return [words(text.format(n)) for text, n in ((swaps, self.swaps), (rewordings, self.rewordings)) if n]


@event("{actor} reopened the sheet of {character} for changes.")
class TouristSheetReopened(Event):
    """A finished sheet may be changed freely, until it is finished again."""

    character: Mention
    "The PC."


@event("From the next deal, the Sleeve of {character} is {size} cards.")
class SleeveSizeSet(Event):
    """The GM changed how many cards a PC is dealt."""

    character: Mention
    "The PC."
    size: int
    "The new size."


@command(By.GM_OR_PLAYER, answers=entities.TouristSheet)
def swap_attributes(move: Move, *, character_id: ID, first: Suit, second: Suit) -> str:
    """Swap the numbers of two Attributes: once between two sessions, unless the GM allows more.

    Args:
        character_id: Your PC.
        first: One Attribute.
        second: The other.
    """
    play, pc, sheet = own_sheet(move, character_id)
    refuse_any(checks.cannot_swap(play, pc))
    if first is second:
        raise Refusal(TouristCode.SAME_ATTRIBUTE, "second")
    if not sheet.is_draft:
        swapped = AttributesSwapped(character=mention(pc), first=first, second=second)
        move.log(swapped, sheet_readers(pc), about=pc, replaced=scores_of(sheet))
    if sheet.is_finished:
        left = sheet.swaps.spend(play.in_session)
        sheet.swap_used, sheet.extra_swaps = left.used, left.extra
    one, other = sheet.score(first), sheet.score(second)
    sheet.set_score(first, other)
    sheet.set_score(second, one)
    save_attributes(play, sheet)
    return entities.sheet_id(character_id)


@command(By.GM, answers=entities.TouristSheet)
def allow_progression(move: Move, *, character_id: ID, swaps: ExtraChanges = 0, rewordings: ExtraChanges = 0) -> str:
    """Allow a PC more changes than the one of each that they get between sessions. These are good at any time.

    Args:
        character_id: The PC.
        swaps: How many more swaps of two Attributes.
        rewordings: How many more rewordings of an Aspect.
    """
    play = Play(move.table)
    pc, sheet = play.pc(move.viewer, character_id), play.sheets[character_id]
    refuse_any(checks.draft_in_the_way(play, pc))
    if not swaps and not rewordings:
        raise Refusal(Code.OUT_OF_RANGE, "swaps", least=1, most=EXTRA_CHANGES)
    sheet.extra_swaps += swaps
    sheet.extra_rewordings += rewordings
    if max(sheet.extra_swaps, sheet.extra_rewordings) > EXTRA_CHANGES:
        raise Refusal(Code.LIMIT_REACHED, limit=EXTRA_CHANGES, things="unused changes of one kind")
    sheet.save()
    move.log(ProgressionAllowed(character=mention(pc), swaps=swaps, rewordings=rewordings), EVERYONE, about=pc)
    return entities.sheet_id(character_id)


@command(By.GM, answers=entities.TouristSheet)
def reopen_tourist_sheet(move: Move, *, character_id: ID) -> str:
    """Let a player change Attributes and Aspects freely until they finish the sheet again. The PC plays on.

    Args:
        character_id: The PC.
    """
    play = Play(move.table)
    pc, sheet = play.pc(move.viewer, character_id), play.sheets[character_id]
    refuse_any(checks.cannot_reopen(play, pc))
    sheet.stage = SheetStage.REOPENED
    sheet.save()
    move.log(TouristSheetReopened(character=mention(pc)), EVERYONE, about=pc)
    return entities.sheet_id(character_id)


@command(By.GM, answers=entities.TouristSheet)
def set_sleeve_size(move: Move, *, character_id: ID, size: SleeveSize) -> str:
    """Change how many cards a PC is dealt, from the next deal.

    Args:
        character_id: The PC.
        size: The number of cards.
    """
    play = Play(move.table)
    pc, sheet = play.pc(move.viewer, character_id), play.sheets[character_id]
    if size != sheet.sleeve_size:
        move.log(
            SleeveSizeSet(character=mention(pc), size=size), EVERYONE, about=pc, replaced={"size": sheet.sleeve_size}
        )
        sheet.sleeve_size = size
        sheet.save()
    return entities.sheet_id(character_id)
